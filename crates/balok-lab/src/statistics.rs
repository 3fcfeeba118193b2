//! Means and their uncertainty.

use std::ops::RangeInclusive;

use statrs::distribution::{ContinuousCDF, StudentsT};

/// Independent measurements of one quantity, kept as running sums.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    count: u64,
    sum: f64,
    /// The squared distances from the mean, added up by Welford's method.
    squares: f64,
}

impl Sample {
    pub(crate) fn add(&mut self, value: f64) {
        let before = value - self.mean();
        self.count += 1;
        self.sum += value;
        self.squares += before * (value - self.mean());
    }

    pub(crate) fn negated(self) -> Self {
        Self { sum: -self.sum, ..self }
    }

    /// The number of measurements.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Their mean, or 0 if there is none.
    pub fn mean(&self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    /// The standard error of the mean. It takes two measurements.
    pub fn std_error(&self) -> Option<f64> {
        let count = self.count as f64;
        (self.count > 1).then(|| (self.squares.max(0.0) / (count - 1.0) / count).sqrt())
    }

    /// Student's 95% interval for the mean.
    pub fn interval(&self) -> Option<RangeInclusive<f64>> {
        let reach = self.reach()?;
        Some(self.mean() - reach..=self.mean() + reach)
    }

    /// How far that interval reaches to each side.
    pub(crate) fn reach(&self) -> Option<f64> {
        Some(self.std_error()? * student(self.freedom()).inverse_cdf(0.975))
    }

    /// The chance of a mean this far from 0, either way, if the true mean were 0.
    pub(crate) fn p_value(&self) -> Option<f64> {
        let error = self.std_error()?;
        if error == 0.0 {
            // With no spread there is no t, but all have the same sign.
            return Some(if self.sum == 0.0 { 1.0 } else { 0.5_f64.powf(self.count as f64 - 1.0) });
        }
        Some(2.0 * student(self.freedom()).sf(self.mean().abs() / error))
    }

    fn freedom(&self) -> f64 {
        self.count as f64 - 1.0
    }
}

fn student(freedom: f64) -> StudentsT {
    // Beyond this it is the normal curve to five digits, and the library's search gets slow.
    StudentsT::new(0.0, 1.0, freedom.clamp(1.0, 100_000.0)).expect("the freedom is above 0")
}

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut sample = Self::default();
        values.into_iter().for_each(|value| sample.add(value));
        sample
    }
}

/// How long some games lasted, in lines. Most games are shorter than the mean, and a few far longer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lengths(pub(crate) Sample);

impl Lengths {
    /// The spread of skewed values is less sure than that of as many normal ones. This share was found
    /// by trial, on the games of weak and strong bots.
    const SHARE_OF_FREEDOM: f64 = 0.7;

    /// The number of games.
    pub fn count(&self) -> u64 {
        self.0.count()
    }

    /// Their mean, or 0 if there is none.
    pub fn mean(&self) -> f64 {
        self.0.mean()
    }

    /// The standard error of the mean. It takes two games.
    pub fn std_error(&self) -> Option<f64> {
        self.0.std_error()
    }

    /// The 95% interval for the mean. It takes two games.
    ///
    /// A sample that lacks the rare long games has a low mean and a small spread too, so an even
    /// interval would too often end below the truth. This one is even on a logarithmic scale.
    pub fn interval(&self) -> Option<RangeInclusive<f64>> {
        let (mean, error) = (self.mean(), self.std_error()?);
        if mean == 0.0 {
            // The rule of three: what never happened in n tries has a chance under 3 in n.
            return Some(0.0..=3.0 / self.count() as f64);
        }
        let errors = student(Self::SHARE_OF_FREEDOM * self.0.freedom()).inverse_cdf(0.975);
        let factor = (errors * error / mean).exp();
        Some(mean / factor..=mean * factor)
    }

    /// How many times further up than Student's that interval reaches.
    pub(crate) fn stretch(&self) -> Option<f64> {
        let (own, even) = (self.interval()?.end() - self.mean(), self.0.reach()?);
        Some(if even > 0.0 { own / even } else { 1.0 })
    }
}

/// One sum over another, such as rows over pieces, from independent pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ratio {
    above: Sample,
    below: Sample,
    /// Of each pair's sum, whose spread gives the covariance.
    both: Sample,
}

impl Ratio {
    pub(crate) fn add(&mut self, above: f64, below: f64) {
        self.above.add(above);
        self.below.add(below);
        self.both.add(above + below);
    }

    pub(crate) fn above(&self) -> f64 {
        self.above.sum
    }

    pub(crate) fn value(&self) -> f64 {
        if self.below.sum > 0.0 { self.above.sum / self.below.sum } else { 0.0 }
    }

    /// By the delta method: from the spread of `above - value * below`.
    pub(crate) fn interval(&self) -> Option<RangeInclusive<f64>> {
        let (value, Self { above, below, both }) = (self.value(), self);
        let products = (both.squares - above.squares - below.squares) / 2.0;
        let squares = above.squares - 2.0 * value * products + value * value * below.squares;
        let residuals = Sample { count: above.count, sum: 0.0, squares };
        let reach = residuals.reach().filter(|_| below.sum > 0.0)? / below.mean();
        Some((value - reach).max(0.0)..=value + reach)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_varies_only_as_far_as_its_pairs_are_out_of_proportion() {
        let interval = |pairs: &[(f64, f64)]| {
            let mut ratio = Ratio::default();
            pairs.iter().for_each(|&(above, below)| ratio.add(above, below));
            ratio.interval().unwrap().into_inner()
        };
        assert_eq!(interval(&[(1.0, 2.0), (5.0, 10.0)]), (0.5, 0.5));
        let plain = Sample::from_iter([0.7, 0.8, 0.9]).interval().unwrap();
        assert!((interval(&[(7.0, 10.0), (8.0, 10.0), (9.0, 10.0)]).1 - plain.end()).abs() < 1e-9);
    }

    #[test]
    fn a_textbook_interval() {
        let sample: Sample = [2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0].into_iter().collect();
        assert_eq!(sample.mean(), 5.0);
        // The variance is 32/7, and t is 2.3646 with seven degrees of freedom.
        assert!((sample.std_error().unwrap() - (4.0_f64 / 7.0).sqrt()).abs() < 1e-12);
        assert!((sample.interval().unwrap().end() - 6.7875).abs() < 1e-4);
        assert_eq!(Sample::from_iter([1.0, 1.0]).p_value(), Some(0.5));
        assert_eq!(Sample::from_iter([3.0]).interval(), None);
    }
}
