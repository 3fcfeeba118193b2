//! The numbers that describe a placement.

use std::str::FromStr;

use crate::{NameError, names};

/// One measure of a placement, or of the board that it leaves once full rows are removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// Rows that the piece completes.
    Lines,
    /// Filled cells in the fullest row that the piece touches and leaves unfinished, else 0.
    NearFull,
    /// How many of the touched rows are that full.
    NearFullRows,
    /// Empty cells between the piece and the stack or floor beneath it.
    NewHoles,
    /// The sum of the row numbers of the piece's four cells.
    Depth,
    /// Rows beneath the piece's lowest cell, plus half of one less than its height.
    LandingHeight,
    /// Rows completed, times the piece's own cells in those rows.
    ErodedCells,
    /// Changes between filled and empty along the rows. Walls are filled.
    RowTransitions,
    /// The same along the columns. The floor is filled, and the space above the board empty.
    ColumnTransitions,
    /// Empty cells with a filled cell anywhere above them.
    Holes,
    /// For each empty cell between two filled ones: 1, plus the run of empty cells below it.
    Wells,
    /// Filled cells with an empty cell anywhere below them.
    HoleDepth,
    /// Rows with at least one hole.
    RowsWithHoles,
    /// How many of the steps -2, -1, 0, 1 and 2 occur between neighbouring columns.
    Diversity,
    /// Filled cells in the board's fullest row, touched or not.
    FullestRow,
    /// How many rows are that full. It is 0 on an empty board.
    FullestRowCount,
    /// The sum of the columns' heights.
    AggregateHeight,
    /// The sum of the steps between neighbouring columns, up or down.
    Bumpiness,
    /// The height of the tallest column.
    MaxHeight,
}

pub(crate) const FEATURE_COUNT: usize = Feature::ALL.len();

impl Feature {
    /// Every feature.
    pub const ALL: &[Self] = &[
        Self::Lines,
        Self::NearFull,
        Self::NearFullRows,
        Self::NewHoles,
        Self::Depth,
        Self::LandingHeight,
        Self::ErodedCells,
        Self::RowTransitions,
        Self::ColumnTransitions,
        Self::Holes,
        Self::Wells,
        Self::HoleDepth,
        Self::RowsWithHoles,
        Self::Diversity,
        Self::FullestRow,
        Self::FullestRowCount,
        Self::AggregateHeight,
        Self::Bumpiness,
        Self::MaxHeight,
    ];

    /// Those that describe the move, and so add up over a plan. The rest describe the board.
    pub(crate) const OF_MOVE: &[Self] = Self::ALL.split_at(Self::RowTransitions as usize).0;

    /// The name in bot files and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lines => "lines",
            Self::NearFull => "near_full",
            Self::NearFullRows => "near_full_rows",
            Self::NewHoles => "new_holes",
            Self::Depth => "depth",
            Self::LandingHeight => "landing_height",
            Self::ErodedCells => "eroded_cells",
            Self::RowTransitions => "row_transitions",
            Self::ColumnTransitions => "column_transitions",
            Self::Holes => "holes",
            Self::Wells => "wells",
            Self::HoleDepth => "hole_depth",
            Self::RowsWithHoles => "rows_with_holes",
            Self::Diversity => "diversity",
            Self::FullestRow => "fullest_row",
            Self::FullestRowCount => "fullest_row_count",
            Self::AggregateHeight => "aggregate_height",
            Self::Bumpiness => "bumpiness",
            Self::MaxHeight => "max_height",
        }
    }
}

impl FromStr for Feature {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        names::find("feature", text, Self::ALL, Self::name)
    }
}

/// The value of every [`Feature`] for one placement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    /// Twice each value, which makes the landing height a whole number too.
    halves: [i32; FEATURE_COUNT],
}

impl Features {
    /// A feature's value. Only the landing height can have a fraction, and that is a half.
    pub fn get(&self, feature: Feature) -> f64 {
        f64::from(self.halves(feature)) / 2.0
    }

    /// The features of the move alone, with those of the board at zero.
    #[inline]
    pub(crate) fn of_move(&self) -> Self {
        let mut features = *self;
        features.halves[Feature::OF_MOVE.len()..].fill(0);
        features
    }

    /// As on a board with so many rows fewer, all of them empty ones from the top.
    pub(crate) fn without_top_rows(mut self, rows: usize) -> Self {
        self.halves[Feature::Depth as usize] -= 2 * 4 * rows as i32;
        self.halves[Feature::RowTransitions as usize] -= 2 * 2 * rows as i32;
        self
    }

    /// The moves that came before the last, if these are the features of a line of them.
    pub(crate) fn before(&self, last: &Self) -> Self {
        Self { halves: std::array::from_fn(|at| self.halves[at] - last.halves[at]) }.of_move()
    }

    /// This move and a later one, as one long move.
    pub(crate) fn followed_by(&self, later: &Self) -> Self {
        let earlier = self.of_move();
        Self { halves: std::array::from_fn(|at| earlier.halves[at] + later.halves[at]) }
    }

    #[inline]
    pub(crate) fn halves(&self, feature: Feature) -> i32 {
        self.halves[feature as usize]
    }

    #[inline]
    pub(crate) fn set_halves(&mut self, feature: Feature, halves: usize) {
        self.halves[feature as usize] = halves as i32;
    }

    #[inline]
    pub(crate) fn set(&mut self, feature: Feature, value: usize) {
        self.set_halves(feature, 2 * value);
    }
}
