//! The things that a bot goes by, in one form for whoever shows them.

use crate::{Aspect, Candidate, Feature, Priority};

/// One thing that a bot compares moves on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Criterion {
    /// It decides unless an earlier one has.
    Priority(Priority),
    /// It is a term of a sum, with this weight.
    Feature(Feature, f64),
    /// It is a term of the sum that a plan scores, with this weight.
    Aspect(Aspect, f64),
}

/// One weighted criterion's part in the difference between two scores.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Share {
    /// The criterion.
    pub criterion: Criterion,
    /// How much of it each of the two candidates has.
    pub values: [f64; 2],
    /// What that adds to the first one's lead.
    pub advantage: f64,
}

impl Criterion {
    /// The name in bot files and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Priority(priority) => priority.name(),
            Self::Feature(feature, _) => feature.name(),
            Self::Aspect(aspect, _) => aspect.name(),
        }
    }

    /// Its weight, if it is a term of a sum.
    pub fn weight(self) -> Option<f64> {
        match self {
            Self::Priority(_) => None,
            Self::Feature(_, weight) | Self::Aspect(_, weight) => Some(weight),
        }
    }

    /// How much of it a candidate has, together with its plan.
    pub fn value(self, candidate: &Candidate) -> f64 {
        match self {
            Self::Priority(priority) => candidate.outlook.get(priority.features()[0]),
            Self::Feature(feature, _) => candidate.outlook.get(feature),
            Self::Aspect(aspect, _) => candidate.aspect(aspect).into(),
        }
    }
}
