//! How the rows of a sheet rank its lanes. Keys are compared in order, and more is better.
//!
//! Each key is a sum of rows times factors. Priorities become the digits of one number, and weights
//! the least whole numbers in the same proportion, so that most bots' keys fit 16 or 32 bits.

use super::compiler::Place;
use crate::fast::row::Row;
use crate::greedy::Feature;

#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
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
    pub(super) terms: Vec<Term>,
    pub(super) precision: Precision,
    /// For a sum that is never rounded, what 1 in the key stands for, in half steps of a weight.
    pub(crate) unit: Option<i64>,
}

fn common_divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { common_divisor(b, a % b) }
}

impl Ranking {
    /// For the rows of a weighted bot, each with its weight in steps.
    pub(super) fn by_sum(terms: Vec<(Place, f64)>) -> Self {
        let term =
            |(place, weight): (Place, f64)| Term { place, factor: weight * place.unit, key: 0 };
        let mut terms: Vec<Term> = terms.into_iter().map(term).collect();
        let reach = |terms: &[Term]| {
            terms.iter().map(|it| it.place.reach * it.factor.abs().max(1.0)).sum::<f64>()
        };
        // A sum that the plain code may round has to be rounded in just the same way.
        if reach(&terms) >= (1_u64 << (f64::MANTISSA_DIGITS - 1)) as f64 {
            return Self { terms, precision: Precision::Real, unit: None };
        }
        let unit = terms.iter().map(|it| (2.0 * it.factor) as i64).fold(0, common_divisor).max(1);
        terms.iter_mut().for_each(|it| it.factor = 2.0 * it.factor / unit as f64);
        let precision = match reach(&terms) {
            ..32_767.0 => Precision::Short,
            ..2_147_483_647.0 => Precision::Long,
            _ => Precision::Real,
        };
        Self { terms, precision, unit: Some(unit) }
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
            terms.insert(0, Term { place, factor: sign * digit, key: keys });
            // Even a row that is always 0 takes up a digit.
            digit *= values.max(2.0);
        }
        terms.iter_mut().for_each(|term| term.key = keys - term.key);
        let is_whole = terms.iter().all(|term| !term.place.is_real());
        Self {
            terms,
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
        let is_kept = |term: &Term| term.place.feature().is_some_and(&is_wanted);
        Self { terms: self.terms.iter().copied().filter(is_kept).collect(), ..*self }
    }
}
