//! Counting the features of many boards at once, with one board a lane.
//!
//! `portable.rs` counts the same things in the same ways, for one board at a time.

use fearless_simd::prelude::*;

use super::bits::{filled_down, well_depths};
use super::boards::{Boards, Slot};
use crate::evaluator::List;
use crate::fast::formulas::{Judge, Layout, Row};
use crate::greedy::Feature::{self, *};

/// The counts that a judge has need of. Those that share work are asked for together.
#[derive(Clone, Copy, Debug)]
pub(super) struct Needs {
    pub(super) layout: Layout,
    pub(super) before_clearing: bool,
    pub(super) eroded_cells: bool,
    pub(super) new_holes: bool,
    pub(super) row_fills: bool,
    heights: bool,
    pub(super) outline: bool,
    hole_shape: bool,
    diversity: bool,
    transitions: bool,
    wells: bool,
    holes: bool,
    /// The first rows of `heights`, `column_holes` and `steps`.
    lists: [Option<usize>; 3],
    fills: bool,
}

impl Needs {
    /// The rows for a column's height, its holes and the step up to it, where those are needed.
    #[inline(always)]
    pub(super) fn list_rows(&self, x: usize) -> [Option<usize>; 3] {
        let [heights, holes, steps] = self.lists;
        [
            heights.map(|it| it + x),
            holes.map(|it| it + x),
            steps.filter(|_| x > 0).map(|it| it + x - 1),
        ]
    }

    /// Whether heights and holes are all that it needs of the board.
    pub(super) fn are_of_heights(&self) -> bool {
        !(self.row_fills
            || self.hole_shape
            || self.diversity
            || self.transitions
            || self.wells
            || self.fills)
    }

    pub(super) fn of(judge: &Judge) -> Self {
        let layout = judge.layout;
        let any = |features: &[Feature]| {
            features.iter().any(|&it| judge.needs(layout.feature(it)..layout.feature(it) + 1))
        };
        let list = |list| judge.needs(layout.list(list));
        let (hole_shape, diversity) = (any(&[HoleDepth, RowsWithHoles]), any(&[Diversity]));
        let lists = [List::Heights, List::ColumnHoles, List::Steps]
            .map(|it| list(it).then(|| layout.list(it).start));
        Self {
            layout,
            before_clearing: judge.before_clearing,
            eroded_cells: any(&[ErodedCells]),
            new_holes: any(&[NewHoles]),
            row_fills: any(&[NearFull, NearFullRows, FullestRow, FullestRowCount]),
            heights: any(&[AggregateHeight, Bumpiness, MaxHeight])
                || diversity
                || lists.iter().any(Option::is_some),
            outline: any(&[Bumpiness, MaxHeight]),
            hole_shape,
            diversity,
            transitions: any(&[RowTransitions, ColumnTransitions]),
            wells: any(&[Wells]),
            holes: any(&[Holes]),
            lists,
            fills: list(List::Fills),
        }
    }
}

/// The boards of some lanes of one sheet, as they are being counted.
pub(super) struct Counting<'a, S> {
    pub(super) simd: S,
    pub(super) needs: &'a Needs,
    /// A vector for each column.
    pub(super) columns: &'a mut [Slot],
    pub(super) rows: &'a mut [Row<i16>],
    /// The sheet's lane that the first board has.
    pub(super) first: usize,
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

/// A column without the row above `below`.
#[inline(always)]
pub(super) fn without_row<S: Simd, V: SimdInt<S>>(column: V, below: V) -> V {
    column & below | column >> 1 & !below
}

