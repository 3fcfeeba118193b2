//! What the fault of a judged move says about it.

use balok_core::Spin;

use super::claim::{Claim, Deed, Fault};
use super::{Author, Plan, faults, merits, sights, speaks_plainly};
use crate::{Grade, Habit, Judgement};

impl Judgement {
    /// The habit behind the move's plainest fault, if it is not the best and has one.
    pub fn habit(&self) -> Option<Habit> {
        self.fault()?.habit()
    }

    /// Whether it is the best, or good and with no fault but for a slightly other surface or one that is far off.
    pub fn is_sound(&self) -> bool {
        self.grade <= Grade::Good
            && self.fault().is_none_or(|it| it.is_of_the_outline() || it.is_far_off())
    }

    /// Whether it makes a hole that one of the coach's best few, one shift or one turn away, does not.
    pub fn is_a_misdrop(&self) -> bool {
        let plan = |index| Plan::of_candidate(Author::Coach, &self.decision, index);
        let Some(own) = self.played.and_then(plan) else { return false };
        let is_meant = |other: Plan| {
            let [a, b] = [&own, &other].map(|it| it.first().landing.placement);
            let (is_turned, shifts) =
                (a.rotation() != b.rotation(), a.column().abs_diff(b.column()));
            // A turn can move a piece's left edge by a column.
            a.piece() == b.piece()
                && (shifts == 1 || (is_turned && shifts == 0))
                && sights::new_holes(&other).is_empty()
        };
        let mut best_few = self.decision.ranking().iter().take(3).filter_map(|&at| plan(at));
        self.makes_a_hole() && best_few.any(is_meant)
    }

    pub(crate) fn makes_a_hole(&self) -> bool {
        matches!(self.fault(), Some(Fault::Covers { .. } | Fault::CoversWell | Fault::CoversForNow))
    }

    /// Whether there is something to point to. A bot that speaks for itself always has its own words.
    pub(crate) fn has_a_plain_fault(&self) -> bool {
        if !speaks_plainly(&self.decision) {
            return true;
        }
        let Some(fault) = self.fault().filter(|fault| !fault.is_far_off()) else { return false };
        // A striker weighs so much else that the surface is seldom its reason. And where its own move
        // makes a hole, it counts on a way out that a person would not.
        let better =
            self.better().and_then(|at| Plan::of_candidate(Author::Coach, &self.decision, at));
        let is_a_trick = better.is_some_and(|it| {
            let is_for_a_t_spin = it
                .find(|clear| clear.lines > 0)
                .is_some_and(|at| it.step(at).clear.spin == Spin::Full);
            match merits::deed(&it).fact {
                Deed::Covers { .. } => true,
                Deed::RoofsSlot => !is_for_a_t_spin,
                _ => false,
            }
        });
        match fault {
            _ if !self.decision.bot().method().has_a_budget() => true,
            Fault::TopsOut => true,
            Fault::Higher | Fault::Rougher | Fault::NoPlaceFor(_) | Fault::CoversForNow => false,
            Fault::BuriesHole { opened } if sights::minds_big_clears(self.decision.position()) => {
                (1..=faults::PIECES_OF_A_QUICK_FIX).contains(&opened) && !is_a_trick
            }
            _ => !is_a_trick,
        }
    }

    fn fault(&self) -> Option<Fault> {
        let plan = |index| Plan::of_candidate(Author::Coach, &self.decision, index);
        let better = plan(self.better().filter(|_| self.sequel.is_none())?)?;
        match self.played.and_then(plan) {
            Some(own) => Some(fault_of(self, &own, &better)?.fact),
            None => Some(Fault::TopsOut),
        }
    }
}

pub(super) fn fault_of(judgement: &Judgement, own: &Plan, better: &Plan) -> Option<Claim<Fault>> {
    let verdict = judgement.decision.verdict(judgement.better()?, judgement.played?);
    faults::fault(own, better, &verdict).filter(|_| !judgement.decision.is_hopeless())
}
