//! Counting the features of many boards at once, with one board a lane.
//!
//! `portable.rs` counts the same things in the same ways, for one board at a time.

use fearless_simd::prelude::*;

use super::bits::{filled_down, look_up_in, well_depths};
use super::boards::{Bits, Columns, Slot};
use super::formulas::Needs;
use super::row::Row;
use crate::evaluator::List;
use crate::greedy::Feature::{self, *};

/// The boards of some lanes of one sheet, as they are being counted.
pub(super) struct Counting<'a, S: Simd, B: Bits> {
    pub(super) part: Columns<S, B>,
    pub(super) needs: &'a Needs,
    /// A vector for each column.
    pub(super) columns: &'a mut [Slot],
    pub(super) rows: &'a mut [Row<i16>],
}

/// The sums over the columns so far.
struct Totals<V> {
    row_runs: V,
    covers: V,
    wells: V,
    holes: V,
    hole_rows: V,
    hole_depth: V,
    heights: V,
    tallest: V,
    bumpiness: V,
    /// A bit for each step from -2 up.
    steps_seen: V,
    last_height: V,
}

/// A column with one row taken out. `below` has the rows beneath that one, which stay where they are.
#[inline(always)]
pub(super) fn without_row<S: Simd, V: SimdInt<S>>(column: V, below: V) -> V {
    column & below | column >> 1 & !below
}

