//! Pieces for boards that are copied. Copies share what is left of their bag, and not its order.

use balok_core::{Dealing, Piece, Randomizer};
use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::chance::{Purpose, derived, stream};

/// A bit for each of a dealing's pieces that is still in the bag.
pub(super) type Bag = u32;

pub(super) struct Dealer {
    dealing: Dealing,
    randomizer: Randomizer,
    random: Xoshiro256PlusPlus,
}

impl Dealer {
    pub(super) fn new(dealing: Dealing, seed: u64, repeat: u64) -> Self {
        let randomizer =
            Randomizer::of(dealing, derived(seed, Purpose::SplittingPieces, 0), repeat);
        Self { dealing, randomizer, random: stream(seed, Purpose::SplittingPieces, repeat + 1) }
    }

    /// An empty bag is filled first.
    #[inline]
    pub(super) fn draw(&mut self, bag: &mut Bag) -> Piece {
        if !self.dealing.has_bag() {
            return self.randomizer.draw();
        }
        if *bag == 0 {
            *bag = (1 << self.dealing.pieces().len()) - 1;
        }
        let mut left = self.dealing.pieces().enumerate().filter(|(at, _)| *bag >> at & 1 == 1);
        let lot = self.random.random_range(0..bag.count_ones());
        let (at, piece) = left.nth(lot as usize).expect("so many are left");
        *bag &= !(1 << at);
        piece
    }
}
