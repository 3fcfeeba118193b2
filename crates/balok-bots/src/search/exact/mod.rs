//! The plan that completes the most rows with some known pieces, and the proof that none completes more.
//!
//! The answer lies between the rows of the best plan so far and a bound that no plan can beat. The two
//! are brought together in rounds, each four times as long as the last:
//!
//! 1. A **beam** looks for a plan with one more row. It is quick to find one if there is one.
//! 2. A **depth-first** search looks for a plan that reaches the bound. If there is none, the bound comes
//!    down by one. It remembers the stacks that have failed, so a later round repeats little.
//!
//! Both follow only moves after which the rows that they want are within the `bound`, and both try the
//! most promising first. The problem is NP-complete, so the search may have to stop with a gap left.

mod bound;
mod slip;
mod stack;

use std::collections::HashSet;

use balok_core::{Board, Piece, Placement};

use self::bound::Bound;
pub use self::slip::{Attempt, Slip};
use self::stack::{Dropped, Shape, Stack};
use super::{DropPlan, Search};

const UNSOUND: &str = "the bound has ruled out a real plan";

const FIRST_BEAM: usize = 8;

/// These two bound the memory, at about 150 MB.
const WIDEST_BEAM: usize = 1 << 15;
const MOST_FAILURES: usize = 1_500_000;

/// In choosing what to try first, a cell that is still needed counts as much as so many bumps.
const COST_OF_A_CELL: u32 = 4;

/// Good plans come early and proofs late, so a proof gets so many times the work of the beam before it.
const PROOF_SHARE: u64 = 6;

/// The best plan found for some known pieces under classic rules.
///
/// ```
/// use balok_bots::BestPlan;
/// use balok_core::{read_board, read_pieces};
///
/// let well = read_board(&"####.#####\n".repeat(4), None)?.board;
/// let best = BestPlan::find(&well, &read_pieces("OSTI")?, &mut |so_far| so_far.placements_tried < 1_000_000);
/// assert!(best.plan.lines() == 4 && best.is_proved());
/// # Ok::<(), balok_core::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestPlan {
    /// The pieces, in order.
    pub pieces: Vec<Piece>,
    /// It ends early if a piece has no place.
    pub plan: DropPlan,
    /// No plan completes more rows.
    pub upper_bound: u32,
    /// The placements that the search made.
    pub placements_tried: u64,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SoFar {
    /// The rows of its best plan.
    pub lines: u32,
    /// No plan completes more.
    pub upper_bound: u32,
    /// Its work.
    pub placements_tried: u64,
}

impl BestPlan {
    /// Searches until it has a proof, or `may_go_on` says no. That is asked after every few placements,
    /// and always at the same ones.
    ///
    /// # Panics
    /// If there are more than 32 pieces.
    pub fn find(board: &Board, pieces: &[Piece], may_go_on: &mut dyn FnMut(SoFar) -> bool) -> Self {
        assert!(pieces.len() <= 32, "a plan has at most 32 pieces");
        let shapes: Vec<_> = pieces.iter().map(|&piece| Shape::all_of(piece)).collect();
        let bounds = (0..=pieces.len()).map(|placed| Bound::new(&pieces[placed..])).collect();
        let (plan, pieces) = (played_out(DropPlan::new(board), pieces), pieces.to_vec());
        let best = Self { pieces, plan, upper_bound: 0, placements_tried: 0 };
        let (start, failures) = (Stack::of(board), vec![HashSet::new(); shapes.len()]);
        let mut solver = Solver { best, start, shapes: &shapes, bounds, failures, may_go_on };
        // Whether it ends or is stopped, what it has so far is true.
        let _ = solver.close_the_gap();
        solver.best
    }

    /// Whether no plan completes more rows.
    pub fn is_proved(&self) -> bool {
        self.plan.lines() == self.upper_bound
    }

    /// Its figures.
    pub fn so_far(&self) -> SoFar {
        let Self { upper_bound, placements_tried, .. } = *self;
        SoFar { lines: self.plan.lines(), upper_bound, placements_tried }
    }

    /// Takes a plan that was found in another way, if it is better.
    pub fn consider(&mut self, plan: &DropPlan) {
        if plan.lines() > self.plan.lines() {
            self.plan = played_out(plan.clone(), &self.pieces);
        }
        assert!(self.plan.lines() <= self.upper_bound, "{UNSOUND}");
    }
}

/// A plan with the rest of the pieces placed greedily.
fn played_out(plan: DropPlan, pieces: &[Piece]) -> DropPlan {
    let rest = Search::Greedy.run(plan.end(), &pieces[plan.moves().len()..], &mut |_| true);
    rest.plan.moves().iter().copied().fold(plan, DropPlan::then)
}

/// Why a search has no answer.
enum Unfinished {
    /// Its share of this round is used up.
    ForNow,
    /// The caller has stopped it.
    ForGood,
}

/// The moves that complete the rows that were wanted, or `None` if no moves do.
type Answer = Result<Option<Vec<Placement>>, Unfinished>;

struct Solver<'a> {
    best: BestPlan,
    start: Stack,
    /// For each piece.
    shapes: &'a [Vec<Shape>],
    /// For each number of pieces placed.
    bounds: Vec<Bound>,
    /// For each number of pieces placed, the fingerprints of stacks with rows that cannot be had from them.
    failures: Vec<HashSet<u128>>,
    may_go_on: &'a mut dyn FnMut(SoFar) -> bool,
}

