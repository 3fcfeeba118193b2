//! Holding one candidate against another. This is all that a presenter needs of any kind of bot.

use std::cmp::Ordering;

use super::{Candidate, Criterion, Decision, Loss, Share, Verdict};
use crate::short_sort::ShortSort;

impl Decision {
    /// What the bot compares moves on, the most important first where they have an order. A bot that
    /// gives only a score or a risk has none.
    pub fn criteria(&self) -> Vec<Criterion<'_>> {
        self.bot.method().criteria()
    }

    /// How the bot rates candidate `a` against `b`. `Greater` is better.
    pub fn compare(&self, a: usize, b: usize) -> Ordering {
        self.candidates[a].standing.cmp(&self.candidates[b].standing)
    }

    /// Why the bot rates candidate `a` as it does against `b`. It is a tie only if it rates them alike.
    pub fn verdict(&self, a: usize, b: usize) -> Verdict {
        let (a, b) = (&self.candidates[a], &self.candidates[b]);
        if a.standing == b.standing {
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
        self.bot.method().way().verdict(a, b).unwrap_or(Verdict::Preferred)
    }

    /// The weighted criteria that make the verdict, the most in favour of `a` first.
    pub fn shares(&self, a: usize, b: usize) -> Vec<Share<'_>> {
        let advantages: Vec<(&str, f64)> = match self.verdict(a, b) {
            Verdict::Terms(terms) => {
                terms.iter().map(|it| (it.feature.name(), it.advantage)).collect()
            }
            Verdict::Aspects(gains) | Verdict::Future(gains) => {
                gains.iter().map(|it| (it.aspect.name(), it.advantage)).collect()
            }
            Verdict::Sum => {
                let term = |it: Criterion<'_>| {
                    let difference = it.value(&self.candidates[a]) - it.value(&self.candidates[b]);
                    it.weight().unwrap_or(0.0) * difference
                };
                let mut terms: Vec<_> =
                    self.criteria().into_iter().map(|it| (it.name(), term(it))).collect();
                terms.retain(|&(_, advantage)| advantage != 0.0);
                terms.short_sort_by(|a, b| b.1.total_cmp(&a.1));
                terms
            }
            _ => return Vec::new(),
        };
        let criteria = self.criteria();
        let share = |(name, advantage)| {
            let criterion = *criteria.iter().find(|criterion| criterion.name() == name)?;
            let values = [a, b].map(|at| criterion.value(&self.candidates[at]));
            Some(Share { criterion, values, advantage })
        };
        advantages.into_iter().filter_map(share).collect()
    }

    /// The criterion that does most to put `winner` ahead of `loser`, if any does.
    pub fn deciding(&self, winner: usize, loser: usize) -> Option<Criterion<'_>> {
        match self.verdict(winner, loser) {
            Verdict::Priority(priority, _) => Some(Criterion::Priority(priority)),
            Verdict::Aim(place) => self.criteria().get(place).copied(),
            Verdict::Terms(_) | Verdict::Aspects(_) | Verdict::Sum => {
                self.shares(winner, loser).first().map(|share| share.criterion)
            }
            _ => None,
        }
    }

    /// How much worse candidate `played` is than `best`.
    pub fn loss(&self, best: usize, played: usize) -> Loss {
        self.bot.method().way().loss(self, best, played)
    }
}
