//! A short cut for bots that need only heights and holes, as most formulas do.
//!
//! Unless a piece completes a row, those follow from the heights before it by a little arithmetic,
//! however high the stack is. The few lanes that may complete one are then put right one by one.

use balok_core::{Board, Placement};
use fearless_simd::prelude::*;

use super::Stamps;
use crate::evaluator::List;
use crate::fast::formulas::Needs;
use crate::fast::portable::height_of;
use crate::fast::row::{LANES, Row, Words, each_lane};
use crate::greedy::Feature::{self, *};

const WIDEST: usize = 32;

pub(super) fn serves(needs: &Needs) -> bool {
    let known = [
        Lines,
        NewHoles,
        Depth,
        LandingHeight,
        ErodedCells,
        Holes,
        AggregateHeight,
        Bumpiness,
        MaxHeight,
    ];
    !needs.list(List::Fills)
        && Feature::ALL.iter().all(|it| known.contains(it) || !needs.any(&[*it]))
}

/// Fills in the rows for placements that land at `landings`, of which `fitting` has a bit for each that fits.
#[inline(always)]
pub(super) fn measure<S: Simd>(
    simd: S,
    needs: &Needs,
    (board, stamps): (&Board, &Stamps),
    (landings, fitting): (&Row<i16>, u64),
    rows: &mut [Row<i16>],
) {
    // The filled cells and the sum of the heights each start with the piece's four.
    let (mut tops, mut hole_rows, mut cells, mut area, mut doubtful) =
        ([(0, 0); WIDEST], 0, 4, 4, 0);
    for (top, &column) in tops.iter_mut().zip(board.columns()) {
        let (height, own_cells) = (height_of(column) as i16, column.count_ones() as i16);
        (*top, cells, area) = ((height, height - own_cells), cells + own_cells, area + height);
        hole_rows |= column ^ ((1 << height) - 1);
    }
    for part in Words::covering(simd, stamps.on_the_floor.len()) {
        let (y, zero) = (part.of(landings), part.splat(0));
        let [mut total, mut tallest, mut bumpiness, mut left] = [zero; 4];
        let (mut lowest, mut lowest_row) =
            (part.splat(i16::MAX), y.max(hole_rows.trailing_ones() as i16));
        for (x, ((underside, top), &(before, holes))) in
            stamps.undersides.iter().zip(&stamps.tops).zip(&tops).enumerate()
        {
            let (is_covered, before) = (part.of(top).simd_gt(0), part.splat(before));
            let (height, beneath) =
                (is_covered.select(y + part.of(top), before), y + part.of(underside));
            (total, lowest, tallest) = (total + height, lowest.min(height), tallest.max(height));
            // A column that is no higher than the piece's bottom is empty up to the piece's cells.
            lowest_row =
                (is_covered & before.simd_le(y)).select(lowest_row.max(beneath), lowest_row);
            if x > 0 {
                bumpiness += (height - left).abs();
            }
            if needs.has_column_lists() {
                let holes = is_covered.select(beneath - before, zero) + holes;
                for (row, value) in
                    needs.list_rows(x).into_iter().zip([height, holes, height - left])
                {
                    if let Some(row) = row {
                        part.keep(value, &mut rows[row]);
                    }
                }
            }
            left = height;
        }
        part.keep(y + y + part.of(&stamps.top_row), &mut rows[LandingHeight as usize]);
        part.keep(part.of(&stamps.floor_depth) - (y << 2), &mut rows[Depth as usize]);
        part.keep(zero, &mut rows[Lines as usize]);
        part.keep(zero, &mut rows[ErodedCells as usize]);
        part.keep(total - area, &mut rows[NewHoles as usize]);
        part.keep(total - cells, &mut rows[Holes as usize]);
        part.keep(total, &mut rows[AggregateHeight as usize]);
        part.keep(tallest, &mut rows[MaxHeight as usize]);
        part.keep(bumpiness, &mut rows[Bumpiness as usize]);
        // A completed row has no hole, is among the piece's rows, and is below every column's top.
        doubtful |= part.lanes(lowest.simd_gt(lowest_row));
    }
    for lane in each_lane(doubtful & fitting) {
        correct(needs, board, stamps.placement(lane, landings), rows, lane);
    }
}

/// Counts one lane again, with any rows that its piece completes.
#[inline(always)]
fn correct(needs: &Needs, board: &Board, placement: Placement, rows: &mut [Row<i16>], lane: usize) {
    let (shape, lane) = (placement.shape().columns(), lane % LANES);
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
    let row_of = |feature: Feature| feature as usize;
    let lines = full.count_ones() as i32;
    set(row_of(Lines), lines);
    if needs.any(&[ErodedCells]) {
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