/// A move that may lead to the rows that are wanted. Less `cost` is more promising, and 0 is there.
#[derive(Clone, Copy)]
struct Step<'a> {
    cost: u32,
    /// In a beam, the index of the stack that it is made on.
    parent: u32,
    dropped: Dropped<'a>,
}

impl<'a> Solver<'a> {
    fn close_the_gap(&mut self) -> Result<(), Unfinished> {
        while self.bounds[0].cells_needed(&self.start, self.best.upper_bound + 1).is_some() {
            self.best.upper_bound += 1;
        }
        assert!(self.best.plan.lines() <= self.best.upper_bound, "{UNSOUND}");
        let mut width = FIRST_BEAM;
        while !self.best.is_proved() {
            // 1. Raise the best plan.
            let mut before_the_beam = self.best.placements_tried;
            while !self.best.is_proved() {
                before_the_beam = self.best.placements_tried;
                let wanted = self.best.plan.lines() + 1;
                let answer = self.beam(wanted, width);
                if !self.settle(wanted, answer)? {
                    break;
                }
            }

            // 2. Lower the bound. After the widest beam, nothing else is left to do.
            let share = PROOF_SHARE * (self.best.placements_tried - before_the_beam);
            let until =
                if width < WIDEST_BEAM { self.best.placements_tried + share } else { u64::MAX };
            while !self.best.is_proved() {
                let (start, wanted) = (self.start, self.best.upper_bound);
                let answer = self.depth_first(&start, wanted, 0, until);
                if !self.settle(wanted, answer)? {
                    break;
                }
            }
            width *= 4;
        }
        Ok(())
    }

    /// Takes in what a search says of so many rows, and gives whether it said anything.
    fn settle(&mut self, wanted: u32, answer: Answer) -> Result<bool, Unfinished> {
        match answer {
            Ok(Some(moves)) => {
                let plan = moves.into_iter().fold(self.best.plan.up_to(0), DropPlan::then);
                self.best.consider(&plan);
            }
            Ok(None) => self.best.upper_bound = wanted - 1,
            Err(Unfinished::ForNow) => return Ok(false),
            Err(stopped) => return Err(stopped),
        }
        Ok(true)
    }

    fn depth_first(&mut self, stack: &Stack, wanted: u32, placed: usize, until: u64) -> Answer {
        let fingerprint = stack.fingerprint(wanted.into());
        if self.failures[placed].contains(&fingerprint) {
            return Ok(None);
        }
        if self.best.placements_tried > until {
            return Err(Unfinished::ForNow);
        }
        let mut steps = Vec::new();
        self.add_steps((stack, 0), wanted, placed, &mut steps)?;
        steps.sort_by_key(|step| step.cost);
        for Step { dropped, .. } in steps {
            let (after, lines) = stack.after(dropped);
            let rest = match lines >= wanted {
                true => Some(Vec::new()),
                false => self.depth_first(&after, wanted - lines, placed + 1, until)?,
            };
            if let Some(rest) = rest {
                return Ok(Some([vec![dropped.placement()], rest].concat()));
            }
        }
        // When memory is short, the largest set goes. It is one of the deep ones, which cost least to find again.
        if self.failures.iter().map(HashSet::len).sum::<usize>() >= MOST_FAILURES {
            self.failures.iter_mut().max_by_key(|set| set.len()).map(std::mem::take);
        }
        self.failures[placed].insert(fingerprint);
        Ok(None)
    }

    /// Keeps the `width` most promising stacks after each piece. If it never has to drop one, its
    /// failure is a proof.
    fn beam(&mut self, wanted: u32, width: usize) -> Answer {
        let mut kept = vec![(self.start, wanted, Vec::new())];
        let mut has_dropped_some = false;
        for placed in 0..self.shapes.len() {
            let mut steps = Vec::new();
            for (parent, (stack, wanted, _)) in (0..).zip(&kept) {
                self.add_steps((stack, parent), *wanted, placed, &mut steps)?;
            }
            steps.sort_by_key(|step| step.cost);
            let (mut next, mut seen) = (Vec::new(), HashSet::new());
            for Step { parent, dropped, .. } in steps {
                let (stack, wanted, moves) = &kept[parent as usize];
                let (after, lines) = stack.after(dropped);
                let moves = [&moves[..], &[dropped.placement()]].concat();
                if lines >= *wanted {
                    return Ok(Some(moves));
                } else if next.len() == width {
                    has_dropped_some = true;
                    break;
                } else if seen.insert(after.fingerprint((wanted - lines).into())) {
                    next.push((after, wanted - lines, moves));
                }
            }
            kept = next;
        }
        if has_dropped_some { Err(Unfinished::ForNow) } else { Ok(None) }
    }

    /// Adds each drop of the next piece that leaves `wanted` rows within the bound.
    fn add_steps(
        &mut self,
        (stack, parent): (&Stack, u32),
        wanted: u32,
        placed: usize,
        steps: &mut Vec<Step<'a>>,
    ) -> Result<(), Unfinished> {
        if !(self.may_go_on)(self.best.so_far()) {
            return Err(Unfinished::ForGood);
        }
        stack.for_each_drop(&self.shapes[placed], |dropped| {
            self.best.placements_tried += 1;
            let (after, lines) = stack.after(dropped);
            if lines >= wanted {
                steps.push(Step { cost: 0, parent, dropped });
            } else if let Some(cells) = self.bounds[placed + 1].cells_needed(&after, wanted - lines)
            {
                steps.push(Step {
                    cost: COST_OF_A_CELL * cells + after.untidiness(),
                    parent,
                    dropped,
                });
            }
        });
        Ok(())
    }
}
