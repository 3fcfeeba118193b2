//! The aspects of the board at the end of a plan, for many boards at once.

use fearless_simd::prelude::*;

use super::aspect::{Aspect, LaneCounter};
use super::boards::{Boards, Lanes, all, full_rows, remove_rows, where_any};
use super::state::{HEIGHT, MIDDLE, WIDTH};
use super::{burial, slot};
use crate::fast::bits::filled_down;
use crate::striker::Goal;

const SLOTS: [Aspect; 4] =
    [Aspect::OpenSlots, Aspect::SingleSlots, Aspect::DoubleSlots, Aspect::TripleSlots];

/// Stacks with what is worked out of them first.
struct Surface<S: Simd> {
    simd: S,
    columns: Boards<S>,
    /// The cells at and beneath each column's top, and how many those are.
    beneath: Boards<S>,
    heights: Boards<S>,
}

/// `wait` is the number of pieces until a T is at hand. It gives the heights of the stacks, and
/// of their middles.
#[inline(always)]
pub(super) fn measure<S: Simd>(
    simd: S,
    boards: Boards<S>,
    goal: Option<Goal>,
    wait: u32,
    counter: &mut impl LaneCounter<S>,
) -> (Lanes<S>, Lanes<S>) {
    let mut shape = Surface { simd, columns: boards, beneath: boards, heights: boards };
    shape.survey();
    let (height, middle) = (highest::<S>(&shape.heights), highest::<S>(&shape.heights[MIDDLE]));
    let danger = middle.saturating_sub(HEIGHT / 2);
    counter.add(Aspect::Height, height);
    counter.add(Aspect::Danger, danger * danger);
    match goal {
        Some(Goal::Dig) => burial::measure::<S>(&shape.columns, counter),
        // In a race, a slot is a hole like any other.
        Some(Goal::Sprint) => {}
        _ => shape.fill_slots(wait, counter),
    }
    let holes = shape.measure_holes(counter);
    shape.measure_cells(holes, counter);
    shape.measure_surface(counter);
    (height, middle)
}

#[inline(always)]
fn highest<S: Simd>(heights: &[Lanes<S>]) -> Lanes<S> {
    let mut highest = heights[0];
    for &height in heights {
        highest = highest.max(height);
    }
    highest
}

/// 1 in the lanes that hold a number, and else 0.
#[inline(always)]
fn is<S: Simd>(lanes: Lanes<S>, number: u32) -> Lanes<S> {
    (lanes ^ number).min(1) ^ 1
}

impl<S: Simd> Surface<S> {
    #[inline(always)]
    fn survey(&mut self) {
        for x in 0..WIDTH {
            self.beneath[x] = filled_down(self.columns[x], 32);
            self.heights[x] = self.beneath[x].count_ones();
        }
    }

    /// Counts a slot, and if a T there clears two rows or more, plays it and counts one more.
    #[inline(always)]
    fn fill_slots(&mut self, mut wait: u32, counter: &mut impl LaneCounter<S>) {
        let mut goes_on = all(self.simd, u32::MAX);
        for _ in 0..2 {
            let slots = slot::best::<S>(&self.columns, &self.beneath);
            let worth = slots.worth.min(SLOTS.len() as u32) & goes_on;
            for (rows, aspect) in (0..).zip(SLOTS) {
                counter.add(aspect, is::<S>(worth, rows + 1));
            }
            counter.add(Aspect::SlotWait, where_any::<S>(worth) & std::mem::take(&mut wait));
            goes_on = where_any::<S>(worth.saturating_sub(2));
            if goes_on.simd_eq(0).all_true() {
                return;
            }
            for (column, cells) in self.columns.iter_mut().zip(slots.cells) {
                *column |= cells & goes_on;
            }
            let full = full_rows::<S>(&self.columns);
            remove_rows::<S>(&mut self.columns, full);
            self.survey();
        }
    }

