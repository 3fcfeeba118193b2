//! A normal distribution over weights.

use rand::{Rng, RngExt};
use rand_distr::StandardNormal;
use serde::{Deserialize, Serialize};

/// A weight for each feature.
pub(super) type Point = Vec<f64>;

/// How much of the distribution's shape one generation replaces.
const FORGETTING: f64 = 0.25;

/// The spread that is always added, so that luck cannot shrink the distribution. The best weights lie
/// along a nearly flat ridge, whose slope only a wide distribution can see.
const NOISE: f64 = 0.04;

#[derive(Deserialize, Serialize)]
pub(super) struct Distribution {
    pub(super) centre: Point,
    pub(super) covariance: Vec<Point>,
}

/// Scaling all weights changes no move, so only a point's direction matters.
pub(super) fn normalised(point: Point) -> Point {
    let length = point.iter().map(|value| value * value).sum::<f64>().sqrt();
    point.iter().map(|value| if length > 0.0 { value / length } else { 0.0 }).collect()
}

impl Distribution {
    pub(super) fn around(centre: Point) -> Self {
        let axes = 0..centre.len();
        let row = |i| axes.clone().map(|j| if i == j { 0.1 } else { 0.0 }).collect();
        Self { covariance: axes.clone().map(row).collect(), centre: normalised(centre) }
    }

    pub(super) fn is_sound(&self, dimensions: usize) -> bool {
        let is_sound =
            |row: &Point| row.len() == dimensions && row.iter().all(|it| it.abs() <= 4.0);
        self.covariance.len() == dimensions
            && self.covariance.iter().chain([&self.centre]).all(is_sound)
    }

    /// Points in opposite pairs, so that a lopsided draw does not push the centre.
    pub(super) fn sample(&self, count: usize, random: &mut impl Rng) -> Vec<Point> {
        let root = self.cholesky();
        let pair = |_| {
            let normal: Point = self.centre.iter().map(|_| random.sample(StandardNormal)).collect();
            let offset = |row: &Point| row.iter().zip(&normal).map(|(a, b)| a * b).sum::<f64>();
            let rows = || self.centre.iter().zip(&root);
            [1.0, -1.0]
                .map(|sign| normalised(rows().map(|(at, row)| at + sign * offset(row)).collect()))
        };
        (0..count / 2).flat_map(pair).collect()
    }

    /// The shape is measured about the old centre, so the distribution stretches the way that it moves.
    pub(super) fn move_towards(&mut self, elite: &[Point]) {
        let mean = |value: &dyn Fn(&Point) -> f64| {
            elite.iter().map(value).sum::<f64>() / elite.len() as f64
        };
        let centre = &self.centre;
        for (i, row) in self.covariance.iter_mut().enumerate() {
            for (j, entry) in row.iter_mut().enumerate() {
                *entry += FORGETTING
                    * (mean(&|point| (point[i] - centre[i]) * (point[j] - centre[j])) - *entry);
            }
        }
        self.centre = normalised((0..centre.len()).map(|i| mean(&|point| point[i])).collect());
    }

    /// The lower triangle whose square is the covariance with the noise added.
    fn cholesky(&self) -> Vec<Point> {
        let mut root = vec![vec![0.0; self.centre.len()]; self.centre.len()];
        for i in 0..self.centre.len() {
            for j in 0..=i {
                let rest =
                    self.covariance[i][j] - (0..j).map(|k| root[i][k] * root[j][k]).sum::<f64>();
                root[i][j] =
                    if i == j { (rest.max(0.0) + NOISE * NOISE).sqrt() } else { rest / root[j][j] };
            }
        }
        root
    }
}
