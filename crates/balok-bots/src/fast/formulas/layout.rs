//! Which row of a sheet holds what, and which of them a bot has need of.

use std::ops::Range;

use balok_core::Size;

use crate::evaluator::List;
use crate::greedy::Feature::{self, *};

/// Each feature has the row of its number, and the lists follow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout(pub(crate) Size);

impl Layout {
    #[inline(always)]
    pub(crate) fn list(self, list: List) -> Range<usize> {
        let width = self.0.width();
        let starts = [0, width, 2 * width, 3 * width - 1, 3 * width - 1 + self.0.height()];
        Feature::ALL.len() + starts[list as usize]..Feature::ALL.len() + starts[list as usize + 1]
    }

    /// How many halves 1 in a feature's row stands for.
    #[inline(always)]
    pub(crate) fn halves_a_unit(feature: Feature) -> i32 {
        if feature == LandingHeight { 1 } else { 2 }
    }

    /// No number in a feature's row is greater than this, over a line of so many moves.
    pub(super) fn reach(self, feature: Feature, moves: usize) -> f64 {
        let (width, height) = (self.0.width(), self.0.height());
        let once = match feature {
            Lines | NearFullRows => 4,
            Diversity => 5,
            ErodedCells => 16,
            NearFull | FullestRow => width,
            RowsWithHoles | FullestRowCount | MaxHeight => height,
            LandingHeight => 2 * height,
            NewHoles | Depth => 4 * height,
            Wells => width.div_ceil(2) * height * (height + 1) / 2,
            _ => (width + 2) * (height + 2),
        };
        (once * if feature.is_of_move() { moves } else { 1 }) as f64
    }
}

/// The rows that a judge reads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Needs {
    pub(crate) layout: Layout,
    /// Whether boards are measured with their full rows still on them.
    pub(crate) before_clearing: bool,
    /// A bit for each feature, and for each list.
    features: u64,
    lists: u8,
    of_the_board: bool,
}

#[inline(always)]
fn bits(features: &[Feature]) -> u64 {
    features.iter().fold(0, |bits, &feature| bits | 1 << feature as usize)
}

impl Needs {
    pub(super) fn new(
        layout: Layout,
        before_clearing: bool,
        features: &[Feature],
        lists: &[List],
    ) -> Self {
        Self {
            layout,
            before_clearing,
            of_the_board: !lists.is_empty() || features.iter().any(|it| !it.is_of_move()),
            features: bits(features),
            lists: lists.iter().fold(0, |bits, &list| bits | 1 << list as usize),
        }
    }

    #[inline(always)]
    pub(crate) fn any(&self, features: &[Feature]) -> bool {
        self.features & bits(features) != 0
    }

    #[inline(always)]
    pub(crate) fn list(&self, list: List) -> bool {
        self.lists & 1 << list as usize != 0
    }

    /// Whether any is of the board that a move leaves.
    #[inline(always)]
    pub(crate) fn are_of_the_board(&self) -> bool {
        self.of_the_board
    }

    #[inline(always)]
    pub(crate) fn has_column_lists(&self) -> bool {
        self.lists & !(1 << List::Fills as usize) != 0
    }

    /// Whether any calls for the height of each column.
    #[inline(always)]
    pub(crate) fn are_of_heights(&self) -> bool {
        self.any(&[AggregateHeight, Bumpiness, MaxHeight, Diversity]) || self.has_column_lists()
    }

    /// The rows for a column's height, its holes and the step up to it, where those are needed.
    #[inline(always)]
    pub(crate) fn list_rows(&self, x: usize) -> [Option<usize>; 3] {
        let row = |list| self.list(list).then(|| self.layout.list(list).start + x);
        [
            row(List::Heights),
            row(List::ColumnHoles),
            row(List::Steps).filter(|_| x > 0).map(|it| it - 1),
        ]
    }
}
