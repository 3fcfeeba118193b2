//! The move by the definitions, with no thought of speed.

use balok_core::{Board, Piece, Placement};

use super::first_best;
use crate::{Features, Method, priority};

pub(crate) fn choose(method: &Method, board: &Board, piece: Piece) -> Option<Placement> {
    match method {
        Method::Priorities(order) => priority::choose(order.as_slice(), board, piece),
        Method::Weights(weights) => first_best(board.placements(piece), |&placement| {
            weights.score(&Features::measure(board, placement))
        }),
    }
}
