//! A board as the network sees it: a few dozen inputs that are on, out of a thousand or two.
//!
//! `fast/narrow/network.rs` finds the same inputs with vectors.
//! Stored models depend on every detail here. A change needs a new version of their format.

use balok_core::{Board, Size};

/// Steps between neighbouring columns are told apart up to this size. A wall is a step as high.
pub(crate) const STEEPEST: usize = 4;
pub(crate) const STEPS: usize = 2 * STEEPEST + 1;
/// The cells that cover a column's top hole, from 1, and the holes in a column, from 1.
pub(crate) const COVERS: usize = 4;
pub(crate) const HOLES: usize = 3;
/// The empty cells in a row, from 1, and the holes among them, from 0.
pub(crate) const GAPS: usize = 8;
pub(crate) const ROW_HOLES: usize = 3;
/// The values told apart in each count over the whole board.
pub(crate) const TOTAL: usize = 32;
const TOTALS: usize = 5;

/// Room for every input that can be on, on the largest board.
const MOST_ACTIVE: usize = 256;

/// The inputs that are on.
pub struct Active {
    inputs: [u16; MOST_ACTIVE],
    count: usize,
}

/// The number of inputs of a network for this size.
pub fn input_count(size: Size) -> usize {
    size.width() * column_inputs(size) + size.height() * ROW_INPUTS + TOTALS * TOTAL
}

pub(crate) fn column_inputs(size: Size) -> usize {
    size.height() + 1 + STEPS * STEPS + COVERS * HOLES
}

pub(crate) const ROW_INPUTS: usize = GAPS * ROW_HOLES + COVERS;

impl Active {
    /// The inputs of a board that is as wide as `size`, and whose stack is no higher.
    #[inline(always)]
    pub fn of(board: &Board, size: Size) -> Self {
        let mut active = Self { inputs: [0; MOST_ACTIVE], count: 0 };
        let columns = board.columns();
        let height_of = |column: u64| (u64::BITS - column.leading_zeros()) as usize;
        let rows_start = size.width() * column_inputs(size);
        // Counts for all rows at once: entry `n` of `empty` holds bit `n` of every row's count.
        let (mut empty, mut many_empty) = ([0_u64; 3], 0);
        let (mut one_hole, mut two_holes, mut any_cell) = (0, 0, 0);
        let (mut row_runs, mut covers, mut well_cells, mut steps_seen) = (0, 0, 0, 0_usize);
        let (mut left, mut step_in) = (u64::MAX, 0);
        for (x, &column) in columns.iter().enumerate() {
            let right = columns.get(x + 1).copied().unwrap_or(u64::MAX);
            let height = height_of(column);
            let step_out = (height_of(right) + STEEPEST).saturating_sub(height).min(STEPS - 1);
            let holes = !column & ((1 << height) - 1);
            let heights = x * column_inputs(size);
            let steps = heights + size.height() + 1;
            active.push_if(true, heights + height);
            active.push_if(true, steps + step_in * STEPS + step_out);

            let top_hole = height_of(holes).saturating_sub(1);
            let cover = (height - top_hole).wrapping_sub(2).min(COVERS - 1);
            let hole_count = (holes.count_ones() as usize).wrapping_sub(1).min(HOLES - 1);
            active.push_if(holes != 0, steps + STEPS * STEPS + cover * HOLES + hole_count);
            active
                .push_if(holes != 0, rows_start + top_hole * ROW_INPUTS + GAPS * ROW_HOLES + cover);

            let mut carry = !column;
            for bit in &mut empty {
                (*bit, carry) = (*bit ^ carry, *bit & carry);
            }
            many_empty |= carry;
            two_holes |= one_hole & holes;
            one_hole |= holes;
            any_cell |= column;
            if x > 0 {
                row_runs += (left & !column).count_ones() as usize;
            }
            covers += (holes << 1 & column).count_ones() as usize;
            well_cells += (left & right & !column).count_ones() as usize;
            steps_seen |= 1 << step_out;
            (left, step_in) = (column, step_out);
        }
        row_runs += (any_cell & !columns[0]).count_ones() as usize;
        for y in 0..height_of(any_cell) {
            let bit = |mask: u64| (mask >> y & 1) as usize;
            let gaps =
                (bit(empty[0]) + 2 * bit(empty[1]) + 4 * bit(empty[2]) + 8 * bit(many_empty))
                    .min(GAPS);
            active.push_if(
                true,
                rows_start
                    + y * ROW_INPUTS
                    + (gaps - 1) * ROW_HOLES
                    + bit(one_hole)
                    + bit(two_holes),
            );
        }
        let totals_start = rows_start + size.height() * ROW_INPUTS;
        let small_steps = steps_seen >> (STEEPEST - 2) & 0b11111;
        let totals = [row_runs, covers, well_cells, one_hole.count_ones() as usize, small_steps];
        for (index, total) in totals.into_iter().enumerate() {
            active.push_if(true, totals_start + index * TOTAL + total.min(TOTAL - 1));
        }
        active
    }

    /// Written either way, since a branch here would be mispredicted.
    #[inline(always)]
    fn push_if(&mut self, is_on: bool, input: usize) {
        self.inputs[self.count % MOST_ACTIVE] = input as u16;
        self.count += usize::from(is_on);
    }

    /// The numbers of the inputs.
    #[inline(always)]
    pub fn as_slice(&self) -> &[u16] {
        &self.inputs[..self.count]
    }
}
