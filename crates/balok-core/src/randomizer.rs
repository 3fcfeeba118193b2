//! Seeded piece sequences.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use crate::Piece;

/// An endless sequence of pieces. It is the same on every machine and in every release.
///
/// ```
/// use balok_core::Randomizer;
///
/// let first: String = Randomizer::uniform(0, 0).take(20).map(|piece| piece.letter()).collect();
/// assert_eq!(first, "SJZLZLSTJZOJSSLZLLIJ");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Randomizer {
    generator: Xoshiro256PlusPlus,
}

impl Randomizer {
    /// The pieces of game number `game` under `seed`, each drawn uniformly and independently.
    pub fn uniform(seed: u64, game: u64) -> Self {
        // Scrambled first, so that game 1 of seed 0 is not game 0 of seed 1.
        let series = SplitMix64::seed_from_u64(seed).next_u64();
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(series.wrapping_add(game)) }
    }

    pub(crate) fn state(&self) -> [u8; 32] {
        self.generator.state()
    }

    pub(crate) fn from_state(state: [u8; 32]) -> Self {
        Self { generator: Xoshiro256PlusPlus::from_seed(state) }
    }

    /// The next piece.
    #[inline]
    pub fn draw(&mut self) -> Piece {
        // Scaling 64 bits to 0..7 favours no piece by more than 2^-61.
        Piece::ALL[((u128::from(self.generator.next_u64()) * 7) >> 64) as usize]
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
