//! How good a player's move was. `docs/coach.md` gives the grounds for the thresholds.

use balok_bots::{Bot, Decision, Feature, Limits, Loss, Method, Verdict};
use balok_core::{Landing, Move, Position, Rules};

/// A coach judges every move of a game while the player waits, so it searches less than in play.
const COACH_NODES: u64 = 20_000;

/// A mistake gets a second look, with so many times the budget.
const SECOND_LOOK: u64 = 5;

/// The least loss, in holes, of a blunder, a mistake and an inaccuracy.
fn thresholds(decision: &Decision) -> [(f64, Grade); 3] {
    let least = match decision.bot().method() {
        // A striker sees attacks that no person would, so most moves lose something to it.
        Method::Striker(striker) if !striker.knows_races() => [2.75, 1.5, 0.9],
        _ => [2.0, 0.75, 0.33],
    };
    [(least[0], Grade::Blunder), (least[1], Grade::Mistake), (least[2], Grade::Inaccuracy)]
}

/// A move's grade, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// The coach knows none better.
    Best,
    /// Nearly as good.
    Good,
    /// Noticeably worse.
    Inaccuracy,
    /// Clearly worse, such as a needless hole or a big attack thrown away.
    Mistake,
    /// Much worse, or a needless end to the game.
    Blunder,
}

impl Grade {
    /// Every grade, best first.
    pub const ALL: &[Self] =
        &[Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// A bot with the budget that a coach has, if it is one that goes by a budget.
pub fn as_coach(bot: Bot) -> Bot {
    bot.with_nodes(COACH_NODES)
}

/// The strongest bot for some rules, made ready to coach.
pub fn usual_coach(rules: Rules) -> Bot {
    let strongest = match rules.drops_only() {
        true => Bot::built_in("survivor").expect("it is built in"),
        false => Bot::usual(rules),
    };
    as_coach(strongest.stand_in(rules).cloned().unwrap_or(strongest))
}

/// A coach's view of one move.
///
/// ```
/// use balok_bots::Bot;
/// use balok_coach::{Grade, Judgement};
/// use balok_core::{Input, Piece, Position, Replay, Rules, read_board};
///
/// let board = read_board("....#.....", None)?.board;
/// let start = Position::new(Rules::classic(board.size()), &board, &[Piece::I]);
/// let mut replay = Replay::from_position(&start, 0);
/// replay.input(Input::Drop); // It covers three empty cells.
/// let judgement = Judgement::new(&Bot::built_in("dt20")?, &replay.moves()[0]);
/// assert!(judgement.grade >= Grade::Mistake);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The coach's ranking of its own candidates, and of the move if that was none of them.
    pub decision: Decision,
    /// The move among the candidates, unless it ended the game.
    pub played: Option<usize>,
    /// How much worse than the best it is, in holes. A bot of priorities has no such measure.
    pub loss: Option<f64>,
    /// The grade.
    pub grade: Grade,
    /// The room left after the move, from 100 on an empty board to 0 when the game is over.
    pub quality: f64,
}

impl Judgement {
    /// Has a bot judge a move, by the goal of its game. One that goes by a budget looks at a
    /// mistake again with a larger one, and the kinder of the two views stands.
    pub fn new(coach: &Bot, played: &Move) -> Self {
        let look = |bot: &Bot| {
            Self::by(
                bot.think(&played.position, Limits::default().about(played.lock.landing())),
                played,
            )
        };
        let first = look(coach);
        let Some(nodes) = coach.nodes().filter(|_| first.grade >= Grade::Mistake) else {
            return first;
        };
        let second = look(&coach.clone().with_nodes(nodes.saturating_mul(SECOND_LOOK)));
        if (second.grade, second.loss) <= (first.grade, first.loss) { second } else { first }
    }

    /// Judges a move by a decision in its position, such as that of a program outside.
    pub fn by(decision: Decision, played: &Move) -> Self {
        let landing = played.lock.landing();
        let decision = decision.with_candidate(landing);
        let Some((played, best)) = decision.find_landing(landing).zip(decision.choice()) else {
            let grade = if decision.choice().is_some() { Grade::Blunder } else { Grade::Best };
            return Self { decision, played: None, loss: None, grade, quality: 0.0 };
        };
        let reaches_goal = reaches_goal(*decision.position(), landing);
        let loss = if reaches_goal { Loss::Holes(0.0) } else { decision.loss(best, played) };
        let grade = match (decision.verdict(best, played), loss) {
            _ if reaches_goal => Grade::Best,
            (Verdict::Tie, _) => Grade::Best,
            (Verdict::TopsOut, _) => Grade::Blunder,
            (_, Loss::Holes(0.0)) => Grade::Best,
            (_, Loss::Holes(holes)) => {
                let reached = thresholds(&decision).into_iter().find(|&(least, _)| holes >= least);
                reached.map_or(Grade::Good, |(_, grade)| grade)
            }
            (_, Loss::Slight) => Grade::Good,
            (_, Loss::Serious) => Grade::Mistake,
            _ => Grade::Inaccuracy,
        };
        let loss = if let Loss::Holes(holes) = loss { Some(holes) } else { None };
        let rows_with_holes = decision.candidates()[played].features.get(Feature::RowsWithHoles);
        let quality = quality(
            decision.board_after(played).stack_height(),
            rows_with_holes,
            decision.size().height(),
        );
        Self { decision, played: Some(played), loss, grade, quality }
    }

    /// The coach's own choice, if that is better than the move.
    pub fn better(&self) -> Option<usize> {
        self.decision.choice().filter(|_| self.grade != Grade::Best)
    }
}

fn reaches_goal(mut position: Position, landing: Landing) -> bool {
    position.play(landing).is_ok() && position.rows_to_go() == Some(0)
}

/// The same for every coach: each row of the stack counts against it, and twice if it has a hole.
fn quality(stack_height: usize, rows_with_holes: f64, height: usize) -> f64 {
    (100.0 * (1.0 - (stack_height as f64 + rows_with_holes) / (2 * height) as f64)).max(0.0)
}
