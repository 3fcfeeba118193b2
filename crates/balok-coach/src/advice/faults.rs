//! What goes wrong after a move that does not after a better one. The gravest thing that is true is said.

use balok_bots::{Goal, Verdict};
use balok_core::{Clear, PerfectClear, Piece, Spin};

use super::claim::{Claim, Fault, about, plainly};
use super::merits::{attack, is_roof_of_a_slot};
use super::plan::Plan;
use super::sights::{self, goal, minds_big_clears};

/// A move, and a better one from the same position.
#[derive(Clone, Copy)]
struct Pair<'a> {
    own: &'a Plan,
    better: &'a Plan,
}

type Found = Option<Claim<Fault>>;

/// `verdict` is the coach's on the two. The cells are of the first plan.
pub(super) fn fault(own: &Plan, better: &Plan, verdict: &Verdict) -> Found {
    if *verdict == Verdict::TopsOut {
        return about(Fault::TopsOut, 1, sights::peak(own.next_board()));
    }
    let looks = [
        Pair::at_the_goal,
        Pair::at_the_slot,
        Pair::at_holes,
        Pair::at_danger,
        Pair::at_chains,
        Pair::at_the_piece,
        Pair::at_the_dig,
        Pair::at_the_surface,
        Pair::at_the_plans,
        Pair::at_the_outline,
    ];
    looks.into_iter().find_map(|look| look(Pair { own, better }))
}

