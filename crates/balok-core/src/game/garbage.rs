//! Rows that another player has sent, on their way up.

use std::collections::VecDeque;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::Randomizer;
use crate::randomizer::below;

/// The milliseconds that an attack waits before it can rise.
const DELAY: u64 = 500;

/// In how many of ten rows within an attack the hole moves.
const MESSINESS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Garbage {
    /// Each attack's rows, and when they are ready. Oldest first.
    attacks: VecDeque<(u32, u64)>,
    chance: Xoshiro256PlusPlus,
    width: usize,
    hole: usize,
}

impl Garbage {
    /// The holes follow from the pieces' seed, so a replay need not store them.
    pub(super) fn new(pieces: &Randomizer, width: usize) -> Self {
        let mut chance = Xoshiro256PlusPlus::from_seed(pieces.state());
        chance.jump();
        let hole = below(chance.next_u64(), width);
        Self { attacks: VecDeque::new(), chance, width, hole }
    }

    pub(super) fn pending(&self) -> u32 {
        self.attacks.iter().fold(0, |all, &(rows, _)| all.saturating_add(rows))
    }

    pub(super) fn receive(&mut self, rows: u32, now: u64) {
        self.attacks.extend((rows > 0).then_some((rows, now + DELAY)));
    }

    /// Sets an attack against the pending rows, oldest first, and gives what is left of it.
    pub(super) fn cancel(&mut self, mut attack: u32) -> u32 {
        for (rows, _) in &mut self.attacks {
            let cancelled = attack.min(*rows);
            (*rows, attack) = (*rows - cancelled, attack - cancelled);
        }
        self.attacks.retain(|&(rows, _)| rows > 0);
        attack
    }

    /// Takes the attacks that are ready, and gives the hole of each row, up to `most` rows.
    pub(super) fn rising(&mut self, now: u64, most: usize) -> Vec<usize> {
        let mut holes = Vec::new();
        while let Some(&(rows, _)) = self.attacks.front().filter(|&&(_, ready)| ready <= now) {
            self.attacks.pop_front();
            for row in (0..rows).take(most - holes.len()) {
                let moves = row == 0 || below(self.chance.next_u64(), 10) < MESSINESS;
                holes.push(if moves { self.moved_hole() } else { self.hole });
            }
        }
        holes
    }

    pub(super) fn moved_hole(&mut self) -> usize {
        self.hole = (self.hole + 1 + below(self.chance.next_u64(), self.width - 1)) % self.width;
        self.hole
    }
}
