//! Attacks that cross on their way through the network cancel each other.

use std::collections::{BTreeMap, VecDeque};

use super::file::Attack;

#[derive(Default)]
pub(super) struct Crossfire {
    targets: Vec<u64>,
    sent: u64,
    /// For each other player, the number and rows of each attack that they may not have seen yet.
    unseen: BTreeMap<u64, VecDeque<(u64, u32)>>,
}

impl Crossfire {
    pub(super) fn aim(&mut self, targets: &[u64]) {
        // A room has no more players than this.
        self.targets = targets.iter().copied().take(1000).collect();
    }

    pub(super) fn send(&mut self, rows: u32) {
        for &target in &self.targets {
            self.sent += 1;
            self.unseen.entry(target).or_default().push_back((self.sent, rows));
        }
    }

    /// The rows of an attack that get through.
    pub(super) fn receive(&mut self, attack: Attack) -> u32 {
        let (unseen, mut left) =
            (self.unseen.entry(attack.sender).or_default(), u32::from(attack.rows));
        while let Some((number, rows)) = unseen.front_mut() {
            let met = if *number > attack.seen { left.min(*rows) } else { 0 };
            (*rows, left) = (*rows - met, left - met);
            if *number > attack.seen && *rows > 0 {
                break;
            }
            unseen.pop_front();
        }
        left
    }
}
