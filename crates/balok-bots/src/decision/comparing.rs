//! Comparing one candidate with another. This is all that a presenter needs of any kind of bot.

use std::cmp::Ordering;

use super::Decision;
use crate::candidate::{Candidate, Criterion, Loss, Share, Verdict};
use crate::method::Shortfall;

impl Decision {
    /// What the bot compares moves on, the most important first where they have an order. A bot that
    /// gives only a score or a risk has none.
    pub fn criteria(&self) -> Vec<Criterion<'_>> {
        self.bot.method().criteria()
    }

    /// How the bot rates candidate `a` against `b`. `Greater` is better.
    pub fn compare(&self, a: usize, b: usize) -> Ordering {
        self.candidates[a].standing.compare(&self.candidates[b].standing)
    }

    /// Why the bot rates candidate `a` as it does against `b`. It is a tie only if it rates them alike.
    pub fn verdict(&self, a: usize, b: usize) -> Verdict {
        let (a, b) = (&self.candidates[a], &self.candidates[b]);
        if a.standing.compare(&b.standing).is_eq() {
            return Verdict::Tie;
        }
        let finish = |it: &Candidate| it.finishes.then_some(it.plan.len());
        if finish(a) != finish(b) {
            return Verdict::Goal;
        }
        if a.plan.len() != b.plan.len() {
            let shorter = if a.plan.len() < b.plan.len() { a } else { b };
            return if shorter.tops_out { Verdict::TopsOut } else { Verdict::Pruned };
        }
        self.bot.method().way().verdict(a, b)
    }

    /// The weighted criteria that make the verdict, the most in favour of `a` first.
    pub fn shares(&self, a: usize, b: usize) -> Vec<Share<'_>> {
        if !matches!(self.verdict(a, b), Verdict::Sum | Verdict::Aspects | Verdict::Future) {
            return Vec::new();
        }
        let share = |criterion| {
            let values = [a, b].map(|at| Criterion::value(criterion, &self.candidates[at]));
            Share { criterion, values, advantage: criterion.worth_of(values[0] - values[1]) }
        };
        let mut shares: Vec<Share<'_>> = self.criteria().into_iter().map(share).collect();
        shares.retain(|share| share.advantage != 0.0);
        shares.sort_by(|a, b| b.advantage.total_cmp(&a.advantage));
        shares
    }

    /// The criterion that does most to put `winner` ahead of `loser`, if any does.
    pub fn deciding(&self, winner: usize, loser: usize) -> Option<Criterion<'_>> {
        match self.verdict(winner, loser) {
            Verdict::Priority(priority, _) => Some(Criterion::Priority(priority)),
            Verdict::OwnPriority(place) => self.criteria().get(place).copied(),
            Verdict::Sum | Verdict::Aspects => {
                self.shares(winner, loser).first().map(|share| share.criterion)
            }
            _ => None,
        }
    }

    /// How much worse candidate `played` is than `best`.
    pub fn loss(&self, best: usize, played: usize) -> Loss {
        self.bot.method().way().loss(Shortfall {
            position: &self.position,
            candidates: &self.candidates,
            best: &self.candidates[best],
            played: &self.candidates[played],
            verdict: self.verdict(best, played),
        })
    }
}
