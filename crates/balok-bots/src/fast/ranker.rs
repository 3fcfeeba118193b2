//! Giving each board to the fastest kernel that can take it.

use std::cmp::Reverse;

use balok_core::{Board, Piece, Placement, Size};

use super::bound::Prices;
use super::formulas::Judge;
use super::instruction_set::InstructionSet;
use super::lanes::{self, LanesKernel, Planner};
use super::narrow::{self, NarrowKernel};
use super::sweep::{RatedDrops, Sweeper};
use super::{Batch, Choice, Kernel, Rule, Shortlist, first_best, portable};
use crate::evaluator::Evaluator;
use crate::greedy::Feature;
use crate::search::{self, LONGEST_PREVIEW, tries};

/// With fewer games than this, it is faster to play them one by one.
const FEWEST_IN_LANES: usize = 6;
/// The same for weights that the narrow kernel can bound, which is quick for one game.
const FEWEST_WEIGHED_IN_LANES: usize = 20;

/// An evaluator's kernels for one size. It has vectors, or a rule, or both.
#[derive(Debug)]
pub(crate) struct Ranker {
    pub(crate) set: Option<InstructionSet>,
    pub(crate) rule: Option<Rule>,
    lanes: Option<LanesKernel>,
    sweeper: Option<Sweeper>,
    narrow: Option<NarrowKernel>,
}

/// Without wells to count, measuring every placement is as quick as bounding it.
fn prices_for_lanes(rule: &Rule) -> Option<Prices> {
    let Rule::Weights(weights) = rule else { return None };
    weights.uses(Feature::Wells).then(|| Prices::new(weights))?
}

/// Whether its own kernels would leave most placements unscored.
pub(crate) fn is_bounded(evaluator: &Evaluator) -> bool {
    Rule::of(evaluator).as_ref().and_then(prices_for_lanes).is_some()
}

impl Ranker {
    /// Gives `None` if the evaluator does not fit the size, or no kernel can play it.
    pub(crate) fn new(evaluator: &Evaluator, size: Size, kernel: Kernel) -> Option<Self> {
        let (set, rater) = (InstructionSet::for_kernel(kernel), evaluator.rater(size).ok()?);
        let judge = Judge::of(&rater, 1 + LONGEST_PREVIEW)?;
        // Whole numbers would break a tie that the plain code's sum has rounded to.
        let rule = Rule::of(evaluator)
            .filter(|_| !evaluator.is_weighted() || judge.ranking.unit.is_some());
        let narrow = set.zip(rule.as_ref()).and_then(|(set, it)| NarrowKernel::new(set, it, size));
        (set.is_some() || rule.is_some()).then(|| Self {
            set,
            lanes: set.and_then(|set| {
                LanesKernel::new(set, &rater, rule.as_ref().and_then(prices_for_lanes))
            }),
            sweeper: set.map(|set| Sweeper::new(judge, set)),
            narrow,
            rule,
        })
    }

