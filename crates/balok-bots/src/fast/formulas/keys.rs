//! Working out a ranking's keys, in whatever kind of number holds them.

use fearless_simd::prelude::*;

use super::Sheet;
use super::compiler::Place;
use super::numbers::Key;
use super::ranking::{Precision, Ranking};
use crate::fast::instruction_set::{InstructionSet, with_simd};
use crate::fast::row::{LANES, PartOf, Row};

pub(crate) trait Keys: Send + Sync {
    /// Gives each lane the factors of the member of a population that has this number.
    fn share_out(&mut self, ranking: &Ranking, members: &Row<usize>);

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

struct Sums<K> {
    set: InstructionSet,
    sums: Vec<Sum<K>>,
    /// Whose factors each lane has.
    members: Row<usize>,
}

impl Ranking {
    pub(crate) fn keys(&self, set: InstructionSet) -> Box<dyn Keys> {
        match self.precision {
            Precision::Short => Box::new(self.sums::<i16>(set)),
            Precision::Long => Box::new(self.sums::<i32>(set)),
            Precision::Real => Box::new(self.sums::<f64>(set)),
        }
    }

    fn sums<K: Key>(&self, set: InstructionSet) -> Sums<K> {
        let sum = |key| {
            let terms = self.terms.iter().filter(|term| term.key == key);
            let terms =
                terms.map(|term| (term.place, Row([K::of_real(term.factor); LANES]))).collect();
            Sum { terms, best: Row([K::LEAST; LANES]) }
        };
        let sums = (0..=self.terms.last().map_or(0, |last| last.key)).map(sum).collect();
        Sums { set, sums, members: Row::zero() }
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
    fn share_out(&mut self, ranking: &Ranking, members: &Row<usize>) {
        for (lane, (&member, known)) in members.0.iter().zip(&mut self.members.0).enumerate() {
            if std::mem::replace(known, member) != member {
                for ((_, factors), &factor) in
                    self.sums[0].terms.iter_mut().zip(&ranking.members[member])
                {
                    factors.0[lane] = K::of_real(factor);
                }
            }
        }
    }

    fn fill(&self, sheet: &Sheet, keys: &mut [Row<f64>]) {
        with_simd!(self.set, _simd => for (sum, key) in self.sums.iter().zip(keys) {
            as_real(&sum.of(sheet, 0), key);
        });
    }

    fn enter(&mut self, sheet: &Sheet, lanes: &mut [u64]) {
        with_simd!(self.set, simd => enter(simd, &mut self.sums, sheet, lanes));
    }

    fn finish(&mut self, keys: &mut [Row<f64>]) {
        with_simd!(self.set, _simd => for (sum, key) in self.sums.iter_mut().zip(keys) {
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
