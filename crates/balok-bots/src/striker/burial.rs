//! How much work it is to uncover the holes of a board, from the top down.
//!
//! A hole opens once every row that has a cell above it is gone, and a row goes once its gaps are
//! filled. So the work for the highest hole is the number of gaps in those rows. Then they are taken
//! as gone, and the next hole is the highest.

use fearless_simd::prelude::*;

use super::aspect::{Aspect, LaneCounter};
use super::boards::{Boards, all, where_any};
use crate::fast::bits::filled_down;

/// What the gaps above each hole in turn count as.
const GAPS: [Aspect; 5] = [
    Aspect::FirstGaps,
    Aspect::SecondGaps,
    Aspect::ThirdGaps,
    Aspect::LaterGaps,
    Aspect::LaterGaps,
];

#[inline(always)]
pub(super) fn measure<S: Simd>(columns: &Boards<S>, counter: &mut impl LaneCounter<S>) {
    let zero = all(columns[0].token(), 0);
    let mut left = !zero;
    for aspect in GAPS {
        let (mut holes, mut hole_rows) = (*columns, zero);
        for hole in &mut holes {
            *hole = filled_down(*hole & left, 32) & !*hole & left;
            hole_rows |= *hole;
        }
        let up_to_hole = filled_down(hole_rows, 32);
        let mut covering = zero;
        for (&column, &holes) in columns.iter().zip(&holes) {
            covering |= column & where_any::<S>(holes & !(up_to_hole >> 1));
        }
        covering &= left & !up_to_hole;

        let (mut gaps, mut runs) = (zero, zero);
        let mut before = !zero;
        for &column in columns {
            gaps += (!column & covering).count_ones();
            // Each run of gaps along a row needs a piece, or a part of one, of its own.
            runs += (before & !column & covering).count_ones();
            before = column;
        }
        counter.add(aspect, gaps);
        counter.add(Aspect::GapRuns, runs);
        counter.add(Aspect::CoveringRows, covering.count_ones());
        left &= !covering;
    }
}
