//! What there is to say for a move: what it does, and what it keeps or builds. The weightiest
//! thing that is true is said.

use balok_bots::{Decision, Goal};
use balok_core::{Clear, PerfectClear, Piece, Spin};

use super::claim::{Claim, Deed, Excuse, Prospect, about, plainly};
use super::plan::{Plan, PlanStep};
use super::plans::Plans;
use super::sights::{self, goal, minds_big_clears};

pub(super) fn deed(plan: &Plan) -> Claim<Deed> {
    let found = if plan.first().clear.lines > 0 { of_a_clear(plan) } else { of_a_quiet_move(plan) };
    found.expect("the last thing to say is always true")
}

fn of_a_clear(plan: &Plan) -> Option<Claim<Deed>> {
    let (start, clear) = (plan.start(), plan.first().clear);
    let (rows, attack, opened) = (clear.lines, start.attack(clear), sights::opened_holes(plan));
    if plan.pieces_to_goal() == Some(1) {
        return plainly(Deed::Finishes);
    }
    let is_for_attack = goal(start) == Some(Goal::Attack);
    let cancels = attack.min(start.incoming()) > 0;
    let is_big = clear.is_difficult() || cancels || start.rules().surge(clear.ended_chain) > 0;
    if clear.perfect || (is_big && minds_big_clears(start)) {
        let sent = if is_for_attack && !cancels { attack } else { 0 };
        return plainly(Deed::BigClear { clear, sent, cancels });
    }
    match sights::dug(plan, 1) {
        rows @ 1.. if goal(start) == Some(Goal::Dig) => plainly(Deed::Digs { rows }),
        _ if clear.combo > 0 && minds_big_clears(start) => plainly(Deed::KeepsCombo { rows }),
        _ if !opened.is_empty() => about(Deed::OpensHole { rows }, 1, opened),
        _ => plainly(Deed::Clears { rows }),
    }
}

fn of_a_quiet_move(plan: &Plan) -> Option<Claim<Deed>> {
    let (start, piece) = (plan.start(), plan.first().landing.placement.coordinates());
    let (holes, made) = (sights::holes(start.board()), sights::new_holes(plan));
    if !made.is_empty() {
        let deed = if is_roof_of_a_slot(plan) {
            Deed::RoofsSlot
        } else if start.playable().any(|piece| sights::has_clean_place(start, piece)) {
            let for_now = sights::holes(plan.end().board()).len() <= holes.len();
            Deed::Covers { cells: made.len(), for_now }
        } else {
            Deed::HasNoCleanPlace
        };
        return about(deed, 1, made);
    }
    if piece.iter().any(|cell| holes.contains(cell)) {
        return plainly(Deed::FillsHole);
    }
    let is_no_higher = plan.next_board().stack_height() == start.board().stack_height();
    if sights::is_near_the_top(start, start.incoming()) && is_no_higher {
        return plainly(Deed::StaysLow);
    }
    let is_clear_of = |&(x, _): &_| piece.iter().all(|cell| cell.0 != x);
    let is_for_a_slot = minds_big_clears(start) && plan.find(|it| it.spin == Spin::Full).is_some();
    match sights::next_hole(start).filter(is_clear_of).filter(|_| !is_for_a_slot) {
        Some(hole) => about(Deed::KeepsOffHole, 0, [hole]),
        None => plainly(Deed::LeavesNoHole),
    }
}

/// Whether the plan's first clear is a spin into a cell that its first move covers.
pub(super) fn is_roof_of_a_slot(plan: &Plan) -> bool {
    let Some(PlanStep { landing, clear, .. }) =
        plan.find(|it| it.lines > 0).map(|at| plan.step(at))
    else {
        return false;
    };
    let made = sights::new_holes(plan);
    plan.first().clear.lines == 0
        && clear.spin != Spin::None
        && landing.placement.coordinates().iter().any(|cell| made.contains(cell))
}

pub(super) fn prospect(decision: &Decision, plans: &Plans) -> Option<Claim<Prospect>> {
    let plan = &plans.own;
    match plan.pieces_to_goal() {
        Some(1) => None,
        Some(piece) => plainly(Prospect::Finish { piece }),
        None if plan.first().clear.perfect => None,
        None => perfect_clear(decision, plans)
            .or_else(|| way_down(plan))
            .or_else(|| big_clear(plan))
            .or_else(|| progress(plan))
            .or_else(|| surface(plan).filter(|_| plan.after(1).incoming() == 0)),
    }
}

