//! Rows that another player has sent, on their way up.

use std::collections::VecDeque;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::lehmer::Lehmer;
use crate::randomizer::{below, generator_of, words_of};
use crate::rules::{GarbageRules, Holes};
use crate::{Randomizer, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Garbage {
    /// Without them, nothing is received.
    rules: Option<GarbageRules>,
    /// Each attack's rows, and when they are ready. Oldest first.
    attacks: VecDeque<(u32, u64)>,
    /// The rows that have gone to the other player in the opener.
    pub(crate) sent: u64,
    chance: Xoshiro256PlusPlus,
    /// In a game from TETR.IO, this places the holes instead.
    foreign: Option<Lehmer>,
    width: usize,
    hole: Option<usize>,
}

impl Garbage {
    /// The holes follow from the pieces' seed, so a replay need not store them.
    pub(crate) fn new(rules: Rules, pieces: &Randomizer) -> Self {
        let mut chance = Xoshiro256PlusPlus::from_seed(pieces.state());
        chance.jump();
        let (width, foreign) = (rules.size().width(), pieces.foreign);
        let hole = foreign.is_none().then(|| below(chance.next_u64(), width));
        Self {
            rules: rules.garbage,
            attacks: VecDeque::new(),
            sent: 0,
            chance,
            foreign,
            width,
            hole,
        }
    }

    pub(crate) fn add_to_snapshot(&self, numbers: &mut Vec<u64>) {
        numbers.extend(words_of(&self.chance));
        numbers.push(self.hole.unwrap_or(0) as u64);
        numbers.extend(self.attacks.iter().flat_map(|&(rows, ready)| [rows.into(), ready]));
    }

    pub(crate) fn restore(&mut self, numbers: &[u64]) -> Option<()> {
        let (&[a, b, c, d, hole], attacks) = numbers.split_first_chunk()?;
        let (attacks, []) = attacks.as_chunks() else { return None };
        (self.chance, self.hole) = (generator_of([a, b, c, d]), Some(hole as usize % self.width));
        self.attacks = attacks.iter().map(|&[rows, ready]| (rows as u32, ready)).collect();
        Some(())
    }

    pub(crate) fn pending(&self) -> u32 {
        self.attacks.iter().fold(0, |all, &(rows, _)| all.saturating_add(rows))
    }

    /// Takes an attack that is ready after the rules' own delay.
    pub(crate) fn receive(&mut self, rows: u32, now: u64) {
        self.receive_ready_at(rows, now + self.rules.map_or(0, |rules| rules.delay.into()));
    }

    pub(crate) fn receive_ready_at(&mut self, rows: u32, ready: u64) {
        if self.rules.is_some() && rows > 0 {
            self.attacks.push_back((rows, ready));
        }
    }

    /// Sets an attack against the pending rows, oldest first, and gives what is left of it.
    /// So many `pieces` were placed before the one that makes it.
    pub(crate) fn cancel(&mut self, attack: u32, pieces: u64) -> u32 {
        let Some(rules) = self.rules.filter(|_| attack > 0) else { return 0 };
        let pending = self.pending();
        let is_opener = pieces < rules.opener.into();
        let is_doubled = is_opener && u64::from(pending) >= self.sent;
        let mut power = if is_doubled { 2 * attack } else { attack };
        while let Some((rows, _)) = self.attacks.front_mut().filter(|_| power > 0) {
            let cancelled = power.min(*rows);
            (*rows, power) = (*rows - cancelled, power - cancelled);
            self.drop_oldest_if_spent(rules.holes);
        }
        let left = attack.saturating_sub(pending);
        self.sent += if is_opener { left.into() } else { 0 };
        left
    }

    /// Takes up to `most` rows of the attacks that are ready, and gives the hole of each.
    pub(crate) fn rising(&mut self, now: u64, most: usize) -> Vec<usize> {
        let (mut holes, mut is_first_row) = (Vec::new(), true);
        let Some(rules) = self.rules else { return holes };
        while let Some((rows, _)) =
            self.attacks.front_mut().filter(|(_, ready)| *ready <= now && holes.len() < most)
        {
            *rows -= 1;
            holes.push(self.next_hole(rules.holes, is_first_row));
            is_first_row = self.drop_oldest_if_spent(rules.holes);
        }
        holes
    }

    fn next_hole(&mut self, holes: Holes, is_first_row: bool) -> usize {
        match (holes, self.hole) {
            (Holes::Wandering { moves_in_ten }, Some(hole)) => {
                let moves = is_first_row || self.below(10) < moves_in_ten.into();
                if moves { self.moved_hole() } else { hole }
            }
            (Holes::OneAnAttack, Some(hole)) => {
                self.skip_a_draw();
                hole
            }
            (_, None) => self.any_hole(),
        }
    }

    fn drop_oldest_if_spent(&mut self, holes: Holes) -> bool {
        let is_spent = self.attacks.front().is_some_and(|&(rows, _)| rows == 0);
        if is_spent {
            self.attacks.pop_front();
            if holes == Holes::OneAnAttack {
                self.skip_a_draw();
                self.any_hole();
            }
        }
        is_spent
    }

    /// TETR.IO draws whether the hole moves, even where the answer is certain. Its later holes
    /// depend on that.
    fn skip_a_draw(&mut self) {
        self.below(1);
    }

    fn any_hole(&mut self) -> usize {
        let column = self.below(self.width);
        *self.hole.insert(column)
    }

    pub(crate) fn moved_hole(&mut self) -> usize {
        let column = (self.hole.unwrap_or(0) + 1 + self.below(self.width - 1)) % self.width;
        *self.hole.insert(column)
    }

    fn below(&mut self, bound: usize) -> usize {
        match &mut self.foreign {
            Some(foreign) => foreign.below(bound),
            None => below(self.chance.next_u64(), bound),
        }
    }
}
