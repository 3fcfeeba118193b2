//! Claims as words. Each is the part of a sentence that follows its subject.

use balok_core::Clear;

use super::claim::{Deed, Excuse, Fault, Prospect};
use crate::Narrator;

impl Narrator {
    pub(super) fn deed(&self, deed: Deed) -> String {
        match deed {
            Deed::Finishes => self.say("deed-finishes", &[]),
            Deed::BigClear { clear, sent, cancels } => {
                let id = if cancels { "deed-cancels" } else { "deed-big-clear" };
                self.counted(id, sent as usize, &[("clear", &self.named(clear))])
            }
            Deed::KeepsCombo { rows } => self.counted("deed-keeps-combo", rows, &[]),
            Deed::Digs { rows } => self.counted("deed-digs", rows, &[]),
            Deed::OpensHole { rows } => self.counted("deed-opens-hole", rows, &[]),
            Deed::Clears { rows } => self.counted("deed-clears", rows, &[]),
            Deed::FillsHole => self.say("deed-fills-hole", &[]),
            Deed::RoofsSlot => self.say("deed-roofs-slot", &[]),
            Deed::HasNoCleanPlace => self.say("deed-no-clean-place", &[]),
            Deed::Covers { cells, for_now: false } => self.counted("deed-covers", cells, &[]),
            Deed::Covers { cells, for_now: true } => {
                self.counted("deed-covers-for-now", cells, &[])
            }
            Deed::StaysLow => self.say("deed-stays-low", &[]),
            Deed::KeepsOffHole => self.say("deed-keeps-off-hole", &[]),
            Deed::LeavesNoHole => self.say("deed-no-hole", &[]),
        }
    }

    pub(super) fn prospect(&self, prospect: Prospect) -> String {
        let nth = |piece: usize| self.counted("pieces-later", piece - 1, &[]);
        let with =
            |id, clear, piece| self.say(id, &[("clear", &self.named(clear)), ("nth", &nth(piece))]);
        let within = |pieces| self.counted("next-pieces", pieces, &[]);
        match prospect {
            Prospect::Finish { piece } => self.say("prospect-finish", &[("nth", &nth(piece))]),
            Prospect::PerfectClear { pieces } => {
                self.say("prospect-perfect-clear", &[("within", &within(pieces))])
            }
            Prospect::PassesOver { pieces, why, is_later } => {
                let id =
                    if is_later { "prospect-plan-passes-over" } else { "prospect-passes-over" };
                self.counted(id, pieces, &[("why", &self.excuse(why))])
            }
            Prospect::Combo { pieces } => {
                self.say("prospect-combo", &[("within", &within(pieces))])
            }
            Prospect::KeepsSlot { clear, piece } => with("prospect-keeps-slot", clear, piece),
            Prospect::MakesSlot { clear, piece } => with("prospect-makes-slot", clear, piece),
            Prospect::KeepsWell { piece } => {
                self.say("prospect-keeps-well", &[("nth", &nth(piece))])
            }
            Prospect::Towards { mut clear, piece } => {
                // A perfect clear has a claim of its own, which is made wherever it holds.
                clear.perfect = false;
                with("prospect-towards", clear, piece)
            }
            Prospect::Digs { rows, pieces } => {
                self.counted("prospect-digs", rows, &[("within", &within(pieces))])
            }
            Prospect::Lowers { rows } => self.counted("prospect-lowers", rows, &[]),
            Prospect::SlotForLater => self.say("prospect-slot-for-later", &[]),
            Prospect::OpenWell => self.say("prospect-open-well", &[]),
            Prospect::Clears { rows, pieces } => {
                self.counted("prospect-clears", rows, &[("within", &within(pieces))])
            }
            Prospect::PlaceForEach => self.say("prospect-place-for-each", &[]),
            Prospect::PlaceFor(piece) => self.say("prospect-place-for", &[("piece", &piece)]),
        }
    }

    fn excuse(&self, excuse: Excuse) -> String {
        let id = match excuse {
            Excuse::Race => "excuse-race",
            Excuse::SeesOneMove => "excuse-one-move",
            Excuse::SendsMore => "excuse-sends-more",
            Excuse::LikesItsStack => "excuse-stack",
            Excuse::NotAmongItsPlans => "excuse-not-found",
            Excuse::DoesNotSay => "excuse-silent",
        };
        self.say(id, &[])
    }

    pub(super) fn fault(&self, fault: Fault) -> String {
        let against = |id, rows, better: usize| self.counted(id, rows, &[("better", &better)]);
        match fault {
            Fault::TopsOut => self.say("fault-tops-out", &[]),
            Fault::FinishesLater => self.say("fault-finishes-later", &[]),
            Fault::LosesPerfectClear { .. } => self.say("fault-loses-perfect-clear", &[]),
            Fault::SpoilsSlot => self.say("fault-spoils-slot", &[]),
            Fault::CoversWell => self.say("fault-covers-well", &[]),
            Fault::BuriesHole { opened } => self.counted("fault-buries-hole", opened, &[]),
            Fault::PassesUp(clear) => self.say("fault-passes-up", &[("clear", &self.named(clear))]),
            Fault::Covers { cells } => self.counted("fault-covers", cells, &[]),
            Fault::CoversForNow => self.say("fault-covers-for-now", &[]),
            Fault::StaysHigh => self.say("fault-stays-high", &[]),
            Fault::LetsGarbageIn => self.say("fault-lets-garbage-in", &[]),
            Fault::MissesFinish => self.say("fault-misses-finish", &[]),
            Fault::EndsBackToBack => self.say("fault-ends-back-to-back", &[]),
            Fault::EndsCombo => self.say("fault-ends-combo", &[]),
            Fault::Spends(piece) => self.say("fault-spends", &[("piece", &piece)]),
            Fault::ClearsFewer { rows } => self.counted("fault-clears-fewer", rows, &[]),
            Fault::NoPlaceFor(piece) => self.say("fault-no-place", &[("piece", &piece)]),
            Fault::NeedsAnI => self.say("fault-needs-an-i", &[]),
            Fault::SendsLess { rows, better } => {
                against("fault-sends-less", rows as usize, better as usize)
            }
            Fault::DigsLess { rows, better } => against("fault-digs-less", rows, better),
            Fault::NeedsTuck => self.say("fault-needs-tuck", &[]),
            Fault::HoleLater => self.say("fault-hole-later", &[]),
            Fault::Higher => self.say("fault-higher", &[]),
            Fault::Rougher => self.say("fault-rougher", &[]),
        }
    }

    pub(super) fn named(&self, clear: Clear) -> String {
        self.kind_of(clear).unwrap_or_default()
    }

    fn in_words(&self, count: usize) -> String {
        self.say("number", &[("n", &count)])
    }

    /// A message about a count, which it gets as `$n` and, in words, as `$ns`.
    pub(super) fn counted(&self, id: &str, n: usize, others: &[(&str, &dyn ToString)]) -> String {
        self.say(id, &[&[("n", &n as _), ("ns", &self.in_words(n) as _)], others].concat())
    }
}
