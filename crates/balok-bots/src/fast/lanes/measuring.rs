//! Step 1 for any bot: the features of every spot in every game, from what changes around the piece.
//!
//! That is exact unless the piece completes a row, which changes the whole board. Such spots become rivals.
//!
//! The boards get a `survey`, and then each pass takes four steps, on a sheet with a block for each column:
//!
//! 1. `dropping` finds where the piece lands, and the features of the move.
//! 2. `changes` works out those of the board that follow from the columns' heights.
//! 3. `patterns` counts those that depend on single cells.
//! 4. The formulas are run, and each block tries for the lead.

use fearless_simd::prelude::*;

use super::LanesKernel;
use super::changes::{Changes, keep_signed};
use super::dropping::{Lie, OF_MOVE, drop_all, each_of};
use super::passes::{SPANS, SPOTS_A_PASS, columns_of};
use super::patterns::{self, Landings, PATTERNS};
use super::round::{Field, keep_pairs};
use super::stacks::Stacks;
use super::survey::{SUMMED, Survey};
use crate::fast::boards::Bits;
use crate::fast::formulas::{Keys, Sheet};
use crate::fast::instruction_set::with_simd;
use crate::fast::row::{LANES, Part, PerLane, Row, Words, keep_as_words};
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
        let mut changes = Changes::<S, SPAN> { part, needs, survey, lies, sheet };
        for &feature in &Feature::ALL[..OF_MOVE] {
            changes.set(
                feature,
                #[inline(always)]
                |lie, _, _| lie.get(part, feature),
            );
        }
        if !needs.are_of_the_board() {
            return;
        }
        changes.count_boards(pass, pieces);
        changes.list(pass, pieces);
        if needs.any(PATTERNS) {
            let cells = each_of(&pass.cells, pieces, [zero; 2]);
            keep_pairs(part, cells, &mut self.shape);
            for (lie, y) in changes.lies.iter().zip(&mut self.y) {
                keep_as_words(part, part.of(&lie.y), y);
            }
        }
    }

    /// Finishes the sheets of a pass, and lets each spot try for the lead.
    fn judge(&mut self, number: usize, span: usize, field: &mut Field) {
        let (kernel, needs, first) = (self.kernel, self.kernel.judge.needs, number * SPOTS_A_PASS);
        let (survey, sheet, columns) =
            (&self.survey, &mut self.sheet, columns_of(number, self.lies.len()).end);
        // A row that goes changes the whole board, and may have been the fullest. Then it has to be counted.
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
