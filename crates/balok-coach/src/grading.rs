//! How good a player's move was. `docs/coach.md` gives the grounds for the thresholds.

use balok_bots::{Bot, Decision, Feature, Goal, Limits, Loss, Method, Verdict};
use balok_core::{Landing, Move, Position, Rules};

use crate::Plan;

/// A coach judges every move of a game while the player waits, so it searches less than in play.
const COACH_NODES: u64 = 20_000;

/// A player can be expected to see a perfect clear that takes so many pieces, and no longer one.
pub(crate) const PIECES_OF_A_NEAR_PERFECT_CLEAR: usize = 3;

/// The least loss, in holes, of a blunder, a mistake and an inaccuracy.
const THRESHOLDS: [f64; 3] = [2.0, 0.75, 0.33];

/// A striker sees attacks that no person would, so most moves lose something to it.
const THRESHOLDS_FOR_ATTACK: [f64; 3] = [2.75, 1.5, 0.9];

/// It also finds a use for many a hole that a person would only have to dig out.
const THRESHOLDS_FOR_A_HOLE: [f64; 3] = [2.75, 0.5, 0.33];

fn grade_of(holes: f64, least: [f64; 3]) -> Grade {
    let mut grades = least.into_iter().zip([Grade::Blunder, Grade::Mistake, Grade::Inaccuracy]);
    grades.find(|&(least, _)| holes >= least).map_or(Grade::Good, |(_, grade)| grade)
}

fn plays_for_attack(decision: &Decision) -> bool {
    matches!(decision.bot().method(), Method::Striker(striker) if !striker.knows_races())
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
    /// The player's own line from this move on, if that is what shows it to be good.
    pub(crate) sequel: Option<Plan>,
}

impl Judgement {
    /// Has a bot judge a move, by the goal of its game. The better move that it names is its hint in
    /// that position. One that goes by a budget looks at a mistake again, and the kindest view stands.
    pub fn new(coach: &Bot, played: &Move) -> Self {
        Self::in_hindsight(coach, std::slice::from_ref(played))
    }

    /// The same for the first of some moves of a game. The rest may show that it was part of something
    /// as good as the coach's plan.
    ///
    /// # Panics
    /// If there is no move.
    pub fn in_hindsight(coach: &Bot, moves: &[Move]) -> Self {
        let played = &moves[0];
        Self::at_first_sight(coach, &played.position, played.lock.landing())
            .reconsidered(coach, moves)
    }

    /// Judges a move by a decision in its position, such as that of a program outside.
    pub fn by(decision: Decision, played: &Move) -> Self {
        Self::of_landing(decision, played.lock.landing()).by_what_can_be_seen()
    }

    pub(crate) fn at_first_sight(coach: &Bot, position: &Position, landing: Landing) -> Self {
        let decision = coach.think(position, Limits::default().about(landing));
        Self::of_landing(decision, landing).by_what_can_be_seen()
    }

    /// By the loss alone.
    pub(crate) fn of_landing(decision: Decision, landing: Landing) -> Self {
        let decision = decision.with_candidate(landing);
        let Some((played, best)) = decision.find_landing(landing).zip(decision.choice()) else {
            let grade = if decision.choice().is_some() { Grade::Blunder } else { Grade::Best };
            return Self { decision, played: None, loss: None, grade, quality: 0.0, sequel: None };
        };
        let reaches_goal = reaches_goal(*decision.position(), landing);
        let rival = best_in_sight(&decision, played);
        let loss = if reaches_goal { Loss::Holes(0.0) } else { decision.loss(rival, played) };
        let grade = match (decision.verdict(best, played), loss) {
            _ if reaches_goal => Grade::Best,
            (Verdict::Tie, _) => Grade::Best,
            (Verdict::TopsOut, _) if decision.is_hopeless() => Grade::Good,
            (Verdict::TopsOut, _) => Grade::Blunder,
            (_, Loss::Holes(0.0)) if rival == best => Grade::Best,
            (_, Loss::Holes(holes)) if plays_for_attack(&decision) => {
                grade_of(holes, THRESHOLDS_FOR_ATTACK)
            }
            (_, Loss::Holes(holes)) => grade_of(holes, THRESHOLDS),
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
        Self { decision, played: Some(played), loss, grade, quality, sequel: None }
    }

    /// A needless hole weighs more than its loss. And a player learns nothing from a mistake that cannot
    /// be pointed to, so that is not called one.
    fn by_what_can_be_seen(mut self) -> Self {
        if let Some(loss) = self.loss.filter(|_| plays_for_attack(&self.decision)) {
            let as_a_hole = grade_of(loss, THRESHOLDS_FOR_A_HOLE);
            if as_a_hole > self.grade.max(Grade::Good) && self.makes_a_hole() {
                self.grade = as_a_hole;
            }
        }
        if self.grade >= Grade::Mistake && !self.has_a_plain_fault() {
            self.grade = Grade::Inaccuracy;
        }
        self
    }

    /// The coach's own choice, if that is better than the move.
    pub fn better(&self) -> Option<usize> {
        self.decision.choice().filter(|_| self.grade != Grade::Best)
    }
}

/// The best candidate that does not rest on a far perfect clear, which only a machine would see.
fn best_in_sight(decision: &Decision, played: usize) -> usize {
    let (candidates, best) = (decision.candidates(), decision.ranking()[0]);
    let is_far = |at: usize| {
        let index = candidates[at].clears.iter().position(|clear| clear.perfect);
        index.is_some_and(|index| index >= PIECES_OF_A_NEAR_PERFECT_CLEAR)
    };
    if !is_far(best) || Goal::of(decision.position().rules()).is_some_and(Goal::is_race) {
        return best;
    }
    // The score of a plan that was dropped early cannot be compared.
    let is_whole = |at: usize| candidates[at].plan.len() == candidates[best].plan.len();
    let mut ranking = decision.ranking().iter().copied();
    ranking.find(|&at| at == played || (is_whole(at) && !is_far(at))).unwrap_or(played)
}

fn reaches_goal(mut position: Position, landing: Landing) -> bool {
    position.play(landing).is_ok() && position.rows_to_go() == Some(0)
}

/// The same for every coach: each row of the stack counts against it, and twice if it has a hole.
fn quality(stack_height: usize, rows_with_holes: f64, height: usize) -> f64 {
    (100.0 * (1.0 - (stack_height as f64 + rows_with_holes) / (2 * height) as f64)).max(0.0)
}
