//! The things that a bot goes by, in one form for whoever shows them.

use super::Candidate;
use crate::evaluator::{STEPS_PER_UNIT, Term};
use crate::greedy::Priority;
use crate::striker::Aspect;

/// One thing that a bot compares moves on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Criterion<'a> {
    /// It decides unless an earlier one has.
    Priority(Priority),
    /// It is a term of the sum that a plan scores, with this weight.
    Aspect(Aspect, f64),
    /// It is any other term of an evaluator, with a weight or a direction.
    #[non_exhaustive]
    Term {
        /// The feature, and what the bot wants of it.
        term: &'a Term,
        /// Its index among the bot's criteria.
        place: usize,
    },
}

/// One weighted criterion's part in the difference between two scores.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Share<'a> {
    /// The criterion.
    pub criterion: Criterion<'a>,
    /// How much of it each of the two candidates has.
    pub values: [f64; 2],
    /// What that adds to the first one's lead.
    pub advantage: f64,
}

impl<'a> Criterion<'a> {
    /// The name in bot files and JSON.
    pub fn name(self) -> &'a str {
        match self {
            Self::Priority(priority) => priority.name(),
            Self::Aspect(aspect, _) => aspect.name(),
            Self::Term { term, .. } => term.name(),
        }
    }

    /// As a bot file writes it among its priorities, such as `lines` or `less holes`.
    pub fn as_priority(self) -> String {
        match self {
            Self::Term { term, .. } if term.wants_more() => format!("more {}", term.name()),
            Self::Term { term, .. } => format!("less {}", term.name()),
            _ => self.name().to_owned(),
        }
    }

    /// Its weight, if it is a term of a sum.
    pub fn weight(self) -> Option<f64> {
        match self {
            Self::Priority(_) => None,
            Self::Aspect(_, weight) => Some(weight),
            Self::Term { term, .. } => term.weight(),
        }
    }

    /// What so much of it adds to a score.
    pub(crate) fn worth_of(self, amount: f64) -> f64 {
        match self {
            // In steps the product is exact, so equal shares stay equal.
            Self::Term { term, .. } => term.factor() * amount / STEPS_PER_UNIT as f64,
            _ => self.weight().unwrap_or(0.0) * amount,
        }
    }

    /// How much of it a candidate has, together with its plan.
    pub fn value(self, candidate: &Candidate) -> f64 {
        match self {
            Self::Priority(priority) => candidate.outlook.get(priority.features()[0]),
            Self::Aspect(aspect, _) => candidate.aspect(aspect).into(),
            Self::Term { place, .. } => candidate.term_values[place],
        }
    }
}