    /// Gives the number of holes.
    #[inline(always)]
    fn measure_holes(&self, counter: &mut impl LaneCounter<S>) -> Lanes<S> {
        let zero = all(self.simd, 0);
        // Two closed columns stand for each wall.
        let (mut open, mut hole_rows) = ([zero; WIDTH + 4], zero);
        for x in 0..WIDTH {
            open[x + 2] = !self.beneath[x];
            hole_rows |= self.beneath[x] ^ self.columns[x];
        }
        let top_hole = filled_down(hole_rows, 32).count_ones();
        let [mut count, mut overhangs, mut roofs, mut cover, mut top_cover] = [zero; 5];
        for x in 0..WIDTH {
            let holes = self.beneath[x] ^ self.columns[x];
            // A piece needs two open columns beside a hole to get in.
            let way_in = open[x] & open[x + 1] | open[x + 3] & open[x + 4];
            count += holes.count_ones();
            overhangs += (holes & way_in).count_ones();
            roofs += (holes & self.columns[x] >> 1).count_ones();
            let hole = filled_down(holes, 32).count_ones();
            let above = (self.heights[x] - hole) & where_any::<S>(holes);
            cover += above.min(6);
            top_cover += hole.simd_eq(top_hole).select(above, zero);
        }
        counter.add(Aspect::Overhangs, overhangs);
        counter.add(Aspect::Cavities, count - overhangs);
        counter.add(Aspect::HoleRows, hole_rows.count_ones());
        counter.add(Aspect::Roofs, roofs);
        counter.add(Aspect::Cover, cover);
        counter.add(Aspect::TopCover, top_cover);
        count
    }

    #[inline(always)]
    fn measure_cells(&self, holes: Lanes<S>, counter: &mut impl LaneCounter<S>) {
        let zero = all(self.simd, 0);
        let (mut left, mut runs, mut dark, mut cells) = (!zero, zero, zero, zero - holes);
        for (x, &column) in self.columns.iter().enumerate() {
            runs += (left & !column).count_ones();
            dark += (column & (0x5555_5555 << (x % 2))).count_ones();
            (left, cells) = (column, cells + self.heights[x]);
        }
        // Each run of empty cells begins once, and every row has one run.
        counter.add(Aspect::RowChanges, (runs - u32::BITS) << 1);
        let light = cells - dark;
        counter.add(Aspect::Parity, dark.max(light) - dark.min(light));
    }

    #[inline(always)]
    fn measure_surface(&self, counter: &mut impl LaneCounter<S>) {
        let (zero, heights) = (all(self.simd, 0), &self.heights);
        let (mut lowest, mut beneath_all) = (!zero, !zero);
        for (x, (&height, &beneath)) in (0..).zip(heights.iter().zip(&self.beneath)) {
            lowest = lowest.min(height << 4 | all(self.simd, x));
            beneath_all &= beneath;
        }
        let well = lowest & 15;
        let from_wall = well.min(all(self.simd, WIDTH as u32 - 1) - well);
        counter.add(Aspect::WellAtWall, is::<S>(from_wall, 0));
        counter.add(Aspect::WellNearWall, is::<S>(from_wall, 1));

        let mut others = !zero;
        for (x, &column) in (0_u32..).zip(&self.columns) {
            others = well.simd_eq(x).select(others, others & column);
        }
        // Adding the bit of the well's floor carries through the run of ready rows above it.
        let ready = others & !(others + beneath_all + 1);
        counter.add(Aspect::ReadyRows, ready.count_ones().min(4));

        let [mut bumps, mut cliffs, mut crevices] = [zero; 3];
        let mut left = well.simd_gt(0).select(heights[0], heights[1]);
        let mut fall = all(self.simd, HEIGHT);
        for x in 1..WIDTH - 1 {
            let height = well.simd_gt(x as u32).select(heights[x], heights[x + 1]);
            let rise = height.saturating_sub(left);
            crevices += fall.min(rise).saturating_sub(1);
            (fall, left) = (left.saturating_sub(height), height);
            bumps += rise + fall;
            cliffs += (rise + fall) * (rise + fall);
        }
        counter.add(Aspect::Bumps, bumps);
        counter.add(Aspect::Cliffs, cliffs);
        counter.add(Aspect::Crevices, crevices + fall.saturating_sub(1));
    }
}
