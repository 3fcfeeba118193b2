//! Planning over known next pieces: every line for one of them, and a beam for more.
//!
//! A line is judged as one long move. The features of its moves add up, and those of the board are
//! taken at its end.

use std::cmp::Reverse;

use balok_core::{Board, Piece, Placement};

use crate::decision::Standing;
use crate::kernel::{Choice, Shortlist, Worth};
use crate::measure::after;
use crate::short_sort::ShortSort;
use crate::tries;

/// The lines that are kept at each piece after the first. The first piece keeps them all.
const BEAM: usize = 24;

/// A move at the end of a line, with what a bot makes of it.
pub(crate) trait Rated: Copy {
    /// More is better.
    type Worth: Ord;

    fn placement(&self) -> Placement;

    fn worth(&self) -> Self::Worth;

    /// The same with the part of the moves before it added.
    fn following(self, earlier: &Self) -> Self;
}

impl Rated for Choice {
    type Worth = Worth;

    fn placement(&self) -> Placement {
        self.placement
    }

    fn worth(&self) -> Worth {
        Worth { safety: -self.log_risk, value: self.value }
    }

    fn following(self, earlier: &Self) -> Self {
        let (of_move, value) = (earlier.of_move + self.of_move, earlier.of_move + self.value);
        Self { of_move, value, ..self }
    }
}

/// The best line found that starts with one placement.
#[derive(Clone, Debug)]
pub(crate) struct Plan<W = Worth> {
    pub(crate) line: Vec<Placement>,
    pub(crate) worth: W,
    /// Whether it ends early because nothing fitted, and not because it was dropped.
    pub(crate) tops_out: bool,
    /// The placements of later pieces that were tried after its first.
    pub(crate) tried: u64,
}

impl Plan {
    /// A line that places more pieces beats any that tops out or was dropped from the beam.
    pub(crate) fn standing(&self) -> Standing {
        Standing { tier: self.line.len(), worth: self.worth }
    }
}

/// A piece to be placed part way through a line.
pub(crate) struct Fork<'a> {
    pub(crate) board: &'a Board,
    pub(crate) piece: Piece,
    pub(crate) wanted: Shortlist,
    /// Gives the moves that led here. Most bots need only the board.
    pub(crate) line: &'a dyn Fn() -> Vec<Placement>,
}

/// A line, by its last move and the index of the line before that.
#[derive(Clone, Copy)]
struct Node<R> {
    root: usize,
    parent: usize,
    choice: R,
}

/// A plan for each placement of `queue[0]`, in the order tried. `options` lists a piece's choices,
/// best first.
pub(crate) fn plans<R: Rated>(
    board: &Board,
    queue: &[Piece],
    mut options: impl FnMut(Fork<'_>, &mut Vec<R>),
) -> Vec<Plan<R::Worth>> {
    let mut choices = Vec::new();
    options(Fork { board, piece: queue[0], wanted: Shortlist::ALL, line: &Vec::new }, &mut choices);
    choices
        .short_sort_by_key(|choice| (choice.placement().rotation(), choice.placement().column()));
    let roots = choices.iter().enumerate().map(|(root, &choice)| Node { root, parent: 0, choice });
    let mut levels: Vec<Vec<Node<R>>> = vec![roots.collect()];
    // Each root's best line so far: its last node, and the level that this extends.
    let mut best: Vec<(Node<R>, usize)> = levels[0].iter().map(|&node| (node, 0)).collect();
    let (mut boards, mut was_pruned) = (vec![*board], vec![false; best.len()]);
    let mut tried = vec![0; best.len()];
    for (depth, &piece) in queue.iter().enumerate().skip(1) {
        let lines = &levels[depth - 1];
        boards =
            lines.iter().map(|node| after(&boards[node.parent], node.choice.placement())).collect();
        let wanted = if depth + 1 == queue.len() {
            Shortlist::BEST
        } else {
            Shortlist { most: BEAM, ..Shortlist::ALL }
        };
        let mut next = Vec::new();
        for (parent, (line, board)) in lines.iter().zip(&boards).enumerate() {
            let so_far = || line_to(*line, &levels[..depth - 1]);
            options(Fork { board, piece, wanted, line: &so_far }, &mut choices);
            tried[line.root] += tries::to_sweep(&[piece], board.size().width());
            next.extend(choices.iter().map(|choice| Node {
                root: line.root,
                parent,
                choice: choice.following(&line.choice),
            }));
        }
        next.sort_by_key(|node| Reverse(node.choice.worth()));
        for node in &next {
            if best[node.root].1 < depth {
                best[node.root] = (*node, depth);
            }
        }
        next.drain(BEAM.min(next.len())..).for_each(|node| was_pruned[node.root] = true);
        levels.push(next);
    }
    let plan = |(node, depth): (Node<R>, usize)| {
        let line = line_to(node, &levels[..depth]);
        let tops_out = line.len() < queue.len() && !was_pruned[node.root];
        Plan { line, worth: node.choice.worth(), tops_out, tried: tried[node.root] }
    };
    best.into_iter().map(plan).collect()
}

/// The same plans, each worth the number of others that it beats.
pub(crate) fn by_rank<W: Ord>(plans: Vec<Plan<W>>) -> Vec<Plan> {
    let rank = |plan: &Plan<W>| {
        let beaten = plans.iter().filter(|other| other.worth < plan.worth).count();
        let worth = Worth { safety: 0, value: beaten as i128 };
        Plan { tried: plan.tried, line: plan.line.clone(), worth, tops_out: plan.tops_out }
    };
    plans.iter().map(rank).collect()
}

/// The moves of the line that ends in a node, found through the levels before it.
fn line_to<R: Rated>(mut node: Node<R>, earlier: &[Vec<Node<R>>]) -> Vec<Placement> {
    let mut line = vec![node.choice.placement()];
    for level in earlier.iter().rev() {
        node = level[node.parent];
        line.push(node.choice.placement());
    }
    line.reverse();
    line
}
