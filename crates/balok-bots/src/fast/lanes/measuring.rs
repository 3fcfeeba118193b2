//! Step 1 for any bot: the features of every spot in every game, from what changes around the piece.
//!
//! That is exact unless the piece completes a row, which changes the whole board. Such spots become rivals.
//! Each feature has a short loop of its own along the columns, so one that the bot lacks costs nothing.

use fearless_simd::prelude::*;

use super::LanesKernel;
use super::dropping::{Lie, OF_MOVE, drop_all, each_of};
use super::fills::Fullest;
use super::passes::{Pass, SPANS, SPOTS_A_PASS, columns_of};
use super::patterns::{self, Landings, PATTERNS};
use super::round::{Field, keep_pairs};
use super::stacks::Stacks;
use super::survey::{SUMMED, Survey, Top, distance, small_step};
use crate::evaluator::List;
use crate::fast::bits::{look_up_in, ones_where};
use crate::fast::boards::Bits;
use crate::fast::formulas::{Keys, Needs, Sheet};
use crate::fast::instruction_set::with_simd;
use crate::fast::row::{LANES, Part, PerLane, Row, Words, keep_added, keep_as_words};
use crate::greedy::Feature::{self, *};

pub(super) struct Measuring<'a> {
    kernel: &'a LanesKernel,
    survey: Survey,
    /// For each column, in the pass that is in hand.
    lies: Vec<Lie>,
    y: Vec<Row<i16>>,
    sheet: Sheet,
    /// A bit for each game where the piece fits, and where it completes a row.
    fitting: [u64; SPOTS_A_PASS],
    clearing: [u64; SPOTS_A_PASS],
    shape: Row<i16>,
    contest: Box<dyn Keys>,
}

/// One part of the games in one pass, whose shapes have up to `SPAN` columns.
struct Passing<'a, S: Simd, const SPAN: usize> {
    part: Part<S>,
    needs: Needs,
    survey: &'a Survey,
    lies: &'a [Lie],
    sheet: &'a mut Sheet,
}

impl<'a> Measuring<'a> {
    pub(super) fn new(kernel: &'a LanesKernel) -> Self {
        let (none, width) = (Row::zero(), kernel.size.width());
        let lie = Lie { y: none, gaps: [none; 4], counts: [none; _] };
        Self {
            kernel,
            survey: Survey::new(width),
            lies: vec![lie; width],
            y: vec![Row::zero(); width],
            sheet: kernel.spot_judge.blank_sheet(),
            fitting: [0; _],
            clearing: [0; _],
            shape: Row::zero(),
            contest: kernel.spot_judge.ranking.keys(kernel.set),
        }
    }

    pub(super) fn look<B: Bits>(
        &mut self,
        stacks: &mut Stacks<B>,
        earlier: &[Row<i16>],
        field: &mut Field,
    ) {
        let (set, needs) = (self.kernel.set, self.kernel.judge.needs);
        with_simd!(set, simd => self.survey.count(simd, &needs, stacks));
        for (&feature, row) in Feature::ALL.iter().zip(earlier).filter(|it| it.0.is_of_move()) {
            self.survey.totals[feature as usize] = *row;
        }
        if self.kernel.is_shared() {
            self.contest.share_out(&self.kernel.spot_judge.ranking, &field.members);
        }
        for (number, span) in SPANS.into_iter().enumerate() {
            self.measure(number, stacks.games, &field.pieces);
            if needs.any(PATTERNS) {
                let landings = Landings {
                    shape: &self.shape,
                    span,
                    y: &self.y[columns_of(number, self.lies.len())],
                };
                with_simd!(set, simd => patterns::count(simd, &needs, stacks, &landings, &mut self.sheet));
            }
            self.judge(number, span, field);
        }
        self.contest.finish(&mut field.keys);
    }

    fn measure(&mut self, number: usize, games: usize, pieces: &PerLane) {
        let needs = self.kernel.judge.needs;
        (self.fitting, self.clearing) = ([0; _], [0; _]);
        with_simd!(self.kernel.set, simd => for part in Part::covering(simd, games) {
            if number == 0 && needs.are_of_the_board() {
                self.survey.add_up(part, &needs);
                self.start_lists(part);
            }
            match number {
                0 => self.pass::<_, 4, 2>(part, 0, pieces),
                1 => self.pass::<_, 2, 4>(part, 1, pieces),
                2 => self.pass::<_, 3, 2>(part, 2, pieces),
                _ => self.pass::<_, 2, 3>(part, 3, pieces),
            }
        });
    }

