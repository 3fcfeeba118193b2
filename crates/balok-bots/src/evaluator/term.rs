//! One feature, and what a bot wants of it.

use crate::greedy::{Feature, Priority};

/// A weight is kept as a whole number of steps, each a ten-millionth. Sums of whole features are then
/// exact, so a tie is a tie on any processor.
pub(crate) const STEPS_PER_UNIT: i64 = 10_000_000;

/// With this limit no sum can overflow, even on the largest board.
pub(crate) const WEIGHT_LIMIT: f64 = 1e6;

/// One feature of an [`Evaluator`](crate::Evaluator), built in or its own, with a weight or a direction.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    name: String,
    pub(crate) subject: Subject,
    pub(crate) preference: Preference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Feature(Feature),
    /// The formula of this number.
    Own(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preference {
    More,
    Less,
    /// As the `priority` bot has it, which may compare a second feature too.
    Usual(Priority),
    /// In steps.
    Weight(i64),
}

/// A weight that is not a finite number of a usable size.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("the weight of `{}` is {weight:?}; it must be a number from -1000000 to 1000000", feature.name())]
pub struct WeightError {
    feature: Feature,
    weight: f64,
}

pub(crate) fn in_steps(weight: f64) -> i64 {
    (weight * STEPS_PER_UNIT as f64).round() as i64
}

impl Term {
    pub(crate) fn new(name: &str, subject: Subject, preference: Preference) -> Self {
        Self { name: name.to_owned(), subject, preference }
    }

    pub(super) fn usual(priority: Priority) -> Self {
        Self::new(
            priority.name(),
            Subject::Feature(priority.features()[0]),
            Preference::Usual(priority),
        )
    }

    pub(super) fn weighted(feature: Feature, weight: f64) -> Result<Self, WeightError> {
        if !(-WEIGHT_LIMIT..=WEIGHT_LIMIT).contains(&weight) {
            return Err(WeightError { feature, weight });
        }
        Ok(Self::new(
            feature.name(),
            Subject::Feature(feature),
            Preference::Weight(in_steps(weight)),
        ))
    }

    /// The feature's name in a bot file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The feature, if it is a built-in one.
    pub fn feature(&self) -> Option<Feature> {
        if let Subject::Feature(feature) = self.subject { Some(feature) } else { None }
    }

    /// Its weight, if it is part of a sum.
    pub fn weight(&self) -> Option<f64> {
        let Preference::Weight(steps) = self.preference else { return None };
        Some(steps as f64 / STEPS_PER_UNIT as f64)
    }

    /// Whether more of it is better.
    pub fn wants_more(&self) -> bool {
        self.factor() > 0.0
    }

    /// What its value is multiplied by in a rating.
    pub(crate) fn factor(&self) -> f64 {
        match self.preference {
            Preference::Weight(steps) => steps as f64,
            Preference::More => 1.0,
            Preference::Usual(priority) if priority.wants_more() => 1.0,
            Preference::Less | Preference::Usual(_) => -1.0,
        }
    }

    /// What it compares, in order. Only a usual priority can have more than one.
    pub(crate) fn subjects(&self) -> Vec<Subject> {
        match self.preference {
            Preference::Usual(usual) => {
                usual.features().iter().copied().map(Subject::Feature).collect()
            }
            _ => vec![self.subject],
        }
    }
}
