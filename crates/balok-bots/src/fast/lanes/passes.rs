//! The shapes of all pieces, sorted into four passes of like width.
//!
//! A pass tries one shape of each game's piece in every column. A spot is a pass and a column, and
//! spots are numbered in the order that a bot tries placements.

use balok_core::{Piece, Placement, Rotation, Shape, Size};

use crate::fast::bound::{Prices, cells_of, flanked, top_of};
use crate::fast::moves::packed;
use crate::fast::{FAR_ABOVE, cells_in_row};

/// The spots of one pass: no board is wider.
pub(super) const SPOTS_A_PASS: usize = 32;

/// The widest shape in each pass.
pub(super) const SPANS: [usize; 4] = [4, 2, 3, 2];

/// A lane with no game has this piece, which fits nowhere.
pub(super) const NO_PIECE: u8 = 7;

/// The columns that a pass tries. The first two have some shapes that are narrower than their span.
#[inline(always)]
pub(super) fn columns_of(number: usize, width: usize) -> std::ops::Range<usize> {
    0..width - [2, 0, 2, 1][number]
}

pub(super) fn placement_at(piece: Piece, spot: u8, y: u8) -> Placement {
    let spot = usize::from(spot);
    let turns = if piece == Piece::O { 0 } else { spot / SPOTS_A_PASS };
    Placement::new(piece, Rotation::new(turns), spot % SPOTS_A_PASS, y.into())
}

/// A look-up table with an entry for each piece.
type ByPiece = [u8; 16];

#[derive(Debug)]
pub(super) struct Pass {
    /// The [packed] shape, as a low and a high byte.
    pub(super) cells: [ByPiece; 2],
    pub(super) shape_price: ByPiece,
    /// The least landing height, and the first column, at which it does not fit. They are 0 for a
    /// piece with no shape in this pass.
    pub(super) too_high: ByPiece,
    pub(super) too_far: ByPiece,
    /// All ones where the shape has the whole span.
    pub(super) is_wide: ByPiece,
    /// Its cells in each of its rows.
    pub(super) row_cells: [ByPiece; 4],
    /// Its `depth` on the floor.
    pub(super) depth: ByPiece,
    /// The top of its lowest column.
    pub(super) lowest_top: ByPiece,
    /// By column: the rows of its box beneath its cells, how many those cells are, and what they flank.
    pub(super) underside: [ByPiece; 4],
    pub(super) cell_count: [ByPiece; 4],
    pub(super) flanked: [ByPiece; 4],
    /// The top and the length of its left edge, and of its right.
    pub(super) edges: [[ByPiece; 2]; 2],
}

impl Pass {
    pub(super) fn all(size: Size, prices: Option<&Prices>) -> [Self; 4] {
        [0, 1, 2, 3].map(|number| Self::new(number, size, prices))
    }

    fn new(number: usize, size: Size, prices: Option<&Prices>) -> Self {
        // The O is as narrow as the upright shapes of the others.
        let rotation = |piece: Piece| match piece {
            Piece::O => (number == 1).then_some(Rotation::SPAWN),
            _ => piece.rotations().nth(number),
        };
        let table = |value: &dyn Fn(&Shape) -> usize| -> ByPiece {
            let shape = |&piece: &Piece| Some(piece.shape(rotation(piece)?));
            std::array::from_fn(|at| Piece::ALL.get(at).and_then(shape).map_or(0, value) as u8)
        };
        let by_column = |value: &dyn Fn(&Shape, usize) -> usize| {
            [0, 1, 2, 3].map(|column| table(&|shape| value(shape, column)))
        };
        let edge = |column: &dyn Fn(&Shape) -> usize| {
            let cells = |shape: &Shape| cells_of(shape, column(shape));
            [table(&|it| top_of(cells(it))), table(&|it| cells(it).count_ones() as usize)]
        };
        let price = |&piece: &Piece| Some(prices?.of_shape(piece, rotation(piece)?));
        Self {
            cells: [0, 8].map(|shift| table(&|it| (packed(it) >> shift) as usize)),
            depth: table(&|it| it.cells().iter().map(|(_, y)| size.height() - 1 - y).sum()),
            row_cells: [0, 1, 2, 3].map(|row| table(&|it| cells_in_row(it, row))),
            shape_price: std::array::from_fn(|at| Piece::ALL.get(at).and_then(price).unwrap_or(0)),
            too_high: table(&|shape| size.height() + 1 - shape.height()),
            too_far: table(&|shape| size.width() + 1 - shape.width()),
            is_wide: table(&|shape| if shape.width() == SPANS[number] { 0xff } else { 0 }),
            lowest_top: table(&|shape| {
                shape.columns().iter().map(|&it| top_of(it)).min().unwrap_or(0)
            }),
            underside: by_column(&|shape, x| match cells_of(shape, x) {
                0 => FAR_ABOVE.into(),
                cells => cells.trailing_zeros() as usize,
            }),
            cell_count: by_column(&|shape, x| cells_of(shape, x).count_ones() as usize),
            flanked: by_column(&flanked),
            edges: [edge(&|_| 0), edge(&|shape| shape.width() - 1)],
        }
    }
}
