//! The numbers that describe a placement, counted cell by cell as their definitions read.
//!
//! To add one, give it a name in `Feature` and a line in `count`. Any bot file can then use it.

use std::str::FromStr;

use strum::VariantArray;

use super::Trial;
use crate::names::{self, NameError};

/// One measure of a placement, or of the board that it leaves once full rows are removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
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

impl Feature {
    /// Every feature.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name in bot files and JSON, such as `near_full`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it describes the move, and so adds up over a plan. The rest describe the board.
    #[inline(always)]
    pub(crate) const fn is_of_move(self) -> bool {
        use Feature::*;
        match self {
            Lines | NearFull | NearFullRows | NewHoles | Depth | LandingHeight | ErodedCells => {
                true
            }
            RowTransitions | ColumnTransitions | Holes | Wells | HoleDepth | RowsWithHoles => false,
            Diversity | FullestRow | FullestRowCount | AggregateHeight | Bumpiness | MaxHeight => {
                false
            }
        }
    }

    /// Its value, which is a whole number or a half. `x` counts from the left, and `y` from the floor.
    pub(crate) fn count(self, trial: &Trial) -> f64 {
        let Trial { placement, size, locked, board } = trial;
        let (width, height) = (size.width() as i32, size.height() as i32);

        // The move is measured with the piece locked in, before any row is removed.
        let piece = placement.coordinates().map(|(x, y)| (x as i32, y as i32));
        let touched = placement.y() as i32..(placement.y() + placement.shape().height()) as i32;
        let is_full = |y: i32| locked.fill(y) == width;
        let lines = || how_many(touched.clone(), is_full);
        let unfinished = touched.clone().map(|y| locked.fill(y)).filter(|&fill| fill < width);

        // The board is measured up to the top of its stack, since every row above is empty.
        let (columns, rows) = (0..width, 0..board.top);
        let cells = rows.clone().flat_map(|y| (0..width).map(move |x| (x, y)));
        let filled = |x: i32, y: i32| board.is_filled(x, y);
        let is_hole = |x: i32, y: i32| !filled(x, y) && y < board.height(x);
        let is_in_a_well = |x: i32, y: i32| !filled(x, y) && filled(x - 1, y) && filled(x + 1, y);
        let steps = (1..width).map(|x| board.height(x) - board.height(x - 1));

        let count = match self {
            Self::Lines => lines(),
            Self::NearFull => fullest(unfinished).0,
            Self::NearFullRows => fullest(unfinished).1,
            Self::NewHoles => piece.iter().map(|&(x, y)| locked.gap_under(x, y)).sum(),
            Self::Depth => piece.iter().map(|&(_, y)| height - 1 - y).sum(),
            Self::LandingHeight => return f64::from(touched.start + touched.end - 1) / 2.0,
            Self::ErodedCells => lines() * how_many(piece, |(_, y)| is_full(y)),
            Self::RowTransitions => {
                let in_row = |y| how_many(0..=width, |x| filled(x, y) != filled(x - 1, y));
                // An empty row has one at each wall.
                rows.map(in_row).sum::<i32>() + 2 * (height - board.top)
            }
            Self::ColumnTransitions => {
                let in_column = |x| how_many(0..=board.top, |y| filled(x, y) != filled(x, y - 1));
                columns.map(in_column).sum()
            }
            Self::Holes => how_many(cells, |(x, y)| is_hole(x, y)),
            Self::Wells => {
                let in_wells = cells.filter(|&(x, y)| is_in_a_well(x, y));
                in_wells.map(|(x, y)| 1 + board.gap_under(x, y)).sum()
            }
            Self::HoleDepth => {
                how_many(cells, |(x, y)| filled(x, y) && (0..y).any(|below| !filled(x, below)))
            }
            Self::RowsWithHoles => how_many(rows, |y| (0..width).any(|x| is_hole(x, y))),
            Self::Diversity => how_many(-2..=2, |small| steps.clone().any(|step| step == small)),
            Self::FullestRow => fullest(rows.map(|y| board.fill(y))).0,
            Self::FullestRowCount => fullest(rows.map(|y| board.fill(y))).1,
            Self::AggregateHeight => columns.map(|x| board.height(x)).sum(),
            Self::Bumpiness => steps.map(i32::abs).sum(),
            Self::MaxHeight => board.top,
        };
        count.into()
    }
}

impl FromStr for Feature {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        names::find("feature", text, Self::ALL, Self::name)
    }
}

fn how_many<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> i32 {
    items.into_iter().map(|item| i32::from(test(item))).sum()
}

/// The greatest of some rows' fills and how many rows have it, or two zeros if all are empty.
fn fullest(fills: impl Iterator<Item = i32> + Clone) -> (i32, i32) {
    let most = fills.clone().max().unwrap_or(0);
    (most, how_many(fills, |fill| fill == most && fill > 0))
}
