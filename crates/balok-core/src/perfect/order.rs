//! Playing the tiles of one tiling in an order that the queue, gravity and the keys allow.

use super::Search;
use super::hand::Hand;
use super::tiles::{Grid, Tile};
use crate::Position;

/// Asking the move generator takes about as long as so many steps.
const STEPS_OF_A_MOVE: u64 = 20;

pub(super) struct Order<'a> {
    pub(super) grid: Grid,
    pub(super) tiles: &'a [Tile],
}

impl Order<'_> {
    /// Whether the tiles in the empty cells can all be played. If so, the moves are added to the plan.
    pub(super) fn solve(&self, search: &mut Search, position: &Position, empty: u64) -> bool {
        if empty == 0 {
            return true;
        }
        for (tile, rest) in self.ready(empty, Hand::of(position)) {
            // Most tilings fail this cheap test, and never cost a call of the move generator.
            if !self.can_stack(search, empty ^ tile.cells, rest) || !search.spend(STEPS_OF_A_MOVE) {
                continue;
            }
            let placement = tile.placement(self.grid.full_rows(empty));
            let (mut landings, mut after) = (Vec::with_capacity(48), *position);
            position.add_landings(tile.piece, &mut landings);
            if let Some(&landing) = landings.iter().find(|landing| landing.placement == placement)
                && after.play(landing).is_ok()
                && self.solve(search, &after, empty ^ tile.cells)
            {
                search.plan.push(landing);
                return true;
            }
        }
        false
    }

    /// Whether they could all be played if pieces passed through the stack on their way.
    fn can_stack(&self, search: &mut Search, empty: u64, hand: Hand) -> bool {
        let goes_on = |(tile, rest): (&Tile, _)| {
            search.spend(1) && self.can_stack(search, empty ^ tile.cells, rest)
        };
        empty == 0 || self.ready(empty, hand).any(goes_on)
    }

    /// The tiles that are at hand, in one piece and would rest, each with the hand that it leaves.
    #[inline]
    fn ready<'h>(&self, empty: u64, hand: Hand<'h>) -> impl Iterator<Item = (&Tile, Hand<'h>)> {
        let cleared = self.grid.full_rows(empty);
        let resting = empty & self.grid.supported(empty, cleared);
        self.tiles
            .iter()
            .filter(move |tile| (tile.cells & resting != 0) & (tile.skipped & !cleared == 0))
            .filter_map(move |tile| Some((tile, hand.without(tile.piece)?)))
    }
}