pub(super) fn perfect_clear(decision: &Decision, plans: &Plans) -> Option<Claim<Prospect>> {
    let plan = &plans.own;
    let Some(perfect) = plans.passed_over() else {
        let pieces = plans.perfect_clear()?.find(|clear| clear.perfect)?;
        return plainly(Prospect::PerfectClear { pieces });
    };
    let has_seen_it = decision.candidates().iter().flat_map(|it| &it.clears).any(|it| it.perfect);
    let why = match goal(plan.start()) {
        _ if !decision.shows_its_search() => Excuse::DoesNotSay,
        _ if !decision.bot().method().has_a_budget() => Excuse::SeesOneMove,
        Some(goal) if goal.is_race() => Excuse::Race,
        Some(Goal::Attack) if attack(plan) > attack(perfect) => Excuse::SendsMore,
        _ if has_seen_it => Excuse::LikesItsStack,
        _ => Excuse::NotAmongItsPlans,
    };
    let is_later =
        plan.steps().len() > 1 && plan.after(1).perfect_clear() != PerfectClear::Impossible;
    plainly(Prospect::PassesOver { pieces: perfect.steps().len(), why, is_later })
}

pub(super) fn attack(plan: &Plan) -> u32 {
    plan.steps().iter().map(|step| step.position.attack(step.clear)).sum()
}

/// Near the top, what matters most is getting down.
fn way_down(plan: &Plan) -> Option<Claim<Prospect>> {
    let [first, next, last] =
        [plan.start(), plan.after(1), plan.end()].map(|it| it.board().stack_height());
    let is_needed = sights::is_near_the_top(plan.start(), plan.start().incoming());
    (is_needed && last < first.min(next) && !plan.lets_garbage_in())
        .then(|| plainly(Prospect::Lowers { rows: first - last }))?
}

/// A combo, a spin or a quad that is to come.
fn big_clear(plan: &Plan) -> Option<Claim<Prospect>> {
    if !minds_big_clears(plan.start()) {
        return None;
    }
    let run = plan.steps().iter().take_while(|step| step.clear.lines > 0).count();
    if run >= 3 || (run == 2 && plan.first().clear.combo > 0) {
        return plainly(Prospect::Combo { pieces: run - 1 });
    }
    let later = |is_such: fn(&Clear) -> bool| {
        (1..plan.steps().len()).find(|&at| is_such(&plan.step(at).clear))
    };
    let at = later(|it| it.is_difficult() && it.spin != Spin::Mini)
        .or_else(|| later(Clear::is_difficult))?;
    let (PlanStep { landing, clear, .. }, piece) = (plan.step(at).clone(), at + 1);
    // Once rows go in between, the same cells are another place.
    let is_still_from = |from: usize| plan.steps()[from..at].iter().all(|it| it.clear.lines == 0);
    let is_there =
        |moves: usize| is_still_from(moves) && sights::can_reach(plan.after(moves), landing);
    let cells = landing.placement.coordinates();
    let has_well = |(x, rows): (usize, std::ops::Range<usize>)| {
        (x, rows.start) == (cells[0].0, landing.placement.y())
    };
    let prospect = match clear.spin {
        Spin::None if is_there(1) && sights::wells(plan.next_board()).into_iter().any(has_well) => {
            Prospect::KeepsWell { piece }
        }
        Spin::None => Prospect::Towards { clear, piece },
        _ if is_there(1) && is_there(0) => Prospect::KeepsSlot { clear, piece },
        _ if is_there(1) && is_still_from(0) => Prospect::MakesSlot { clear, piece },
        _ => Prospect::Towards { clear, piece },
    };
    // A place that is not there yet would only float in the air, or lie across rows that have to go.
    if matches!(prospect, Prospect::Towards { .. }) {
        plainly(prospect)
    } else {
        about(prospect, at, cells)
    }
}

/// The rows that the rest of the plan takes away.
fn progress(plan: &Plan) -> Option<Claim<Prospect>> {
    let (start, moves) = (plan.start(), plan.steps().len());
    if goal(start) == Some(Goal::Dig) {
        let last = (2..=moves).find(|&it| sights::dug(plan, it) == sights::dug(plan, moves))?;
        let rows = sights::dug(plan, moves) - sights::dug(plan, 1);
        return plainly(Prospect::Digs { rows, pieces: last - 1 }).filter(|_| rows > 0);
    }
    if minds_big_clears(start) && sights::slot(plan.end()).is_some() {
        return plainly(Prospect::SlotForLater);
    }
    let pieces = (1..moves).rfind(|&at| plan.step(at).clear.lines > 0)?;
    let rows = plan.steps()[1..].iter().map(|step| step.clear.lines).sum();
    plainly(Prospect::Clears { rows, pieces })
}

fn surface(plan: &Plan) -> Option<Claim<Prospect>> {
    let after = plan.after(1);
    if let [well] = &sights::wells(after.board())[..]
        && sights::wells(plan.start().board()).iter().any(|before| before.0 == well.0)
    {
        return about(Prospect::OpenWell, 1, sights::cells_of(well.clone()));
    }
    if Piece::ALL.into_iter().all(|piece| sights::has_clean_place(after, piece)) {
        return plainly(Prospect::PlaceForEach);
    }
    let next = after.queue().first().filter(|&&next| sights::has_clean_place(after, next));
    plainly(Prospect::PlaceFor(*next?))
}
