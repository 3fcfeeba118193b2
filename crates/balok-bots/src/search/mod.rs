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

/// A plan for each placement of `queue[0]`, in the order tried. `rate` fills a list with a fork's
/// placements, of which equal ones must be in the order tried. `beam` lines are kept at each piece.
pub(crate) fn plans<R: Rated>(
    board: &Board,
    queue: &[Piece],
    beam: usize,
    mut rate: impl FnMut(Fork<'_>, &mut Vec<R>),
) -> Vec<Plan<R>> {
    // 1. Each placement of the first piece starts a line.
    let mut choices = Vec::new();
    rate(Fork { board, piece: queue[0], most: usize::MAX, line: &Vec::new }, &mut choices);
    if !R::COME_AS_TRIED {
        choices.sort_by_key(|choice| (choice.placement().rotation(), choice.placement().column()));
    }
    let roots =
        choices.drain(..).enumerate().map(|(root, choice)| Node { root, parent: 0, choice });
    let mut levels: Vec<Vec<Node<R>>> = vec![roots.collect()];
    // For each first move, its best line so far: the last node, and that node's level.
    let mut best: Vec<(Node<R>, usize)> = levels[0].iter().map(|node| (node.clone(), 0)).collect();
    let (mut boards, mut was_pruned) = (vec![*board], vec![false; best.len()]);
    let mut tried = vec![0; best.len()];

    for (depth, &piece) in queue.iter().enumerate().skip(1) {
        // 2. Every line that is still kept goes on with the next piece.
        let lines = &levels[depth - 1];
        boards =
            lines.iter().map(|node| after(&boards[node.parent], node.choice.placement())).collect();
        let most = if depth + 1 == queue.len() { 1 } else { beam };
        let mut next = Vec::new();
        for (parent, (line, board)) in lines.iter().zip(&boards).enumerate() {
            let so_far = || line_to(line, &levels[..depth - 1]);
            rate(Fork { board, piece, most, line: &so_far }, &mut choices);
            match greedy::best(&choices, R::compare).filter(|_| most == 1) {
                Some(best) => choices.swap(0, best),
                None => choices.sort_by(|a, b| b.compare(a)),
            }
            tried[line.root] += tries::to_sweep(&[piece], board.size().width());
            next.extend(choices.drain(..).take(most).map(|choice| Node {
                root: line.root,
                parent,
                choice: choice.following(&line.choice),
            }));
        }

        // 3. The best of the longer lines are kept, and the rest dropped.
        next.sort_by(|a, b| b.choice.compare(&a.choice));
        for node in &next {
            if best[node.root].1 < depth {
                best[node.root] = (node.clone(), depth);
            }
        }
        next.drain(beam.min(next.len())..).for_each(|node| was_pruned[node.root] = true);
        levels.push(next);
    }

    let plan = |(node, depth): (Node<R>, usize)| {
        let line = line_to(&node, &levels[..depth]);
        let tops_out = line.len() < queue.len() && !was_pruned[node.root];
        Plan { line, tops_out, tried: tried[node.root], last: node.choice }
    };
    best.into_iter().map(plan).collect()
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
