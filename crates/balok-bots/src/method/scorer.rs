//! The way to bring a bot of your own.

use std::fmt;
use std::sync::Arc;

use balok_core::{Board, Landing, Piece, Placement, Position, Rules};

use crate::fast::{self, Drops};
use crate::greedy::{self, Features, after};

/// Your own way to judge moves. Balok tries every move and plays the one that you score highest.
///
/// A [`Bot`](crate::Bot) made of one is simulated, previewed, explained, graded by and matched like
/// any other, under any rules.
///
/// ```
/// use balok_bots::{Afterstate, Bot, Feature, Method, Scorer};
/// use balok_core::{Piece, Position, read_board};
///
/// struct LowAndTidy;
///
/// impl Scorer for LowAndTidy {
///     fn score(&self, _: &Position, moves: &[Afterstate]) -> Vec<f64> {
///         let cost = |it: &Afterstate| it.board.stack_height() as f64 + it.features.get(Feature::Holes);
///         moves.iter().map(|it| -cost(it)).collect()
///     }
/// }
///
/// let bot = Bot::new("low-and-tidy", Method::custom(LowAndTidy));
/// let decision = bot.decide(&read_board("##..######", None)?.board, Piece::O);
/// assert_eq!(decision.landing().unwrap().placement.column(), 2);
/// # Ok::<(), balok_core::TextError>(())
/// ```
///
/// Games run on many threads, so a scorer is shared between them. The same moves must always get the
/// same scores. To grade a player, Balok also has it score two moves on a nearly empty board, which
/// tells what a hole costs on its scale.
pub trait Scorer: Send + Sync {
    /// One score for each of a position's moves, in order. More is better, a tie goes to the first,
    /// and NaN is the worst of all. There is at least one move.
    fn score(&self, position: &Position, moves: &[Afterstate]) -> Vec<f64>;

    /// How many classic games it wants to [score the drops](Self::score_drops) of at once, as a neural
    /// network does.
    fn games_at_once(&self) -> usize {
        1
    }

    /// For each of some classic boards, its straight drops that fit, in the order tried, with their
    /// scores. Override this to answer for them all in one go.
    fn score_drops(&self, each: &[Drops<'_>]) -> Vec<Vec<(Placement, f64)>> {
        let score = |&Drops { board, queue, earlier }: &Drops<'_>| {
            let moves =
                Afterstate::of_drops(board, queue[0], &earlier.copied().unwrap_or_default());
            let position = Position::new(Rules::classic(board.size()), board, queue);
            let scores = checked_scores(self, &position, &moves);
            moves.iter().map(|it| it.landing.placement).zip(scores).collect()
        };
        each.iter().map(score).collect()
    }
}

fn checked_scores<S: Scorer + ?Sized>(
    scorer: &S,
    position: &Position,
    moves: &[Afterstate],
) -> Vec<f64> {
    let scores = if moves.is_empty() { Vec::new() } else { scorer.score(position, moves) };
    assert_eq!(scores.len(), moves.len(), "a scorer must give one score for each move");
    scores
}

/// A move, and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Afterstate {
    /// The move.
    pub landing: Landing,
    /// The board that it leaves, once full rows are gone.
    pub board: Board,
    /// Its features. Under a preview, a line of moves is judged as one long move: the features of its
    /// moves are added up, and those of the board are taken at the end.
    pub features: Features,
}

impl Afterstate {
    /// Those of a piece's straight drops. In a plan, `earlier` has the features of the moves before.
    pub(super) fn of_drops(board: &Board, piece: Piece, earlier: &Features) -> Vec<Self> {
        let afterstate = |placement: Placement| Self {
            landing: placement.into(),
            board: after(board, placement),
            features: earlier.followed_by(&fast::features(board, placement, board.size())),
        };
        greedy::every_placement(board, piece).into_iter().map(afterstate).collect()
    }
}

/// A [`Scorer`] in a bot. Two are equal if they are the very same one.
#[derive(Clone)]
pub struct Custom(pub(crate) Arc<dyn Scorer>);

impl Custom {
    pub(crate) fn score(&self, position: &Position, moves: &[Afterstate]) -> Vec<f64> {
        checked_scores(&*self.0, position, moves)
    }

    pub(super) fn score_drops(&self, each: &[Drops<'_>]) -> Vec<Vec<(Placement, f64)>> {
        let scored = self.0.score_drops(each);
        assert_eq!(scored.len(), each.len(), "a scorer must score the drops on each board");
        scored
    }
}

impl PartialEq for Custom {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Custom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Custom")
    }
}

/// A score as a rating, in which any number beats NaN.
pub(super) fn rating(score: f64) -> [f64; 2] {
    if score.is_nan() { [0.0, 0.0] } else { [1.0, score] }
}

#[test]
fn nan_is_the_worst_score_and_the_two_zeros_are_equal() {
    let compare = |a: &f64, b: &f64| greedy::compare(&rating(*a), &rating(*b));
    let scores = [f64::NAN, f64::NEG_INFINITY, -2.5, -1e-300, 0.0, 1e-300, 1.0, f64::INFINITY];
    assert!(scores.is_sorted_by(|a, b| compare(a, b).is_lt()) && compare(&-0.0, &0.0).is_eq());
}
