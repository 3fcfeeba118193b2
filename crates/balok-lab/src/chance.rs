//! Random numbers that depend only on a seed and on what they are for, never on the thread.

use rand::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// What a stream is for. No two purposes share a stream, and so none shares a simulation's games.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Training = 1,
    Calibration,
    Tuning,
    TuningGames,
    TuningCheck,
    Splitting,
    SplittingPieces,
    Sparring,
    Verifying,
    Lowering,
    Suggesting,
    Exercises,
}

/// A seed of its own for one purpose and one round of it.
pub(crate) fn derived(seed: u64, purpose: Purpose, round: u64) -> u64 {
    let scramble = |value: u64| SplitMix64::seed_from_u64(value).next_u64();
    scramble(scramble(scramble(seed) ^ purpose as u64) ^ round)
}

pub(crate) fn stream(seed: u64, purpose: Purpose, round: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(derived(seed, purpose, round))
}
