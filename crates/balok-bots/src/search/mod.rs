//! Planning over known next pieces. `textbook` has four plain searches for the plan that completes the
//! most rows, and `exact` a fast one. Here is a bot's preview, for any way of rating a move.
//!
//! With one next piece every line of moves is tried. With more, only the best few lines are followed
//! from each piece to the next: a beam search. A decision that is to be shown can afford more, and
//! tries every line for up to three.

mod drop_plan;
mod exact;
mod textbook;
pub(crate) mod tries;

use std::cmp::Ordering;

use balok_core::{Board, Piece, Placement};

pub use self::drop_plan::DropPlan;
pub use self::exact::{Attempt, BestPlan, Slip, SoFar};
pub use self::textbook::{Branch, Found, Search};
use crate::greedy::{self, after};

/// The most next pieces that a bot can be shown.
pub const LONGEST_PREVIEW: usize = 12;

/// The lines that are kept at each piece after the first. The first piece keeps them all.
pub(crate) const BEAM: usize = 24;

/// The most lines that a search in full tries. That is any four pieces on up to 18 columns.
const MOST_LINES: u64 = 20_000_000;

/// Whether every line through a queue can be tried while a person waits.
pub(crate) fn is_within_reach(queue: &[Piece], width: usize) -> bool {
    let lines = || queue.iter().map(|&piece| tries::to_sweep(&[piece], width)).product::<u64>();
    queue.len() <= 4 && lines() <= MOST_LINES
}

/// A move at the end of a line, with what a bot makes of the line.
pub(crate) trait Rated: Clone {
    /// Whether a piece's moves are listed in the order tried. A kernel may list the best first.
    const COME_AS_TRIED: bool = false;

    fn placement(&self) -> Placement;

    /// `Greater` is better.
    fn compare(&self, other: &Self) -> Ordering;

    /// For a rating of the last move alone: the same, with the part of the moves before it added.
    fn following(self, _earlier: &Self) -> Self {
        self
    }
}

/// The best line found that starts with one placement.
#[derive(Clone, Debug)]
pub(crate) struct Plan<R> {
    pub(crate) line: Vec<Placement>,
    pub(crate) last: R,
    /// Whether it ends early because nothing fitted, and not because it was dropped.
    pub(crate) tops_out: bool,
    /// The placements of later pieces that were tried after its first.
    pub(crate) tried: u64,
}

/// A piece to be placed part way through a line.
pub(crate) struct Fork<'a> {
    pub(crate) board: &'a Board,
    pub(crate) piece: Piece,
    /// No more than so many of its best placements can matter.
    pub(crate) most: usize,
    /// Gives the moves that led here. Most bots need only the board.
    pub(crate) line: &'a dyn Fn() -> Vec<Placement>,
}

/// A line, by its last move and the index of the line before that.
#[derive(Clone)]
struct Node<R> {
    /// The index of its first move.
    root: usize,
    parent: usize,
    choice: R,
}

/// A search part way through a queue. `beam` lines are kept at each piece after the first.
pub(crate) struct Planning<'a, R> {
    queue: &'a [Piece],
    beam: usize,
    /// The lines that are kept after each piece, and the boards that the last of them leave.
    levels: Vec<Vec<Node<R>>>,
    boards: Vec<Board>,
    roots: Vec<Root<R>>,
}

/// What has come of one first move.
struct Root<R> {
    /// Its best line so far: the last node, and that node's level.
    best: (Node<R>, usize),
    was_pruned: bool,
    tried: u64,
}

