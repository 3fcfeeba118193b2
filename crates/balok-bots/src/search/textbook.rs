//! Four ways to place some known pieces so that they complete many rows, each as a course teaches it.
//!
//! | Search | Finds the best | Placements, for `n` pieces with about `b` places each |
//! |---|---|---|
//! | Greedy | Not always | `n * b` |
//! | Beam | Not always | `n * b * BEAM` |
//! | Brute force | Always | `b` to the power `n` |
//! | Branch and bound | Always | The same at worst, and usually far fewer |
//!
//! They are written to be read. `exact` is branch and bound again, written to be fast.

use std::cmp::Reverse;
use std::str::FromStr;

use balok_core::{Board, Piece, Placement};

use super::{BEAM, DropPlan};
use crate::greedy::{self, Feature, Features, PRIORITIES, Trial};
use crate::names::{self, NameError};

/// Takes the placement that the four priorities like best now, and never looks back.
fn greedy(mut plan: DropPlan, pieces: &[Piece], run: &mut Run<'_>) {
    for &piece in pieces {
        let mut longer = run.every_way_on(&plan, piece);
        let ratings: Vec<_> = longer.iter().map(|it| rating(plan.end(), last_move(it))).collect();
        match greedy::best(&ratings, |a, b| greedy::compare(a, b)) {
            Some(best) => plan = longer.swap_remove(best),
            None => break,
        }
    }
    run.keep_if_best(&plan);
}

/// Goes on with the few best plans so far: those with the most rows, and then the lowest stack.
fn beam(plan: DropPlan, pieces: &[Piece], run: &mut Run<'_>) {
    let mut kept = vec![plan];
    for &piece in pieces {
        let mut longer = Vec::new();
        for plan in &kept {
            let ways_on = run.every_way_on(plan, piece);
            if ways_on.is_empty() {
                run.keep_if_best(plan);
            }
            longer.extend(ways_on);
        }
        longer.sort_by_cached_key(|plan| (Reverse(plan.lines()), total_height(plan.end())));
        longer.truncate(BEAM);
        kept = longer;
    }
    kept.iter().for_each(|plan| run.keep_if_best(plan));
}

/// Tries every placement of the first piece, and after each, every plan for the rest.
fn brute_force(plan: DropPlan, pieces: &[Piece], run: &mut Run<'_>) {
    let longer = pieces.first().map_or(Vec::new(), |&piece| run.every_way_on(&plan, piece));
    if longer.is_empty() {
        run.keep_if_best(&plan);
    }
    for plan in longer {
        brute_force(plan, &pieces[1..], run);
    }
}

/// Brute force, but it cuts off every branch that cannot beat the best plan so far.
fn branch_and_bound(plan: DropPlan, pieces: &[Piece], run: &mut Run<'_>) {
    let longer = pieces.first().map_or(Vec::new(), |&piece| run.every_way_on(&plan, piece));
    if longer.is_empty() {
        run.keep_if_best(&plan);
    }
    for plan in longer {
        let at_most = plan.lines() + bound(plan.end(), pieces.len() - 1);
        let is_cut = run.best.as_ref().is_some_and(|best| at_most <= best.lines());
        (run.on_branch)(Branch { plan: &plan, at_most, is_cut });
        if !is_cut {
            branch_and_bound(plan, &pieces[1..], run);
        }
    }
}

/// The most rows that so many pieces could complete if their cells went anywhere: to the rows that
/// lack the fewest first. No real plan does better, so no cut loses the best one.
fn bound(board: &Board, pieces: usize) -> u32 {
    let width = board.size().width();
    let lacks = |y| (0..width).filter(|&x| !board.is_filled(x, y)).count();
    let mut lacking: Vec<usize> = (0..board.stack_height()).map(lacks).collect();
    lacking.sort_unstable();

    let (mut cells, mut rows) = (4 * pieces, 0);
    for needed in lacking.into_iter().chain(std::iter::repeat(width)) {
        if needed > cells {
            break;
        }
        cells -= needed;
        rows += 1;
    }
    rows
}

fn rating(board: &Board, placement: Placement) -> Vec<f64> {
    let features = Features::counted(&Trial::new(board, placement, board.size()), Feature::ALL);
    PRIORITIES.into_iter().flat_map(|priority| greedy::rate(priority, &features)).collect()
}

