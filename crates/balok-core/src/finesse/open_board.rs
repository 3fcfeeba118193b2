//! The shifts and turns that take a piece above its place, when no stack is in the way.

use std::sync::OnceLock;

use super::STEERING;
use crate::falling::Falling;
use crate::reach::fewest_steps;
use crate::{Board, Piece, Placement, Rotation, Rules, Size, Streak};

const WIDTH: usize = Size::MODERN.width();

/// By piece, rotation and column.
type Table = [[[u8; WIDTH]; 4]; 7];

/// By rotation system, and by whether there is a half turn.
static TABLES: [[OnceLock<Table>; 2]; 3] = [const { [const { OnceLock::new() }; 2] }; 3];

/// The fewest shifts and turns that take a new piece above a placement on an empty board of 10
/// columns. A piece that lies further right than that board allows counts as at its right wall.
#[inline]
pub fn presses_on_open_board(rules: Rules, placement: Placement) -> u32 {
    let (system, has_half_turn) = (rules.turning.system, rules.has_half_turn());
    let table = TABLES[system as usize][usize::from(has_half_turn)].get_or_init(|| table(rules));
    let columns = &table[placement.piece() as usize][placement.rotation().turns()];
    columns[placement.column().min(WIDTH - 1)].into()
}

/// The same on the rules' own board.
pub(super) fn presses(rules: Rules, placement: Placement) -> u32 {
    match rules.size().width() {
        WIDTH => presses_on_open_board(rules, placement),
        _ => search(rules, placement),
    }
}

#[cold]
fn table(rules: Rules) -> Table {
    let rules = rules.with_size(Size::MODERN).expect("all rules allow the usual board");
    let entry = |piece: Piece, rotation: Rotation, column: usize| {
        let column = column.min(WIDTH - piece.shape(rotation).width());
        search(rules, Placement::new(piece, rotation, column, 0)) as u8
    };
    Piece::ALL.map(|piece| {
        std::array::from_fn(|turns| std::array::from_fn(|x| entry(piece, Rotation::new(turns), x)))
    })
}

fn search(rules: Rules, target: Placement) -> u32 {
    let board = Board::empty(rules.field());
    let place = |placement: Placement| (placement.rotation(), placement.column());
    let presses = fewest_steps(
        Falling::entering(target.piece(), rules, &board, Streak::default()),
        &STEERING,
        |piece, press| press.applied_to(piece, &board),
        |piece| place(piece.placement()) == place(target),
    );
    presses.expect("nothing is in the way on an empty board").len() as u32
}
