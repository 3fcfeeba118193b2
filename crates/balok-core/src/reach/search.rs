//! The reference implementation of the flood: a breadth-first search over key presses.

use std::collections::HashSet;

use crate::falling::Falling;
use crate::{Board, Input, Landing};

/// Among paths of one length, the one whose keys come first here is found.
const KEYS: [Input; 7] = [
    Input::Turn,
    Input::TurnBack,
    Input::HalfTurn,
    Input::Left,
    Input::Right,
    Input::Sink,
    Input::Down,
];

/// A state of the piece, with the index of the one before it and the key between them.
type Visit = (Falling, Option<(usize, Input)>);

/// Visits states, nearest first, until a drop from one of them gives `target`.
fn visit(board: &Board, start: Falling, target: Option<Landing>) -> (Vec<Visit>, Option<usize>) {
    let (mut visits, mut seen) = (vec![(start, None)], HashSet::from([start]));
    let mut at = 0;
    while let Some(&(piece, _)) = visits.get(at) {
        if Some(piece.landed(board).landing()) == target {
            return (visits, Some(at));
        }
        for key in KEYS {
            if let Some(next) = piece.steered(board, key).filter(|&next| seen.insert(next)) {
                visits.push((next, Some((at, key))));
            }
        }
        at += 1;
    }
    (visits, None)
}

/// The fewest inputs that lock a piece in a place. The last one is the drop.
pub(crate) fn shortest_path(board: &Board, start: Falling, target: Landing) -> Option<Vec<Input>> {
    let (visits, end) = visit(board, start, Some(target));
    let steps = std::iter::successors(visits[end?].1, |&(before, _)| visits[before].1);
    let mut inputs: Vec<Input> =
        [Input::Drop].into_iter().chain(steps.map(|(_, key)| key)).collect();
    inputs.reverse();
    Some(inputs)
}

#[cfg(test)]
pub(super) fn landings(board: &Board, start: Falling) -> HashSet<Landing> {
    visit(board, start, None).0.iter().map(|(piece, _)| piece.landed(board).landing()).collect()
}
