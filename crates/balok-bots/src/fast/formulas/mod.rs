//! Rating many lanes at once, as on a spreadsheet.
//!
//! A sheet has 64 lanes, and a row for each number that is known of them (`layout`). A kernel fills in
//! what it has measured. Formulas then add rows of their own (`compiler`, `program`), and the rows that the
//! bot goes by (`ranking`) become `keys`. Every step runs along whole rows, in plain loops that the compiler
//! turns into vector instructions.

mod compiler;
mod keys;
mod layout;
mod numbers;
mod program;
mod ranking;

use std::iter::zip;

use self::compiler::{Block, Compiler, Place};
pub(super) use self::keys::Keys;
pub(super) use self::layout::{Layout, Needs};
use self::program::{Step, Work};
use self::ranking::Ranking;
use super::COUNTED;
use super::instruction_set::{InstructionSet, with_simd};
use super::row::{LANES, Row};
use crate::evaluator::{Rater, Subject, Term};
use crate::greedy::Feature;

/// A bot's way to rank placements, for one size.
#[derive(Debug)]
pub(super) struct Judge {
    pub(super) needs: Needs,
    pub(super) ranking: Ranking,
    compiler: Compiler,
    /// The steps of each pass.
    programs: Vec<Vec<Step>>,
}

/// Made by [`Judge::blank_sheet`].
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    /// It begins with its blocks. Each has what was measured, with the landing height in halves.
    pub(super) whole: Vec<Row<i16>>,
    real: Vec<Row<f64>>,
    /// The whole and the real rows of a block.
    stride: [usize; 2],
}

impl Judge {
    /// For lines of up to so many moves, on a sheet of one block. Gives `None` if the evaluator looks at a
    /// feature that the kernels do not count.
    pub(super) fn of(rater: &Rater<'_>, moves: usize) -> Option<Self> {
        let mut compiler = Compiler::new(Layout(rater.size), moves, rater.formulas.len(), 1);
        let programs = vec![compiler.steps(&rater.formulas, 0, Block::Whole)];
        let is_counted = rater.needs.iter().all(|feature| COUNTED.contains(feature));
        is_counted.then(|| Self::new(rater, compiler, programs))
    }

    /// The same for a sheet with a block for each column, and a last one for the board as it stands. A pass is
    /// given as the number of columns that it tries, and the span of its shapes.
    pub(super) fn of_passes(rater: &Rater<'_>, moves: usize, passes: &[(usize, usize)]) -> Self {
        let (formulas, width) = (&rater.formulas, rater.size.width());
        let mut compiler = Compiler::new(Layout(rater.size), moves, formulas.len(), width + 1);
        let mut programs = vec![Vec::new(); passes.len()];
        programs[0] = compiler.steps(formulas, width, Block::Standing);
        for (program, &(columns, span)) in programs.iter_mut().zip(passes) {
            program.extend(
                (0..columns).flat_map(|x| compiler.steps(formulas, x, Block::Columns(x..x + span))),
            );
        }
        Self::new(rater, compiler, programs)
    }

    fn new(
        Rater { evaluator, size, needs, .. }: &Rater<'_>,
        compiler: Compiler,
        programs: Vec<Vec<Step>>,
    ) -> Self {
        let places = |term: &Term| {
            let (factor, compiler) = (term.factor(), &compiler);
            term.subjects().into_iter().map(move |it| (place_of(compiler, it), factor))
        };
        let (places, factors): (Vec<_>, Vec<_>) = evaluator.terms().iter().flat_map(places).unzip();
        let ranking = match evaluator.is_weighted() {
            true => Ranking::by_sum(&places, &[factors]),
            false => Ranking::in_order(places.into_iter().zip(factors).collect()),
        };
        let needs =
            Needs::new(Layout(*size), evaluator.measures_before_clearing(), needs, &compiler.lists);
        Self { needs, ranking, compiler, programs }
    }

    /// How many results its formulas work out.
    pub(super) fn work(&self) -> usize {
        let results = |step: &Step| match step {
            Step::Apply { work: Work::Each(items), .. } => items.len(),
            Step::Apply { work: Work::Sum { rows, pairs, .. }, .. } => rows.len() + pairs.len(),
            Step::Convert(..) => 1,
        };
        self.programs.iter().flatten().map(results).sum()
    }

    pub(super) fn blank_sheet(&self) -> Sheet {
        self.compiler.blank_sheet()
    }

    /// Works out the formulas of a sheet that has been measured, in the passes' order.
    #[inline]
    pub(super) fn run_formulas(&self, set: InstructionSet, pass: usize, sheet: &mut Sheet) {
        if !self.programs[pass].is_empty() {
            with_simd!(set, _simd => program::run(&self.programs[pass], sheet));
        }
    }

    /// A feature's value in each lane, once the formulas have been run.
    #[inline(always)]
    pub(super) fn values(&self, sheet: &Sheet, subject: Subject, values: &mut [f32; LANES]) {
        let place = place_of(&self.compiler, subject);
        match place.is_real() {
            true => zip(values, &sheet.real[place.row].0).for_each(|(to, &it)| *to = it as f32),
            false => zip(values, &sheet.whole[place.row].0)
                .for_each(|(to, &it)| *to = f32::from(it) * place.unit as f32),
        }
    }
}

fn place_of(compiler: &Compiler, subject: Subject) -> Place {
    match subject {
        Subject::Feature(feature) => compiler.feature(feature),
        Subject::Own(number) => compiler.own[number],
    }
}

impl Sheet {
    /// The whole rows of each block.
    #[inline(always)]
    pub(super) fn blocks(&mut self) -> std::slice::ChunksExactMut<'_, Row<i16>> {
        self.whole.chunks_exact_mut(self.stride[0])
    }

    /// Adds the features of the moves that came before, in a plan, to those of every lane's own move.
    #[inline(always)]
    pub(super) fn add_earlier(&mut self, needs: &Needs, earlier: impl Fn(Feature) -> Row<i16>) {
        for &feature in Feature::ALL.iter().filter(|&&it| it.is_of_move() && needs.any(&[it])) {
            for (own, more) in self.whole[feature as usize].0.iter_mut().zip(earlier(feature).0) {
                *own = own.wrapping_add(more);
            }
        }
    }
}
