//! The network of `survivor`, with its inputs found one column a lane and its first layer in registers.
//!
//! `inputs.rs` and `network.rs` say the same plainly.

use balok_core::{Board, Placement, Size};
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16, u32x16};

use super::Model;
use super::inputs::{
    COVERS, GAPS, HOLES, PROFILES, ROW_HOLES, ROW_INPUTS, STEEPEST, STEPS, TOTAL, column_inputs,
    shared,
};
use super::network::{CEILING, FIRST, Network, UNIT};
use crate::fast::narrow::WIDEST;
use crate::fast::narrow::columns::Columns;

/// The empty cells in each row, up to two rows above the highest column.
type RowGaps = [u8; 64];

/// The sums of the first layer.
struct FirstLayer<'a, S: Simd> {
    network: &'a Network,
    sums: [i16x32<S>; FIRST / 32],
}

/// The logarithm of the risk of a board that the kernel [holds](crate::fast::narrow::holds), after any placement.
/// A stack that has outgrown the model counts as lost.
#[inline(always)]
pub(super) fn log_risk<S: Simd>(
    simd: S,
    model: &Model,
    board: &Board,
    placement: Option<Placement>,
) -> i32 {
    let size = model.size();
    let numbers = u32x16::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    let wall: u32x16<S> = numbers.simd_ge(size.width() as u32).to_vector().bitcast();
    let columns = columns_after(board, placement, numbers, wall);
    let any_cell = columns.any_column();
    if any_cell >> size.height() != 0 {
        return 0;
    }
    let mut layer = FirstLayer { network: &model.network, sums: [i16x32::splat(simd, 0); _] };
    let holes = columns.filled_down() ^ columns;
    let gaps = layer.add_rows(size, (columns, holes), any_cell);
    let small_steps = layer.add_columns(size, (columns, holes), &gaps, numbers, wall);
    layer.add_totals(size, (columns, holes), wall, small_steps);
    layer.finish(simd)
}

#[inline(always)]
fn columns_after<S: Simd>(
    board: &Board,
    placement: Option<Placement>,
    numbers: u32x16<S>,
    wall: u32x16<S>,
) -> u32x16<S> {
    let (simd, mut lanes) = (wall.token(), [0; WIDEST]);
    lanes.iter_mut().zip(board.columns()).for_each(|(lane, &column)| *lane = column as u32);
    let mut columns = u32x16::load_array(simd, lanes);
    let Some(placement) = placement else { return columns };
    for (x, y) in placement.coordinates() {
        columns = numbers.simd_eq(x as u32).select(columns | (1 << y), columns);
    }
    let mut full = !(!(columns | wall)).any_column() as u32;
    // With no row to remove a pass changes nothing, and costs less than a mispredicted branch.
    loop {
        let below = !full & full.wrapping_sub(1);
        columns = columns & below | columns >> 1 & !below;
        full = (full & full.wrapping_sub(1)) >> 1;
        if full == 0 {
            return columns;
        }
    }
}

