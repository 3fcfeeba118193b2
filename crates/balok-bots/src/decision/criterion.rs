//! The things that a bot goes by, in one form for whoever shows them.

use crate::{Aim, Aspect, Candidate, Feature, Priority};

/// One thing that a bot compares moves on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Criterion<'a> {
    /// It decides unless an earlier one has.
    Priority(Priority),
    /// It is a term of a sum, with this weight.
    Feature(Feature, f64),
    /// It is a term of the sum that a plan scores, with this weight.
    Aspect(Aspect, f64),
    /// It is a term or a priority of a bot of formulas.
    #[non_exhaustive]
    Aim {
        /// The feature, and what the bot wants of it.
        aim: &'a Aim,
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
            Self::Feature(feature, _) => feature.name(),
            Self::Aspect(aspect, _) => aspect.name(),
            Self::Aim { aim, .. } => aim.name(),
        }
    }

    /// As a bot file writes it among its priorities, such as `lines` or `less holes`.
    pub fn as_priority(self) -> String {
        match self {
            Self::Aim { aim, .. } if aim.wants_more() => format!("more {}", aim.name()),
            Self::Aim { aim, .. } => format!("less {}", aim.name()),
            _ => self.name().to_owned(),
        }
    }

    /// Its weight, if it is a term of a sum.
    pub fn weight(self) -> Option<f64> {
        match self {
            Self::Priority(_) => None,
            Self::Feature(_, weight) | Self::Aspect(_, weight) => Some(weight),
            Self::Aim { aim, .. } => aim.weight(),
        }
    }

    /// How much of it a candidate has, together with its plan.
    pub fn value(self, candidate: &Candidate) -> f64 {
        match self {
            Self::Priority(priority) => candidate.outlook.get(priority.features()[0]),
            Self::Feature(feature, _) => candidate.outlook.get(feature),
            Self::Aspect(aspect, _) => candidate.aspect(aspect).into(),
            Self::Aim { place, .. } => candidate.aim_values[place],
        }
    }
}
