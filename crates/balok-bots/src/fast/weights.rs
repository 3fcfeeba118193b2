//! Weights as a table of whole numbers, so that kernels can add them up in any order.

use crate::evaluator::STEPS_PER_UNIT;
use crate::greedy::{Feature, Features};

/// The sums are kept in half steps, since the landing height can be a half.
pub(crate) const SCORE_PER_UNIT: i64 = 2 * STEPS_PER_UNIT;

/// The steps of each feature's weight.
#[derive(Clone, Debug)]
pub(crate) struct Weights([i64; Feature::ALL.len()]);

impl Default for Weights {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Weights {
    pub(super) fn set(&mut self, feature: Feature, steps: i64) {
        self.0[feature as usize] = steps;
    }

    /// The features whose weight is not zero.
    pub(super) fn features(&self) -> impl Iterator<Item = Feature> {
        Feature::ALL.iter().copied().filter(|&feature| self.uses(feature))
    }

    #[inline]
    pub(super) fn uses(&self, feature: Feature) -> bool {
        self.0[feature as usize] != 0
    }

    /// What one more of a feature adds to the score.
    #[inline]
    pub(super) fn per_count(&self, feature: Feature) -> i64 {
        2 * self.0[feature as usize]
    }

    /// The weighted sum, in units of one [`SCORE_PER_UNIT`]th.
    #[inline]
    pub(super) fn score(&self, features: &Features) -> i64 {
        Feature::ALL.iter().map(|&it| self.0[it as usize] * i64::from(features.halves(it))).sum()
    }
}
