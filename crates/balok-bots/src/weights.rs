//! Weighted bots: the best placement is the one with the highest weighted sum of features.

use crate::feature::FEATURE_COUNT;
use crate::{Feature, Features};

/// Weights are whole numbers of this fraction. Sums are then exact, and so come out the same in
/// any order of addition and on any processor.
pub(crate) const STEPS_PER_UNIT: i64 = 10_000_000;

/// The sums are kept in half steps, since the landing height can be a half.
pub(crate) const SCORE_PER_UNIT: i64 = 2 * STEPS_PER_UNIT;

/// With this limit no sum can overflow, even on the largest board.
pub(crate) const LIMIT: f64 = 1e6;

/// A weight for each [`Feature`], kept to seven decimal places. The default is all zeros.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Weights {
    steps: [i64; FEATURE_COUNT],
}

/// A weight that is not a finite number of a usable size.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("the weight of `{}` is {weight:?}; it must be a number from -1000000 to 1000000", feature.name())]
pub struct WeightError {
    feature: Feature,
    weight: f64,
}

impl Weights {
    /// Sets one weight, which must be between minus and plus a million.
    pub fn set(&mut self, feature: Feature, weight: f64) -> Result<(), WeightError> {
        if !(-LIMIT..=LIMIT).contains(&weight) {
            return Err(WeightError { feature, weight });
        }
        self.steps[feature as usize] = in_steps(weight);
        Ok(())
    }

    /// One weight.
    pub fn get(&self, feature: Feature) -> f64 {
        self.steps[feature as usize] as f64 / STEPS_PER_UNIT as f64
    }

    /// The features whose weight is not zero.
    pub fn features(&self) -> impl Iterator<Item = Feature> {
        Feature::ALL.iter().copied().filter(|&feature| self.uses(feature))
    }

    #[inline]
    pub(crate) fn uses(&self, feature: Feature) -> bool {
        self.steps[feature as usize] != 0
    }

    /// What one more of a feature adds to the score.
    #[inline]
    pub(crate) fn per_count(&self, feature: Feature) -> i64 {
        2 * self.steps[feature as usize]
    }

    /// What one feature adds to the score.
    #[inline]
    pub(crate) fn term(&self, feature: Feature, features: &Features) -> i64 {
        self.steps[feature as usize] * i64::from(features.halves(feature))
    }

    /// The weighted sum, in units of one [`SCORE_PER_UNIT`]th.
    #[inline]
    pub(crate) fn score(&self, features: &Features) -> i64 {
        Feature::ALL.iter().map(|&feature| self.term(feature, features)).sum()
    }
}

/// An exact score as the number that people see.
pub(crate) fn shown(score: i64) -> f64 {
    score as f64 / SCORE_PER_UNIT as f64
}

pub(crate) fn in_steps(weight: f64) -> i64 {
    (weight * STEPS_PER_UNIT as f64).round() as i64
}
