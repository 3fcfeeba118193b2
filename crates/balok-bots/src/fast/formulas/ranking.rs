//! How the rows of a sheet rank its lanes. Keys are compared in order, and more is better.
//!
//! Each key is a sum of rows times factors. Priorities become the digits of one number, and weights
//! the least whole numbers in the same proportion, so that most bots' keys fit 16 or 32 bits.

use std::iter::zip;

use super::compiler::Place;
use crate::fast::row::Row;
use crate::greedy::Feature;

#[derive(Clone, Copy, Debug)]
pub(super) struct Addend {
    pub(super) place: Place,
    pub(super) factor: f64,
    /// The key that it is a part of. The terms of one key stand together.
    pub(super) key: usize,
}

/// The smallest kind of number that holds a bot's keys exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Precision {
    Short,
    Long,
    Real,
}

#[derive(Clone, Debug)]
pub(crate) struct Ranking {
    pub(super) terms: Vec<Addend>,
    /// For a sum, the factors of each bot that shares it. The terms have those of the first.
    pub(crate) members: Vec<Vec<f64>>,
    pub(super) precision: Precision,
    /// For a sum that is never rounded, what 1 in the key stands for, in half steps of a weight.
    pub(crate) unit: Option<i64>,
}

fn common_divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { common_divisor(b, a % b) }
}

impl Ranking {
    /// For the rows of some weighted bots, each of which has a weight in steps for every row.
    pub(super) fn by_sum(places: &[Place], members: &[Vec<f64>]) -> Self {
        let scaled = |weights: &Vec<f64>| {
            Vec::from_iter(zip(places, weights).map(|(it, weight)| weight * it.unit))
        };
        let mut members = Vec::from_iter(members.iter().map(scaled));
        let reach = |members: &[Vec<f64>]| {
            let of_one = |factors| {
                zip(places, factors)
                    .map(|(it, factor): (_, &f64)| it.reach * factor.abs().max(1.0))
                    .sum()
            };
            members.iter().map(of_one).fold(0.0, f64::max)
        };
        // A sum that the plain code may round has to be rounded in just the same way.
        let unit = (reach(&members) < (1_u64 << (f64::MANTISSA_DIGITS - 1)) as f64).then(|| {
            let unit =
                members.iter().flatten().map(|it| (2.0 * it) as i64).fold(0, common_divisor).max(1);
            members.iter_mut().flatten().for_each(|it| *it = 2.0 * *it / unit as f64);
            unit
        });
        let precision = match reach(&members) {
            ..32_767.0 if unit.is_some() => Precision::Short,
            ..2_147_483_647.0 if unit.is_some() => Precision::Long,
            _ => Precision::Real,
        };
        let terms = zip(places, &members[0])
            .map(|(&place, &factor)| Addend { place, factor, key: 0 })
            .collect();
        Self { terms, members, precision, unit }
    }

    /// The same rows, with the weights of each member of a population.
    pub(crate) fn shared_by(&self, members: &[Vec<f64>]) -> Self {
        Self::by_sum(&Vec::from_iter(self.terms.iter().map(|term| term.place)), members)
    }

    /// For the rows of a bot of priorities, each with 1 or -1.
    pub(super) fn in_order(priorities: Vec<(Place, f64)>) -> Self {
        let (mut terms, mut keys, mut digit) = (Vec::new(), 0, 1.0);
        for (place, sign) in priorities.into_iter().rev() {
            // How many different numbers the row can hold. No feature is negative.
            let values = place.reach * if place.feature().is_some() { 1.0 } else { 2.0 } + 1.0;
            if digit > 1.0 && digit * values > i16::MAX.into() {
                (keys, digit) = (keys + 1, 1.0);
            }
            terms.insert(0, Addend { place, factor: sign * digit, key: keys });
            // Even a row that is always 0 takes up a digit.
            digit *= values.max(2.0);
        }
        terms.iter_mut().for_each(|term| term.key = keys - term.key);
        let is_whole = terms.iter().all(|term| !term.place.is_real());
        Self {
            terms,
            members: Vec::new(),
            precision: if is_whole { Precision::Short } else { Precision::Real },
            unit: None,
        }
    }

    /// Room for its keys.
    pub(crate) fn blank_keys(&self) -> Vec<Row<f64>> {
        vec![Row::zero(); self.terms.last().map_or(1, |last| last.key + 1)]
    }

    /// The part of a sum that some features make up.
    pub(crate) fn only(&self, is_wanted: impl Fn(Feature) -> bool) -> Self {
        let is_kept = |term: &Addend| term.place.feature().is_some_and(&is_wanted);
        Self {
            terms: self.terms.iter().copied().filter(is_kept).collect(),
            members: Vec::new(),
            ..*self
        }
    }
}
