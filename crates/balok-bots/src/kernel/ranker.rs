//! Giving each board to the fastest kernel that can take it.

use std::cmp::Reverse;

use balok_core::{Board, Piece, Placement, Size};

use super::counting::Needs;
use super::crowd::{self, CrowdKernel};
use super::instruction_set::{InstructionSet, with_simd};
use super::narrow::{self, NarrowKernel};
use super::sweep::Sweeper;
use super::{Choice, Planner, Rule, Shortlist, first_best, portable, reference};
use crate::measure::after;
use crate::risk::inputs::Active;
use crate::short_sort::ShortSort;
use crate::{Hand, Kernel, Model};

/// A rule made ready for one size, on one kernel.
#[derive(Debug)]
pub(crate) struct Ranker {
    rule: Rule,
    is_reference: bool,
    set: Option<InstructionSet>,
    narrow: Option<NarrowKernel>,
    crowd: Option<CrowdKernel>,
    /// It takes what those cannot.
    sweeper: Option<Sweeper>,
}

impl Ranker {
    pub(crate) fn new(rule: Rule, size: Size, kernel: Kernel) -> Self {
        let set = InstructionSet::for_kernel(kernel);
        let judge = set.and_then(|_| rule.judge(size));
        let crowd = match (set, &rule, &judge) {
            (Some(set), Rule::Weights(weights), Some(judge)) if crowd::IS_BUILT => {
                CrowdKernel::new(set, weights, Needs::of(judge))
            }
            _ => None,
        };
        let sweeper = judge.map(|judge| Sweeper::new(judge, kernel));
        let narrow = set.and_then(|set| NarrowKernel::new(set, &rule, size));
        Self { rule, is_reference: kernel == Kernel::Reference, set, narrow, crowd, sweeper }
    }

    pub(crate) fn name(&self) -> &'static str {
        match self.set.filter(|_| self.narrow.is_some() || self.sweeper.is_some()) {
            Some(set) => set.name,
            None if self.is_reference => "reference",
            None => "portable",
        }
    }

    pub(crate) fn games_at_once(&self) -> usize {
        match (&self.crowd, &self.narrow) {
            (Some(_), _) => crowd::GAMES_AT_ONCE,
            (_, Some(narrow)) if !narrow.weighs() => narrow::GAMES_AT_ONCE,
            _ => 1,
        }
    }

    /// Only the vector kernels have one.
    pub(crate) fn planner(&self) -> Option<Planner<'_>> {
        Some(Planner::of_sweeper(self.sweeper.as_ref()?).with_crowd(self.crowd.as_ref()))
    }

    /// Plays the rule's own choices until every hand is over.
    pub(crate) fn play(&self, hands: &mut [Hand<'_>]) {
        // With fewer games than this, it is faster to play them one by one.
        let fewest = if self.narrow.is_some() { 16 } else { 4 };
        if let Some(crowd) =
            self.crowd.as_ref().filter(|_| crowd::IS_BUILT && hands.len() >= fewest)
        {
            crowd.play(hands, fewest);
        }
        if let (None, Some(sweeper)) = (&self.narrow, &self.sweeper) {
            return sweeper.play(hands);
        }
        while hands.iter().any(|hand| !hand.rest().is_empty()) {
            self.narrow.iter().for_each(|narrow| narrow.play(hands));
            for hand in &mut *hands {
                while let [piece, ..] = *hand.rest()
                    && (self.narrow.is_none() || !narrow::holds(hand.board))
                {
                    hand.place(self.choose(hand.board, piece));
                }
            }
        }
    }

    /// The placement that [`play`](Self::play) makes.
    pub(crate) fn choose(&self, board: &Board, piece: Piece) -> Option<Placement> {
        match &self.sweeper {
            _ if self.is_reference => reference::choose(&self.rule, board, piece),
            Some(sweeper) if narrow::holds(board) => {
                sweeper.choose(board, piece, &mut sweeper.blank())
            }
            _ => first_best(portable::choices(&self.rule, board, piece), |it| it.value)
                .map(|it| it.placement),
        }
    }

    /// Lists placements best first, and among equals in the order tried.
    pub(crate) fn shortlist(
        &self,
        board: &Board,
        piece: Piece,
        wanted: Shortlist,
        choices: &mut Vec<Choice>,
    ) {
        choices.clear();
        let narrow = self.narrow.as_ref().filter(|it| it.weighs() && narrow::holds(board));
        match (narrow, self.sweeper.as_ref().filter(|_| narrow::holds(board))) {
            (Some(narrow), _) => narrow.weigh(board, piece, wanted.margin, choices),
            (_, Some(sweeper)) => {
                let mut rated = sweeper.blank();
                sweeper.rate(board, piece, None, &mut rated);
                let is_wanted =
                    |&(lane, _): &(usize, Placement)| wanted.most > 1 || rated.best == Some(lane);
                let listed = sweeper.placements(&rated).filter(is_wanted);
                choices.extend(listed.map(|(lane, it)| self.rule.rate(it, &rated.features(lane))));
            }
            _ if self.is_reference => choices.extend(reference::choices(&self.rule, board, piece)),
            _ => choices.extend(portable::choices(&self.rule, board, piece)),
        }
        if wanted.margin < Shortlist::ALL.margin {
            let best = choices.iter().map(|choice| choice.value).max().unwrap_or(0);
            choices.retain(|choice| best - choice.value <= wanted.margin.into());
        }
        choices.short_sort_by_key(|it| {
            (Reverse(it.value), it.placement.rotation(), it.placement.column())
        });
        choices.truncate(wanted.most);
    }

    /// What a model's network says of a board, after any placement. A stack that has outgrown the
    /// model counts as lost.
    pub(crate) fn log_risk(
        &self,
        model: &Model,
        board: &Board,
        placement: Option<Placement>,
    ) -> i32 {
        let size = board.size();
        let fits = size.width() <= narrow::WIDEST && (size.height() <= 32 || narrow::holds(board));
        if let Some(set) = self.set.filter(|_| fits) {
            return with_simd!(set, simd => narrow::network::log_risk(simd, model, board, placement));
        }
        let board = placement.map_or(*board, |placement| after(board, placement));
        match board.stack_height() > model.size().height() {
            true => 0,
            false => model.network.log_risk(Active::of(&board, model.size()).as_slice()),
        }
    }
}
