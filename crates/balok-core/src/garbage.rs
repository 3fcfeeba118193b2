//! Rows that another player has sent, on their way up.

use std::collections::VecDeque;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::randomizer::{below, generator_of, words_of};
use crate::rules::GarbageRules;
use crate::{Randomizer, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Garbage {
    /// Without them, nothing is received.
    rules: Option<GarbageRules>,
    /// Each attack's rows, and when they are ready. Oldest first.
    attacks: VecDeque<(u32, u64)>,
    chance: Xoshiro256PlusPlus,
    width: usize,
    hole: usize,
}

impl Garbage {
    /// The holes follow from the pieces' seed, so a replay need not store them.
    pub(crate) fn new(rules: Rules, pieces: &Randomizer) -> Self {
        let width = rules.size().width();
        let mut chance = Xoshiro256PlusPlus::from_seed(pieces.state());
        chance.jump();
        let hole = below(chance.next_u64(), width);
        Self { rules: rules.garbage, attacks: VecDeque::new(), chance, width, hole }
    }

    pub(crate) fn add_to_snapshot(&self, numbers: &mut Vec<u64>) {
        numbers.extend(words_of(&self.chance));
        numbers.push(self.hole as u64);
        numbers.extend(self.attacks.iter().flat_map(|&(rows, ready)| [rows.into(), ready]));
    }

    pub(crate) fn restore(&mut self, numbers: &[u64]) -> Option<()> {
        let (&[a, b, c, d, hole], attacks) = numbers.split_first_chunk()?;
        let (attacks, []) = attacks.as_chunks() else { return None };
        (self.chance, self.hole) = (generator_of([a, b, c, d]), hole as usize % self.width);
        self.attacks = attacks.iter().map(|&[rows, ready]| (rows as u32, ready)).collect();
        Some(())
    }

    pub(crate) fn pending(&self) -> u32 {
        self.attacks.iter().fold(0, |all, &(rows, _)| all.saturating_add(rows))
    }

    pub(crate) fn receive(&mut self, rows: u32, now: u64) {
        if let Some(rules) = self.rules.filter(|_| rows > 0) {
            self.attacks.push_back((rows, now + u64::from(rules.delay)));
        }
    }

    /// Sets an attack against the pending rows, oldest first, and gives what is left of it.
    pub(crate) fn cancel(&mut self, mut attack: u32) -> u32 {
        for (rows, _) in &mut self.attacks {
            let cancelled = attack.min(*rows);
            (*rows, attack) = (*rows - cancelled, attack - cancelled);
        }
        self.attacks.retain(|&(rows, _)| rows > 0);
        attack
    }

    /// Takes the attacks that are ready, and gives the hole of each row, up to `most` rows.
    pub(crate) fn rising(&mut self, now: u64, most: usize) -> Vec<usize> {
        let mut holes = Vec::new();
        let moves_in_ten = self.rules.map_or(0, |rules| rules.hole_moves_in_ten).into();
        while let Some(&(rows, _)) = self.attacks.front().filter(|&&(_, ready)| ready <= now) {
            self.attacks.pop_front();
            for row in (0..rows).take(most - holes.len()) {
                let moves = row == 0 || below(self.chance.next_u64(), 10) < moves_in_ten;
                holes.push(if moves { self.moved_hole() } else { self.hole });
            }
        }
        holes
    }

    pub(crate) fn moved_hole(&mut self) -> usize {
        self.hole = (self.hole + 1 + below(self.chance.next_u64(), self.width - 1)) % self.width;
        self.hole
    }
}