impl Pair<'_> {
    fn at_the_goal(self) -> Found {
        let Self { own, better } = self;
        let is_race = goal(own.start()).is_some_and(Goal::is_race);
        if let Some(pieces) = better.pieces_to_goal().filter(|_| is_race) {
            let is_later = own.pieces_to_goal().is_none_or(|own| own > pieces);
            let fault = if pieces == 1 { Fault::MissesFinish } else { Fault::FinishesLater };
            return plainly(fault).filter(|_| is_later && own.steps().len() >= pieces);
        }
        better
            .find(|clear| clear.perfect)
            .filter(|_| !is_race && !own.first().clear.perfect && !better.lets_garbage_in())?;
        plainly(Fault::LosesPerfectClear)
            .filter(|_| own.after(1).perfect_clear() == PerfectClear::Impossible)
    }

    fn at_the_slot(self) -> Found {
        let cells =
            sights::slot(self.own.start()).filter(|_| minds_big_clears(self.own.start()))?;
        let has_it = |plan: &Plan| {
            plan.first().clear.spin == Spin::Full && plan.first().clear.lines > 0
                || sights::slot(plan.after(1)).is_some()
        };
        about(Fault::SpoilsSlot, 0, cells).filter(|_| has_it(self.better) && !has_it(self.own))
    }

    fn at_holes(self) -> Found {
        let Self { own, better } = self;
        let made = sights::new_holes(own);
        if made.len() <= sights::new_holes(better).len() || is_roof_of_a_slot(own) {
            return None;
        }
        let is_in = |(x, rows): (usize, std::ops::Range<usize>)| {
            made.iter().any(|&hole| own.traced_back(1, hole) == (x, rows.start))
        };
        match sights::wells(own.start().board()).into_iter().any(is_in) {
            true => about(Fault::CoversWell, 1, made),
            false => about(Fault::Covers { cells: made.len() }, 1, made),
        }
    }

    fn at_danger(self) -> Found {
        let [own, better] = [self.own, self.better].map(|plan| plan.after(1));
        if sights::is_near_the_top(own, 0)
            && own.board().stack_height() > better.board().stack_height()
        {
            return about(Fault::StaysHigh, 1, sights::peak(own.board()));
        }
        plainly(Fault::LetsGarbageIn).filter(|_| own.incoming() > better.incoming())
    }

    fn at_chains(self) -> Found {
        let before = Some(self.own.start()).filter(|start| minds_big_clears(start))?.streak();
        let [own, better] = [self.own, self.better].map(|plan| plan.after(1).streak());
        if before.back_to_back
            && !own.back_to_back
            && self.better.end().streak().back_to_back
            && better.back_to_back
        {
            return plainly(Fault::EndsBackToBack);
        }
        plainly(Fault::EndsCombo)
            .filter(|_| before.combo >= 2 && own.combo == 0 && better.combo > 0)
    }

    /// A T or an I that the better plan makes a big clear with.
    fn at_the_piece(self) -> Found {
        let (step, piece) = (self.own.first(), self.own.first().landing.piece());
        let is_its_clear = |clear: &Clear| match piece {
            Piece::T => clear.spin == Spin::Full && clear.spun.is_none() && clear.lines > 0,
            Piece::I => clear.lines == 4,
            _ => false,
        };
        let count = |plan: &Plan| plan.steps().iter().filter(|it| is_its_clear(&it.clear)).count();
        let is_spent = !step.clear.is_difficult() && count(self.better) > count(self.own);
        plainly(Fault::Spends(piece)).filter(|_| is_spent && minds_big_clears(&step.position))
    }

    fn at_the_dig(self) -> Found {
        let is_on_hole = |plan: &Plan| {
            let (x, y) = sights::next_hole(plan.start())?;
            let cleared: Vec<usize> =
                plan.start().board().rows_completed_by(plan.first().landing.placement).collect();
            let stays_above =
                |cell: &(usize, usize)| cell.0 == x && cell.1 > y && !cleared.contains(&cell.1);
            let cells = plan.first().landing.placement.coordinates();
            (cells.iter().any(stays_above) && !cells.contains(&(x, y))).then_some((x, y))
        };
        // Under an overhang it may be a slot, which is built on by design.
        let is_slot = |hole: &_| sights::slot(self.own.start()).is_some_and(|it| it.contains(hole));
        if let Some(hole) =
            is_on_hole(self.own).filter(|it| is_on_hole(self.better).is_none() && !is_slot(it))
        {
            return about(Fault::BuriesHole, 0, [hole]);
        }
        let [rows, better] = [self.own, self.better].map(|plan| plan.first().clear.lines);
        let is_wanted =
            !minds_big_clears(self.own.start()) || self.better.first().clear.is_difficult();
        plainly(Fault::ClearsFewer { rows }).filter(|_| rows < better && is_wanted)
    }

    fn at_the_surface(self) -> Found {
        let [own, better] = [self.own, self.better].map(|plan| plan.after(1));
        // Without a preview, any piece may be the next.
        let coming = if own.queue().is_empty() {
            &Piece::ALL
        } else {
            &own.queue()[..own.queue().len().min(2)]
        };
        let has_no_place = |&&piece: &&Piece| {
            !sights::has_clean_place(own, piece) && sights::has_clean_place(better, piece)
        };
        if let Some(&piece) = coming.iter().find(has_no_place) {
            return plainly(Fault::NoPlaceFor(piece));
        }
        let (before, wells) = (sights::wells(self.own.start().board()), sights::wells(own.board()));
        // One well is how a stack for quads is built.
        let most = sights::wells(better.board()).len().max(minds_big_clears(own).into());
        let new = wells.iter().find(|well| before.iter().all(|old| old.0 != well.0))?;
        about(Fault::NeedsAnI, 1, sights::cells_of(new.clone())).filter(|_| wells.len() > most)
    }

    /// What the best plans after the two come to.
    fn at_the_plans(self) -> Found {
        let Self { own, better } = self;
        let is_drop =
            |plan: &Plan| plan.start().board().is_straight_drop(plan.first().landing.placement);
        if goal(own.start()) == Some(Goal::Sprint) && !is_drop(own) && is_drop(better) {
            return plainly(Fault::NeedsTuck);
        }
        let moves = Some(own.steps().len()).filter(|&it| it > 1 && it == better.steps().len())?;
        let (sent, dug) =
            ([own, better].map(attack), [own, better].map(|it| sights::dug(it, moves)));
        match goal(own.start()) {
            Some(Goal::Attack) if sent[0] + 2 <= sent[1] => {
                return plainly(Fault::SendsLess { rows: sent[0], better: sent[1] });
            }
            Some(Goal::Dig) if dug[0] < dug[1] => {
                return plainly(Fault::DigsLess { rows: dug[0], better: dug[1] });
            }
            _ => {}
        }
        let [now, left, others] =
            [own.after(1), own.end(), better.end()].map(|it| sights::holes(it.board()));
        let is_slot = minds_big_clears(own.start()) && sights::slot(own.end()).is_some();
        plainly(Fault::HoleLater).filter(|_| left.len() > others.len().max(now.len()) && !is_slot)
    }

    fn at_the_outline(self) -> Found {
        let [own, better] = [self.own, self.better].map(Plan::next_board);
        if own.stack_height() > better.stack_height() {
            return about(Fault::Higher, 1, sights::peak(own));
        }
        plainly(Fault::Rougher).filter(|_| sights::roughness(own) > sights::roughness(better))
    }
}
