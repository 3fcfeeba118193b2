//! What goes wrong after a move that does not after a better one. The gravest thing that is true is said.
//!
//! A fault is a difference between two whole plans. What the better plan does a piece later is none,
//! and nor is what the next pieces mend at no cost.

use balok_bots::{Goal, Verdict};
use balok_core::{Board, Clear, PerfectClear, Piece, Spin};

use super::claim::{Claim, Fault, about, plainly};
use super::merits::{attack, is_roof_of_a_slot};
use super::plan::{Plan, PlanStep, Spot};
use super::sights::{self, goal, minds_big_clears};

/// A move, and a better one from the same position.
#[derive(Clone, Copy)]
struct Pair<'a> {
    own: &'a Plan,
    better: &'a Plan,
}

/// What is made good within so many more pieces was only put off.
pub(super) const PIECES_OF_A_QUICK_FIX: usize = 2;

type Found = Option<Claim<Fault>>;

/// `verdict` is the coach's on the two. The cells are of the first plan.
pub(super) fn fault(own: &Plan, better: &Plan, verdict: &Verdict) -> Found {
    if *verdict == Verdict::TopsOut {
        return about(Fault::TopsOut, 1, sights::peak(own.next_board()));
    }
    let looks = [
        Pair::at_the_goal,
        Pair::at_a_near_perfect_clear,
        Pair::at_the_slot,
        Pair::at_holes,
        Pair::at_a_big_clear,
        Pair::at_danger,
        Pair::at_chains,
        Pair::at_the_piece,
        Pair::at_the_dig,
        Pair::at_any_clear,
        Pair::at_holes_for_now,
        Pair::at_the_surface,
        Pair::at_a_perfect_clear,
        Pair::at_the_plans,
        Pair::at_the_outline,
    ];
    looks.into_iter().find_map(|look| look(Pair { own, better }))
}