    /// Gives the last block the lists of the columns as they stand.
    #[inline(always)]
    fn start_lists<S: Simd>(&mut self, part: Part<S>) {
        let (needs, width) = (self.kernel.judge.needs, self.lies.len());
        let Some(rows) = self.sheet.blocks().nth(width).filter(|_| needs.has_column_lists()) else {
            return;
        };
        for (x, pair) in self.survey.tops[..=width].windows(2).enumerate() {
            let (left, height) = (part.of(&pair[0].height), part.of(&pair[1].height));
            for (row, value) in
                needs.list_rows(x).into_iter().zip([height, part.of(&pair[1].holes), height - left])
            {
                if let Some(row) = row {
                    keep_signed(part, value, &mut rows[row]);
                }
            }
        }
    }

    /// Fills in the blocks of one pass, whose shapes have up to `SPAN` columns and `ROWS` rows.
    #[inline(always)]
    fn pass<S: Simd, const SPAN: usize, const ROWS: usize>(
        &mut self,
        part: Part<S>,
        number: usize,
        pieces: &PerLane,
    ) {
        let Self { kernel, survey, lies, sheet, fitting, clearing, .. } = self;
        let (pass, needs, pieces, zero) =
            (&kernel.passes[number], kernel.judge.needs, part.of(pieces), part.splat(0));
        let lies = &mut lies[columns_of(number, kernel.size.width())];
        drop_all::<S, SPAN, ROWS>(part, (&needs, pass, pieces), survey, lies, [fitting, clearing]);
        let mut passing = Passing::<S, SPAN> { part, needs, survey, lies, sheet };
        for &feature in &Feature::ALL[..OF_MOVE] {
            passing.set(
                feature,
                #[inline(always)]
                |lie, _, _| lie.get(part, feature),
            );
        }
        if !needs.are_of_the_board() {
            return;
        }
        passing.count_boards(pass, pieces);
        passing.list(pass, pieces);
        if needs.any(PATTERNS) {
            let cells = each_of(&pass.cells, pieces, [zero; 2]);
            keep_pairs(part, cells, &mut self.shape);
            for (lie, y) in passing.lies.iter().zip(&mut self.y) {
                keep_as_words(part, part.of(&lie.y), y);
            }
        }
    }

    /// Finishes the sheets of a pass, and lets each spot try for the lead.
    fn judge(&mut self, number: usize, span: usize, field: &mut Field) {
        let (kernel, needs, first) = (self.kernel, self.kernel.judge.needs, number * SPOTS_A_PASS);
        let (survey, sheet, columns) =
            (&self.survey, &mut self.sheet, columns_of(number, self.lies.len()).end);
        // With its full rows still on it, a board has changed only around the piece.
        if needs.are_of_the_board() && !needs.before_clearing
            || needs.any(&[FullestRow, FullestRowCount])
        {
            with_simd!(kernel.set, _simd => for x in 0..columns {
                field.list_rivals(first + x, self.fitting[x] & self.clearing[x]);
                self.fitting[x] &= !self.clearing[x];
            });
        }
        // These were counted in the changed columns alone. The others have what they had.
        for (at, feature) in SUMMED.into_iter().enumerate().filter(|&(_, it)| needs.any(&[it])) {
            let (total, first) = (&survey.totals[feature as usize], usize::from(feature != Wells));
            with_simd!(kernel.set, simd => for (rows, tops) in sheet.blocks().zip(survey.tops.windows(span + 3)).take(columns) {
                let row = &mut rows[feature as usize];
                for part in Words::covering(simd, LANES) {
                    let before = part.of(&tops[span + 2].sums[at]) - part.of(&tops[first].sums[at]);
                    part.keep(part.of(row) + part.of(total) - before, row);
                }
            });
        }
        kernel.spot_judge.run_formulas(kernel.set, number, sheet);
        self.contest.enter(sheet, &mut self.fitting[..columns]);
        with_simd!(kernel.set, simd => for part in Part::covering(simd, LANES) {
            let (mut leader, mut leader_y) = (part.of(&field.leader), part.of(&field.leader_y));
            let spots = self.lies.iter().zip(&self.fitting).zip(&mut field.y[first..][..columns]);
            for (spot, ((lie, &winners), y)) in (first as u8..).zip(spots) {
                leader = part.mask(winners).select(part.splat(spot), leader);
                leader_y = part.mask(winners).select(part.of(&lie.y), leader_y);
                part.keep(part.of(&lie.y), y);
            }
            part.keep(leader, &mut field.leader);
            part.keep(leader_y, &mut field.leader_y);
        });
    }
}

