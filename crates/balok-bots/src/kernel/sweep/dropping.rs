//! Dropping a piece everywhere at once, and counting the features of each move.

use balok_core::Board;
use fearless_simd::prelude::*;

use super::stamps::Stamps;
use crate::Feature::{self, *};
use crate::kernel::boards::Boards;
use crate::kernel::counting::Counting;
use crate::kernel::portable::height_of;

impl<S: Simd> Counting<'_, S> {
    /// Fills in the rows that are needed, and gives each lane's landing height.
    #[inline(always)]
    pub(super) fn sweep<B: Boards<S>>(&mut self, board: &Board, stamps: &Stamps) -> B::Column {
        let (zero, one) = (self.number::<B>(0), self.number::<B>(1));
        let y = self.landing_heights::<B>(board, stamps);
        // Times this, a shape on the floor is lifted into place. One that does not fit is left out.
        let lift = y.simd_lt(self.read::<B>(&stamps.too_high)).select(one << y, zero);
        let full = self.stamp::<B>(board, stamps, lift);
        self.count_move::<B>(board, stamps, [y, lift, full]);
        self.count_boards::<B>(if self.needs.before_clearing { zero } else { full });
        y
    }

    /// The piece rests on whichever column holds it up highest.
    #[inline(always)]
    fn landing_heights<B: Boards<S>>(&self, board: &Board, stamps: &Stamps) -> B::Column {
        let mut y = self.number::<B>(0);
        for (&column, stamp) in board.columns().iter().zip(&stamps.columns) {
            let height = self.number::<B>(height_of(column));
            y = y.max(height.saturating_sub(self.read::<B>(&stamp.underside)));
        }
        y
    }

    /// Puts the piece on each lane's copy of the board, and gives the rows that are then full.
    #[inline(always)]
    fn stamp<B: Boards<S>>(
        &mut self,
        board: &Board,
        stamps: &Stamps,
        lift: B::Column,
    ) -> B::Column {
        let (simd, mut full) = (self.simd, B::all(self.simd, u64::MAX));
        let stamps = board.columns().iter().zip(&stamps.columns);
        for ((&column, stamp), slot) in stamps.zip(&mut *self.columns) {
            let column = B::all(simd, column) | (B::read(simd, &stamp.cells, self.first) * lift);
            B::put(column, slot);
            full &= column;
        }
        full
    }

    #[inline(always)]
    fn count_move<B: Boards<S>>(
        &mut self,
        board: &Board,
        stamps: &Stamps,
        [y, lift, full]: [B::Column; 3],
    ) {
        let (zero, tallness) = (self.number::<B>(0), self.read::<B>(&stamps.tallness));
        self.set::<B>(Lines, full.count_ones());
        self.set_landing::<B>(stamps, y);
        if self.needs.eroded_cells {
            let mut own = zero;
            for (row, cells) in (0..).zip(&stamps.row_cells) {
                own += (full & lift << row).simd_eq(zero).select(zero, self.read::<B>(cells));
            }
            self.set::<B>(ErodedCells, own * full.count_ones());
        }
        if self.needs.new_holes {
            let mut gaps = zero;
            for (&column, stamp) in board.columns().iter().zip(&stamps.columns) {
                let gap =
                    y + self.read::<B>(&stamp.underside) - self.number::<B>(height_of(column));
                gaps += self.read::<B>(&stamp.cells).simd_eq(zero).select(zero, gap);
            }
            self.set::<B>(NewHoles, gaps);
        }
        if self.needs.row_fills {
            let (fills, touched) = (self.row_fills::<B>(), (lift << tallness) - lift);
            self.set_fullest::<B>(&fills, touched & !full, [NearFull, NearFullRows]);
            let gone = if self.needs.before_clearing { zero } else { full };
            self.set_fullest::<B>(&fills, !gone, [FullestRow, FullestRowCount]);
        }
    }

    #[inline(always)]
    pub(super) fn set_landing<B: Boards<S>>(&mut self, stamps: &Stamps, y: B::Column) {
        self.set::<B>(
            LandingHeight,
            y + y + self.read::<B>(&stamps.tallness) - self.number::<B>(1),
        );
        self.set::<B>(Depth, self.read::<B>(&stamps.floor_depth) - (y << 2));
    }

    /// The greatest fill among some rows, and how many have it. From the highest bit of the counts
    /// down, only the rows with that bit stay in, if any has it.
    #[inline(always)]
    fn set_fullest<B: Boards<S>>(
        &mut self,
        fills: &[B::Column; 6],
        mut rows: B::Column,
        [most, count]: [Feature; 2],
    ) {
        let (zero, one) = (self.number::<B>(0), self.number::<B>(1));
        let mut fill = zero;
        for &bit in fills.iter().rev() {
            let none_has_it = (rows & bit).simd_eq(zero);
            fill = fill << 1 | none_has_it.select(zero, one);
            rows = none_has_it.select(rows, rows & bit);
        }
        self.set::<B>(most, fill);
        self.set::<B>(count, fill.simd_eq(zero).select(zero, rows.count_ones()));
    }
}
