//! TETR.IO's random numbers. Its replays hold a seed and no pieces, so reading one takes them.

use std::num::NonZeroU32;

use crate::Piece;

const MODULUS: u64 = 2_147_483_647;

/// Park and Miller's "minimal standard" generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lehmer(NonZeroU32);

impl Lehmer {
    /// A generator's [state](Self::state) is also the seed that goes on from there.
    pub(crate) fn new(seed: u64) -> Self {
        // From 0 it would never move.
        const LAST: NonZeroU32 = NonZeroU32::new(MODULUS as u32 - 1).unwrap();
        Self(NonZeroU32::new((seed % MODULUS) as u32).unwrap_or(LAST))
    }

    pub(crate) fn state(self) -> u64 {
        self.0.get().into()
    }

    /// The next number, from `0..bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        *self = Self::new(self.state() * 16_807);
        let fraction = (self.state() - 1) as f64 / (MODULUS - 1) as f64;
        (fraction * bound as f64) as usize
    }

    pub(crate) fn bag(&mut self) -> [Piece; 7] {
        let mut bag = [Piece::Z, Piece::L, Piece::O, Piece::S, Piece::I, Piece::J, Piece::T];
        (1..7).rev().for_each(|at| bag.swap(at, self.below(at + 1)));
        bag
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_meets_the_check_that_park_and_miller_give() {
        let mut generator = Lehmer::new(1);
        (0..10_000).for_each(|_| _ = generator.below(2));
        assert_eq!(generator.state(), 1_043_618_065);
    }
}
