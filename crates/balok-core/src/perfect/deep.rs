//! Playing a high gap move by move, until it is low enough to be tiled.

use std::collections::HashSet;

use super::tiles::Grid;
use super::{Hand, Search, empty_cells, tiling};
use crate::{Landing, Piece, Position};

/// Listing and trying the moves of a position takes about as long as so many steps.
const STEPS_OF_A_POSITION: u64 = 100;

/// Whether exactly so many rows can be cleared. If so, the moves are added to the plan.
pub(super) fn solve(search: &mut Search, position: &Position, rows: usize) -> bool {
    play_on(search, &mut HashSet::new(), position, rows)
}

fn play_on(
    search: &mut Search,
    seen: &mut HashSet<Vec<u64>>,
    position: &Position,
    rows: usize,
) -> bool {
    if rows == 0 {
        return true;
    }
    // A position that comes a second time has failed, or the search would have ended.
    if !columns_allow(position, rows) || !seen.insert(key(position, rows)) {
        return false;
    }
    if !search.spend(STEPS_OF_A_POSITION) {
        return false;
    }
    if let Some(grid) = Grid::new(position.board().size().width(), rows) {
        return tiling::solve(search, position, grid);
    }
    for landing in moves_within(position, rows) {
        let mut after = *position;
        if after.play(landing).is_ok_and(|clear| play_on(search, seen, &after, rows - clear.lines))
        {
            search.plan.push(landing);
            return true;
        }
    }
    false
}

/// The moves that stay in the rows. Those that cover the fewest empty cells come first, as they are
/// the likeliest to work.
fn moves_within(position: &Position, rows: usize) -> Vec<Landing> {
    let mut moves = Vec::with_capacity(72);
    position.at_hand().for_each(|piece| position.add_landings(piece, &mut moves));
    moves.retain(|landing| landing.placement.y() + landing.placement.shape().height() <= rows);
    let columns = position.board().columns();
    moves.sort_by_cached_key(|Landing { placement, .. }| {
        let covered = |(column, cells): (&u64, &u8)| {
            (!column & ((1 << (placement.y() as u32 + cells.trailing_zeros())) - 1)).count_ones()
        };
        let beneath = columns[placement.column()..].iter().zip(placement.shape().columns());
        64 * beneath.map(covered).sum::<u32>() + placement.y() as u32
    });
    moves
}

/// All that decides what can still be played. A clear just made can let a piece enter higher up.
fn key(position: &Position, rows: usize) -> Vec<u64> {
    let hold = position.hold().map_or(7, |piece| piece as usize);
    let has_cleared = usize::from(position.streak().combo > 0);
    let rest = rows << 16 | position.queue().len() << 8 | hold << 1 | has_cleared;
    [position.board().columns(), &[rest as u64]].concat()
}

/// Two tests of the empty cells in each column. A cleared row can join regions that lie one above
/// the other, but it moves no cell to another column, so these hold whatever is cleared on the way.
fn columns_allow(position: &Position, rows: usize) -> bool {
    let columns = position.board().columns();
    let all_rows = !u64::MAX.unbounded_shl(rows as u32);
    let (mut cells, mut imbalance) = (0, 0);
    for (x, &column) in columns.iter().enumerate() {
        let empty = rows as i32 - column.count_ones() as i32;
        cells += empty;
        imbalance += if x % 2 == 0 { empty } else { -empty };
        // No piece can cross between two columns unless some row is empty in both.
        let is_walled = columns.get(x + 1).is_some_and(|next| column | next == all_rows);
        if is_walled && cells % 4 != 0 {
            return false;
        }
    }

    // Even columns against odd ones: a J or an L always fills two more of one kind, an upright T
    // two more, an upright I four more, and any other as many of each.
    let moves = empty_cells(position, rows) / 4;
    let stock = Hand::of(position).stock(moves);
    let [i, t, j, l] = [Piece::I, Piece::T, Piece::J, Piece::L].map(|piece| stock.count(piece));
    let pairs = imbalance.unsigned_abs() / 2;
    let has_spare = Piece::ALL.map(|piece| stock.count(piece)).iter().sum::<u32>() as usize > moves;
    pairs <= 2 * i + t + j + l && (t > 0 || (has_spare && j + l > 0) || (pairs + j + l) % 2 == 0)
}
