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
type Visit<K> = (Falling, Option<(usize, K)>);

/// Visits states, nearest first, until one is the goal.
fn visit<K: Copy>(
    start: Falling,
    keys: &[K],
    step: impl Fn(Falling, K) -> Option<Falling>,
    is_goal: impl Fn(Falling) -> bool,
) -> (Vec<Visit<K>>, Option<usize>) {
    let (mut visits, mut seen) = (vec![(start, None)], HashSet::from([start]));
    let mut at = 0;
    while let Some(&(piece, _)) = visits.get(at) {
        if is_goal(piece) {
            return (visits, Some(at));
        }
        for &key in keys {
            if let Some(next) = step(piece, key).filter(|&next| seen.insert(next)) {
                visits.push((next, Some((at, key))));
            }
        }
        at += 1;
    }
    (visits, None)
}

/// The fewest keys that take a piece to a goal, where `step` says what each does.
pub(crate) fn fewest_steps<K: Copy>(
    start: Falling,
    keys: &[K],
    step: impl Fn(Falling, K) -> Option<Falling>,
    is_goal: impl Fn(Falling) -> bool,
) -> Option<Vec<K>> {
    let (visits, end) = visit(start, keys, step, is_goal);
    let steps = std::iter::successors(visits[end?].1, |&(before, _)| visits[before].1);
    let mut keys: Vec<K> = steps.map(|(_, key)| key).collect();
    keys.reverse();
    Some(keys)
}

/// The fewest inputs that lock a piece in a place. The last one is the drop.
pub(crate) fn shortest_path(board: &Board, start: Falling, target: Landing) -> Option<Vec<Input>> {
    let is_above = |piece: Falling| piece.landed(board).landing() == target;
    let mut inputs = fewest_steps(start, &KEYS, |piece, key| piece.steered(board, key), is_above)?;
    inputs.push(Input::Drop);
    Some(inputs)
}

#[cfg(test)]
pub(super) fn landings(board: &Board, start: Falling) -> HashSet<Landing> {
    let (visits, _) = visit(start, &KEYS, |piece, key| piece.steered(board, key), |_| false);
    visits.iter().map(|(piece, _)| piece.landed(board).landing()).collect()
}