impl<S: Simd, const SPAN: usize> Passing<'_, S, SPAN> {
    /// Fills in a feature for every column, if it is needed. `more` gives what is added to its total, from
    /// how the piece lies on the tops from its left neighbour to its right, and from its column.
    #[inline(always)]
    fn set(&mut self, feature: Feature, more: impl Fn(&Lie, &[Top], usize) -> S::u8s) {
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
    fn count_boards(&mut self, pass: &Pass, pieces: S::u8s) {
        let (part, zero, survey, size) =
            (self.part, self.part.splat(0), self.survey, self.needs.layout.0);
        let cells = each_of(&pass.cell_count, pieces, [zero; SPAN]);
        // All ones for a column that has another on its left.
        let is_step = |x: usize| if (1..size.width()).contains(&x) { u8::MAX } else { 0 };
        let tallness = part.splat(size.height() as u8 + 1) - look_up_in(&pass.too_high, pieces);
        self.set(
            Holes,
            #[inline(always)]
            |lie, _, _| lie.get(part, NewHoles),
        );
        self.set(
            AggregateHeight,
            #[inline(always)]
            |lie, _, _| lie.get(part, NewHoles) + 4,
        );
        self.set(
            MaxHeight,
            #[inline(always)]
            |lie, _, _| (part.of(&lie.y) + tallness).max(part.of(&survey.tallest)),
        );
        self.set(
            ColumnTransitions,
            #[inline(always)]
            |lie, _, _| {
                let mut covers = zero;
                for gap in &lie.gaps[..SPAN] {
                    covers += part.of(gap).min(1);
                }
                covers + covers
            },
        );
        self.set(
            HoleDepth,
            #[inline(always)]
            |lie, tops, _| {
                let mut over_holes = zero;
                for at in 0..SPAN {
                    over_holes += (part.of(&lie.gaps[at]) | part.of(&tops[1 + at].holes))
                        .simd_eq(0)
                        .select(zero, cells[at]);
                }
                over_holes
            },
        );
        self.set(
            Bumpiness,
            #[inline(always)]
            |lie, tops, x| {
                let (heights, mut bumps) = (heights_after(part, lie, tops, cells), zero);
                for at in 0..SPAN + 1 {
                    bumps += distance::<S>(heights[at], heights[at + 1]) & is_step(x + at);
                }
                bumps
            },
        );
        self.set(
            Diversity,
            #[inline(always)]
            |lie, tops, x| {
                let heights = heights_after(part, lie, tops, cells);
                let mut seen =
                    part.of(&tops[0].steps_seen[0]) | part.of(&tops[SPAN + 1].steps_seen[1]);
                for at in 0..SPAN + 1 {
                    seen |= small_step::<S>(heights[at], heights[at + 1]) & is_step(x + at);
                }
                seen.count_ones()
            },
        );
        self.set(
            FullestRow,
            #[inline(always)]
            |lie, _, _| fullest(part, lie, survey).fill,
        );
        self.set(
            FullestRowCount,
            #[inline(always)]
            |lie, _, _| fullest(part, lie, survey).rows,
        );
    }

    /// Fills in those items of the lists that the piece can change.
    #[inline(always)]
    fn list(&mut self, pass: &Pass, pieces: S::u8s) {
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
fn keep_signed<S: Simd>(part: Part<S>, bytes: S::u8s, row: &mut Row<i16>) {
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
