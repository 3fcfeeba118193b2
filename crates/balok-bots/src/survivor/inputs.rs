//! A board as the network sees it: a few dozen inputs that are on, out of several thousand.
//!
//! `vector.rs` finds the same inputs with vectors.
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
/// The empty cells in a row that a piece may land in, from 1. No piece fills the last of these.
pub(crate) const NEAR_GAPS: usize = 5;
/// The steps to a column and from it.
pub(crate) const PROFILES: usize = STEPS * STEPS;

/// Room for every input that can be on, on the largest board.
const MOST_ACTIVE: usize = 512;

/// The inputs that are on.
pub struct Active {
    inputs: [u16; MOST_ACTIVE],
    count: usize,
}

/// The number of inputs of a network for this size.
pub fn input_count(size: Size) -> usize {
    shared_start(size) + (size.height() + 1 + NEAR_GAPS * NEAR_GAPS) * PROFILES
}

/// Where the inputs begin that all columns share: a column's profile together with its height, and
/// together with the gaps in the two rows above it. What one column learns of these, all know.
pub fn shared_start(size: Size) -> usize {
    size.width() * column_inputs(size) + size.height() * ROW_INPUTS + TOTALS * TOTAL
}

/// The two shared inputs of a column, given the empty cells in each of the two rows above it.
#[inline(always)]
pub(crate) fn shared(size: Size, profile: usize, height: usize, gaps: [usize; 2]) -> [usize; 2] {
    let [lower, upper] = gaps.map(|gaps| gaps.min(NEAR_GAPS) - 1);
    let by_gaps = size.height() + 1 + lower * NEAR_GAPS + upper;
    [height, by_gaps].map(|kind| shared_start(size) + kind * PROFILES + profile)
}

pub(crate) fn column_inputs(size: Size) -> usize {
    size.height() + 1 + PROFILES + COVERS * HOLES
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
        let gaps = Gaps::of(columns);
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
            let profile = step_in * STEPS + step_out;
            active.push_if(true, steps + profile);
            for input in shared(size, profile, height, [gaps.at(height), gaps.at(height + 1)]) {
                active.push_if(true, input);
            }

            let top_hole = height_of(holes).saturating_sub(1);
            let cover = (height - top_hole).wrapping_sub(2).min(COVERS - 1);
            let hole_count = (holes.count_ones() as usize).wrapping_sub(1).min(HOLES - 1);
            active.push_if(holes != 0, steps + PROFILES + cover * HOLES + hole_count);
            active
                .push_if(holes != 0, rows_start + top_hole * ROW_INPUTS + GAPS * ROW_HOLES + cover);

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
            active.push_if(
                true,
                rows_start
                    + y * ROW_INPUTS
                    + (gaps.at(y) - 1) * ROW_HOLES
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

/// The empty cells of all rows at once: entry `n` holds bit `n` of every row's count.
struct Gaps {
    bits: [u64; 3],
    overflowed: u64,
}

impl Gaps {
    #[inline(always)]
    fn of(columns: &[u64]) -> Self {
        let mut gaps = Self { bits: [0; 3], overflowed: 0 };
        for column in columns {
            let mut carry = !column;
            for bit in &mut gaps.bits {
                (*bit, carry) = (*bit ^ carry, *bit & carry);
            }
            gaps.overflowed |= carry;
        }
        gaps
    }

    /// The count for one row, up to [`GAPS`].
    #[inline(always)]
    fn at(&self, y: usize) -> usize {
        let bit = |mask: u64| (mask >> y & 1) as usize;
        let [ones, twos, fours] = self.bits.map(bit);
        (ones + 2 * twos + 4 * fours + 8 * bit(self.overflowed)).min(GAPS)
    }
}