/// A plan for each placement of `queue[0]`, in the order tried. `rate` fills a list with a fork's
/// placements, of which equal ones must be in the order tried.
pub(crate) fn plans<R: Rated>(
    board: &Board,
    queue: &[Piece],
    beam: usize,
    mut rate: impl FnMut(Fork<'_>, &mut Vec<R>),
) -> Vec<Plan<R>> {
    let mut planning = Planning::new(board, queue, beam);
    while !planning.is_done() {
        planning.place_next(&mut rate);
    }
    planning.plans()
}

impl<'a, R: Rated> Planning<'a, R> {
    pub(crate) fn new(board: &Board, queue: &'a [Piece], beam: usize) -> Self {
        Self { queue, beam, levels: Vec::new(), boards: vec![*board], roots: Vec::new() }
    }

    /// The pieces that are yet to be placed.
    pub(crate) fn rest(&self) -> &'a [Piece] {
        &self.queue[self.levels.len()..]
    }

    pub(crate) fn is_done(&self) -> bool {
        self.rest().is_empty()
    }

    /// The boards that the next piece will be tried on, in order, each with the moves that led to it.
    pub(crate) fn forks(&self) -> impl Iterator<Item = (&Board, Vec<Placement>)> {
        let line = |at: usize| match self.levels.split_last() {
            Some((last, earlier)) => line_to(&last[at], earlier),
            None => Vec::new(),
        };
        self.boards.iter().enumerate().map(move |(at, board)| (board, line(at)))
    }

    pub(crate) fn place_next(&mut self, rate: impl FnMut(Fork<'_>, &mut Vec<R>)) {
        let lines =
            if self.levels.is_empty() { self.first_moves(rate) } else { self.longer_lines(rate) };
        let goes_on = lines.iter().filter(|_| self.rest().len() > 1);
        self.boards =
            goes_on.map(|it| after(&self.boards[it.parent], it.choice.placement())).collect();
        self.levels.push(lines);
    }

    /// 1. Each placement of the first piece starts a line.
    fn first_moves(&mut self, mut rate: impl FnMut(Fork<'_>, &mut Vec<R>)) -> Vec<Node<R>> {
        let (board, piece, mut choices) = (&self.boards[0], self.queue[0], Vec::new());
        rate(Fork { board, piece, most: usize::MAX, line: &Vec::new }, &mut choices);
        if !R::COME_AS_TRIED {
            choices.sort_by_key(|it| (it.placement().rotation(), it.placement().column()));
        }
        let node = |(root, choice)| Node { root, parent: 0, choice };
        let lines: Vec<Node<R>> = choices.into_iter().enumerate().map(node).collect();
        let root = |node: &Node<R>| Root { best: (node.clone(), 0), was_pruned: false, tried: 0 };
        self.roots = lines.iter().map(root).collect();
        lines
    }

    fn longer_lines(&mut self, mut rate: impl FnMut(Fork<'_>, &mut Vec<R>)) -> Vec<Node<R>> {
        // 2. Every line that is still kept goes on with the next piece.
        let (depth, piece) = (self.levels.len(), self.rest()[0]);
        let most = if self.rest().len() == 1 { 1 } else { self.beam };
        let (mut next, mut choices) = (Vec::new(), Vec::new());
        for (parent, (line, board)) in self.levels[depth - 1].iter().zip(&self.boards).enumerate() {
            let so_far = || line_to(line, &self.levels[..depth - 1]);
            rate(Fork { board, piece, most, line: &so_far }, &mut choices);
            match greedy::best(&choices, R::compare).filter(|_| most == 1) {
                Some(best) => choices.swap(0, best),
                None => choices.sort_by(|a, b| b.compare(a)),
            }
            self.roots[line.root].tried += tries::to_sweep(&[piece], board.size().width());
            next.extend(choices.drain(..).take(most).map(|choice| Node {
                root: line.root,
                parent,
                choice: choice.following(&line.choice),
            }));
        }

        // 3. The best of the longer lines are kept, and the rest dropped.
        next.sort_by(|a, b| b.choice.compare(&a.choice));
        for node in &next {
            let best = &mut self.roots[node.root].best;
            if best.1 < depth {
                *best = (node.clone(), depth);
            }
        }
        next.drain(self.beam.min(next.len())..)
            .for_each(|it| self.roots[it.root].was_pruned = true);
        next
    }

    pub(crate) fn plans(self) -> Vec<Plan<R>> {
        let plan = |Root { best: (node, depth), was_pruned, tried }: Root<R>| {
            let line = line_to(&node, &self.levels[..depth]);
            let tops_out = line.len() < self.queue.len() && !was_pruned;
            Plan { line, tops_out, tried, last: node.choice }
        };
        self.roots.into_iter().map(plan).collect()
    }
}

/// The first move of the best plan, and the placements of later pieces that were tried for them all.
/// A plan that places more pieces beats any that tops out or was dropped.
pub(crate) fn best_start<R: Rated>(plans: &[Plan<R>]) -> Option<(Placement, u64)> {
    let compare = |a: &Plan<R>, b: &Plan<R>| {
        a.line.len().cmp(&b.line.len()).then_with(|| a.last.compare(&b.last))
    };
    let tried = plans.iter().map(|plan| plan.tried).sum();
    Some((plans[greedy::best(plans, compare)?].line[0], tried))
}

/// The moves of the line that ends in a node, found through the levels before it.
fn line_to<'a, R: Rated>(mut node: &'a Node<R>, earlier: &'a [Vec<Node<R>>]) -> Vec<Placement> {
    let mut line = vec![node.choice.placement()];
    for level in earlier.iter().rev() {
        node = &level[node.parent];
        line.push(node.choice.placement());
    }
    line.reverse();
    line
}
