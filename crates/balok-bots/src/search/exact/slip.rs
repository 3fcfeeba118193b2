//! The move at which a plan falls behind the best for good.

use balok_core::Placement;

use super::{BestPlan, DropPlan, SoFar};

/// Someone's plan for the pieces of a [`BestPlan`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// Whose it is.
    pub name: String,
    /// Its moves.
    pub plan: DropPlan,
    /// There is none if it completes as many rows as the best plan.
    pub slip: Option<Slip>,
    /// A plan as good as the best, with this one's moves up to the slip.
    pub mended: Option<DropPlan>,
}

/// The first move after which the rows of the best plan are out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// The move's index.
    pub at: usize,
    /// The most rows that the plan can complete in all after it.
    pub at_most: u32,
    /// A move that kept the best within reach. With none, the search was stopped before it could tell,
    /// so the slip may have come sooner.
    pub better: Option<Placement>,
}

impl Attempt {
    /// Finds the slip in a plan for the same board and pieces. `may_go_on` is told the placements that
    /// all its searches have tried.
    pub fn new(
        name: String,
        plan: DropPlan,
        best: &BestPlan,
        may_go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Self {
        let (goal, mut tried) = (best.plan.lines(), 0);
        // The best that follows so many of its moves. The search ends once `is_enough` says so of the
        // rows in all: those that can be had, and those that cannot be passed.
        let mut best_after = |moves: usize, is_enough: &dyn Fn(u32, u32) -> bool| {
            let made = plan.up_to(moves);
            let rest = BestPlan::find(made.end(), &best.pieces[moves..], &mut |it: SoFar| {
                !is_enough(made.lines() + it.lines, made.lines() + it.upper_bound)
                    && may_go_on(tried + it.placements_tried)
            });
            tried += rest.placements_tried;
            let most = made.lines() + rest.upper_bound;
            (rest.plan.moves().iter().copied().fold(made, DropPlan::then), most)
        };

        // From the last move back, since few pieces are quick to search.
        let (mut slip, mut at_most) = (None, plan.lines());
        let mut mended = Some(plan.clone()).filter(|it| it.lines() >= goal);
        for at in (0..plan.moves().len()).rev().filter(|_| plan.lines() < goal) {
            let (whole, most) = match best.plan.moves().starts_with(&plan.moves()[..at]) {
                true => (best.plan.clone(), goal),
                false => best_after(at, &|least, most| least >= goal || most < goal),
            };
            if most >= goal {
                at_most = at_most.min(best_after(at + 1, &|_, _| false).1);
                mended = Some(whole).filter(|it| it.lines() >= goal);
                slip = Some(Slip { at, at_most, better: mended.as_ref().map(|it| it.moves()[at]) });
                break;
            }
            at_most = most;
        }
        Self { name, plan, slip, mended }
    }
}
