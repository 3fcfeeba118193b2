//! The features of the board that a move leaves, from what they were and from how the piece lies.
//!
//! Each has a short loop of its own along the columns, so one that the bot lacks costs nothing.

use fearless_simd::prelude::*;

use super::dropping::{Lie, each_of};
use super::fills::Fullest;
use super::passes::Pass;
use super::survey::{SUMMED, Survey, Top, distance, small_step};
use crate::evaluator::List;
use crate::fast::bits::{look_up_in, ones_where};
use crate::fast::formulas::{Needs, Sheet};
use crate::fast::row::{Part, Row, Words, keep_added, keep_as_words};
use crate::greedy::Feature::{self, *};

/// [`Changes::set`], with its closure inlined as all vector code has to be.
macro_rules! set {
    ($changes:ident, $feature:expr, |$($argument:pat_param),*| $more:expr $(,)?) => {
        $changes.set($feature, #[inline(always)] |$($argument),*| $more)
    };
}

/// One part of the games in one pass, whose shapes have up to `SPAN` columns.
pub(super) struct Changes<'a, S: Simd, const SPAN: usize> {
    pub(super) part: Part<S>,
    pub(super) needs: Needs,
    pub(super) survey: &'a Survey,
    pub(super) lies: &'a [Lie],
    pub(super) sheet: &'a mut Sheet,
}

impl<S: Simd, const SPAN: usize> Changes<'_, S, SPAN> {
    /// Fills in a feature for every column, if it is needed. `more` gives what is added to its total, from
    /// how the piece lies on the tops from its left neighbour to its right, and from its column.
    #[inline(always)]
    pub(super) fn set(&mut self, feature: Feature, more: impl Fn(&Lie, &[Top], usize) -> S::u8s) {
        if self.needs.any(&[feature]) {
            let start = if SUMMED.contains(&feature) {
                Row::zero()
            } else {
                self.survey.totals[feature as usize]
            };
            let columns =
                self.sheet.blocks().zip(self.lies).zip(self.survey.tops.windows(SPAN + 2));
            for (x, ((rows, lie), tops)) in columns.enumerate() {
                keep_added(self.part, &start, more(lie, tops, x), &mut rows[feature as usize]);
            }
        }
    }

    #[inline(always)]
    pub(super) fn count_boards(&mut self, pass: &Pass, pieces: S::u8s) {
        let (part, zero, survey, size) =
            (self.part, self.part.splat(0), self.survey, self.needs.layout.0);
        let cells = each_of(&pass.cell_count, pieces, [zero; SPAN]);
        // All ones for a column that has another on its left.
        let is_step = |x: usize| if (1..size.width()).contains(&x) { u8::MAX } else { 0 };
        let tallness = part.splat(size.height() as u8 + 1) - look_up_in(&pass.too_high, pieces);
        set!(self, Holes, |lie, _, _| lie.get(part, NewHoles));
        set!(self, AggregateHeight, |lie, _, _| lie.get(part, NewHoles) + 4);
        set!(self, MaxHeight, |lie, _, _| (part.of(&lie.y) + tallness)
            .max(part.of(&survey.tallest)));
        set!(self, ColumnTransitions, |lie, _, _| {
            let mut covers = zero;
            for gap in &lie.gaps[..SPAN] {
                covers += part.of(gap).min(1);
            }
            covers + covers
        });
        set!(self, HoleDepth, |lie, tops, _| {
            let mut over_holes = zero;
            for at in 0..SPAN {
                over_holes += (part.of(&lie.gaps[at]) | part.of(&tops[1 + at].holes))
                    .simd_eq(0)
                    .select(zero, cells[at]);
            }
            over_holes
        });
        set!(self, Bumpiness, |lie, tops, x| {
            let (heights, mut bumps) = (heights_after(part, lie, tops, cells), zero);
            for at in 0..SPAN + 1 {
                bumps += distance::<S>(heights[at], heights[at + 1]) & is_step(x + at);
            }
            bumps
        });
        set!(self, Diversity, |lie, tops, x| {
            let heights = heights_after(part, lie, tops, cells);
            let mut seen = part.of(&tops[0].steps_seen[0]) | part.of(&tops[SPAN + 1].steps_seen[1]);
            for at in 0..SPAN + 1 {
                seen |= small_step::<S>(heights[at], heights[at + 1]) & is_step(x + at);
            }
            seen.count_ones()
        });
        set!(self, FullestRow, |lie, _, _| fullest(part, lie, survey).fill);
        set!(self, FullestRowCount, |lie, _, _| fullest(part, lie, survey).rows);
    }

    /// Fills in those items of the lists that the piece can change.
    #[inline(always)]
    pub(super) fn list(&mut self, pass: &Pass, pieces: S::u8s) {
        let (part, zero, needs) = (self.part, self.part.splat(0), self.needs);
        let (cells, row_cells) = (
            each_of(&pass.cell_count, pieces, [zero; SPAN]),
            each_of(&pass.row_cells, pieces, [zero; 4]),
        );
        let [heights, holes, steps] =
            [List::Heights, List::ColumnHoles, List::Steps].map(|it| needs.layout.list(it));
        let columns = self.sheet.blocks().zip(self.lies).zip(self.survey.tops.windows(SPAN + 2));
        for (x, ((rows, lie), tops)) in columns.enumerate().take_while(|_| needs.has_column_lists())
        {
            let (after, mut values) = (heights_after(part, lie, tops, cells), [zero; 5]);
            if needs.list(List::Heights) {
                keep_items::<S, SPAN>(part, &after[1..], &mut rows[heights.clone()], x);
            }
            if needs.list(List::ColumnHoles) {
                for at in 0..SPAN {
                    values[at] = part.of(&tops[1 + at].holes) + part.of(&lie.gaps[at]);
                }
                keep_items::<S, SPAN>(part, &values, &mut rows[holes.clone()], x);
            }
            if needs.list(List::Steps) {
                for at in 0..SPAN + 1 {
                    values[at] = after[1 + at] - after[at];
                }
                keep_items::<S, 1>(part, &values, &mut rows[steps.clone()], x.wrapping_sub(1));
                keep_items::<S, SPAN>(part, &values[1..], &mut rows[steps.clone()], x);
            }
        }
        for (rows, lie) in
            self.sheet.blocks().zip(self.lies).take_while(|_| needs.list(List::Fills))
        {
            // Row 0 is on top, and the fills count from the floor.
            let items = rows[needs.layout.list(List::Fills)].iter_mut().rev();
            for (y, (item, fill)) in (0_u8..).zip(items.zip(&self.survey.fills.rows)) {
                let (mut fill, row_of_piece) = (part.of(fill), part.splat(y) - part.of(&lie.y));
                for (at, cells) in (0_u8..).zip(row_cells) {
                    fill += ones_where::<S>(row_of_piece.simd_eq(at)) & cells;
                }
                keep_as_words(part, fill, item);
            }
        }
    }
}