impl Pair<'_> {
    /// Whether the better plan puts the same piece in the same place, only later.
    fn differ_only_in_order(self) -> bool {
        let mut before_a_clear = self.better.steps().iter().scan(0, |rows, step| {
            (std::mem::replace(rows, step.clear.lines) == 0).then_some(step.landing)
        });
        before_a_clear.any(|it| it == self.own.first().landing)
    }

    /// Whether the move's plan ends with more of something than the better one. With no later moves
    /// to go by, or in a race, the move itself is all that counts.
    fn ends_with_more(self, of: impl Fn(&Plan) -> usize) -> bool {
        let is_planned = self.own.steps().len() > 1 && minds_big_clears(self.own.start());
        !is_planned || (of(self.own) > of(self.better) && !self.differ_only_in_order())
    }

    /// Whether holes stay, or small clears have to take them away.
    fn pays_for_holes(self) -> bool {
        self.ends_with_more(|plan| sights::closed_holes(plan.end()).len())
            || self.ends_with_more(|plan| count(plan, |it| it.lines > 0 && !it.is_difficult()))
    }

    fn sends_less(self) -> bool {
        attack(self.own) + 2 <= attack(self.better)
    }

    fn at_the_goal(self) -> Found {
        let Self { own, better } = self;
        let pieces = better.pieces_to_goal().filter(|_| !minds_big_clears(own.start()))?;
        let is_later = own.pieces_to_goal().is_none_or(|own| own > pieces);
        let fault = if pieces == 1 { Fault::MissesFinish } else { Fault::FinishesLater };
        plainly(fault).filter(|_| is_later && own.steps().len() >= pieces)
    }

    fn at_a_near_perfect_clear(self) -> Found {
        self.at_a_perfect_clear().filter(|it| !it.fact.is_far_off())
    }

    fn at_a_perfect_clear(self) -> Found {
        let Self { own, better } = self;
        let pieces = 1 + better.find(|clear| clear.perfect)?;
        let is_lost = minds_big_clears(own.start())
            && !own.first().clear.perfect
            && !better.lets_garbage_in()
            && own.after(1).perfect_clear() == PerfectClear::Impossible;
        plainly(Fault::LosesPerfectClear { pieces }).filter(|_| is_lost)
    }

    fn at_the_slot(self) -> Found {
        let cells =
            sights::slot(self.own.start()).filter(|_| minds_big_clears(self.own.start()))?;
        let is_spin = |clear: &Clear| clear.spin == Spin::Full && clear.lines > 0;
        let has_it =
            |plan: &Plan| is_spin(&plan.first().clear) || sights::slot(plan.after(1)).is_some();
        // A slot that is built over with another opens again once that one is used.
        let spins =
            |plan: &Plan| count(plan, is_spin) + usize::from(sights::slot(plan.end()).is_some());
        let is_lost =
            has_it(self.better) && !has_it(self.own) && spins(self.own) < spins(self.better);
        let is_stacked = count(self.own, is_spin) > 0
            && self.own.first().clear.lines == 0
            && cells.iter().all(|&(x, y)| !self.own.next_board().is_filled(x, y));
        about(Fault::SpoilsSlot, 0, cells).filter(|_| is_lost && !is_stacked)
    }

    /// The cells that the move covers, if the better one covers fewer. A slot's roof is no such thing.
    fn needless_holes(self) -> Option<Vec<Spot>> {
        let Self { own, better } = self;
        let mut made = sights::new_holes(own);
        if minds_big_clears(own.start()) {
            // A row that has a hole already is no worse off. A skim may leave an overhang, and so may
            // a move that builds for a T-spin.
            let has_a_purpose = own.first().clear.lines > 0
                || own.find(|it| it.spin == Spin::Full && it.lines > 1).is_some();
            let old = sights::holes(own.start().board());
            made.retain(|&hole| {
                !sights::is_in_any_slot(own.after(1), hole)
                    && old.iter().all(|old| old.1 != own.traced_back(1, hole).1)
                    && (!has_a_purpose || sights::is_walled_in(own.next_board(), hole))
            });
        }
        let excused = if is_roof_of_a_slot(better) { 0 } else { sights::new_holes(better).len() };
        // No piece can be slid into a hole that is walled in, so it counts however the plan goes on.
        let is_for_good = made.iter().any(|&hole| sights::is_walled_in(own.next_board(), hole))
            && !self.differ_only_in_order()
            && sights::closed_holes(better.end()).len() <= sights::holes(own.start().board()).len();
        let counts = is_for_good || self.pays_for_holes();
        (made.len() > excused && counts && !is_roof_of_a_slot(own)).then_some(made)
    }

    fn mends_its_holes_soon(self) -> bool {
        minds_big_clears(self.own.start())
            && (2..=self.own.steps().len().min(1 + PIECES_OF_A_QUICK_FIX))
                .any(|moves| self.own.has_mended_its_holes_after(moves))
    }

    fn at_holes(self) -> Found {
        let made = self.needless_holes().filter(|_| !self.mends_its_holes_soon())?;
        let board = self.own.start().board();
        // Where quads count, a deep gap is the well only if it is the last gap in its lowest row.
        let is_the_well = |(x, rows): (usize, std::ops::Range<usize>)| {
            made.iter().any(|&hole| self.own.traced_back(1, hole) == (x, rows.start))
                && (!minds_big_clears(self.own.start()) || sights::gaps_in(board, rows.start) == 1)
        };
        match sights::wells(board).into_iter().any(is_the_well) {
            true => about(Fault::CoversWell, 1, made),
            false => about(Fault::Covers { cells: made.len() }, 1, made),
        }
    }

    /// A move that clears a row on the way is a skim, which good players make on purpose.
    fn at_holes_for_now(self) -> Found {
        let made = self.needless_holes().filter(|_| self.own.first().clear.lines == 0)?;
        about(Fault::CoversForNow, 1, made)
    }

    fn at_danger(self) -> Found {
        let [own, better] = [self.own, self.better].map(|plan| plan.after(1));
        if sights::is_near_the_top(own, own.incoming().min(2))
            && own.board().stack_height() > better.board().stack_height()
            && self.ends_with_more(|plan| plan.end().board().stack_height())
            // A high stack is safe enough while nothing is coming, if it soon comes down.
            && (self.own.start().incoming() > 0 || sights::is_near_the_top(self.own.end(), 0))
        {
            return about(Fault::StaysHigh, 1, sights::peak(own.board()));
        }
        let lets_more_in = own.incoming() > better.incoming() && self.ends_with_more(rows_let_in);
        plainly(Fault::LetsGarbageIn).filter(|_| lets_more_in)
    }

    fn at_chains(self) -> Found {
        let before = Some(self.own.start()).filter(|start| minds_big_clears(start))?.streak();
        let [own, better] = [self.own, self.better].map(|plan| plan.after(1).streak());
        let keeps_the_run = (1..=self.better.steps().len())
            .all(|moves| self.better.after(moves).streak().back_to_back);
        // Near the top, getting down comes first.
        let is_safe = !sights::is_near_the_top(self.own.start(), self.own.start().incoming());
        if before.back_to_back && !own.back_to_back && keeps_the_run && is_safe {
            return plainly(Fault::EndsBackToBack);
        }
        let ends_combo = before.combo >= 2 && own.combo == 0 && better.combo > 0;
        plainly(Fault::EndsCombo).filter(|_| ends_combo && self.sends_less())
    }

    /// A T or an I that the better plan makes a big clear with, before it places one for nothing.
    fn at_the_piece(self) -> Found {
        let (step, piece) = (self.own.first(), self.own.first().landing.piece());
        let is_its_clear = |clear: &Clear| match piece {
            Piece::T => clear.spin == Spin::Full && clear.spun.is_none() && clear.lines > 0,
            Piece::I => clear.lines == 4,
            _ => false,
        };
        let mut uses = self.better.steps().iter().filter(|it| it.landing.piece() == piece);
        let is_spent = step.clear.spin == Spin::None
            && step.clear.lines < 4
            && count(self.better, is_its_clear) > count(self.own, is_its_clear)
            && uses.all(|it| is_its_clear(&it.clear));
        plainly(Fault::Spends(piece)).filter(|_| is_spent && minds_big_clears(&step.position))
    }

    fn at_the_dig(self) -> Found {
        let start = self.own.start();
        let (x, y) = sights::next_hole(start)?;
        // Under an overhang it may be a slot, which is built on by design.
        let is_slot = sights::slot(start).is_some_and(|it| it.contains(&(x, y)));
        let [own, better] = [self.own, self.better].map(|plan| cells_laid_on(plan, (x, y)));
        let opens = |laid: &[usize], plan: &Plan| laid.len() < plan.steps().len();
        // Where big clears count, a hole can wait unless the better plan gets to it.
        let is_wanted = !minds_big_clears(start)
            || self.own.steps().len() == 1
            || (opens(&better, self.better)
                && !opens(&own, self.own)
                && sights::gaps_in(start.board(), y) == 1);
        let is_buried = own.first() > Some(&0) && better.iter().all(|&cells| cells == 0);
        let is_covered = start.board().column_height(x) > y;
        let opened = if is_covered && opens(&better, self.better) { better.len() } else { 0 };
        about(Fault::BuriesHole { opened }, 0, [(x, y)])
            .filter(|_| is_buried && is_wanted && !is_slot)
    }

    fn at_a_big_clear(self) -> Found {
        let [own, better] = [self.own, self.better].map(|plan| plan.first().clear);
        let is_big = better.is_difficult() && better.spin != Spin::Mini && better.lines > 1;
        let soon = self.own.steps().iter().take(1 + PIECES_OF_A_QUICK_FIX);
        let is_put_off =
            soon.map(|it| it.clear).any(|it| it.is_difficult() && it.lines >= better.lines);
        let is_missed = !(own.is_difficult() || is_put_off || better.perfect) && self.sends_less();
        plainly(Fault::PassesUp(better))
            .filter(|_| is_big && is_missed && minds_big_clears(self.own.start()))
    }

    fn at_any_clear(self) -> Found {
        let [rows, better] = [self.own, self.better].map(|plan| plan.first().clear.lines);
        plainly(Fault::ClearsFewer { rows })
            .filter(|_| rows < better && !minds_big_clears(self.own.start()))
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
        if let Some(&piece) = coming.iter().find(has_no_place).filter(|_| self.pays_for_holes()) {
            return plainly(Fault::NoPlaceFor(piece));
        }
        let (before, wells) = (sights::wells(self.own.start().board()), sights::wells(own.board()));
        // One well is how a stack for quads is built.
        let most = sights::wells(better.board()).len().max(minds_big_clears(own).into());
        let new = wells.iter().find(|well| before.iter().all(|old| old.0 != well.0))?;
        let is_extra = wells.len() > most && !self.differ_only_in_order();
        about(Fault::NeedsAnI, 1, sights::cells_of(new.clone())).filter(|_| is_extra)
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
            Some(Goal::Attack) if self.sends_less() => {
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
        let has_more = |of: fn(&Board) -> usize| {
            of(self.own.next_board()) > of(self.better.next_board())
                && self.ends_with_more(|plan| of(plan.end().board()))
        };
        if has_more(Board::stack_height) {
            return about(Fault::Higher, 1, sights::peak(self.own.next_board()));
        }
        plainly(Fault::Rougher).filter(|_| has_more(sights::roughness))
    }
}

