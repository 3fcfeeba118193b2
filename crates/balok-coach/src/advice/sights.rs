//! What a player can see on a board: holes, wells, slots, danger, and where a piece would sit well.

use std::ops::Range;

use balok_bots::Goal;
use balok_core::bitboards::set_bits;
use balok_core::{Board, Landing, Piece, Position, Spin};

use super::plan::{Author, Plan, Spot};

/// From this depth on, only an I fills a gap of one column without leaving a hole.
const WELL_DEPTH: usize = 3;

/// The empty cells that have a filled one somewhere above them.
pub(super) fn holes(board: &Board) -> Vec<Spot> {
    let of_column = |(x, &column): (usize, &u64)| {
        let beneath = (1 << board.column_height(x)) - 1;
        set_bits(beneath & !column).map(move |y| (x, y))
    };
    board.columns().iter().enumerate().flat_map(of_column).collect()
}

/// The holes, but for those of a slot.
pub(super) fn closed_holes(position: &Position) -> Vec<Spot> {
    let slot = slot(position);
    let is_in_slot = |hole: &Spot| slot.is_some_and(|cells| cells.contains(hole));
    holes(position.board()).into_iter().filter(|hole| !is_in_slot(hole)).collect()
}

/// Whether the columns on both sides of a hole reach above it.
pub(super) fn is_walled_in(board: &Board, (x, y): Spot) -> bool {
    let is_a_wall = |x: usize| x >= board.size().width() || board.column_height(x) > y;
    is_a_wall(x.wrapping_sub(1)) && is_a_wall(x + 1)
}

/// The holes that a plan's first move makes, as cells of the board that it leaves.
pub(super) fn new_holes(plan: &Plan) -> Vec<Spot> {
    let before = holes(plan.start().board());
    let mut after = holes(plan.next_board());
    after.retain(|&hole| !before.contains(&plan.traced_back(1, hole)));
    after
}

/// The holes that its clear lays open, as cells of the board that it leaves.
pub(super) fn opened_holes(plan: &Plan) -> Vec<Spot> {
    let (before, board) = (holes(plan.start().board()), plan.next_board());
    let open = (0..board.size().width())
        .flat_map(|x| (board.column_height(x)..board.stack_height()).map(move |y| (x, y)));
    open.filter(|&cell| before.contains(&plan.traced_back(1, cell))).collect()
}

/// The columns that lie well below both their neighbours, each with its rows.
pub(super) fn wells(board: &Board) -> Vec<(usize, Range<usize>)> {
    let width = board.size().width();
    let well = |x: usize| {
        let sides = [x.wrapping_sub(1), x + 1].into_iter().filter(|&side| side < width);
        let rows = board.column_height(x)..sides.map(|side| board.column_height(side)).min()?;
        (rows.len() >= WELL_DEPTH).then_some((x, rows))
    };
    (0..width).filter_map(well).collect()
}

pub(super) fn cells_of((x, rows): (usize, Range<usize>)) -> Vec<Spot> {
    rows.map(|y| (x, y)).collect()
}

/// The same board, with one piece to place.
fn with_only(position: &Position, piece: Piece) -> Position {
    Position::new(position.rules(), position.board(), &[piece])
}

pub(super) fn can_reach(position: &Position, landing: Landing) -> bool {
    with_only(position, landing.piece()).moves().contains(&landing)
}

/// The cells of each T that would spin in and clear so many rows or more.
fn slots(position: &Position, rows: usize) -> impl Iterator<Item = [Spot; 4]> {
    let spins =
        with_only(position, Piece::T).moves().into_iter().filter(|it| it.spin == Spin::Full);
    let clears =
        move |it: &Landing| position.board().rows_completed_by(it.placement).count() >= rows;
    spins.filter(clears).map(|it| it.placement.coordinates())
}

/// The cells of a T that would spin in and clear two rows or more.
pub(super) fn slot(position: &Position) -> Option<[Spot; 4]> {
    slots(position, 2).next()
}

pub(super) fn is_in_any_slot(position: &Position, cell: Spot) -> bool {
    slots(position, 1).any(|cells| cells.contains(&cell))
}

/// The empty cells of a row.
pub(super) fn gaps_in(board: &Board, y: usize) -> usize {
    (0..board.size().width()).filter(|&x| !board.is_filled(x, y)).count()
}

/// Whether a piece can go somewhere without making a hole.
pub(super) fn has_clean_place(position: &Position, piece: Piece) -> bool {
    let position = with_only(position, piece);
    let plan = |landing| Plan::of_moves(Author::Coach, &position, [landing]);
    position.moves().into_iter().filter_map(plan).any(|plan| new_holes(&plan).is_empty())
}

/// The hole that has to be opened next: in a dig that of the top row of garbage, and else the highest.
pub(super) fn next_hole(position: &Position) -> Option<Spot> {
    let board = position.board();
    if goal(position) != Some(Goal::Dig) {
        return holes(board).into_iter().max_by_key(|&(_, y)| y);
    }
    let y = position.garbage_rows().checked_ilog2()? as usize;
    (0..board.size().width()).map(|x| (x, y)).find(|&(x, y)| !board.is_filled(x, y))
}

/// Whether four fifths of the board are gone, once so many rows of garbage have risen.
pub(super) fn is_near_the_top(position: &Position, incoming: u32) -> bool {
    5 * (position.board().stack_height() + incoming as usize)
        >= 4 * position.rules().size().height()
}

/// The cells of the stack's top row.
pub(super) fn peak(board: &Board) -> Vec<Spot> {
    let row = (0..board.size().width()).filter(|&x| board.column_height(x) == board.stack_height());
    row.filter_map(|x| Some((x, board.stack_height().checked_sub(1)?))).collect()
}

/// The steps between neighbouring columns, added up.
pub(super) fn roughness(board: &Board) -> usize {
    let step = |x: usize| board.column_height(x - 1).abs_diff(board.column_height(x));
    (1..board.size().width()).map(step).sum()
}

pub(super) fn goal(position: &Position) -> Option<Goal> {
    Goal::of(position.rules())
}

/// Whether spins, quads and chains are worth more than the rows that they clear.
pub(super) fn minds_big_clears(position: &Position) -> bool {
    goal(position).is_some_and(|goal| !goal.is_race())
}

/// The rows of garbage that the first moves of a plan clear.
pub(super) fn dug(plan: &Plan, moves: usize) -> usize {
    (plan.start().garbage_rows().count_ones() - plan.after(moves).garbage_rows().count_ones())
        as usize
}
