//! How much longer some games last after a change.

use std::ops::RangeInclusive;

use crate::{Outcome, Sample};

/// The lines a game that a change adds, on the same pieces.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gain {
    /// The mean, which is negative for a loss.
    pub lines: f64,
    /// Its 95% interval.
    pub interval: RangeInclusive<f64>,
    /// Whether it is a gain, and more than noise at the 5% level. That allows for how many were tried.
    pub is_real: bool,
}

impl Gain {
    /// From the games that both have played, which must be two at least. It is one of `tried` changes.
    ///
    /// A change can multiply the lines by a hundred, so the test is of the ratio of the two means, on a
    /// logarithmic scale. Each game counts one line more, since a bot may make none.
    pub(super) fn of(before: &[Outcome], after: &[Outcome], tried: usize) -> Self {
        let pairs =
            || before.iter().zip(after).map(|(a, b)| [a, b].map(|it| 1.0 + it.lines as f64));
        let [old, new] = [0, 1].map(|side| Sample::from_iter(pairs().map(|it| it[side])).mean());
        // By the delta method, each game moves the logarithm by its share of one mean less that of the other.
        let logs: Sample = pairs().map(|[a, b]| (new / old).ln() + (b / new - a / old)).collect();
        let (low, high) = logs.interval().expect("there are two games").into_inner();
        let is_real = new > old && logs.p_value().is_some_and(|it| it * (tried as f64) < 0.05);
        Self { lines: new - old, interval: old * low.exp_m1()..=old * high.exp_m1(), is_real }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::chance::{Purpose, stream};

    #[test]
    fn the_interval_holds_and_noise_is_seldom_taken_for_a_gain() {
        let mut random = stream(1, Purpose::Suggesting, 0);
        let mut games = |count: usize, mean: f64| -> Vec<Outcome> {
            let lines = |_| (-mean * random.random::<f64>().ln()).round() as u64;
            (0..count).map(lines).map(|lines| Outcome { lines, ..Outcome::default() }).collect()
        };
        for count in [10, 100] {
            let mut gains = |new| {
                Vec::from_iter(
                    (0..1000).map(|_| Gain::of(&games(count, 50.0), &games(count, new), 1)),
                )
            };
            let held = gains(1000.0).iter().filter(|it| it.interval.contains(&950.0)).count();
            let false_alarms = gains(50.0).iter().filter(|it| it.is_real).count();
            assert!(held >= 930 && false_alarms <= 45, "{count} games: {held}, {false_alarms}");
        }
    }
}
