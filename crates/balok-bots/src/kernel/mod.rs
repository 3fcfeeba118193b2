//! Ways to rank placements, from the plainest to the fastest. All make the same moves.
//!
//! | | Serves | Method |
//! |---|---|---|
//! | `reference` | Tests, and whoever edits `priority.rs` | Cell by cell, as the definitions read |
//! | `portable` | Any processor | Bit operations on one column at a time |
//! | `sweep` | Any features and formulas, on any width | The board after each placement in a lane of its own |
//! | `narrow` | Priorities and the usual weights, up to 16 columns | One placement a lane. Scores only those that a `bound` lets through |
//! | `crowd` | The usual weights in many games, and their previews | One game a lane, with the same bound |
//!
//! The last three are one source for AVX-512, AVX2, SSE4.2, NEON and WebAssembly (`instruction_set`).
//! The `ranker` gives each board to the fastest that can take it.

pub(crate) mod bits;
mod boards;
mod bound;
mod counting;
mod crowd;
mod instruction_set;
mod narrow;
mod per_lane;
mod planner;
pub(crate) mod portable;
mod ranker;
mod reference;
pub(crate) mod sweep;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use balok_core::{Board, Piece, Placement, Shape, Size};

pub(crate) use self::planner::Planner;
pub(crate) use self::ranker::Ranker;
use crate::sheet::{Judge, Layout, Term};
use crate::{Features, Priorities, Weights};

/// The height of the tallest piece.
const HEADROOM: usize = 4;

/// A ranking by features, which is what a kernel can do.
#[derive(Clone, Debug)]
pub(crate) enum Rule {
    Priorities(Priorities),
    Weights(Weights),
}

/// A placement with its worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) placement: Placement,
    /// For a survivor, the logarithm of the risk that it leaves. For other bots it is 0.
    pub(crate) log_risk: i32,
    pub(crate) value: i128,
    /// The part of the value that adds up over a line of moves.
    pub(crate) of_move: i128,
}

/// How good a placement or a plan is. Fields are compared in order, and more is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Worth {
    /// Minus the logarithm of the risk.
    pub(crate) safety: i32,
    pub(crate) value: i128,
}

/// Which placements are wanted: the `most` best of those within `margin` of the very best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortlist {
    pub(crate) margin: i64,
    pub(crate) most: usize,
}

impl Shortlist {
    /// The margin is more than any two scores differ by, and adding a score to it cannot overflow.
    pub(crate) const ALL: Self = Self { margin: i64::MAX / 2, most: usize::MAX };
    pub(crate) const BEST: Self = Self { margin: 0, most: 1 };
}

impl Rule {
    pub(crate) fn rate(&self, placement: Placement, features: &Features) -> Choice {
        let value = |features: &Features| match self {
            Self::Priorities(order) => order.rank(features),
            Self::Weights(weights) => weights.score(features).into(),
        };
        Choice {
            placement,
            log_risk: 0,
            value: value(features),
            of_move: value(&features.of_move()),
        }
    }

    /// The rule as a sheet's judge, unless its weights are too great for a sheet to add up exactly.
    fn judge(&self, size: Size) -> Option<Judge> {
        let term = |feature, factor| Term { row: Layout(size).feature(feature), factor };
        let terms = match self {
            Self::Priorities(order) => (order.as_slice().iter())
                .flat_map(|it| {
                    it.features()
                        .iter()
                        .map(|&feature| term(feature, if it.wants_more() { 1.0 } else { -1.0 }))
                })
                .collect(),
            Self::Weights(weights) => {
                weights.features().map(|it| term(it, (weights.per_count(it) / 2) as f64)).collect()
            }
        };
        Some(Judge::new(Layout(size), &[], terms, matches!(self, Self::Weights(_))))
            .filter(Judge::sums_exactly)
    }
}

/// The rows that a board takes up with any piece on it.
#[inline]
fn rows_needed(board: &Board) -> usize {
    board.size().height().min(board.stack_height() + HEADROOM)
}

/// Each rotation and column in the order tried.
fn on_the_floor(piece: Piece, size: Size) -> Vec<Placement> {
    Board::empty(size).placements(piece).collect()
}

fn cells_in_row(shape: &Shape, row: usize) -> usize {
    shape.cells().iter().filter(|&&(_, y)| y == row).count()
}

/// The first of the items with the greatest key. `max_by_key` would give the last.
#[inline]
pub(crate) fn first_best<T, K: Ord>(
    items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Option<T> {
    items.min_by_key(|item| Reverse(key(item)))
}
