//! Playing the tiles of one tiling in an order that the queue, gravity and the keys allow.

use super::Search;
use super::hand::Hand;
use super::memory::Memory;
use super::tiles::{Grid, Tile};
use crate::reach::Source;
use crate::{Landing, Placement, Position};

/// Trying a real move takes about as long as so many steps.
const STEPS_OF_A_MOVE: u64 = 10;

pub(super) struct Order<'a> {
    pub(super) grid: Grid,
    pub(super) tiles: &'a [Tile],
    /// Empty cells, each with a tile that keys cannot reach in them. Many tilings share these.
    pub(super) out_of_reach: &'a mut Memory,
}

impl Order<'_> {
    /// Whether the tiles in the empty cells can all be played. If so, the moves are added to the plan.
    pub(super) fn solve(&mut self, search: &mut Search, position: &Position, empty: u64) -> bool {
        if empty == 0 {
            return true;
        }
        for (tile, rest) in ready(self.grid, self.tiles, empty, Hand::of(position)) {
            // Most tilings fail this cheap test, and never cost a call of the move generator.
            if !self.may_lead_on(search, empty, tile, rest) || !search.spend(STEPS_OF_A_MOVE) {
                continue;
            }
            let placement = tile.placement(self.grid.full_rows(empty));
            let Some(landing) = landing_at(position, placement) else {
                self.out_of_reach.add((empty, tile.cells));
                continue;
            };
            let mut after = *position;
            if after.play(landing).is_ok() && self.solve(search, &after, empty ^ tile.cells) {
                search.plan.push(landing);
                return true;
            }
        }
        false
    }

    /// Whether a tile and then all the others could be played, if keys reach every place that has
    /// not been tried yet.
    fn may_lead_on(&self, search: &mut Search, empty: u64, tile: &Tile, hand: Hand) -> bool {
        if self.out_of_reach.has((empty, tile.cells)) || !search.spend(1) {
            return false;
        }
        let empty = empty ^ tile.cells;
        let leads_on = |(next, rest)| self.may_lead_on(search, empty, next, rest);
        empty == 0 || ready(self.grid, self.tiles, empty, hand).any(leads_on)
    }
}

/// The tiles that are at hand, in one piece and would rest, each with the hand that it leaves.
#[inline]
fn ready<'t, 'h>(
    grid: Grid,
    tiles: &'t [Tile],
    empty: u64,
    hand: Hand<'h>,
) -> impl Iterator<Item = (&'t Tile, Hand<'h>)> {
    let cleared = grid.full_rows(empty);
    let resting = empty & grid.supported(empty, cleared);
    tiles
        .iter()
        .filter(move |tile| (tile.cells & resting != 0) & (tile.skipped & !cleared == 0))
        .filter_map(move |tile| Some((tile, hand.without(tile.piece)?)))
}

/// A landing on these cells, if keys can take the piece there.
fn landing_at(position: &Position, placement: Placement) -> Option<Landing> {
    let (board, entry) = (position.board(), *position.rules().entry_rows().start());
    // With room to move above the stack, a straight drop needs no search.
    let has_room = Source::for_stack(board.stack_height() as u32, entry as u32) == Source::Sky;
    if has_room && board.is_straight_drop(placement) {
        return Some(placement.into());
    }
    let mut landings = Vec::with_capacity(48);
    position.add_landings(placement.piece(), &mut landings);
    landings.into_iter().find(|landing| landing.placement == placement)
}
