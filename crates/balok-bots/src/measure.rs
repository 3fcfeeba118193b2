//! The features, counted cell by cell as their definitions read.
//!
//! This is the reference. The kernels count the same things faster, and tests hold them to it.

use balok_core::{Board, Landing, Placement, Position};

use crate::kernel::portable;
use crate::{Feature, Features};

impl Features {
    /// Measures a move. It gives `None` unless the piece rests there.
    pub fn of(position: &Position, landing: Landing) -> Option<Self> {
        { *position.board() }.play(landing.placement).ok()?;
        let features = portable::features(position.board(), landing.placement);
        Some(features.without_top_rows(position.rules().hidden_rows()))
    }

    /// Measures a placement that is legal on `board`.
    pub(crate) fn measure(board: &Board, placement: Placement) -> Self {
        let mut features = Self::default();
        measure_move(board, placement, &mut features);
        measure_board(&after(board, placement), &mut features);
        features
    }
}

/// The board that a legal placement leaves.
#[inline]
pub(crate) fn after(board: &Board, placement: Placement) -> Board {
    let mut after = *board;
    after.play(placement).expect("the placement is legal");
    after
}

/// The features of the move, before any row is removed.
fn measure_move(board: &Board, placement: Placement, features: &mut Features) {
    let (width, height) = (board.size().width(), board.size().height());
    let cells = placement.coordinates();
    let filled = |x: usize, y: usize| board.is_filled(x, y) || cells.contains(&(x, y));
    let fill = |y: usize| (0..width).filter(|&x| filled(x, y)).count();
    let touched = placement.y()..placement.y() + placement.shape().height();

    let lines = touched.clone().filter(|&y| fill(y) == width).count();
    let cells_in_lines = cells.iter().filter(|&&(_, y)| fill(y) == width).count();
    let (near_full, near_full_rows) = fullest(touched.map(fill).filter(|&count| count < width));
    let gap_under = |&(x, y): &(usize, usize)| (0..y).rev().take_while(|&y| !filled(x, y)).count();

    features.set(Feature::Lines, lines);
    features.set(Feature::NearFull, near_full);
    features.set(Feature::NearFullRows, near_full_rows);
    features.set(Feature::NewHoles, cells.iter().map(gap_under).sum());
    features.set(Feature::Depth, cells.iter().map(|&(_, y)| height - 1 - y).sum());
    features.set_halves(Feature::LandingHeight, 2 * placement.y() + placement.shape().height() - 1);
    features.set(Feature::ErodedCells, lines * cells_in_lines);
}

/// The features of the board that the move leaves.
fn measure_board(board: &Board, features: &mut Features) {
    let (width, height) = (board.size().width(), board.size().height());
    let cells = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let count = |test: &dyn Fn(usize, usize) -> bool| cells().filter(|&(x, y)| test(x, y)).count();

    let filled = |x: usize, y: usize| board.is_filled(x, y);
    let left = |x: usize, y: usize| x == 0 || filled(x - 1, y);
    let right = |x: usize, y: usize| x == width - 1 || filled(x + 1, y);
    let below = |x: usize, y: usize| y == 0 || filled(x, y - 1);
    let hole = |x: usize, y: usize| !filled(x, y) && y < board.column_height(x);

    let at_right_wall = (0..height).filter(|&y| !filled(width - 1, y)).count();
    let at_top = (0..width).filter(|&x| filled(x, height - 1)).count();
    let wells = cells()
        .filter(|&(x, y)| !filled(x, y) && left(x, y) && right(x, y))
        .map(|(x, y)| (0..=y).rev().take_while(|&y| !filled(x, y)).count());
    let over_a_hole = |x: usize, y: usize| filled(x, y) && (0..y).any(|y| !filled(x, y));
    let rows_with_holes = (0..height).filter(|&y| (0..width).any(|x| hole(x, y)));
    let step = |x: usize| board.column_height(x) as i32 - board.column_height(x - 1) as i32;
    let small_steps = (-2..=2).filter(|&size| (1..width).any(|x| step(x) == size));
    let (fullest_row, fullest_row_count) =
        fullest((0..height).map(|y| (0..width).filter(|&x| filled(x, y)).count()));

    features
        .set(Feature::RowTransitions, count(&|x, y| filled(x, y) != left(x, y)) + at_right_wall);
    features.set(Feature::ColumnTransitions, count(&|x, y| filled(x, y) != below(x, y)) + at_top);
    features.set(Feature::Holes, count(&hole));
    features.set(Feature::Wells, wells.sum());
    features.set(Feature::HoleDepth, count(&over_a_hole));
    features.set(Feature::RowsWithHoles, rows_with_holes.count());
    features.set(Feature::Diversity, small_steps.count());
    features.set(Feature::FullestRow, fullest_row);
    features.set(Feature::FullestRowCount, fullest_row_count);
    features.set(Feature::AggregateHeight, (0..width).map(|x| board.column_height(x)).sum());
    features.set(Feature::Bumpiness, (1..width).map(|x| step(x).unsigned_abs() as usize).sum());
    features.set(Feature::MaxHeight, board.stack_height());
}

/// The greatest of some rows' fills and how many rows have it, or two zeros if all are empty.
#[inline]
pub(crate) fn fullest(fills: impl Iterator<Item = usize>) -> (usize, usize) {
    fills.filter(|&fill| fill > 0).fold((0, 0), |(most, rows), fill| match fill.cmp(&most) {
        std::cmp::Ordering::Greater => (fill, 1),
        std::cmp::Ordering::Equal => (most, rows + 1),
        std::cmp::Ordering::Less => (most, rows),
    })
}
