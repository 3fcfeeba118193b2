//! One placement tried out on a copy of the board.

use balok_core::{Board, Placement, Size};

/// What features are counted on.
pub(crate) struct Trial {
    pub(super) placement: Placement,
    /// Of the board in view. Under modern rules there are hidden rows above it.
    pub(crate) size: Size,
    /// The board with the piece on it, and any full rows still there.
    pub(super) locked: Grid,
    /// The board that the move leaves.
    pub(crate) board: Grid,
}

/// Filled and empty cells. Unlike a [`Board`], it can have full rows.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    /// Bit `y` of a column is its cell `y` rows above the floor.
    columns: [u64; *Size::WIDTHS.end()],
    width: i32,
    /// The height of the tallest column.
    pub(super) top: i32,
}

impl Trial {
    /// Tries a placement that is legal on the board.
    pub(crate) fn new(board: &Board, placement: Placement, size: Size) -> Self {
        let locked = Grid::of(board, &placement.coordinates());
        Self { placement, size, locked, board: Grid::of(&after(board, placement), &[]) }
    }

    /// The same for a bot that measures the board with its full rows still on it.
    pub(crate) fn before_clearing(self) -> Self {
        Self { board: self.locked, ..self }
    }
}

/// The board that a legal placement leaves.
#[inline]
pub(crate) fn after(board: &Board, placement: Placement) -> Board {
    let mut after = *board;
    after.play(placement).expect("the placement is legal");
    after
}

impl Grid {
    pub(crate) fn of(board: &Board, more_cells: &[(usize, usize)]) -> Self {
        let mut grid = Self { columns: [0; _], width: board.size().width() as i32, top: 0 };
        grid.columns[..board.size().width()].copy_from_slice(board.columns());
        more_cells.iter().for_each(|&(x, y)| grid.columns[x] |= 1 << y);
        let any_column = grid.columns.iter().fold(0, |any, column| any | column);
        grid.top = (u64::BITS - any_column.leading_zeros()) as i32;
        grid
    }

    /// The walls and the floor count as filled.
    pub(crate) fn is_filled(&self, x: i32, y: i32) -> bool {
        x < 0 || x >= self.width || y < 0 || self.columns[x as usize] >> y & 1 == 1
    }

    /// The rows from the floor up to a column's highest filled cell.
    pub(crate) fn height(&self, x: i32) -> i32 {
        (u64::BITS - self.columns[x as usize].leading_zeros()) as i32
    }

    /// The filled cells in a row.
    pub(crate) fn fill(&self, y: i32) -> i32 {
        self.columns[..self.width as usize].iter().map(|column| column >> y & 1).sum::<u64>() as i32
    }

    /// The unbroken run of empty cells right below a cell.
    pub(super) fn gap_under(&self, x: i32, y: i32) -> i32 {
        (0..y).rev().take_while(|&below| !self.is_filled(x, below)).count() as i32
    }
}
