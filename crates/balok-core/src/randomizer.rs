//! Seeded piece sequences.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use crate::lehmer::Lehmer;
use crate::{Piece, Rules};

/// The most pieces that can be dealt ahead.
pub(crate) const MOST_DEALT: usize = u128::BITS as usize / 3;

/// An endless sequence of pieces. It is the same on every machine and in every release.
///
/// ```
/// use balok_core::Randomizer;
///
/// let first: String = Randomizer::uniform(0, 0).take(20).map(|piece| piece.letter()).collect();
/// assert_eq!(first, "SJZLZLSTJZOJSSLZLLIJ");
/// let bags: String = Randomizer::bag(0, 0).take(14).map(|piece| piece.letter()).collect();
/// assert_eq!(bags, "IOTJLZSLJITZOS");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Randomizer {
    generator: Xoshiro256PlusPlus,
    has_bag: bool,
    /// In a game from TETR.IO, this shuffles the bags instead.
    pub(crate) foreign: Option<Lehmer>,
    /// Pieces that come before any new draw: three bits each, from 1, with the next one lowest.
    dealt: u128,
}

/// Scales 64 random bits to `0..bound`. No number is favoured by more than `bound` in 2^64.
#[inline]
pub(crate) fn below(bits: u64, bound: usize) -> usize {
    ((u128::from(bits) * bound as u128) >> 64) as usize
}

pub(crate) fn words_of(generator: &Xoshiro256PlusPlus) -> [u64; 4] {
    let bytes = generator.state();
    std::array::from_fn(|at| u64::from_le_bytes(bytes.as_chunks().0[at]))
}

pub(crate) fn generator_of(words: [u64; 4]) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::from_seed(std::array::from_fn(|at| words[at / 8].to_le_bytes()[at % 8]))
}

impl Randomizer {
    /// The pieces of game number `game` under `seed`, each drawn uniformly and independently.
    pub fn uniform(seed: u64, game: u64) -> Self {
        // Scrambled first, so that game 1 of seed 0 is not game 0 of seed 1.
        let series = SplitMix64::seed_from_u64(seed).next_u64();
        let generator = Xoshiro256PlusPlus::seed_from_u64(series.wrapping_add(game));
        Self { generator, has_bag: false, foreign: None, dealt: 0 }
    }

    /// The pieces of game number `game` under `seed`, each run of seven a shuffle of all seven.
    pub fn bag(seed: u64, game: u64) -> Self {
        Self { has_bag: true, ..Self::uniform(seed, game) }
    }

    /// The pieces that some rules deal: from a bag if they have one, and else uniformly.
    pub fn under(rules: Rules, seed: u64, game: u64) -> Self {
        Self { has_bag: rules.has_bag(), ..Self::uniform(seed, game) }
    }

    /// The same sequence, after some pieces that come first. If more than [`MOST_DEALT`] are then
    /// known, the last are dropped.
    pub(crate) fn after(self, first: &[Piece]) -> Self {
        let push = |dealt: u128, &piece: &Piece| dealt << 3 | (piece as u128 + 1);
        Self { dealt: first.iter().rfold(self.dealt, push) & ((1 << (3 * MOST_DEALT)) - 1), ..self }
    }

    /// The pieces that come before any new draw.
    pub(crate) fn dealt(&self) -> Vec<Piece> {
        self.clone().take((u128::BITS - self.dealt.leading_zeros()).div_ceil(3) as usize).collect()
    }

    /// What comes before the next full bag, if that could be the rest of one.
    pub(crate) fn left_in_bag(&self) -> Option<Vec<Piece>> {
        let left = self.has_bag.then(|| self.dealt())?;
        (1..left.len()).all(|at| !left[..at].contains(&left[at])).then_some(left)
    }

    pub(crate) fn has_bag(&self) -> bool {
        self.has_bag
    }

    pub(crate) fn state(&self) -> [u8; 32] {
        self.generator.state()
    }

    pub(crate) fn from_state(state: [u8; 32], has_bag: bool) -> Self {
        Self { generator: Xoshiro256PlusPlus::from_seed(state), has_bag, foreign: None, dealt: 0 }
    }

    /// The bags that TETR.IO deals from a seed.
    pub(crate) fn of_tetrio(seed: u64) -> Self {
        Self { foreign: Some(Lehmer::new(seed)), ..Self::bag(0, 0) }
    }

    /// Where the sequence stands, as numbers.
    pub fn snapshot(&self) -> [u64; 7] {
        let [a, b, c, d] = words_of(&self.generator);
        [a, b, c, d, self.has_bag.into(), self.dealt as u64, (self.dealt >> 64) as u64]
    }

    /// It gives `None` for numbers that are no snapshot.
    pub fn restored(&[a, b, c, d, has_bag, low, high]: &[u64; 7]) -> Option<Self> {
        let dealt = u128::from(low) | u128::from(high) << 64;
        let count = (u128::BITS - dealt.leading_zeros()).div_ceil(3);
        let is_sound = has_bag < 2 && (0..count).all(|at| dealt >> (3 * at) & 7 != 0);
        is_sound.then(|| Self {
            generator: generator_of([a, b, c, d]),
            has_bag: has_bag == 1,
            foreign: None,
            dealt,
        })
    }

    /// The next piece.
    #[inline]
    pub fn draw(&mut self) -> Piece {
        if self.has_bag || self.dealt != 0 {
            return self.deal();
        }
        Piece::ALL[below(self.generator.next_u64(), 7)]
    }

    /// The next pieces, as [`draw`](Self::draw) gives them but faster.
    pub fn fill(&mut self, pieces: &mut [Piece]) {
        if self.has_bag || self.dealt != 0 {
            return pieces.fill_with(|| self.draw());
        }
        // A copy can stay in registers.
        let mut generator = self.generator.clone();
        pieces.fill_with(|| Piece::ALL[below(generator.next_u64(), 7)]);
        self.generator = generator;
    }

    fn deal(&mut self) -> Piece {
        if self.dealt == 0 {
            let mut bag = Piece::ALL;
            match &mut self.foreign {
                Some(foreign) => bag = foreign.bag(),
                None => (1..7)
                    .rev()
                    .for_each(|at| bag.swap(at, below(self.generator.next_u64(), at + 1))),
            }
            *self = self.clone().after(&bag);
        }
        let piece = Piece::ALL[(self.dealt & 7) as usize - 1];
        self.dealt >>= 3;
        piece
    }
}

impl Iterator for Randomizer {
    type Item = Piece;

    #[inline]
    fn next(&mut self) -> Option<Piece> {
        Some(self.draw())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn filling_gives_the_pieces_of_drawing() {
        for mut pieces in [Randomizer::uniform(1, 2), Randomizer::bag(1, 2)] {
            let (drawn, mut filled): (Vec<_>, _) =
                (pieces.clone().take(30).collect(), [Piece::I; 30]);
            filled.chunks_mut(9).for_each(|some| pieces.fill(some));
            assert_eq!(drawn, filled);
        }
    }

    #[test]
    fn pairs_of_pieces_are_uniform_across_neighbouring_games_and_seeds() {
        let mut counts = [0.0_f64; 49];
        for seed in 0..70 {
            for game in 0..700 {
                let mut pieces = Randomizer::uniform(seed, game);
                counts[pieces.draw() as usize * 7 + pieces.draw() as usize] += 1.0;
            }
        }
        let chi_square: f64 = counts.iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
        // 84 is the 99.9th percentile with 48 degrees of freedom.
        assert!(chi_square < 84.0, "{chi_square}");
    }
}
