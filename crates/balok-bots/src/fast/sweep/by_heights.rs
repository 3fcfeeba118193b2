//! A short cut for bots that need only heights and holes, as most formulas do.
//!
//! Unless a piece completes a row, those follow from the heights before it by a little arithmetic,
//! however high the stack is. The few lanes that may complete one are then put right one by one.

use balok_core::{Board, Placement};
use fearless_simd::prelude::*;

use super::stamps::Stamps;
use crate::fast::boards::{Boards, Short};
use crate::fast::counting::{Counting, Needs};
use crate::fast::formulas::Row;
use crate::fast::portable::height_of;
use crate::greedy::Feature::{self, *};

const WIDEST: usize = 32;

/// A board as this kernel sees it.
#[derive(Default)]
pub(super) struct Skyline {
    heights: [u16; WIDEST],
    holes: [u16; WIDEST],
    /// The lowest row that has no hole, and so can be completed.
    first_open_row: usize,
    /// The filled cells and the sum of the heights, each with the four cells of one more piece.
    cells: u16,
    area: u16,
}

impl Skyline {
    #[inline(always)]
    pub(super) fn survey(&mut self, board: &Board) {
        let (mut hole_rows, mut cells, mut area) = (0, 4, 4);
        for (x, &column) in board.columns().iter().enumerate() {
            let (height, own_cells) = (height_of(column) as u16, column.count_ones() as u16);
            (self.heights[x % WIDEST], self.holes[x % WIDEST]) = (height, height - own_cells);
            (cells, area) = (cells + own_cells, area + height);
            hole_rows |= column ^ ((1 << height) - 1);
        }
        (self.first_open_row, self.cells, self.area) =
            (hole_rows.trailing_ones() as usize, cells, area);
    }
}

impl<S: Simd> Counting<'_, S> {
    /// Fills in the rows as if no lane completed a row. It gives the landing heights, and a bit for
    /// each lane that may complete one.
    #[inline(always)]
    pub(super) fn sweep_by_heights(
        &mut self,
        skyline: &Skyline,
        stamps: &Stamps,
    ) -> (S::u16s, u64) {
        let (simd, needs, zero) = (self.simd, *self.needs, self.number::<Short>(0));
        let mut y = zero;
        for (&height, stamp) in skyline.heights.iter().zip(&stamps.columns) {
            y = y.max(
                S::u16s::splat(simd, height).saturating_sub(self.read::<Short>(&stamp.underside)),
            );
        }
        let [mut total, mut tallest, mut bumpiness, mut left] = [zero; 4];
        let (mut lowest, mut lowest_row) =
            (!zero, y.max(self.number::<Short>(skyline.first_open_row)));
        for (x, stamp) in stamps.columns.iter().enumerate() {
            let (before, top) =
                (S::u16s::splat(simd, skyline.heights[x % WIDEST]), self.read::<Short>(&stamp.top));
            let is_covered = top.simd_gt(0);
            let height = is_covered.select(y + top, before);
            (total, lowest) = (total + height, lowest.min(height));
            // A column that is no higher than the piece's bottom is empty up to the piece's cells.
            let beneath = y + self.read::<Short>(&stamp.underside);
            lowest_row =
                (is_covered & before.simd_le(y)).select(lowest_row.max(beneath), lowest_row);
            if needs.outline {
                tallest = tallest.max(height);
                if x > 0 {
                    bumpiness += height.max(left) - height.min(left);
                }
            }
            let holes = is_covered.select(beneath - before, zero) + skyline.holes[x % WIDEST];
            self.set_lists::<Short>(&needs, x, [height, holes, left]);
            left = height;
        }
        self.set_landing::<Short>(stamps, y);
        self.set::<Short>(Lines, zero);
        self.set::<Short>(ErodedCells, zero);
        self.set::<Short>(NewHoles, total - skyline.area);
        self.set::<Short>(Holes, total - skyline.cells);
        self.set::<Short>(AggregateHeight, total);
        self.set::<Short>(MaxHeight, tallest);
        self.set::<Short>(Bumpiness, bumpiness);
        // A completed row has no hole, is among the piece's rows, and is below every column's top.
        let fits = y.simd_lt(<Short as Boards<S>>::read(simd, &stamps.too_high, self.first));
        (y, (lowest.simd_gt(lowest_row) & fits).to_bitmask())
    }
}

/// Counts one lane again, with any rows that its piece completes.
#[inline(always)]
pub(super) fn correct(
    needs: &Needs,
    board: &Board,
    placement: Placement,
    rows: &mut [Row<i16>],
    lane: usize,
) {
    let (shape, lane) = (placement.shape().columns(), lane % crate::fast::formulas::LANES);
    let mut columns = [0; WIDEST];
    let width = board.size().width().min(WIDEST);
    columns[..width].copy_from_slice(board.columns());
    for (column, &cells) in columns[placement.column()..].iter_mut().zip(shape) {
        *column |= u64::from(cells) << placement.y();
    }
    let full = columns[..width].iter().fold(u64::MAX, |full, column| full & column);
    if full == 0 {
        return;
    }
    let mut set = |row: usize, value: i32| rows[row].0[lane] = value as i16;
    let row_of = |feature: Feature| needs.layout.feature(feature);
    let lines = full.count_ones() as i32;
    set(row_of(Lines), lines);
    if needs.eroded_cells {
        let cells =
            shape.iter().map(|&cells| (u64::from(cells) << placement.y() & full).count_ones());
        set(row_of(ErodedCells), lines * cells.sum::<u32>() as i32);
    }
    if needs.before_clearing {
        return;
    }
    let [mut total, mut holes, mut tallest, mut bumpiness, mut left] = [0; 5];
    for (x, column) in columns[..width].iter().copied().enumerate() {
        // What is left falls by as many rows as went beneath its top.
        let top = height_of(column & !full);
        let height = (top as u32 - (full & ((1 << top) - 1)).count_ones()) as i32;
        let own_holes = height - (column & !full).count_ones() as i32;
        (total, holes, tallest) = (total + height, holes + own_holes, tallest.max(height));
        bumpiness += if x > 0 { (height - left).abs() } else { 0 };
        for (row, value) in needs.list_rows(x).into_iter().zip([height, own_holes, height - left]) {
            if let Some(row) = row {
                set(row, value);
            }
        }
        left = height;
    }
    set(row_of(AggregateHeight), total);
    set(row_of(Holes), holes);
    set(row_of(MaxHeight), tallest);
    set(row_of(Bumpiness), bumpiness);
}
