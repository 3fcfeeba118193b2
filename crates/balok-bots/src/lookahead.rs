//! Planning over known next pieces: every line for one of them, and a beam for more.
//!
//! A line is judged as one long move. The features of its moves add up, and those of the board are
//! taken at its end.

use std::cmp::Reverse;

use balok_core::{Board, Piece, Placement};

use crate::kernel::{Choice, Shortlist};
use crate::measure::after;

/// The lines that are kept at each piece after the first. The first piece keeps them all.
const BEAM: usize = 24;

/// The best line found that starts with one placement.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) line: Vec<Placement>,
    pub(crate) value: i128,
    /// Whether it ends early because nothing fitted, and not because it was dropped.
    pub(crate) tops_out: bool,
}

impl Plan {
    /// A line that places more pieces beats any that tops out or was dropped from the beam.
    pub(crate) fn rank(&self) -> (usize, i128) {
        (self.line.len(), self.value)
    }
}

/// A line, by its last move and the index of the line before that.
#[derive(Clone, Copy)]
struct Node {
    root: usize,
    parent: usize,
    choice: Choice,
}

/// A plan for each placement of `queue[0]`, in the order tried. `options` lists a piece's choices,
/// best first.
pub(crate) fn plans(
    board: &Board,
    queue: &[Piece],
    mut options: impl FnMut(&Board, Piece, Shortlist, &mut Vec<Choice>),
) -> Vec<Plan> {
    let mut choices = Vec::new();
    options(board, queue[0], Shortlist::ALL, &mut choices);
    choices.sort_by_key(|choice| (choice.placement.rotation(), choice.placement.column()));
    let roots = choices.iter().enumerate().map(|(root, &choice)| Node { root, parent: 0, choice });
    let mut levels: Vec<Vec<Node>> = vec![roots.collect()];
    // Each root's best line so far: its last node, and the level that this extends.
    let mut best: Vec<(Node, usize)> = levels[0].iter().map(|&node| (node, 0)).collect();
    let (mut boards, mut was_pruned) = (vec![*board], vec![false; best.len()]);
    for (depth, &piece) in queue.iter().enumerate().skip(1) {
        let lines = &levels[depth - 1];
        boards =
            lines.iter().map(|node| after(&boards[node.parent], node.choice.placement)).collect();
        let shortlist = if depth + 1 == queue.len() {
            Shortlist::BEST
        } else {
            Shortlist { most: BEAM, ..Shortlist::ALL }
        };
        let mut next = Vec::new();
        for (parent, (line, board)) in lines.iter().zip(&boards).enumerate() {
            options(board, piece, shortlist, &mut choices);
            next.extend(choices.iter().map(|choice| {
                let (of_move, value) =
                    (line.choice.of_move + choice.of_move, line.choice.of_move + choice.value);
                Node { root: line.root, parent, choice: Choice { of_move, value, ..*choice } }
            }));
        }
        next.sort_by_key(|node| Reverse(node.choice.value));
        for node in &next {
            if best[node.root].1 < depth {
                best[node.root] = (*node, depth);
            }
        }
        next.drain(BEAM.min(next.len())..).for_each(|node| was_pruned[node.root] = true);
        levels.push(next);
    }
    let plan = |(mut node, depth): (Node, usize)| {
        let (value, mut line) = (node.choice.value, vec![node.choice.placement]);
        for level in levels[..depth].iter().rev() {
            node = level[node.parent];
            line.push(node.choice.placement);
        }
        line.reverse();
        Plan { tops_out: line.len() < queue.len() && !was_pruned[node.root], line, value }
    };
    best.into_iter().map(plan).collect()
}
