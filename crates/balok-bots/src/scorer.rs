//! The way to bring a bot of your own.

use std::cmp::Reverse;
use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use balok_core::{Board, Landing, Piece, Placement, Position, Rules};

use crate::Features;
use crate::kernel::portable;
use crate::measure::after;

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
pub trait Scorer: Send + Sync + RefUnwindSafe {
    /// One score for each of a position's moves, in order. More is better, a tie goes to the first,
    /// and NaN is the worst of all. There is at least one move.
    fn score(&self, position: &Position, moves: &[Afterstate]) -> Vec<f64>;

    /// How many classic games it wants to [choose](Self::choose_in_each) for at once, as a neural
    /// network does. With the usual 1 it is only ever asked to score.
    fn games_at_once(&self) -> usize {
        1
    }

    /// For each of some games with no preview, the first of the straight drops that it would score
    /// highest, or `None` if none fits. Override this to answer for them all in one go.
    fn choose_in_each(&self, games: &[(&Board, Piece)]) -> Vec<Option<Placement>> {
        let choose = |&(board, piece): &(&Board, Piece)| {
            let afterstate = |placement: Placement| Afterstate {
                landing: placement.into(),
                board: after(board, placement),
                features: portable::features(board, placement),
            };
            let moves: Vec<_> = board.placements(piece).map(afterstate).collect();
            moves.first()?;
            let scores =
                self.score(&Position::new(Rules::classic(board.size()), board, &[piece]), &moves);
            let best = moves.iter().zip(scores).min_by_key(|&(_, it)| Reverse(as_whole_number(it)));
            best.map(|(it, _)| it.landing.placement)
        };
        games.iter().map(choose).collect()
    }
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

/// A [`Scorer`] in a bot. Two are equal if they are the very same one.
#[derive(Clone)]
pub struct Custom(pub(crate) Arc<dyn Scorer>);

impl Custom {
    pub(crate) fn score(&self, position: &Position, moves: &[Afterstate]) -> Vec<f64> {
        let scores = if moves.is_empty() { Vec::new() } else { self.0.score(position, moves) };
        assert_eq!(scores.len(), moves.len(), "a scorer must give one score for each move");
        scores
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

/// A whole number that sorts as the score does. The bits of a float's size sort as the size does.
pub(crate) fn as_whole_number(score: f64) -> i64 {
    let size = score.abs().to_bits() as i64;
    // A NaN's bits are above those of infinity, so negated it is below every number.
    if score > 0.0 { size } else { -size }
}

pub(crate) fn as_score(whole_number: i64) -> f64 {
    let size = f64::from_bits(whole_number.unsigned_abs());
    if whole_number < 0 { -size } else { size }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scorer_plays_the_same_however_many_games_it_wants() {
        struct Low(usize);
        impl Scorer for Low {
            fn score(&self, _: &Position, moves: &[Afterstate]) -> Vec<f64> {
                moves.iter().map(|it| -(it.board.stack_height() as f64)).collect()
            }
            fn games_at_once(&self) -> usize {
                self.0
            }
        }
        let pieces: Vec<_> = balok_core::Randomizer::uniform(1, 0).take(200).collect();
        let [alone, together] = [1, 8].map(|games| {
            let bot = crate::Bot::new("low", crate::Method::custom(Low(games)));
            let mut board = Board::empty("6x8".parse().unwrap());
            let engine = crate::Engine::new(&bot, board.size(), crate::Kernel::Auto);
            engine.play_each(&mut [crate::Hand::new(&mut board, &pieces, pieces.len())]);
            board
        });
        assert!(alone == together && alone.stack_height() > 4);
    }

    #[test]
    fn scores_keep_their_order_and_their_value() {
        let scores = [f64::NAN, f64::NEG_INFINITY, -2.5, -1e-300, 0.0, 1e-300, 1.0, f64::INFINITY];
        assert!(scores.map(as_whole_number).is_sorted_by(|a, b| a < b));
        assert!(scores[1..].iter().all(|&score| as_score(as_whole_number(score)) == score));
        assert_eq!(as_whole_number(-0.0), as_whole_number(0.0));
    }
}
