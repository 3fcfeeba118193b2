//! A board in vector registers.

use balok_core::{Board, Size};
use fearless_simd::prelude::*;
use fearless_simd::{i8x16, mask8x32, u8x16, u8x32, u16x16};

use super::columns::{Columns, column_table, count_up};
use super::lanes::Drop;
use crate::fast::bits::look_up_in;

#[derive(Clone, Copy)]
pub(super) struct Stack<S: Simd, C> {
    pub(super) simd: S,
    /// Lanes past the board's width are empty.
    pub(super) columns: C,
    /// All ones in the lanes past the board's width.
    pub(super) wall: C,
    /// Each column's height, as a look-up table.
    pub(super) heights: u8x16<S>,
    /// The number of filled cells in each row.
    pub(super) fills: u8x32<S>,
}

/// For each set of completed rows of a piece: how far a row falls that ends up at the piece's
/// bottom row (entry 1), the one above (entry 2), and so on. Rows beneath (entry 0) stay.
static FALLS: [[u8; 16]; 16] = {
    let mut falls = [[0; 16]; 16];
    let mut full = 0;
    while full < 16 {
        let (mut entry, mut fall) = (1, 0);
        while entry < 6 {
            while full >> (entry - 1 + fall) & 1 == 1 {
                fall += 1;
            }
            falls[full][entry] = fall as u8;
            entry += 1;
        }
        full += 1;
    }
    falls
};

impl<S: Simd, C: Columns<S>> Stack<S, C> {
    #[inline(always)]
    pub(super) fn load(simd: S, board: &Board) -> Self {
        let mut columns = C::splat(simd, C::lane(0));
        let mut wall = !columns;
        let mut fills = u8x32::splat(simd, 0);
        for (x, &column) in board.columns().iter().enumerate() {
            (columns[x], wall[x]) = (C::lane(column), C::lane(0));
            fills -= mask8x32::from_bitmask(simd, column).to_vector().bitcast::<u8x32<S>>();
        }
        let heights = column_table(columns.filled_down().counts());
        Self { simd, columns, wall, heights, fills }
    }

    #[inline(always)]
    pub(super) fn to_board(self, size: Size) -> Board {
        Board::from_columns(size, self.columns.as_slice().iter().map(|&lane| C::mask(lane)))
    }

    /// Whether any column is higher than this.
    #[inline(always)]
    pub(super) fn exceeds(&self, height: usize) -> bool {
        self.heights.bitcast::<i8x16<S>>().simd_gt(height as i8).any_true()
    }

    /// The columns with a piece added and its completed rows removed.
    #[inline(always)]
    pub(super) fn columns_after(&self, drop: Drop<'_>) -> C {
        let piece = C::from_short(u16x16::load_array_ref(self.simd, &drop.stamp.columns));
        let mut columns = self.columns | piece << drop.y;
        let mut full = u64::from(drop.full_rows) << drop.y;
        // With no row to remove a pass changes nothing, and costs less than a mispredicted branch.
        loop {
            let below = C::lane(!full & full.wrapping_sub(1));
            columns = columns & below | columns >> 1 & !below;
            full = (full & full.wrapping_sub(1)) >> 1;
            if full == 0 {
                return columns;
            }
        }
    }

    /// The rows' fills with a piece added and its completed rows removed.
    #[inline(always)]
    pub(super) fn fills_after(&self, drop: Drop<'_>) -> u8x32<S> {
        let simd = self.simd;
        let rows = count_up(simd);
        let entry = (rows + 1).saturating_sub(drop.y as u8).min(5);
        let with_piece = self.fills + look_up_in(&drop.stamp.row_cells, entry);
        let falls = look_up_in(&FALLS[drop.full_rows as usize % 16], entry);
        with_piece.swizzle_dyn_precise(rows + falls)
    }

    #[inline(always)]
    pub(super) fn play(&mut self, drop: Drop<'_>) {
        self.columns = self.columns_after(drop);
        self.fills = self.fills_after(drop);
        self.heights = column_table(self.columns.filled_down().counts());
    }
}