    pub(crate) fn name(&self) -> &'static str {
        self.set.map_or("portable", |set| set.name)
    }

    pub(crate) fn games_at_once(&self, preview: usize) -> usize {
        match (&self.lanes, preview) {
            (_, 0) if self.narrow.as_ref().is_some_and(|it| it.suffices()) => narrow::GAMES_AT_ONCE,
            (Some(_), 0) => lanes::GAMES_AT_ONCE,
            // Each has a lane for every first move.
            (Some(_), 1) => 32,
            _ => 1,
        }
    }

    /// Plays with no preview, until every batch is over.
    pub(crate) fn play(&self, batches: &mut [Batch<'_>]) {
        let fewest =
            if self.weigher().is_some() { FEWEST_WEIGHED_IN_LANES } else { FEWEST_IN_LANES };
        if let Some(narrow) = self.narrow.as_ref().filter(|narrow| !narrow.weighs()) {
            narrow.play(batches);
        }
        if let Some(lanes) = self.lanes.as_ref().filter(|_| batches.len() >= fewest) {
            lanes.play(batches, fewest);
        }
        let mut rated = None;
        for batch in batches {
            while let [piece, ..] = *batch.rest() {
                match self.narrow.as_ref().filter(|_| narrow::holds(batch.board)) {
                    Some(narrow) => narrow.play(std::slice::from_mut(batch)),
                    None => batch.place(self.choose_by_rating_all(batch.board, piece, &mut rated)),
                }
            }
        }
    }

    /// For a preview of one piece.
    pub(crate) fn planner(&self) -> Option<Planner<'_>> {
        self.lanes.as_ref().map(LanesKernel::planner)
    }

    /// For each game, the first move of the best plan for two pieces, and the placements of the second
    /// that it tried.
    pub(crate) fn plan_each(
        &self,
        planner: &mut Planner<'_>,
        games: &[(&Board, [Piece; 2])],
    ) -> Vec<Option<(Placement, u64)>> {
        let choice = |(&(board, [piece, next]), start): (&(&Board, [Piece; 2]), lanes::Start)| {
            let tried = start.first_moves * tries::to_sweep(&[next], board.size().width());
            Some((start.placement.or_else(|| self.choose(board, piece))?, tried))
        };
        games.iter().zip(planner.choose(games)).map(choice).collect()
    }

    /// The placement that [`play`](Self::play) makes.
    pub(crate) fn choose(&self, board: &Board, piece: Piece) -> Option<Placement> {
        let mut record = Vec::new();
        self.play(&mut [Batch::new(&mut { *board }, &[piece], 1).recorded_in(&mut record)]);
        record.pop()
    }

    /// A move that the narrow kernel cannot make. `rated` is room that the next call can use again.
    fn choose_by_rating_all(
        &self,
        board: &Board,
        piece: Piece,
        rated: &mut Option<RatedDrops>,
    ) -> Option<Placement> {
        let Some(sweeper) = &self.sweeper else {
            let choices = portable::choices(self.rule.as_ref()?, board, piece);
            return first_best(choices, |it| it.value).map(|it| it.placement);
        };
        sweeper.choose(board, piece, rated.get_or_insert_with(|| sweeper.blank()))
    }

    /// The first move of the best plan through a queue, and the placements of later pieces that it tried.
    pub(crate) fn plan(&self, board: &Board, queue: &[Piece]) -> Option<(Placement, u64)> {
        match (&self.sweeper, self.weigher()) {
            (Some(sweeper), None) => search::best_start(&sweeper.plans(board, queue)),
            _ => search::best_start(&search::plans(board, queue, search::BEAM, |fork, choices| {
                self.shortlist(fork.board, fork.piece, Shortlist::best(fork.most), choices);
            })),
        }
    }

    /// Lists placements best first, and among equals in the order tried.
    ///
    /// # Panics
    /// Unless the evaluator has only the usual terms, and its sums are exact.
    pub(crate) fn shortlist(
        &self,
        board: &Board,
        piece: Piece,
        wanted: Shortlist,
        choices: &mut Vec<Choice>,
    ) {
        let rule = self.rule.as_ref().expect("only a rule has values in whole numbers");
        choices.clear();
        match self.weigher().filter(|_| narrow::holds(board)) {
            Some(narrow) => narrow.weigh(board, piece, wanted.margin, choices),
            None => choices.extend(portable::choices(rule, board, piece)),
        }
        if wanted.margin < Shortlist::ALL.margin {
            let best = choices.iter().map(|choice| choice.value).max().unwrap_or(0);
            choices.retain(|choice| best - choice.value <= wanted.margin.into());
        }
        choices
            .sort_by_key(|it| (Reverse(it.value), it.placement.rotation(), it.placement.column()));
        choices.truncate(wanted.most);
    }

    fn weigher(&self) -> Option<&NarrowKernel> {
        self.narrow.as_ref().filter(|narrow| narrow.weighs())
    }
}
