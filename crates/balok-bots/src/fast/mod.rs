//! The kernels: the moves of an evaluator, sooner. `tests/kernels.rs` holds each to the plain code.
//!
//! | | Serves | Method |
//! |---|---|---|
//! | `lanes` | Any bot in many games, and a preview of one piece, unless its formulas are very long | One game a lane |
//! | `sweep` | Any bot in a single game | The board after each placement in a lane of its own |
//! | `narrow` | The four priorities, and the usual weights in a few games, up to 16 columns | One placement a lane. Weights score only those that a `bound` lets through |
//! | `portable` | Any processor | Bit operations on one column at a time |
//!
//! The first three are one source for AVX-512, AVX2, SSE4.2, NEON and WebAssembly (`instruction_set`).
//! The `ranker` gives each board to the fastest that can take it.

mod batch;
pub(crate) mod bits;
mod boards;
mod bound;
mod counting;
mod feature_table;
mod formulas;
pub(crate) mod instruction_set;
mod lanes;
mod moves;
pub(crate) mod narrow;
mod portable;
mod ranker;
mod reward;
mod row;
mod rule;
mod sweep;
#[cfg(test)]
mod tests;
mod weights;

use std::cmp::Reverse;

use balok_core::{Board, Piece, Placement, Shape, Size};

pub use self::batch::{Batch, Run};
pub use self::feature_table::{Drops, FeatureTable};
pub(crate) use self::lanes::{LanesKernel, Planner};
pub(crate) use self::portable::{features, features_of_line};
pub(crate) use self::ranker::{Ranker, is_bounded};
pub use self::reward::Reward;
use self::rule::Rule;
pub(crate) use self::rule::{Choice, Shortlist};
pub(crate) use self::weights::SCORE_PER_UNIT;
use self::weights::Weights;
use crate::greedy::Feature::{self, *};

/// The features that the kernels can count. A bot that looks at any other is played by the plain code.
const COUNTED: [Feature; 19] = [
    Lines,
    NearFull,
    NearFullRows,
    NewHoles,
    Depth,
    LandingHeight,
    ErodedCells,
    RowTransitions,
    ColumnTransitions,
    Holes,
    Wells,
    HoleDepth,
    RowsWithHoles,
    Diversity,
    FullestRow,
    FullestRowCount,
    AggregateHeight,
    Bumpiness,
    MaxHeight,
];

/// The height of the tallest piece.
const HEADROOM: usize = 4;

/// No column is this high, so one that a piece lacks cannot hold it up.
const FAR_ABOVE: u8 = 100;

/// Which code plays the moves. All of them make the same moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernel {
    /// The fastest that this processor and board allow.
    #[default]
    Auto,
    /// Bit operations on whole columns, with no vector instructions.
    Portable,
    /// No kernel, but the plain code that makes a [`Decision`](crate::Decision).
    Reference,
    /// Like `Auto`, but on x86 with nothing above AVX2. This is for measuring.
    Avx2,
    /// The same with nothing above SSE4.2.
    Sse42,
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
fn first_best<T, K: Ord>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Option<T> {
    items.min_by_key(|item| Reverse(key(item)))
}
