//! Cutting a low gap into pieces, with no thought yet for their order.
//!
//! Some piece has to fill the first empty cell, so only the tiles that begin there are tried. That
//! meets each tiling once, where playing moves would meet it in every order.

use super::Search;
use super::hand::{Hand, Stock};
use super::memory::Memory;
use super::order::Order;
use super::tiles::{Grid, Tile};
use crate::Position;
use crate::reach::set_bits;

/// Listing the tiles takes about as long as so many steps.
const STEPS_TO_BEGIN: u64 = 100;

struct Tiling<'a> {
    position: &'a Position,
    grid: Grid,
    gap: u64,
    /// Sorted by their first cell. Those of cell `n` are at `starts[n]..starts[n + 1]`.
    tiles: Vec<Tile>,
    starts: [usize; 65],
    chosen: Vec<Tile>,
    /// Empty cells that a stock cannot tile at all.
    dead_ends: Memory,
    out_of_reach: Memory,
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

    let (chosen, dead_ends, out_of_reach) = (Vec::new(), Memory::new(), Memory::new());
    let mut tiling = Tiling { position, grid, gap, tiles, starts, chosen, dead_ends, out_of_reach };
    search.spend(STEPS_TO_BEGIN) && tiling.fill(search, gap, stock) == Outcome::Solved
}

impl Tiling<'_> {
    fn fill(&mut self, search: &mut Search, empty: u64, stock: Stock) -> Outcome {
        if empty == 0 {
            let mut order = Order {
                grid: self.grid,
                tiles: &self.chosen,
                out_of_reach: &mut self.out_of_reach,
            };
            let is_solved = order.solve(search, self.position, self.gap);
            return if is_solved { Outcome::Solved } else { Outcome::Unplayable };
        }
        if self.dead_ends.has((empty, stock.0)) || !search.spend(1) {
            return Outcome::DeadEnd;
        }
        let (cell, mut outcome) = (empty.trailing_zeros() as usize, Outcome::DeadEnd);
        // Testing all before trying any spares the processor a branch that it cannot predict.
        let fits = |tile: &Tile| (tile.cells & !empty == 0) & (stock.count(tile.piece) > 0);
        let here = &self.tiles[self.starts[cell]..self.starts[cell + 1]];
        let fitting = here.iter().rev().fold(0, |bits, tile| bits << 1 | u64::from(fits(tile)));
        for index in set_bits(fitting) {
            let tile = self.tiles[self.starts[cell] + index];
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
            self.dead_ends.add((empty, stock.0));
        }
        outcome
    }
}
