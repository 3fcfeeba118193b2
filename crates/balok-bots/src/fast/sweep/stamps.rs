//! What is known about each placement of a piece before any board is seen.

use balok_core::{Piece, Placement, Shape, Size};

use crate::fast::bound::top_of;
use crate::fast::formulas::{LANES, Row};
use crate::fast::{cells_in_row, on_the_floor};

/// No column is this high, so one that a piece does not cover cannot hold it up.
const CLEAR: i16 = 100;

/// A piece's placements in the order tried, a sheet at a time.
#[derive(Debug)]
pub(super) struct Sweep {
    pub(super) placements: Vec<Placement>,
    pub(super) sheets: Vec<Stamps>,
}

/// The placements of one sheet. Spare lanes hold nothing, and never fit.
#[derive(Debug)]
pub(super) struct Stamps {
    pub(super) columns: Vec<ColumnStamp>,
    /// The piece's cells in each of its rows.
    pub(super) row_cells: [Row<i16>; 4],
    /// The rows that the shape takes up.
    pub(super) tallness: Row<i16>,
    /// The least landing height at which it does not fit.
    pub(super) too_high: Row<i16>,
    /// Its `depth` if it lands on the floor.
    pub(super) floor_depth: Row<i16>,
}

/// What each placement has in one column of the board.
#[derive(Debug)]
pub(super) struct ColumnStamp {
    /// A bit for each cell, with the piece on the floor.
    pub(super) cells: Row<i16>,
    /// The rows of the piece's box beneath those cells.
    pub(super) underside: Row<i16>,
    /// The same with those cells, or 0 if it has none.
    pub(super) top: Row<i16>,
}

impl Sweep {
    pub(super) fn new(piece: Piece, size: Size) -> Self {
        let placements = on_the_floor(piece, size);
        let sheets = placements.chunks(LANES).map(|some| Stamps::new(some, size)).collect();
        Self { placements, sheets }
    }
}

impl Stamps {
    fn new(placements: &[Placement], size: Size) -> Self {
        let row_of = |value: &dyn Fn(Placement) -> usize| {
            let mut row = Row([0; LANES]);
            row.0.iter_mut().zip(placements).for_each(|(lane, &it)| *lane = value(it) as i16);
            row
        };
        let column = |x: usize| {
            let own =
                |it: Placement| it.shape().columns().get(x.checked_sub(it.column())?).copied();
            let cells = row_of(&|it| own(it).unwrap_or(0).into());
            let underside =
                |cells: i16| if cells == 0 { CLEAR } else { cells.trailing_zeros() as i16 };
            ColumnStamp {
                cells,
                top: row_of(&|it| top_of(own(it).unwrap_or(0))),
                underside: Row(cells.0.map(underside)),
            }
        };
        let depth = |shape: &Shape| shape.cells().iter().map(|(_, y)| size.height() - 1 - y).sum();
        Self {
            columns: (0..size.width()).map(column).collect(),
            row_cells: [0, 1, 2, 3].map(|row| row_of(&|it| cells_in_row(it.shape(), row))),
            tallness: row_of(&|it| it.shape().height()),
            too_high: row_of(&|it| size.height() + 1 - it.shape().height()),
            floor_depth: row_of(&|it| depth(it.shape())),
        }
    }
}
