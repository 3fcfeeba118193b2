//! What is known of each board before any move, from which `measuring` goes on.

use fearless_simd::prelude::*;

use super::fills::Fills;
use super::stacks::{Stacks, WALLS};
use crate::fast::bits::{look_up_in, well_depths};
use crate::fast::boards::{Bits, Columns, bytes};
use crate::fast::formulas::Needs;
use crate::fast::row::{Part, PerLane, Row, keep_added};
use crate::greedy::Feature::{self, *};

/// One column, or a wall.
#[derive(Clone, Copy)]
pub(super) struct Top {
    pub(super) height: PerLane,
    pub(super) holes: PerLane,
    /// A bit for each small step that occurs left of this column, and right of it.
    pub(super) steps_seen: [PerLane; 2],
    /// The bumpiness, the row transitions and the wells of all that is left of this column.
    pub(super) sums: [Row<i16>; 3],
}

/// The features of [`Top::sums`].
pub(super) const SUMMED: [Feature; 3] = [Bumpiness, RowTransitions, Wells];

pub(super) struct Survey {
    /// Entry `1 + x` is column `x`.
    pub(super) tops: Vec<Top>,
    /// What each feature starts from, if a move only adds to it.
    pub(super) totals: [Row<i16>; Feature::ALL.len()],
    pub(super) tallest: PerLane,
    pub(super) fills: Fills,
}

/// A bit for a step from -2 up to 2, and none for any other.
#[inline(always)]
pub(super) fn small_step<S: Simd>(from: S::u8s, to: S::u8s) -> S::u8s {
    look_up_in(&[1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], (to + 2 - from).min(5))
}

#[inline(always)]
pub(super) fn distance<S: Simd>(a: S::u8s, b: S::u8s) -> S::u8s {
    (a - b).bitcast::<S::i8s>().abs().bitcast()
}

/// Transitions come in pairs, one at each end of a run of empty cells.
#[inline(always)]
pub(super) fn transitions<S: Simd, V: SimdInt<S>>(left: V, column: V) -> V {
    (left & !column).count_ones() << 1
}

impl Survey {
    pub(super) fn new(width: usize) -> Self {
        let (words, bytes) = (Row::zero(), Row::zero());
        let top = Top { height: bytes, holes: bytes, steps_seen: [bytes; 2], sums: [words; 3] };
        Self { tops: vec![top; width + 5], totals: [words; _], tallest: bytes, fills: Fills::new() }
    }

    /// All that depends on single cells.
    #[inline(always)]
    pub(super) fn count<S: Simd, B: Bits>(
        &mut self,
        simd: S,
        needs: &Needs,
        stacks: &mut Stacks<B>,
    ) {
        stacks.survey(simd);
        self.fills.survey(simd, stacks);
        for part in Part::covering(simd, stacks.games) {
            for ((column, surface), top) in
                stacks.columns().iter().zip(&stacks.surfaces).zip(&mut self.tops[1..])
            {
                part.keep(bytes!(B, part, |it| it.of(surface).count_ones()), &mut top.height);
                if needs.are_of_the_board() {
                    let cells = bytes!(B, part, |it| it.of(column).count_ones());
                    part.keep(part.of(&top.height) - cells, &mut top.holes);
                }
            }
        }
        if !needs.any(&[ColumnTransitions, HoleDepth, RowTransitions, Wells]) {
            return;
        }
        let one = B::all(simd, 1);
        // An empty row above the lanes has one transition at each wall.
        let above = B::all(simd, 2 * needs.layout.0.height().saturating_sub(B::ROWS) as u64);
        for part in Columns::<S, B>::covering(simd, stacks.games) {
            let [mut of_columns, mut hole_depth, mut of_rows, mut wells] = [B::all(simd, 0); 4];
            for column in stacks.columns() {
                let column = part.of(column);
                of_columns += transitions(column, column << 1 | one) + one;
                hole_depth += (column & (column + one)).count_ones();
            }
            for (three, next) in stacks.walled[WALLS - 1..].windows(3).zip(&mut self.tops[2..]) {
                let (left, column, right) =
                    (part.of(&three[0]), part.of(&three[1]), part.of(&three[2]));
                of_rows += transitions(left, column);
                B::write(part, of_rows, &mut next.sums[1]);
                if needs.any(&[Wells]) {
                    wells += well_depths(left & right & !column, column);
                    B::write(part, wells, &mut next.sums[2]);
                }
            }
            let totals = [
                (ColumnTransitions, of_columns),
                (HoleDepth, hole_depth),
                (RowTransitions, of_rows + above),
                (Wells, wells),
            ];
            for (feature, total) in totals {
                B::write(part, total, &mut self.totals[feature as usize]);
            }
        }
    }

    /// The rest, which follows from the columns' heights and holes.
    #[inline(always)]
    pub(super) fn add_up<S: Simd>(&mut self, part: Part<S>, needs: &Needs) {
        let (width, zero) = (needs.layout.0.width(), part.splat(0));
        let (mut heights, mut holes, mut bumps) = (Row::zero(), Row::zero(), Row::zero());
        let (mut tallest, mut seen) = (zero, [zero; 2]);
        for x in 1..width + 3 {
            let (left, height) = (part.of(&self.tops[x - 1].height), part.of(&self.tops[x].height));
            let is_step = (2..=width).contains(&x);
            tallest = tallest.max(height);
            if needs.any(&[AggregateHeight]) {
                keep_added(part, &{ heights }, height, &mut heights);
            }
            keep_added(part, &{ holes }, part.of(&self.tops[x].holes), &mut holes);
            if needs.any(&[Bumpiness]) {
                keep_added(
                    part,
                    &{ bumps },
                    if is_step { distance::<S>(left, height) } else { zero },
                    &mut bumps,
                );
                keep_added(part, &bumps, zero, &mut self.tops[x + 1].sums[0]);
            }
            if is_step && needs.any(&[Diversity]) {
                seen[0] |= small_step::<S>(left, height);
                part.keep(seen[0], &mut self.tops[x].steps_seen[0]);
            }
        }
        for x in (1..width).rev().take_while(|_| needs.any(&[Diversity])) {
            seen[1] |=
                small_step::<S>(part.of(&self.tops[x].height), part.of(&self.tops[x + 1].height));
            part.keep(seen[1], &mut self.tops[x].steps_seen[1]);
        }
        for (feature, total) in [(AggregateHeight, &heights), (Holes, &holes), (Bumpiness, &bumps)]
        {
            keep_added(part, total, zero, &mut self.totals[feature as usize]);
        }
        part.keep(tallest, &mut self.tallest);
        if needs.any(&[FullestRow, FullestRowCount]) {
            self.fills.find_fullest(part);
        }
    }
}
