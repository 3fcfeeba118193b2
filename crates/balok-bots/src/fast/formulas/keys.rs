//! Working out a ranking's keys, in whatever kind of number holds them.

use fearless_simd::prelude::*;

use super::Sheet;
use super::compiler::Place;
use super::numbers::Key;
use super::ranking::{Precision, Ranking};
use crate::fast::instruction_set::{InstructionSet, with_simd};
use crate::fast::row::{LANES, PartOf, Row};

pub(crate) trait Keys: Send + Sync {
    fn fill(&self, sheet: &Sheet, keys: &mut [Row<f64>]);

    /// Each lane remembers the greatest keys that it has had. Of the `lanes` of each block in turn, this
    /// leaves a bit for each that beats all before it.
    fn enter(&mut self, sheet: &Sheet, lanes: &mut [u64]);

    /// Hands over those greatest keys, and starts afresh.
    fn finish(&mut self, keys: &mut [Row<f64>]);
}

/// One key: rows, each with a factor for every lane.
struct Sum<K> {
    terms: Vec<(Place, Row<K>)>,
    best: Row<K>,
}

struct Sums<K>(InstructionSet, Vec<Sum<K>>);

impl Ranking {
    pub(crate) fn keys(&self, set: InstructionSet) -> Box<dyn Keys> {
        match self.precision {
            Precision::Short => Box::new(Sums::<i16>(set, self.sums())),
            Precision::Long => Box::new(Sums::<i32>(set, self.sums())),
            Precision::Real => Box::new(Sums::<f64>(set, self.sums())),
        }
    }

    fn sums<K: Key>(&self) -> Vec<Sum<K>> {
        let sum = |key| {
            let terms = self.terms.iter().filter(|term| term.key == key);
            let terms =
                terms.map(|term| (term.place, Row([K::of_real(term.factor); LANES]))).collect();
            Sum { terms, best: Row([K::LEAST; LANES]) }
        };
        (0..=self.terms.last().map_or(0, |last| last.key)).map(sum).collect()
    }
}

impl<K: Key> Sum<K> {
    #[inline(always)]
    fn of(&self, sheet: &Sheet, block: usize) -> Row<K> {
        let (mut sum, [whole, real]) = (Row::zero(), sheet.stride.map(|rows| rows * block));
        for (place, factors) in &self.terms {
            match K::IS_REAL && place.is_real() {
                true => add_products(&mut sum, factors, &sheet.real[real + place.row], K::of_real),
                false => add_products(&mut sum, factors, &sheet.whole[whole + place.row], K::from),
            }
        }
        sum
    }
}

#[inline(always)]
fn add_products<K: Key, N: Copy>(
    sums: &mut Row<K>,
    factors: &Row<K>,
    values: &Row<N>,
    convert: impl Fn(N) -> K,
) {
    for lane in 0..LANES {
        sums.0[lane] = sums.0[lane].plus_product(factors.0[lane], convert(values.0[lane]));
    }
}

#[inline(always)]
fn as_real<K: Key>(from: &Row<K>, to: &mut Row<f64>) {
    to.0.iter_mut().zip(&from.0).for_each(|(to, &from)| *to = from.into());
}

impl<K: Key> Keys for Sums<K> {
    fn fill(&self, sheet: &Sheet, keys: &mut [Row<f64>]) {
        with_simd!(self.0, _simd => for (sum, key) in self.1.iter().zip(keys) {
            as_real(&sum.of(sheet, 0), key);
        });
    }

    fn enter(&mut self, sheet: &Sheet, lanes: &mut [u64]) {
        with_simd!(self.0, simd => enter(simd, &mut self.1, sheet, lanes));
    }

    fn finish(&mut self, keys: &mut [Row<f64>]) {
        with_simd!(self.0, _simd => for (sum, key) in self.1.iter_mut().zip(keys) {
            as_real(&std::mem::replace(&mut sum.best, Row([K::LEAST; LANES])), key);
        });
    }
}

#[inline(always)]
fn enter<S: Simd, K: Key>(simd: S, sums: &mut [Sum<K>], sheet: &Sheet, lanes: &mut [u64]) {
    for (block, lanes) in lanes.iter_mut().enumerate() {
        // The first key that differs decides.
        let (mut tied, mut winners, count) = (*lanes, 0, sums.len());
        for (place, sum) in sums.iter_mut().enumerate() {
            let (own, mut greater, mut equal) = (sum.of(sheet, block), 0, 0);
            for part in PartOf::<S, K::Vector<S>>::covering(simd, LANES) {
                greater |= part.lanes(part.of(&own).simd_gt(part.of(&sum.best)));
                if place + 1 < count {
                    equal |= part.lanes(part.of(&own).simd_eq(part.of(&sum.best)));
                }
            }
            (winners, tied) = (winners | tied & greater, tied & equal);
            // A lane that is still tied has the same key either way.
            for part in PartOf::<S, K::Vector<S>>::covering(simd, LANES) {
                part.keep(
                    part.mask(winners).select(part.of(&own), part.of(&sum.best)),
                    &mut sum.best,
                );
            }
        }
        *lanes = winners;
    }
}