impl<S: Simd> Counting<'_, S> {
    /// Fills in the rows that are needed, of the boards without their `full` rows.
    #[inline(always)]
    pub(super) fn count_boards<B: Boards<S>>(&mut self, full: B::Column) {
        let (simd, needs, zero) = (self.simd, *self.needs, self.number::<B>(0));
        let below = self.remove_all_but_one::<B>(full);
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
            if needs.transitions {
                totals.row_runs += (left & !column).count_ones();
                totals.covers += (column & !(column << 1 | self.number::<B>(1))).count_ones();
            }
            if needs.wells {
                totals.wells += well_depths(left & right & !column, column);
            }
            self.count_from_the_top::<B>(x, column, &needs, &mut totals);
            (left, column) = (column, right);
        }
        self.set_totals::<B>(&totals);
        if needs.fills {
            self.list_fills::<B>(below);
        }
    }

    /// Takes out each lane's lowest full row until none has two, and gives the rows below the last.
    /// That one goes as the columns are read, which saves a pass.
    #[inline(always)]
    fn remove_all_but_one<B: Boards<S>>(&mut self, mut full: B::Column) -> B::Column {
        let (zero, one) = (self.number::<B>(0), self.number::<B>(1));
        loop {
            let below = !full & (full - one);
            full = (full & (full - one)) >> 1;
            if full.simd_eq(zero).all_true() {
                return below;
            }
            for slot in &mut *self.columns {
                B::put(without_row(B::take(self.simd, slot), below), slot);
            }
        }
    }

    /// All that follows from a column's top.
    #[inline(always)]
    fn count_from_the_top<B: Boards<S>>(
        &mut self,
        x: usize,
        column: B::Column,
        needs: &Needs,
        totals: &mut Totals<B::Column>,
    ) {
        let (one, beneath_top) = (self.number::<B>(1), filled_down(column, B::ROWS));
        if needs.holes {
            totals.holes += (beneath_top ^ column).count_ones();
        }
        if needs.hole_shape {
            totals.hole_rows |= beneath_top ^ column;
            totals.hole_depth += (column & (column + one)).count_ones();
        }
        if !needs.heights {
            return;
        }
        let height = beneath_top.count_ones();
        let left = std::mem::replace(&mut totals.last_height, height);
        (totals.heights, totals.tallest) = (totals.heights + height, totals.tallest.max(height));
        if x > 0 {
            totals.bumpiness += height.max(left) - height.min(left);
            if needs.diversity {
                totals.steps_seen |=
                    bit_of::<S, B>((height + one + one - left).min(self.number::<B>(5)));
            }
        }
        self.set_lists::<B>(needs, x, [height, height - column.count_ones(), left]);
    }

    /// From a column's height and holes, and the height on its left.
    #[inline(always)]
    pub(super) fn set_lists<B: Boards<S>>(
        &mut self,
        needs: &Needs,
        x: usize,
        [height, holes, left]: [B::Column; 3],
    ) {
        for (row, value) in needs.list_rows(x).into_iter().zip([height, holes, height - left]) {
            if let Some(row) = row {
                B::write(value, &mut self.rows[row], self.first);
            }
        }
    }

    #[inline(always)]
    fn set_totals<B: Boards<S>>(&mut self, totals: &Totals<B::Column>) {
        let needs = *self.needs;
        self.set::<B>(Holes, totals.holes);
        if needs.transitions {
            // Transitions come in pairs, one at each end of a run of empty cells.
            let rows_above_the_lanes = needs.layout.0.height().saturating_sub(B::ROWS);
            self.set::<B>(
                RowTransitions,
                (totals.row_runs + self.number::<B>(rows_above_the_lanes)) << 1,
            );
            // Each column has one more, at its top.
            self.set::<B>(
                ColumnTransitions,
                (totals.covers << 1) + self.number::<B>(self.columns.len()),
            );
        }
        if needs.wells {
            self.set::<B>(Wells, totals.wells);
        }
        if needs.hole_shape {
            self.set::<B>(RowsWithHoles, totals.hole_rows.count_ones());
            self.set::<B>(HoleDepth, totals.hole_depth);
        }
        if needs.heights {
            self.set::<B>(AggregateHeight, totals.heights);
            self.set::<B>(MaxHeight, totals.tallest);
            self.set::<B>(Bumpiness, totals.bumpiness);
            self.set::<B>(Diversity, (totals.steps_seen & self.number::<B>(0b11111)).count_ones());
        }
    }

    /// The filled cells of all rows at once: entry `n` has bit `n` of every row's count.
    #[inline(always)]
    pub(super) fn row_fills<B: Boards<S>>(&self) -> [B::Column; 6] {
        let mut fills = [self.number::<B>(0); 6];
        for slot in &*self.columns {
            let mut carry = B::take(self.simd, slot);
            for bit in &mut fills {
                (*bit, carry) = (*bit ^ carry, *bit & carry);
            }
        }
        fills
    }

    #[inline(always)]
    fn list_fills<B: Boards<S>>(&mut self, below: B::Column) {
        let (mut fills, one) = (self.row_fills::<B>(), self.number::<B>(1));
        for bit in &mut fills {
            *bit = without_row(*bit, below);
        }
        // Row 0 is on top, and the bits count from the floor.
        for row in self.needs.layout.list(List::Fills).rev() {
            let mut fill = self.number::<B>(0);
            for bit in fills.iter_mut().rev() {
                (fill, *bit) = (fill << 1 | *bit & one, *bit >> 1);
            }
            B::write(fill, &mut self.rows[row], self.first);
        }
    }

    #[inline(always)]
    pub(super) fn set<B: Boards<S>>(&mut self, feature: Feature, counts: B::Column) {
        B::write(counts, &mut self.rows[self.needs.layout.feature(feature)], self.first);
    }

    #[inline(always)]
    pub(super) fn read<B: Boards<S>>(&self, row: &Row<i16>) -> B::Column {
        B::read(self.simd, row, self.first)
    }

    #[inline(always)]
    pub(super) fn number<B: Boards<S>>(&self, number: usize) -> B::Column {
        B::all(self.simd, number as u64)
    }
}

/// `1 << number` in the low byte, for numbers below 8. Few processors can shift short lanes each
/// by its own amount, and all can look up. The other bytes hold nothing of use.
#[inline(always)]
fn bit_of<S: Simd, B: Boards<S>>(numbers: B::Column) -> B::Column {
    const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    super::bits::look_up_in(&BITS, numbers.to_bytes()).bitcast()
}
