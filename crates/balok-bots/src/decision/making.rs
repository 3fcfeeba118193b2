//! Making a decision: the steps that every way of choosing shares.

use std::cmp::Reverse;

use balok_core::{Landing, Position};

use super::{Candidate, Decision, Standing};
use crate::short_sort::ShortSort;
use crate::ways::{Question, Ranking};
use crate::{Bot, Engine, Kernel, Limits, Method};

impl Decision {
    pub(crate) fn new(bot: &Bot, position: &Position, limits: Limits<'_>) -> Self {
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
        let ranking = if rules.drops_only() && position.queue().len() > 1 {
            rank_plans(&bot, &position)
        } else {
            let moves = moves_with(&position, limits.asked);
            bot.method().way().rank(Question { bot: &bot, position: &position, moves, limits })
        };
        Self::ranked(bot, &position, ranking)
    }

    /// The legal moves of a bot that is not one of Balok's, best first, with what it says of them.
    ///
    /// # Panics
    /// If a move's piece does not rest on the board where it says.
    pub fn suggested(name: &str, position: &Position, moves: &[Landing], remark: String) -> Self {
        let candidate = |(place, &landing): (usize, &Landing)| Candidate {
            standing: Standing::new(1, -(place as i128)),
            ..Candidate::measured(position, landing)
        };
        let ranking = Ranking::of(moves.iter().enumerate().map(candidate).collect());
        let decision = Self::ranked(Bot::new(name, Method::Outside), position, ranking);
        Self { remark: Some(remark), ..decision }
    }

    /// The same with one more candidate, ranked last, so that it can be held against a player that
    /// tells only its own move. It is left out if it is there already or is not legal, and from the
    /// decision of a bot that [shows its search](Self::shows_its_search).
    pub fn with_candidate(mut self, landing: Landing) -> Self {
        let is_legal = moves_with(&self.position, Some(landing)).contains(&landing);
        if is_legal && !self.shows_its_search() && self.find_landing(landing).is_none() {
            self.ranking.push(self.candidates.len());
            self.candidates.push(Candidate::measured(&self.position, landing));
        }
        self
    }

    fn ranked(bot: Bot, position: &Position, found: Ranking) -> Self {
        let Ranking { candidates, nodes, tried_later, has_planned } = found;
        // The sort is stable, so among equals the first one tried stays first.
        let mut ranking: Vec<usize> = (0..candidates.len()).collect();
        ranking.short_sort_by_key(|&at| Reverse(candidates[at].standing));
        let next = if has_planned { position.queue()[1..].to_vec() } else { Vec::new() };
        Self {
            bot,
            position: *position,
            next,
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
    let mut moves = position.moves();
    if position.rules().drops_only() {
        let tuck = asked.map(|asked| Landing::from(asked.placement));
        moves.extend(
            tuck.filter(|&tuck| !moves.contains(&tuck) && { *position }.play(tuck).is_ok()),
        );
    }
    moves
}

fn rank_plans(bot: &Bot, position: &Position) -> Ranking {
    let (board, way) = (position.board(), bot.method().way());
    let plans = Engine::new(bot, board.size(), Kernel::Portable).plans(board, position.queue());
    let candidates = plans.iter().map(|plan| {
        let mut candidate = Candidate::of_line(board, &plan.line);
        (candidate.standing, candidate.tops_out) = (plan.standing(), plan.tops_out);
        way.show_worth(board, &mut candidate);
        candidate
    });
    let tried = plans.iter().map(|plan| plan.tried).sum();
    Ranking { has_planned: true, ..Ranking::of(candidates.collect()).having_also_tried(tried) }
}
