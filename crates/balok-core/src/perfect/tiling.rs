//! Cutting a low gap into pieces, with no thought yet for their order.
//!
//! Some piece has to fill the first empty cell, so only the tiles that begin there are tried. That
//! meets each tiling once, where playing moves would meet it in every order.

use super::Search;
use super::hand::{Hand, Stock};
use super::order::Order;
use super::tiles::{Grid, Tile};
use crate::Position;

/// Listing the tiles takes about as long as so many steps.
const STEPS_TO_BEGIN: u64 = 100;

/// The dead ends that are remembered, as a power of two. A new one takes the place of an old one.
const MEMORY_BITS: u32 = 10;

struct Tiling<'a> {
    position: &'a Position,
    grid: Grid,
    gap: u64,
    /// Sorted by their first cell. Those of cell `n` are at `starts[n]..starts[n + 1]`.
    tiles: Vec<Tile>,
    starts: [usize; 65],
    chosen: Vec<Tile>,
    /// Empty cells that a stock cannot tile at all.
    dead_ends: Vec<(u64, Stock)>,
}

/// What came of tiling the rest of a gap.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    /// It has no tiling, whatever was chosen before.
    DeadEnd,
    /// None could be played together with the tiles that were chosen before.
    Unplayable,
    Solved,
}

/// Whether the grid's rows can be cleared. If so, the moves are added to the plan.
pub(super) fn solve(search: &mut Search, position: &Position, grid: Grid) -> bool {
    let gap = grid.empty_cells(position.board());
    let stock = Hand::of(position).stock(gap.count_ones() as usize / 4);
    let listed = grid.tiles(gap, stock);

    // A counting sort, which keeps whole tiles ahead of split ones.
    let first_cell = |tile: &Tile| tile.cells.trailing_zeros() as usize;
    let (mut starts, mut tiles) = ([0; 65], listed.clone());
    listed.iter().for_each(|tile| starts[first_cell(tile)] += 1);
    (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
    for tile in listed.iter().rev() {
        starts[first_cell(tile)] -= 1;
        tiles[starts[first_cell(tile)]] = *tile;
    }

    let (chosen, dead_ends) = (Vec::new(), vec![(0, Stock::default()); 1 << MEMORY_BITS]);
    let mut tiling = Tiling { position, grid, gap, tiles, starts, chosen, dead_ends };
    search.spend(STEPS_TO_BEGIN) && tiling.fill(search, gap, stock) == Outcome::Solved
}

impl Tiling<'_> {
    fn fill(&mut self, search: &mut Search, empty: u64, stock: Stock) -> Outcome {
        if empty == 0 {
            let order = Order { grid: self.grid, tiles: &self.chosen };
            let is_solved = order.solve(search, self.position, self.gap);
            return if is_solved { Outcome::Solved } else { Outcome::Unplayable };
        }
        let hash = (empty ^ stock.0.rotate_left(5)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (hash >> (u64::BITS - MEMORY_BITS)) as usize;
        if self.dead_ends[slot] == (empty, stock) || !search.spend(1) {
            return Outcome::DeadEnd;
        }
        let (cell, mut outcome) = (empty.trailing_zeros() as usize, Outcome::DeadEnd);
        for index in self.starts[cell]..self.starts[cell + 1] {
            let tile = self.tiles[index];
            if (tile.cells & !empty != 0) | (stock.count(tile.piece) == 0) {
                continue;
            }
            // Two tiles that each wait for a row of the other can never be played.
            let blocks =
                |other: &Tile| tile.skipped & other.rows != 0 && other.skipped & tile.rows != 0;
            if tile.skipped != 0 && self.chosen.iter().any(blocks) {
                outcome = Outcome::Unplayable;
                continue;
            }
            self.chosen.push(tile);
            outcome = outcome.max(self.fill(search, empty ^ tile.cells, stock.without(tile.piece)));
            self.chosen.pop();
            if outcome == Outcome::Solved {
                break;
            }
        }
        if outcome == Outcome::DeadEnd {
            self.dead_ends[slot] = (empty, stock);
        }
        outcome
    }
}
