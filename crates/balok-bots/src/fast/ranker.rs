//! Giving each board to the fastest kernel that can take it.

use std::cmp::Reverse;

use balok_core::{Board, Piece, Placement, Size};

use super::batched::{self, BatchedKernel};
use super::counting::Needs;
use super::formulas::Judge;
use super::instruction_set::InstructionSet;
use super::narrow::{self, NarrowKernel};
use super::sweep::Sweeper;
use super::{Batch, Choice, Kernel, Planner, Rule, Shortlist, first_best, portable};
use crate::evaluator::Evaluator;
use crate::search;

/// An evaluator's kernels for one size.
#[derive(Debug)]
pub(crate) struct Ranker {
    pub(crate) set: Option<InstructionSet>,
    /// Without one, the sweeper does it all.
    rule: Option<Rule>,
    narrow: Option<NarrowKernel>,
    batched: Option<BatchedKernel>,
    /// It takes what those cannot.
    sweeper: Sweeper,
}

impl Ranker {
    /// Gives `None` if the evaluator does not fit the size, or looks at a feature that no kernel counts.
    pub(crate) fn new(evaluator: &Evaluator, size: Size, kernel: Kernel) -> Option<Self> {
        let (set, judge) =
            (InstructionSet::for_kernel(kernel), Judge::of(&evaluator.rater(size).ok()?)?);
        // Whole numbers would break a tie that the plain code's sum has rounded to.
        let rule = Rule::of(evaluator).filter(|_| judge.sums_exactly());
        let batched = match (set, &rule) {
            (Some(set), Some(Rule::Weights(weights))) => {
                BatchedKernel::new(set, weights, Needs::of(&judge))
            }
            _ => None,
        };
        let narrow =
            set.zip(rule.as_ref()).and_then(|(set, rule)| NarrowKernel::new(set, rule, size));
        Some(Self { set, rule, narrow, batched, sweeper: Sweeper::new(judge, kernel) })
    }

    pub(crate) fn name(&self) -> &'static str {
        self.set.map_or("portable", |set| set.name)
    }

    pub(crate) fn games_at_once(&self) -> usize {
        match (&self.batched, &self.narrow) {
            (Some(_), _) => batched::GAMES_AT_ONCE,
            (_, Some(narrow)) if !narrow.weighs() => narrow::GAMES_AT_ONCE,
            _ => 1,
        }
    }

    /// For a preview of one piece.
    pub(crate) fn planner(&self) -> Planner<'_> {
        Planner::new(&self.sweeper, self.batched.as_ref())
    }

    /// Plays with no preview, until every batch is over.
    pub(crate) fn play(&self, batches: &mut [Batch<'_>]) {
        // With fewer games than this, it is faster to play them one by one.
        let fewest = if self.narrow.is_some() { 16 } else { 4 };
        if let Some(batched) = self.batched.as_ref().filter(|_| batches.len() >= fewest) {
            batched.play(batches, fewest);
        }
        if self.narrow.is_none() && (self.set.is_some() || self.rule.is_none()) {
            return self.sweeper.play(batches);
        }
        while batches.iter().any(|batch| !batch.rest().is_empty()) {
            self.narrow.iter().for_each(|narrow| narrow.play(batches));
            for batch in &mut *batches {
                while let [piece, ..] = *batch.rest()
                    && (self.narrow.is_none() || !narrow::holds(batch.board))
                {
                    batch.place(self.choose(batch.board, piece));
                }
            }
        }
    }

    /// The placement that [`play`](Self::play) makes.
    pub(crate) fn choose(&self, board: &Board, piece: Piece) -> Option<Placement> {
        match &self.rule {
            Some(rule) if !self.has_lanes_for(board) => {
                first_best(portable::choices(rule, board, piece), |it| it.value)
                    .map(|it| it.placement)
            }
            _ => self.sweeper.choose(board, piece, &mut self.sweeper.blank()),
        }
    }

    /// The first move of the best plan through a queue, and the placements of later pieces that it tried.
    pub(crate) fn plan(&self, board: &Board, queue: &[Piece]) -> Option<(Placement, u64)> {
        match self.has_a_rule() {
            true => {
                search::best_start(&search::plans(board, queue, search::BEAM, |fork, choices| {
                    self.shortlist(fork.board, fork.piece, Shortlist::best(fork.most), choices);
                }))
            }
            false => search::best_start(&self.sweeper.plans(board, queue)),
        }
    }

    /// Lists placements best first, and among equals in the order tried.
    ///
    /// # Panics
    /// Unless it [has a rule](Self::has_a_rule).
    pub(crate) fn shortlist(
        &self,
        board: &Board,
        piece: Piece,
        wanted: Shortlist,
        choices: &mut Vec<Choice>,
    ) {
        let rule = self.rule.as_ref().expect("only a rule has values in whole numbers");
        choices.clear();
        match self.narrow.as_ref().filter(|it| it.weighs()) {
            _ if !self.has_lanes_for(board) => {
                choices.extend(portable::choices(rule, board, piece))
            }
            Some(narrow) => narrow.weigh(board, piece, wanted.margin, choices),
            None => {
                let mut rated = self.sweeper.blank();
                self.sweeper.rate(board, piece, None, &mut rated);
                let is_wanted =
                    |&(lane, _): &(usize, Placement)| wanted.most > 1 || rated.best == Some(lane);
                let listed = self.sweeper.placements(&rated).filter(is_wanted);
                choices.extend(listed.map(|(lane, it)| rule.rate(it, &rated.features(lane))));
            }
        }
        if wanted.margin < Shortlist::ALL.margin {
            let best = choices.iter().map(|choice| choice.value).max().unwrap_or(0);
            choices.retain(|choice| best - choice.value <= wanted.margin.into());
        }
        choices
            .sort_by_key(|it| (Reverse(it.value), it.placement.rotation(), it.placement.column()));
        choices.truncate(wanted.most);
    }

    /// Whether its values are whole numbers, as those of the usual terms are.
    pub(crate) fn has_a_rule(&self) -> bool {
        self.rule.is_some()
    }

    fn has_lanes_for(&self, board: &Board) -> bool {
        self.set.is_some() && narrow::holds(board)
    }
}
