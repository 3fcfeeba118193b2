//! Where a piece is.

use std::fmt;

use crate::{Piece, Rotation, Shape, Size};

/// A cell as people see it: `[row, column]`, both from 0, with row 0 on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// Counted down from the top. It is negative above the board.
    pub row: i32,
    /// Counted from the left wall.
    pub column: i32,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.column)
    }
}

/// A turned piece at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    piece: Piece,
    rotation: Rotation,
    column: u8,
    y: u8,
}

impl Placement {
    /// The piece with its leftmost cell in `column` and `y` rows beneath its lowest cell.
    ///
    /// A rotation that repeats an earlier shape is stored as that earlier one, so that
    /// placements are equal exactly when they cover the same cells.
    #[inline]
    pub fn new(piece: Piece, rotation: Rotation, column: usize, y: usize) -> Self {
        let rotation = Rotation::new(rotation.turns() & (piece.rotations().len() - 1));
        // Anything larger is off every board, and stays so.
        let byte = |value: usize| u8::try_from(value).unwrap_or(u8::MAX);
        Self { piece, rotation, column: byte(column), y: byte(y) }
    }

    /// Which piece it is.
    #[inline]
    pub const fn piece(self) -> Piece {
        self.piece
    }

    /// How the piece is turned.
    #[inline]
    pub const fn rotation(self) -> Rotation {
        self.rotation
    }

    /// The piece's leftmost column.
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The number of rows beneath the piece's lowest cell.
    #[inline]
    pub const fn y(self) -> usize {
        self.y as usize
    }

    /// The turned piece's shape.
    #[inline]
    pub fn shape(self) -> &'static Shape {
        self.piece.shape(self.rotation)
    }

    /// The four cells as `(x, y)`, from the left wall and the floor.
    #[inline]
    pub fn coordinates(self) -> [(usize, usize); 4] {
        self.shape().cells().map(|(x, y)| (self.column() + x, self.y() + y))
    }

    /// The four cells as people see them on a board of this size, sorted.
    pub fn cells(self, size: Size) -> [Cell; 4] {
        let top = size.height() as i32 - 1;
        let mut cells =
            self.coordinates().map(|(x, y)| Cell { row: top - y as i32, column: x as i32 });
        cells.sort_unstable();
        cells
    }
}
