//! The move by the definitions, with no thought of speed.

use balok_core::{Board, Piece, Placement};

use super::{Choice, Rule, first_best};
use crate::{Features, priority};

pub(super) fn choose(rule: &Rule, board: &Board, piece: Piece) -> Option<Placement> {
    match rule {
        Rule::Priorities(order) => priority::choose(order.as_slice(), board, piece),
        Rule::Weights(_) => first_best(choices(rule, board, piece), |choice| choice.value)
            .map(|best| best.placement),
    }
}

pub(super) fn choices(rule: &Rule, board: &Board, piece: Piece) -> impl Iterator<Item = Choice> {
    board
        .placements(piece)
        .map(|placement| rule.rate(placement, &Features::measure(board, placement)))
}