fn count(plan: &Plan, is_such: impl Fn(&Clear) -> bool) -> usize {
    plan.steps().iter().filter(|step| is_such(&step.clear)).count()
}

/// The rows of garbage that are still on their way when a plan first gives them the chance to rise.
fn rows_let_in(plan: &Plan) -> usize {
    let rules = plan.start().rules();
    let first = plan.find(|clear| rules.most_rising(clear.lines) > 0);
    first.map_or(plan.end(), |at| plan.after(at + 1)).incoming() as usize
}

/// For each move of a plan, its cells that stay above a hole. It ends once the hole is open or filled,
/// so it is shorter than a plan that gets there before its last move.
fn cells_laid_on(plan: &Plan, (x, mut y): Spot) -> Vec<usize> {
    let mut was_covered = false;
    let laid = plan.steps().iter().map_while(move |PlanStep { position, landing, .. }| {
        let (board, cells) = (position.board(), landing.placement.coordinates());
        let is_covered = board.column_height(x) > y;
        if board.is_filled(x, y)
            || (cells.contains(&(x, y)) && !is_covered)
            || (was_covered && !is_covered)
        {
            return None;
        }
        let cleared: Vec<usize> = board.rows_completed_by(landing.placement).collect();
        let laid = cells.iter().filter(|it| it.0 == x && it.1 > y && !cleared.contains(&it.1));
        let laid = laid.count();
        (was_covered, y) = (is_covered, y - cleared.iter().filter(|&&row| row < y).count());
        Some(laid)
    });
    laid.collect()
}
