//! Three ways to rank placements, from the plainest to the fastest.

pub(crate) mod portable;
mod reference;
#[cfg(test)]
mod tests;
mod vector;

use std::cmp::Reverse;

use balok_core::{Board, Piece, Placement, Size};

use crate::risk::inputs::Active;
use crate::{Features, Kernel, Model, Priorities, Run, Weights};

/// A ranking by features, which is what a kernel can do.
#[derive(Clone, Debug)]
pub(crate) enum Rule {
    Priorities(Priorities),
    Weights(Weights),
}

/// A placement with its worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) placement: Placement,
    /// For a survivor, the logarithm of the risk that it leaves. For other bots it is 0.
    pub(crate) log_risk: i32,
    pub(crate) value: i128,
    /// The part of the value that adds up over a line of moves.
    pub(crate) of_move: i128,
}

/// How good a placement or a plan is. Fields are compared in order, and more is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Worth {
    /// Minus the logarithm of the risk.
    pub(crate) safety: i32,
    pub(crate) value: i128,
}

/// Which placements are wanted: the `most` best of those within `margin` of the very best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortlist {
    pub(crate) margin: i64,
    pub(crate) most: usize,
}

impl Shortlist {
    /// The margin is more than any two scores differ by, and adding a score to it cannot overflow.
    pub(crate) const ALL: Self = Self { margin: i64::MAX / 2, most: usize::MAX };
    pub(crate) const BEST: Self = Self { margin: 0, most: 1 };
}

impl Rule {
    pub(crate) fn rate(&self, placement: Placement, features: &Features) -> Choice {
        let value = |features: &Features| match self {
            Self::Priorities(order) => order.rank(features),
            Self::Weights(weights) => weights.score(features).into(),
        };
        Choice {
            placement,
            log_risk: 0,
            value: value(features),
            of_move: value(&features.of_move()),
        }
    }
}

/// A rule made ready for one size, on one kernel.
#[derive(Debug)]
pub(crate) struct Ranker {
    rule: Rule,
    is_reference: bool,
    vector: Option<vector::VectorKernel>,
}

impl Ranker {
    pub(crate) fn new(rule: Rule, size: Size, kernel: Kernel) -> Self {
        let vector =
            (kernel == Kernel::Auto).then(|| vector::VectorKernel::new(&rule, size)).flatten();
        Self { rule, is_reference: kernel == Kernel::Reference, vector }
    }

    /// One for each instruction set that this processor has.
    #[cfg(test)]
    pub(crate) fn on_every_instruction_set(&self, size: Size) -> impl Iterator<Item = Self> {
        let players = vector::VectorKernel::on_every_instruction_set(&self.rule, size);
        players.into_iter().map(|player| Self {
            rule: self.rule.clone(),
            is_reference: false,
            vector: Some(player),
        })
    }

    pub(crate) fn name(&self) -> &'static str {
        match &self.vector {
            Some(player) => player.instruction_set(),
            None if self.is_reference => "reference",
            None => "portable",
        }
    }

    fn vector_for(&self, board: &Board) -> Option<&vector::VectorKernel> {
        self.vector.as_ref().filter(|_| vector::holds(board))
    }

    /// Plays the rule's own choices, from piece number `run.pieces` on. It may return early.
    pub(crate) fn play(&self, board: &mut Board, pieces: &[Piece], run: &mut Run) {
        let piece = pieces[run.pieces as usize];
        match self.vector_for(board) {
            Some(player) => player.play(board, pieces, run),
            None if self.is_reference => {
                run.place(board, reference::choose(&self.rule, board, piece))
            }
            None => run.place(
                board,
                first_best(portable::choices(&self.rule, board, piece), |c| c.value)
                    .map(|c| c.placement),
            ),
        }
    }

    /// The placement that [`play`](Self::play) makes.
    pub(crate) fn choose(&self, board: &Board, piece: Piece) -> Option<Placement> {
        if self.is_reference {
            return reference::choose(&self.rule, board, piece);
        }
        let mut choices = Vec::new();
        self.shortlist(board, piece, Shortlist::BEST, &mut choices);
        choices.first().map(|best| best.placement)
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
        match (self.vector_for(board), &self.rule) {
            (Some(player), Rule::Weights(_)) => player.weigh(board, piece, wanted.margin, choices),
            (Some(player), Rule::Priorities(_)) if wanted == Shortlist::BEST => {
                choices.extend(portable::rate(
                    &self.rule,
                    board,
                    player.best_by_priority(board, piece),
                ));
            }
            _ if self.is_reference => choices.extend(reference::choices(&self.rule, board, piece)),
            _ => choices.extend(portable::choices(&self.rule, board, piece)),
        }
        choices.sort_unstable_by_key(|c| {
            (Reverse(c.value), c.placement.rotation(), c.placement.column())
        });
        choices.truncate(wanted.most);
        if let Some(best) =
            choices.first().map(|best| best.value).filter(|_| wanted.margin < Shortlist::ALL.margin)
        {
            choices.retain(|choice| best - choice.value <= wanted.margin.into());
        }
    }

    /// What a model's network says of a board that it has room for.
    pub(crate) fn log_risk(&self, model: &Model, board: &Board) -> i32 {
        match &self.vector {
            Some(player) => player.log_risk(model, board),
            None => model.network.log_risk(Active::of(board, model.size()).as_slice()),
        }
    }
}

/// The first of the items with the greatest key. `max_by_key` would give the last.
#[inline]
pub(crate) fn first_best<T, K: Ord>(
    items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Option<T> {
    items.min_by_key(|item| Reverse(key(item)))
}
