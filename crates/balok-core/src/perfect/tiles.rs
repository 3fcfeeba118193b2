//! The rows of a clear as one word, and every way in which a piece can lie in them.
//!
//! Rows keep their numbers here, even once they are cleared. So a piece that is played after a
//! clear may have its cells on both sides of a row that has gone.

use super::hand::Stock;
use crate::reach::set_bits;
use crate::{Board, Piece, Placement, Rotation};

/// The lowest rows of a board. In a set of its cells, bit `x * rows + y` is the cell `(x, y)`.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    rows: usize,
    width: usize,
    /// The cells of row 0.
    floor: u64,
}

/// The cells that one piece fills.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub(super) cells: u64,
    /// A bit for each row that it has cells in.
    pub(super) rows: u8,
    /// A bit for each row between those. They have to be cleared before it is played.
    pub(super) skipped: u8,
    pub(super) piece: Piece,
    rotation: Rotation,
    column: u8,
}

impl Tile {
    /// Where it is on the real board, once some rows have gone.
    pub(super) fn placement(self, cleared: u8) -> Placement {
        let beneath = (1 << self.rows.trailing_zeros()) - 1;
        let y = (beneath & !cleared).count_ones() as usize;
        Placement::new(self.piece, self.rotation, self.column.into(), y)
    }
}

impl Grid {
    /// The ways to skip rows grow quickly with their number. With five, at most 59 tiles begin in
    /// one cell, and `tiling` keeps a bit for each in a word.
    const MOST_ROWS: usize = 5;

    /// `None` if the rows are too many, or have more cells than a word has bits.
    pub(super) fn new(width: usize, rows: usize) -> Option<Self> {
        (rows <= Self::MOST_ROWS && width * rows <= u64::BITS as usize).then(|| Self {
            rows,
            width,
            floor: (0..width).map(|x| 1 << (x * rows)).sum(),
        })
    }

    pub(super) fn empty_cells(self, board: &Board) -> u64 {
        let empty = |column: u64| !column & ((1 << self.rows) - 1);
        board.columns().iter().rev().fold(0, |cells, &column| cells << self.rows | empty(column))
    }

    /// A bit for each row that has none of these empty cells.
    #[inline]
    pub(super) fn full_rows(self, empty: u64) -> u8 {
        (0..self.rows).map(|y| u8::from(empty >> y & self.floor == 0) << y).sum()
    }

    /// The cells that have the floor or a filled cell right beneath them, once the full rows are gone.
    #[inline]
    pub(super) fn supported(self, empty: u64, full_rows: u8) -> u64 {
        let gone = self.floor * u64::from(full_rows);
        // What a shift carries over from one column to the next lands on the floor, and does no harm.
        let mut supported = self.floor | (!empty & !gone) << 1;
        for _ in 0..full_rows.count_ones() {
            supported |= (supported & gone) << 1;
        }
        supported
    }

    /// Every tile of the stock's pieces that lies in the empty cells. Whole ones come first.
    pub(super) fn tiles(self, empty: u64, stock: Stock) -> Vec<Tile> {
        let mut tiles = Vec::with_capacity(256);
        for is_split in [false, true] {
            for rows in (1..1_u8 << self.rows).filter(|&rows| (between(rows) != 0) == is_split) {
                for piece in Piece::ALL.into_iter().filter(|&piece| stock.count(piece) > 0) {
                    for rotation in piece.rotations() {
                        if piece.shape(rotation).height() == rows.count_ones() as usize {
                            self.add_tiles(piece, rotation, rows, empty, &mut tiles);
                        }
                    }
                }
            }
        }
        tiles
    }

    /// Spreads a shape over some rows, and tries it in each column.
    fn add_tiles(self, piece: Piece, rotation: Rotation, rows: u8, empty: u64, to: &mut Vec<Tile>) {
        let mut heights = [0; 4];
        heights.iter_mut().zip(set_bits(rows.into())).for_each(|(height, y)| *height = y);
        let shape = piece.shape(rotation);
        let bits = shape.cells().map(|(x, y)| x * self.rows + heights[y]);
        let cells: u64 = bits.iter().map(|bit| 1 << bit).sum();
        for x in 0..=self.width - shape.width() {
            let cells = cells << (x * self.rows);
            if cells & !empty == 0 {
                let (skipped, column) = (between(rows), x as u8);
                to.push(Tile { cells, rows, skipped, piece, rotation, column });
            }
        }
    }
}

/// The bits that are clear between the lowest and the highest that are set.
fn between(rows: u8) -> u8 {
    ((1 << rows.ilog2()) - (1 << rows.trailing_zeros())) & !rows
}
