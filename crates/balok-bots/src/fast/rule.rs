//! The evaluators that have kernels of their own: the usual priorities, and weights of built-in features.

use std::cmp::Ordering;

use balok_core::Placement;

use super::Weights;
use crate::evaluator::{Evaluator, Preference};
use crate::greedy::{Features, Priority};
use crate::search::Rated;

/// A ranking in whole numbers.
#[derive(Clone, Debug)]
pub(crate) enum Rule {
    Priorities(Vec<Priority>),
    Weights(Weights),
}

/// A placement with its worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) placement: Placement,
    pub(crate) value: i128,
    /// The part of the value that adds up over a line of moves.
    pub(crate) of_move: i128,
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

    pub(crate) const fn best(most: usize) -> Self {
        Self { margin: if most == 1 { 0 } else { Self::ALL.margin }, most }
    }
}

impl Rule {
    pub(super) fn of(evaluator: &Evaluator) -> Option<Self> {
        let (mut order, mut weights) = (Vec::new(), Weights::default());
        for term in evaluator.has_only_usual_terms().then(|| evaluator.terms())? {
            match term.preference {
                Preference::Usual(priority) => order.push(priority),
                Preference::Weight(steps) => weights.set(term.feature()?, steps),
                Preference::More | Preference::Less => return None,
            }
        }
        Some(if order.is_empty() { Self::Weights(weights) } else { Self::Priorities(order) })
    }

    pub(super) fn rate(&self, placement: Placement, features: &Features) -> Choice {
        let value = |features: &Features| match self {
            Self::Priorities(order) => as_digits(order, features),
            Self::Weights(weights) => weights.score(features).into(),
        };
        Choice { placement, value: value(features), of_move: value(&features.of_move()) }
    }
}

/// The priorities as the digits of one number, of which the greater is the better.
#[inline]
fn as_digits(order: &[Priority], features: &Features) -> i128 {
    // Room for any feature, added up over the longest line that a search plans.
    const DIGIT_BITS: u32 = 16;
    let mut number = 0;
    for &priority in order {
        for &feature in priority.features() {
            let digit = i128::from(features.halves(feature));
            number = (number << DIGIT_BITS) + if priority.wants_more() { digit } else { -digit };
        }
    }
    number
}

impl Rated for Choice {
    fn placement(&self) -> Placement {
        self.placement
    }

    fn compare(&self, other: &Self) -> Ordering {
        self.value.cmp(&other.value)
    }

    fn following(self, earlier: &Self) -> Self {
        let (of_move, value) = (earlier.of_move + self.of_move, earlier.of_move + self.value);
        Self { of_move, value, ..self }
    }
}