impl<S: Simd> FirstLayer<'_, S> {
    #[inline(always)]
    fn add(&mut self, input: usize) {
        for (sum, weights) in self.sums.iter_mut().zip(self.network.first[input].0.as_chunks().0) {
            *sum += i16x32::load_array_ref(sum.token(), weights);
        }
    }

    /// Gives a bit for each of the five small steps that occurs.
    #[inline(always)]
    fn add_columns(
        &mut self,
        size: Size,
        (columns, holes): (u32x16<S>, u32x16<S>),
        gaps: &RowGaps,
        numbers: u32x16<S>,
        wall: u32x16<S>,
    ) -> usize {
        const WALL_HEIGHT: u32 = 64;
        let all = |number: u32| u32x16::splat(wall.token(), number);
        let heights = (columns | holes).count_ones();
        let right = (heights | wall & WALL_HEIGHT).slide::<1>(all(WALL_HEIGHT));
        let step_out = (right + STEEPEST as u32).saturating_sub(heights).min(STEPS as u32 - 1);
        let step_in = all(0).slide::<15>(step_out);
        let top_hole = holes.filled_down().count_ones() - 1;
        let cover = (heights - top_hole - 2).min(COVERS as u32 - 1);
        let hole_count = (holes.count_ones() - 1).min(HOLES as u32 - 1);

        let own_start = numbers * column_inputs(size) as u32;
        let steps_start = own_start + (size.height() as u32 + 1);
        let of_height = (own_start + heights).to_array();
        let profiles = step_in * STEPS as u32 + step_out;
        let of_steps = (steps_start + profiles).to_array();
        let of_holes = steps_start + PROFILES as u32 + cover * HOLES as u32 + hole_count;
        let covers_start = size.width() * column_inputs(size) + GAPS * ROW_HOLES;
        let of_cover = top_hole * ROW_INPUTS as u32 + cover + covers_start as u32;
        let (of_holes, of_cover) = (of_holes.to_array(), of_cover.to_array());
        let (profiles, heights) = (profiles.to_array(), heights.to_array());
        for x in 0..size.width().min(WIDEST) {
            self.add(of_height[x] as usize);
            self.add(of_steps[x] as usize);
            let height = heights[x] as usize;
            let above = [height, height + 1].map(|y| usize::from(gaps[y % gaps.len()]));
            for input in shared(size, profiles[x] as usize, height, above) {
                self.add(input);
            }
        }
        let mut with_holes = holes.simd_ne(0).to_bitmask();
        while with_holes != 0 {
            let x = with_holes.trailing_zeros() as usize % WIDEST;
            self.add(of_holes[x] as usize);
            self.add(of_cover[x] as usize);
            with_holes &= with_holes - 1;
        }
        (all(1) << step_out & !wall).any_column() as usize >> (STEEPEST - 2) & 0b11111
    }

    #[inline(always)]
    fn add_rows(
        &mut self,
        size: Size,
        (columns, holes): (u32x16<S>, u32x16<S>),
        any_cell: u64,
    ) -> RowGaps {
        let start = size.width() * column_inputs(size);
        let mut of_each: RowGaps = [size.width() as u8; _];
        let rows = (u64::BITS - any_cell.leading_zeros()) as usize;
        for (y, of_row) in of_each.iter_mut().enumerate().take(rows) {
            let filled = (columns & (1 << y)).simd_ne(0).to_bitmask().count_ones() as usize;
            let holes = (holes & (1 << y)).simd_ne(0).to_bitmask().count_ones() as usize;
            let gaps = (size.width() - filled).min(GAPS);
            self.add(start + y * ROW_INPUTS + (gaps - 1) * ROW_HOLES + holes.min(ROW_HOLES - 1));
            *of_row = gaps as u8;
        }
        of_each
    }

    #[inline(always)]
    fn add_totals(
        &mut self,
        size: Size,
        (columns, holes): (u32x16<S>, u32x16<S>),
        wall: u32x16<S>,
        small_steps: usize,
    ) {
        let solid = columns | wall;
        let any_cell = u32x16::splat(wall.token(), columns.any_column() as u32);
        let row_runs = (any_cell.slide::<15>(solid) & !solid).count_ones();
        let covers = (holes << 1 & columns).count_ones();
        let well_cells = (solid.left() & solid.right() & !solid).count_ones();
        // Each sum fits ten bits, so one reduction gives all three.
        let sums = (row_runs | covers << 10 | well_cells << 20).reduce_sum() as usize;
        let hole_rows = holes.any_column().count_ones() as usize;
        let start = size.width() * column_inputs(size) + size.height() * ROW_INPUTS;
        let totals = [sums & 1023, sums >> 10 & 1023, sums >> 20, hole_rows, small_steps];
        for (index, total) in totals.into_iter().enumerate() {
            self.add(start + index * TOTAL + total.min(TOTAL - 1));
        }
    }

    #[inline(always)]
    fn finish(self, simd: S) -> i32 {
        // Two neighbouring units as one word, to be spread over a vector and multiplied at once.
        let mut pairs = [0; FIRST / 2];
        for (sum, pairs) in self.sums.into_iter().zip(pairs.as_chunks_mut().0) {
            sum.max(0).min((CEILING * UNIT) as i16).bitcast::<i32x16<S>>().store_array(pairs);
        }
        // Four sums, so that no product waits for the one before.
        let mut sums = [i32x16::splat(simd, 0); 4];
        sums[0] = i32x16::load_array_ref(simd, &self.network.second_bias);
        let fours = std::hint::black_box(&pairs).as_chunks::<4>().0;
        for (pairs, weights) in fours.iter().zip(self.network.second.as_chunks::<4>().0) {
            for at in 0..4 {
                let values: i16x32<S> = i32x16::splat(simd, pairs[at]).bitcast();
                sums[at] += values.pairwise_dot_product(i16x32::load_array_ref(simd, &weights[at]));
            }
        }
        self.network.finish(((sums[0] + sums[1]) + (sums[2] + sums[3])).to_array())
    }
}
