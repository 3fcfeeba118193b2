//! Which piece filled each cell. Only the screen cares, so the [`Board`] does not carry it.

use super::Tile;
use crate::{Board, Placement};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Paint {
    width: usize,
    /// Row by row from the floor, as high as the stack.
    tiles: Vec<Tile>,
}

impl Paint {
    pub(super) fn of(board: &Board) -> Self {
        let width = board.size().width();
        let tile =
            |at| if board.is_filled(at % width, at / width) { Tile::Plain } else { Tile::Empty };
        Self { width, tiles: (0..width * board.stack_height()).map(tile).collect() }
    }

    fn row(&self, y: usize) -> Option<&[Tile]> {
        self.tiles.chunks(self.width).nth(y)
    }

    pub(super) fn tile(&self, x: usize, y: usize) -> Tile {
        self.row(y).and_then(|row| row.get(x)).copied().unwrap_or_default()
    }

    pub(super) fn is_full(&self, y: usize) -> bool {
        self.row(y).is_some_and(|row| !row.contains(&Tile::Empty))
    }

    pub(super) fn add(&mut self, placement: Placement) {
        let top = placement.y() + placement.shape().height();
        self.tiles.resize(self.tiles.len().max(top * self.width), Tile::Empty);
        for (x, y) in placement.coordinates() {
            self.tiles[y * self.width + x] = Tile::Piece(placement.piece());
        }
    }

    /// Pushes in a row of garbage from below.
    pub(super) fn raise(&mut self, hole: usize) {
        let row = (0..self.width).map(|x| if x == hole { Tile::Empty } else { Tile::Plain });
        self.tiles.splice(..0, row);
    }

    pub(super) fn remove_full_rows(&mut self) {
        let rows = self.tiles.chunks(self.width).filter(|row| row.contains(&Tile::Empty));
        self.tiles = rows.flatten().copied().collect();
    }
}