impl<S: Simd, B: Bits> Counting<'_, S, B> {
    /// Fills in the rows that are needed, of the boards without their `full` rows.
    #[inline(always)]
    pub(super) fn count_boards(&mut self, full: B::Column<S>) {
        let (simd, needs, zero) = (self.part.simd, *self.needs, self.number(0));
        let below = self.remove_all_but_one(full);
        let mut totals = Totals {
            row_runs: zero,
            covers: zero,
            wells: zero,
            holes: zero,
            hole_rows: zero,
            hole_depth: zero,
            heights: zero,
            tallest: zero,
            bumpiness: zero,
            steps_seen: zero,
            last_height: zero,
        };
        let wall = B::all(simd, (1 << needs.layout.0.height()) - 1);
        let (mut left, mut column) = (wall, without_row(B::take(simd, &self.columns[0]), below));
        for x in 0..self.columns.len() {
            let right = match self.columns.get(x + 1) {
                Some(slot) => without_row(B::take(simd, slot), below),
                None => wall,
            };
            if needs.any(&[RowTransitions, ColumnTransitions]) {
                totals.row_runs += (left & !column).count_ones();
                totals.covers += (column & !(column << 1 | self.number(1))).count_ones();
            }
            if needs.any(&[Wells]) {
                totals.wells += well_depths(left & right & !column, column);
            }
            self.count_from_the_top(x, column, &needs, &mut totals);
            (left, column) = (column, right);
        }
        self.set_totals(&totals);
        if needs.list(List::Fills) {
            self.list_fills(below);
        }
    }

    /// Takes out each lane's lowest full row until none has two, and gives the rows below the last.
    /// That one goes as the columns are read, which saves a pass.
    #[inline(always)]
    fn remove_all_but_one(&mut self, mut full: B::Column<S>) -> B::Column<S> {
        let (zero, one) = (self.number(0), self.number(1));
        loop {
            let below = !full & (full - one);
            full = (full & (full - one)) >> 1;
            if full.simd_eq(zero).all_true() {
                return below;
            }
            for slot in &mut *self.columns {
                B::put::<S>(without_row(B::take(self.part.simd, slot), below), slot);
            }
        }
    }

    /// All that follows from a column's top.
    #[inline(always)]
    fn count_from_the_top(
        &mut self,
        x: usize,
        column: B::Column<S>,
        needs: &Needs,
        totals: &mut Totals<B::Column<S>>,
    ) {
        let (one, beneath_top) = (self.number(1), filled_down(column, B::ROWS));
        if needs.any(&[Holes]) {
            totals.holes += (beneath_top ^ column).count_ones();
        }
        if needs.any(&[HoleDepth, RowsWithHoles]) {
            totals.hole_rows |= beneath_top ^ column;
            totals.hole_depth += (column & (column + one)).count_ones();
        }
        if !needs.are_of_heights() {
            return;
        }
        let height = beneath_top.count_ones();
        let left = std::mem::replace(&mut totals.last_height, height);
        (totals.heights, totals.tallest) = (totals.heights + height, totals.tallest.max(height));
        if x > 0 {
            totals.bumpiness += height.max(left) - height.min(left);
            if needs.any(&[Diversity]) {
                totals.steps_seen |= bit_of((height + one + one - left).min(self.number(5)));
            }
        }
        let values = [height, height - column.count_ones(), height - left];
        for (row, value) in needs.list_rows(x).into_iter().zip(values) {
            if let Some(row) = row {
                B::write(self.part, value, &mut self.rows[row]);
            }
        }
    }

    #[inline(always)]
    fn set_totals(&mut self, totals: &Totals<B::Column<S>>) {
        let needs = *self.needs;
        self.set(Holes, totals.holes);
        if needs.any(&[RowTransitions, ColumnTransitions]) {
            // Transitions come in pairs, one at each end of a run of empty cells.
            let rows_above_the_lanes = needs.layout.0.height().saturating_sub(B::ROWS);
            self.set(RowTransitions, (totals.row_runs + self.number(rows_above_the_lanes)) << 1);
            // Each column has one more, at its top.
            self.set(ColumnTransitions, (totals.covers << 1) + self.number(self.columns.len()));
        }
        if needs.any(&[Wells]) {
            self.set(Wells, totals.wells);
        }
        if needs.any(&[HoleDepth, RowsWithHoles]) {
            self.set(RowsWithHoles, totals.hole_rows.count_ones());
            self.set(HoleDepth, totals.hole_depth);
        }
        if needs.are_of_heights() {
            self.set(AggregateHeight, totals.heights);
            self.set(MaxHeight, totals.tallest);
            self.set(Bumpiness, totals.bumpiness);
            self.set(Diversity, (totals.steps_seen & self.number(0b11111)).count_ones());
        }
    }

    /// The filled cells of all rows at once: entry `n` has bit `n` of every row's count.
    #[inline(always)]
    pub(super) fn row_fills(&self) -> [B::Column<S>; 6] {
        let mut fills = [self.number(0); 6];
        for slot in &*self.columns {
            let mut carry = B::take(self.part.simd, slot);
            for bit in &mut fills {
                (*bit, carry) = (*bit ^ carry, *bit & carry);
            }
        }
        fills
    }

    #[inline(always)]
    fn list_fills(&mut self, below: B::Column<S>) {
        let (mut fills, one) = (self.row_fills(), self.number(1));
        for bit in &mut fills {
            *bit = without_row(*bit, below);
        }
        // Row 0 is on top, and the bits count from the floor.
        for row in self.needs.layout.list(List::Fills).rev() {
            let mut fill = self.number(0);
            for bit in fills.iter_mut().rev() {
                (fill, *bit) = (fill << 1 | *bit & one, *bit >> 1);
            }
            B::write(self.part, fill, &mut self.rows[row]);
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, feature: Feature, counts: B::Column<S>) {
        B::write(self.part, counts, &mut self.rows[feature as usize]);
    }

    #[inline(always)]
    pub(super) fn number(&self, number: usize) -> B::Column<S> {
        B::all(self.part.simd, number as u64)
    }
}

/// `1 << number` in the low byte, for numbers below 8. Few processors can shift short lanes each
/// by its own amount, and all can look up. The other bytes hold nothing of use.
#[inline(always)]
fn bit_of<S: Simd, V: SimdInt<S, ByteVector = S::u8s>>(numbers: V) -> V {
    const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    look_up_in(&BITS, numbers.to_bytes()).bitcast()
}