/// Keeps so many values in a list from its item `first` on, as far as it has them.
#[inline(always)]
fn keep_items<S: Simd, const COUNT: usize>(
    part: Part<S>,
    values: &[S::u8s],
    list: &mut [Row<i16>],
    first: usize,
) {
    for (at, &value) in values[..COUNT].iter().enumerate() {
        if let Some(item) = list.get_mut(first.wrapping_add(at)) {
            keep_signed(part, value, item);
        }
    }
}

#[inline(always)]
pub(super) fn keep_signed<S: Simd>(part: Part<S>, bytes: S::u8s, row: &mut Row<i16>) {
    let (low, high) = bytes.bitcast::<S::i8s>().widen();
    Words::at(part.simd, part.first).keep(low, row);
    Words::at(part.simd, part.first + S::i16s::LEN).keep(high, row);
}

/// The heights from the piece's left neighbour to its right one, once it is there.
#[inline(always)]
fn heights_after<S: Simd, const SPAN: usize>(
    part: Part<S>,
    lie: &Lie,
    tops: &[Top],
    cells: [S::u8s; SPAN],
) -> [S::u8s; 6] {
    let mut heights = [part.splat(0); 6];
    for at in 0..SPAN + 2 {
        heights[at] = part.of(&tops[at].height);
    }
    for at in 0..SPAN {
        heights[1 + at] += part.of(&lie.gaps[at]) + cells[at];
    }
    heights
}

/// If the piece touched one of the fullest rows, that is fuller now, and the old count is out.
#[inline(always)]
fn fullest<S: Simd>(part: Part<S>, lie: &Lie, survey: &Survey) -> Fullest<S> {
    let mut fullest = Fullest { fill: lie.get(part, NearFull), rows: lie.get(part, NearFullRows) };
    fullest.add(part.of(&survey.fills.fullest[0]), part.of(&survey.fills.fullest[1]));
    fullest
}
