//! The exact weighted score of a whole board, with one column a lane.

use balok_core::Size;
use fearless_simd::prelude::*;
use fearless_simd::{i16x16, u8x32, u16x16, u32x8, u64x2};

use super::columns::Columns;
use crate::fast::Weights;
use crate::fast::bits::{look_up_in, well_depths};
use crate::greedy::Feature;

/// A board's score, with the parts of the work that the next move can use.
#[derive(Clone, Copy)]
pub(super) struct Scored<S: Simd, C> {
    pub(super) columns: C,
    /// Every cell at or below its column's top.
    pub(super) surface: C,
    pub(super) heights: u16x16<S>,
    /// The weighted features of the board, give or take a constant, without `diversity`.
    pub(super) score: i64,
    /// The weighted `diversity`.
    pub(super) diversity: i64,
    /// A bit for each row with a hole, if the weights care.
    pub(super) rows_with_holes: u64,
}

#[derive(Debug)]
pub(super) struct Scorer {
    /// The weights of the four sums that [`Scorer::score`] takes.
    per_count: [i64; 4],
    per_hole_depth: i64,
    per_row_with_holes: i64,
    per_diversity: i64,
    weighs_hole_shape: bool,
}

impl Scorer {
    pub(super) fn new(weights: &Weights) -> Self {
        let per = |feature| weights.per_count(feature);
        Self {
            // Transitions come in pairs, one at each end of a run.
            per_count: [
                2 * per(Feature::RowTransitions),
                2 * per(Feature::ColumnTransitions),
                per(Feature::Holes),
                per(Feature::Wells),
            ],
            per_hole_depth: per(Feature::HoleDepth),
            per_row_with_holes: per(Feature::RowsWithHoles),
            per_diversity: per(Feature::Diversity),
            weighs_hole_shape: weights.uses(Feature::HoleDepth)
                || weights.uses(Feature::RowsWithHoles),
        }
    }

    /// What turns a score in lanes of so many rows into the true one.
    #[inline(always)]
    pub(super) fn offset(&self, size: Size, rows: usize) -> i64 {
        let [per_row_run, per_column_run, ..] = self.per_count;
        // An empty row has one run, and every column has one transition that is not in a pair.
        per_row_run * (size.height() as i64 - rows as i64)
            + per_column_run / 2 * size.width() as i64
    }

    /// Rows above the board count as empty ones. That adds the same to every score, except in
    /// `wells`, where no such cell has two filled neighbours.
    #[inline(always)]
    pub(super) fn score<S: Simd, C: Columns<S>>(&self, columns: C, wall: C) -> Scored<S, C> {
        let solid = columns | wall;
        let run_starts = solid.left() & !solid;
        let surface = columns.filled_down();
        let holes = surface & !columns;
        let heights = surface.counts();
        let wells = well_depths(run_starts & solid.right(), solid).to_short();
        let covers = holes << 1 & columns;
        let sums = four_sums([run_starts.counts(), covers.counts(), holes.counts(), wells]);
        let mut scored =
            Scored { columns, surface, heights, score: 0, diversity: 0, rows_with_holes: 0 };
        for (sum, weight) in sums.into_iter().zip(self.per_count) {
            scored.score += sum * weight;
        }
        if self.weighs_hole_shape {
            let over_holes = (columns & (columns + C::lane(1))).counts();
            scored.rows_with_holes = holes.any_column();
            scored.score += i64::from(over_holes.reduce_sum()) * self.per_hole_depth
                + i64::from(scored.rows_with_holes.count_ones()) * self.per_row_with_holes;
        }
        if self.per_diversity != 0 {
            scored.diversity = i64::from(diversity(heights, wall.counts())) * self.per_diversity;
        }
        scored
    }
}

/// How many of the five small steps occur. `wall_heights` is not zero past the board.
#[inline(always)]
fn diversity<S: Simd>(heights: u16x16<S>, wall_heights: u16x16<S>) -> u32 {
    const STEP_BITS: [u8; 16] = [1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let simd = heights.token();
    let far_above = u16x16::splat(simd, 100);
    let right = (heights | wall_heights << 3).slide::<1>(far_above);
    let step = (right + 2 - heights).min(5);
    let bits: u16x16<S> = look_up_in(&STEP_BITS, step.bitcast::<u8x32<S>>()).bitcast();
    (bits.any_column() as u8).count_ones()
}

/// The sum of each of four vectors, for little more than the price of one.
#[inline(always)]
fn four_sums<S: Simd>([a, b, c, d]: [u16x16<S>; 4]) -> [i64; 4] {
    #[inline(always)]
    fn pairs<S: Simd>(counts: u16x16<S>) -> u32x8<S> {
        counts.bitcast::<i16x16<S>>().pairwise_widening_add().bitcast()
    }
    let (ab_low, ab_high) = (pairs(a) | pairs(b) << 16).split();
    let (cd_low, cd_high) = (pairs(c) | pairs(d) << 16).split();
    let (ab, cd) = (ab_low + ab_high, cd_low + cd_high);
    let halves: u64x2<S> = (ab.zip_low(cd) + ab.zip_high(cd)).bitcast();
    let sums = halves[0] + halves[1];
    [sums & 0xffff, sums >> 16 & 0xffff, sums >> 32 & 0xffff, sums >> 48].map(|sum| sum as i64)
}