fn last_move(plan: &DropPlan) -> Placement {
    plan.moves()[plan.moves().len() - 1]
}

fn total_height(board: &Board) -> usize {
    (0..board.size().width()).map(|x| board.column_height(x)).sum()
}

/// What every search keeps: its best plan, and the count of its work.
struct Run<'a> {
    best: Option<DropPlan>,
    placements_tried: u64,
    is_stopped: bool,
    may_go_on: &'a mut dyn FnMut(u64) -> bool,
    on_branch: &'a mut dyn FnMut(Branch<'_>),
}

impl Run<'_> {
    /// The plan with each placement of one more piece. There is none once the search is stopped.
    fn every_way_on(&mut self, plan: &DropPlan, piece: Piece) -> Vec<DropPlan> {
        self.is_stopped = self.is_stopped || !(self.may_go_on)(self.placements_tried);
        if self.is_stopped {
            return Vec::new();
        }
        let placements = greedy::every_placement(plan.end(), piece);
        self.placements_tried += placements.len() as u64;
        placements.into_iter().map(|placement| plan.clone().then(placement)).collect()
    }

    fn keep_if_best(&mut self, plan: &DropPlan) {
        if self.best.as_ref().is_none_or(|best| plan.lines() > best.lines()) {
            self.best = Some(plan.clone());
        }
    }
}

/// One of the four searches.
///
/// ```
/// use balok_bots::Search;
/// use balok_core::{Piece, read_board};
///
/// let well = read_board(&"####.#####\n".repeat(4), None)?.board;
/// let lines = |search: Search| search.run(&well, &[Piece::J, Piece::I], &mut |_| true).plan.lines();
/// assert_eq!((lines(Search::Greedy), lines(Search::BranchAndBound)), (2, 4));
/// # Ok::<(), balok_core::TextError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Search {
    /// The best move now, each time.
    Greedy,
    /// The few best plans so far, each time.
    Beam,
    /// Every plan.
    BruteForce,
    /// Every plan that could still win.
    BranchAndBound,
}

/// What a [`Search`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// Its best plan.
    pub plan: DropPlan,
    /// The placements that it made on the way.
    pub placements_tried: u64,
    /// Whether it ran to its end.
    pub is_finished: bool,
}

/// A plan that branch and bound has come to.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Branch<'a> {
    /// The moves so far.
    pub plan: &'a DropPlan,
    /// The most rows that it could complete in all.
    pub at_most: u32,
    /// Whether that is no more than the best plan so far has, so that it is not followed.
    pub is_cut: bool,
}

impl Search {
    /// All four, the cheapest first.
    pub const ALL: [Self; 4] = [Self::Greedy, Self::Beam, Self::BruteForce, Self::BranchAndBound];

    /// Its name in flags and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Greedy => "greedy",
            Self::Beam => "beam",
            Self::BruteForce => "brute-force",
            Self::BranchAndBound => "branch-and-bound",
        }
    }

    /// Searches for as long as `may_go_on` says yes. It is told the placements tried so far.
    pub fn run(
        self,
        board: &Board,
        pieces: &[Piece],
        may_go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Found {
        self.run_watched(board, pieces, may_go_on, &mut |_| {})
    }

    /// The same, and branch and bound tells of each branch that it comes to.
    pub fn run_watched(
        self,
        board: &Board,
        pieces: &[Piece],
        may_go_on: &mut dyn FnMut(u64) -> bool,
        on_branch: &mut dyn FnMut(Branch<'_>),
    ) -> Found {
        let search = match self {
            Self::Greedy => greedy,
            Self::Beam => beam,
            Self::BruteForce => brute_force,
            Self::BranchAndBound => branch_and_bound,
        };
        let mut run =
            Run { best: None, placements_tried: 0, is_stopped: false, may_go_on, on_branch };
        search(DropPlan::new(board), pieces, &mut run);
        let plan = run.best.expect("every search ends on a plan");
        Found { plan, placements_tried: run.placements_tried, is_finished: !run.is_stopped }
    }
}

impl FromStr for Search {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        names::find("search", name, &Self::ALL, Self::name)
    }
}
