//! Making a decision: the steps that every way of choosing shares.

use balok_core::{Board, Landing, Piece, Position, Rules};

use super::Decision;
use crate::bot::Bot;
use crate::candidate::{Candidate, Standing};
use crate::greedy;
use crate::method::{Limits, Method, Question, Ranking};

impl Bot {
    /// Chooses a move by the position's own rules, and keeps the whole reasoning.
    ///
    /// Under classic rules it tries every straight drop. Under modern ones it tries all that keys can
    /// reach, with the hold too; `striker` plans through the queue, and the others look at one move.
    /// To play many classic pieces, an [`Engine`](crate::Engine) makes the same moves far faster.
    ///
    /// # Panics
    /// If the queue is empty.
    pub fn think(&self, position: &Position, limits: Limits<'_>) -> Decision {
        Decision::new(self, position, limits)
    }

    /// [Thinks](Self::think) about one piece under classic rules.
    pub fn decide(&self, board: &Board, piece: Piece) -> Decision {
        self.think(&Position::new(Rules::classic(board.size()), board, &[piece]), Limits::default())
    }
}

impl Decision {
    fn new(bot: &Bot, position: &Position, mut limits: Limits<'_>) -> Self {
        let rules = position.rules();
        let bot = bot.as_played_under(rules);
        assert!(!position.queue().is_empty(), "a piece is in play");

        // 1. Under rules of straight drops, a bot sees only as many pieces as it is allowed.
        let position = match rules.drops_only() {
            true => {
                let seen = position.queue().len().min(1 + limits.preview);
                Position::new(rules.endless(), position.board(), &position.queue()[..seen])
            }
            false => *position,
        };

        // 2. It ranks a plan for each drop if it sees next pieces, and otherwise each move.
        let (way, has_preview) =
            (bot.method().way(), rules.drops_only() && position.queue().len() > 1);
        let ranking = has_preview
            .then(|| way.rank_plans(&position, &mut limits))
            .flatten()
            .unwrap_or_else(|| {
                let moves = moves_with(&position, limits.asked);
                way.rank(Question { position: &position, moves, limits })
            });
        Self::ranked(bot, &position, ranking)
    }

    /// The legal moves of a bot that is not one of Balok's, best first, with what it says of them.
    ///
    /// # Panics
    /// If a move's piece does not rest on the board where it says.
    pub fn suggested(name: &str, position: &Position, moves: &[Landing], remark: String) -> Self {
        let candidate = |(place, &landing): (usize, &Landing)| Candidate {
            standing: Standing::new(1, [-(place as f64)]),
            ..Candidate::measured_fast(position, landing)
        };
        let ranking = Ranking::of(moves.iter().enumerate().map(candidate).collect());
        let decision = Self::ranked(Bot::new(name, Method::Outside), position, ranking);
        Self { remark: Some(remark), ..decision }
    }

    /// Adds a move as the last candidate, so that it can be compared with a program's choice. It does nothing
    /// if the move is illegal or listed already, or if the bot [lists all its moves](Self::shows_its_search).
    pub fn with_candidate(mut self, landing: Landing) -> Self {
        let is_legal = moves_with(&self.position, Some(landing)).contains(&landing);
        if is_legal && !self.shows_its_search() && self.find_landing(landing).is_none() {
            self.ranking.push(self.candidates.len());
            self.candidates.push(Candidate::measured(&self.position, landing));
        }
        self
    }

    fn ranked(bot: Bot, position: &Position, found: Ranking) -> Self {
        let Ranking { candidates, nodes, tried_later, has_planned, has_tried_every_line } = found;
        // The greedy choice comes first. The rest follow from better to worse, equals in the order tried.
        let mut ranking = Vec::from_iter(0..candidates.len());
        let compare =
            |&a: &usize, &b: &usize| candidates[a].standing.compare(&candidates[b].standing);
        if let Some(best) = greedy::best(&ranking, compare) {
            ranking[..=best].rotate_right(1);
            ranking[1..].sort_by(|a, b| compare(b, a));
        }
        let next = if has_planned { position.queue()[1..].to_vec() } else { Vec::new() };
        Self {
            bot,
            position: *position,
            next,
            has_tried_every_line,
            nodes,
            tried_later,
            remark: None,
            candidates,
            ranking,
        }
    }
}

/// The position's moves. A player can tuck a piece where a bot only drops it, so a legal move that
/// is asked about is added as the last.
fn moves_with(position: &Position, asked: Option<Landing>) -> Vec<Landing> {
    if !position.rules().drops_only() {
        return position.moves();
    }
    let drops = greedy::every_placement(position.board(), position.queue()[0]);
    let mut moves: Vec<Landing> = drops.into_iter().map(Landing::from).collect();
    let tuck = asked.map(|asked| Landing::from(asked.placement));
    moves.extend(tuck.filter(|&tuck| !moves.contains(&tuck) && { *position }.play(tuck).is_ok()));
    moves
}
