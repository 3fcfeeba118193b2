//! The seven pieces and their shapes.

use std::fmt;
use std::str::FromStr;

/// One of the seven pieces of four cells, named after the letter it resembles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the letters are the names")]
pub enum Piece {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

/// The text is not one of the seven letters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a piece is one of the letters I, O, T, S, Z, J and L")]
#[non_exhaustive]
pub struct ParsePieceError;

/// A number of quarter turns clockwise, 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rotation(u8);

/// The cells of a turned piece, inside the smallest box that holds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    cells: [(u8, u8); 4],
    columns: [u8; 4],
    width: u8,
    height: u8,
}

/// Rotation 0 of each piece, as `(x, y)` with `y` up.
const UNTURNED: [[(u8, u8); 4]; 7] = [
    [(0, 0), (1, 0), (2, 0), (3, 0)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
    [(0, 0), (1, 0), (2, 0), (1, 1)],
    [(0, 0), (1, 0), (1, 1), (2, 1)],
    [(1, 0), (2, 0), (0, 1), (1, 1)],
    [(0, 0), (1, 0), (2, 0), (0, 1)],
    [(0, 0), (1, 0), (2, 0), (2, 1)],
];

static SHAPES: [[Shape; 4]; 7] = {
    let mut shapes = [[Shape::new(UNTURNED[0]); 4]; 7];
    let mut piece = 0;
    while piece < 7 {
        let first = Shape::new(UNTURNED[piece]);
        let half = first.turned().turned();
        shapes[piece] = [first, first.turned(), half, half.turned()];
        piece += 1;
    }
    shapes
};

impl Piece {
    /// Every piece, in the order of `piece as usize`.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// The piece's capital letter.
    pub const fn letter(self) -> char {
        b"IOTSZJL"[self as usize] as char
    }

    /// The letters of some pieces, as [`read_pieces`](crate::read_pieces) reads them.
    pub fn letters(pieces: &[Self]) -> String {
        pieces.iter().map(|piece| piece.letter()).collect()
    }

    /// The piece that a letter of either case names.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    /// The rotations that give different shapes, in the order that the search tries them.
    #[inline]
    pub fn rotations(self) -> impl ExactSizeIterator<Item = Rotation> + Clone {
        let count = match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::T | Self::J | Self::L => 4,
        };
        (0..count).map(Rotation)
    }

    /// The piece's cells after some quarter turns.
    #[inline]
    pub const fn shape(self, rotation: Rotation) -> &'static Shape {
        &SHAPES[self as usize][rotation.turns()]
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl FromStr for Piece {
    type Err = ParsePieceError;

    fn from_str(text: &str) -> Result<Self, ParsePieceError> {
        text.trim().parse().ok().and_then(Self::from_letter).ok_or(ParsePieceError)
    }
}

impl Rotation {
    /// The piece as it enters, unturned.
    pub const SPAWN: Self = Self(0);

    /// The rotation after any number of quarter turns clockwise.
    #[inline]
    pub const fn new(turns: usize) -> Self {
        Self((turns % 4) as u8)
    }

    /// The number of quarter turns, 0 to 3.
    #[inline]
    pub const fn turns(self) -> usize {
        (self.0 % 4) as usize
    }
}

impl fmt::Display for Rotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Shape {
    const fn new(cells: [(u8, u8); 4]) -> Self {
        let mut shape = Self { cells, columns: [0; 4], width: 0, height: 0 };
        let mut index = 0;
        while index < 4 {
            let (x, y) = cells[index];
            shape.columns[x as usize] |= 1 << y;
            if x >= shape.width {
                shape.width = x + 1;
            }
            if y >= shape.height {
                shape.height = y + 1;
            }
            index += 1;
        }
        shape
    }

    const fn turned(self) -> Self {
        let mut cells = self.cells;
        let mut index = 0;
        while index < 4 {
            let (x, y) = cells[index];
            cells[index] = (y, self.width - 1 - x);
            index += 1;
        }
        Self::new(cells)
    }

    /// The columns that the shape spans.
    #[inline]
    pub const fn width(&self) -> usize {
        self.width as usize
    }

    /// The rows that the shape spans.
    #[inline]
    pub const fn height(&self) -> usize {
        self.height as usize
    }

    /// The four cells as `(x, y)` from the bottom left corner of the box.
    #[inline]
    pub fn cells(&self) -> [(usize, usize); 4] {
        self.cells.map(|(x, y)| (x.into(), y.into()))
    }

    pub(crate) const fn cell(&self, index: usize) -> (usize, usize) {
        (self.cells[index].0 as usize, self.cells[index].1 as usize)
    }

    /// One mask for each column from the left, in which bit `y` is set for a cell.
    #[inline]
    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.width()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_is_clockwise() {
        // The J's foot moves from the top left to the top right.
        assert_eq!(Piece::J.shape(Rotation::new(0)).columns(), [0b11, 0b01, 0b01]);
        assert_eq!(Piece::J.shape(Rotation::new(1)).columns(), [0b111, 0b100]);
    }

    #[test]
    fn the_rotations_tried_are_exactly_the_distinct_shapes() {
        for piece in Piece::ALL {
            let mut distinct = Vec::new();
            for turns in 0..4 {
                let columns = piece.shape(Rotation::new(turns)).columns();
                if !distinct.contains(&columns) {
                    distinct.push(columns);
                }
            }
            let tried: Vec<_> = piece.rotations().map(|r| piece.shape(r).columns()).collect();
            assert_eq!(tried, distinct, "{piece}");
        }
    }
}
