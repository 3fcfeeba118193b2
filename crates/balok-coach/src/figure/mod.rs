//! Figures in SVG, for the width of an A4 page. They use only shapes and text, so slides and editors
//! show them alike.
//!
//! From the bottom up: a `sheet` takes text and shapes, a `grid` sets cards on it with a `board` on
//! each, and `trials` fills those cards from a decision. The `sections` are what there is to tell,
//! and the `series` and the `overview` put them in order. `best` and `tree` are about a whole plan.

mod best;
mod board;
mod grid;
mod overview;
mod panels;
mod sections;
mod series;
mod sheet;
mod tree;
mod trials;

use balok_bots::Decision;
use balok_core::Piece;

pub use self::series::Figure;
use crate::{Narrator, WhyNot};

/// What every figure of one decision is drawn from.
struct Subject<'a> {
    narrator: &'a Narrator,
    decision: &'a Decision,
    question: Option<&'a WhyNot>,
}

/// The colour of a piece as red, green and blue. It shows on both white and black.
pub fn piece_colour(piece: Piece) -> [u8; 3] {
    match piece {
        Piece::I => [0x12, 0xa5, 0xc4],
        Piece::O => [0xd9, 0xa4, 0x06],
        Piece::T => [0xa2, 0x55, 0xd6],
        Piece::S => [0x2f, 0xa8, 0x4f],
        Piece::Z => [0xe0, 0x44, 0x44],
        Piece::J => [0x3f, 0x76, 0xe8],
        Piece::L => [0xec, 0x7c, 0x1c],
    }
}
