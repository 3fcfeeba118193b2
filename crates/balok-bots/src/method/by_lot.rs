//! Choosing at random, as a baseline that any idea should beat.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{Question, Ranking, WayOfChoosing};
use crate::candidate::{Candidate, Standing};

pub(super) struct ByLot;

impl WayOfChoosing for ByLot {
    /// The lots are drawn from the position, so a seed's games come out the same on any thread.
    fn rank(&self, Question { position, moves, .. }: Question<'_, '_>) -> Ranking {
        let mix = |so_far: u64, more: &u64| SplitMix64::seed_from_u64(so_far ^ more).next_u64();
        let seed = position.board().columns().iter().fold(mix(position.queue()[0] as u64, &0), mix);
        let mut lots = SplitMix64::seed_from_u64(seed);
        let candidate = |landing| {
            let mut candidate = Candidate::measured_fast(position, landing);
            candidate.standing = Standing::new(1, [f64::from(lots.next_u32())]);
            candidate
        };
        Ranking::of(moves.into_iter().map(candidate).collect())
    }

    fn name(&self) -> &'static str {
        "random"
    }
}
