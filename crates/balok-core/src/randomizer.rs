//! Seeded piece sequences.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use crate::lehmer::Lehmer;
use crate::{Dealing, Piece, Rules};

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
    dealing: Dealing,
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
        Self { generator, dealing: Dealing::UNIFORM, foreign: None, dealt: 0 }
    }

    /// The pieces of game number `game` under `seed`, each run of seven a shuffle of all seven.
    pub fn bag(seed: u64, game: u64) -> Self {
        Self::of(Dealing::BAG, seed, game)
    }

    /// The pieces of game number `game` under `seed`, dealt in some way.
    pub fn of(dealing: Dealing, seed: u64, game: u64) -> Self {
        Self { dealing, ..Self::uniform(seed, game) }
    }

    /// The same, as some rules deal them.
    pub fn under(rules: Rules, seed: u64, game: u64) -> Self {
        Self::of(rules.dealing(), seed, game)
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
        let left = (self.dealing == Dealing::BAG).then(|| self.dealt())?;
        (1..left.len()).all(|at| !left[..at].contains(&left[at])).then_some(left)
    }

    pub(crate) fn has_bag(&self) -> bool {
        self.dealing.has_bag
    }

    pub(crate) fn state(&self) -> [u8; 32] {
        self.generator.state()
    }

    pub(crate) fn from_state(state: [u8; 32], dealing: Dealing) -> Self {
        Self { generator: Xoshiro256PlusPlus::from_seed(state), dealing, foreign: None, dealt: 0 }
    }

    /// The bags that TETR.IO deals from a seed.
    pub(crate) fn of_tetrio(seed: u64) -> Self {
        Self { foreign: Some(Lehmer::new(seed)), ..Self::bag(0, 0) }
    }

    /// Where the sequence stands, as numbers.
    pub fn snapshot(&self) -> [u64; 7] {
        let [a, b, c, d] = words_of(&self.generator);
        [a, b, c, d, self.dealing.to_number(), self.dealt as u64, (self.dealt >> 64) as u64]
    }

    /// It gives `None` for numbers that are no snapshot.
    pub fn restored(&[a, b, c, d, dealing, low, high]: &[u64; 7]) -> Option<Self> {
        let dealt = u128::from(low) | u128::from(high) << 64;
        let count = (u128::BITS - dealt.leading_zeros()).div_ceil(3);
        let is_sound = (0..count).all(|at| dealt >> (3 * at) & 7 != 0);
        let (generator, dealing) = (generator_of([a, b, c, d]), Dealing::from_number(dealing)?);
        is_sound.then_some(Self { generator, dealing, foreign: None, dealt })
    }

    /// The next piece.
    #[inline]
    pub fn draw(&mut self) -> Piece {
        if self.dealing != Dealing::UNIFORM || self.dealt != 0 {
            return self.deal();
        }
        Piece::ALL[below(self.generator.next_u64(), 7)]
    }

    /// The next pieces, as [`draw`](Self::draw) gives them but faster.
    pub fn fill(&mut self, pieces: &mut [Piece]) {
        if self.dealing.has_bag || self.dealt != 0 {
            return pieces.fill_with(|| self.deal());
        }
        // A copy can stay in registers.
        let (mut generator, dealing) = (self.generator.clone(), self.dealing);
        match dealing.has_the_usual_pieces() {
            true => pieces.fill_with(|| Piece::ALL[below(generator.next_u64(), 7)]),
            false => {
                pieces.fill_with(|| dealing.piece(below(generator.next_u64(), dealing.count())))
            }
        }
        self.generator = generator;
    }

    fn open_a_bag(&mut self) {
        let mut room = [Piece::I; Dealing::MOST_PIECES];
        let bag = &mut room[..self.dealing.count()];
        match &mut self.foreign {
            Some(foreign) => bag.copy_from_slice(&foreign.bag()),
            None => {
                bag.iter_mut().zip(self.dealing.pieces()).for_each(|(slot, piece)| *slot = piece);
                for at in (1..bag.len()).rev() {
                    bag.swap(at, below(self.generator.next_u64(), at + 1));
                }
            }
        }
        *self = self.clone().after(bag);
    }

    #[inline]
    fn deal(&mut self) -> Piece {
        match (self.dealt, self.dealing.has_bag) {
            (0, true) => self.open_a_bag(),
            (0, false) => {
                return self.dealing.piece(below(self.generator.next_u64(), self.dealing.count()));
            }
            _ => {}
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
        for rules in ["classic", "modern", "classic,pieces=SZZ", "classic,pieces=IIOT,bag=yes"] {
            let mut pieces = Randomizer::under(rules.parse().unwrap(), 1, 2);
            assert_eq!(Randomizer::restored(&pieces.snapshot()).as_ref(), Some(&pieces));
            let (drawn, mut filled): (Vec<_>, _) =
                (pieces.clone().take(30).collect(), [Piece::I; 30]);
            filled.chunks_mut(9).for_each(|some| pieces.fill(some));
            assert_eq!(drawn, filled);
        }
    }

    #[test]
    fn a_letter_given_twice_comes_twice_as_often_and_a_bag_has_just_its_letters() {
        let dealt = |rules: &str| Randomizer::under(rules.parse().unwrap(), 1, 2).take(9000);
        let count = |piece| dealt("classic,pieces=ZSZ").filter(|&it| it == piece).count();
        assert!(
            (2850..3150).contains(&count(Piece::S)) && count(Piece::S) + count(Piece::Z) == 9000
        );
        let mut bags: Vec<Piece> = dealt("classic,pieces=LIIO,bag=yes").collect();
        assert_ne!(bags[..40], bags[40..80]);
        bags.chunks_mut(4).for_each(|bag| bag.sort_by_key(|&it| it as u8));
        assert_eq!(Piece::letters(&bags), "IIOL".repeat(2250));
        assert!(dealt("classic,bag=7").eq(dealt("modern")));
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
