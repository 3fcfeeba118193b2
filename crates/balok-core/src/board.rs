//! The matrix: dropping a piece on it, and removing its full rows.

use std::fmt;

use crate::{Piece, Placement, Rotation, Size};

/// A matrix of filled and empty cells. It never holds a full row.
///
/// ```
/// use balok_core::{Piece, Rotation, read_board};
///
/// let mut board = read_board("##..", None)?.board;
/// let placement = board.drop_piece(Piece::O, Rotation::SPAWN, 2).expect("the O fits");
/// assert_eq!(board.play(placement)?, 1);
/// assert_eq!(board.stack_rows(), ["..##"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// Bit `y` of entry `x` is the cell `(x, y)`.
    columns: [u64; *Size::WIDTHS.end()],
    size: Size,
}

/// Why a placement cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// A cell is beyond the right wall.
    #[error("the piece reaches through the wall")]
    ThroughWall,
    /// A cell is above row 0. Under classic rules that ends the game.
    #[error("the piece has a cell above the top row")]
    AboveTop,
    /// A cell is filled already.
    #[error("the piece overlaps the stack")]
    Overlap,
    /// The piece could still fall.
    #[error("the piece rests on nothing")]
    Floating,
    /// The piece is not the one in play, and holding would not give it.
    #[error("that piece is neither in play nor to be had by holding")]
    NotAtHand,
    /// No keys take the piece there with that spin, or the game is over.
    #[error("the piece cannot get there")]
    OutOfReach,
}

impl Board {
    /// A board with no filled cell.
    pub const fn empty(size: Size) -> Self {
        Self { columns: [0; _], size }
    }

    /// A board from one mask for each column, in which bit `y` is the cell `(x, y)`.
    ///
    /// Cells outside `size` are ignored, and full rows are removed.
    #[inline]
    pub fn from_columns(size: Size, columns: impl IntoIterator<Item = u64>) -> Self {
        let mut board = Self::empty(size);
        board.set_columns(columns);
        board
    }

    /// Like [`from_columns`](Self::from_columns), in place. Columns that are not given stay as they are.
    #[inline]
    pub fn set_columns(&mut self, columns: impl IntoIterator<Item = u64>) {
        for (slot, column) in self.columns[..self.size.width()].iter_mut().zip(columns) {
            *slot = column & ((1 << self.size.height()) - 1);
        }
        self.remove_full_rows();
    }

    /// The same stack on a board of another height. `None` if the width differs, or the stack is
    /// too high for it.
    #[inline]
    pub fn resized(&self, size: Size) -> Option<Self> {
        let fits = size.width() == self.size.width() && self.stack_height() <= size.height();
        fits.then_some(Self { size, ..*self })
    }

    /// Pushes in a row from below with one hole, unless the stack reaches the top already.
    pub(crate) fn raise(&mut self, hole: usize) -> bool {
        let (has_room, width) = (self.stack_height() < self.size.height(), self.size.width());
        for (x, column) in self.columns[..width].iter_mut().enumerate().filter(|_| has_room) {
            *column = *column << 1 | u64::from(x != hole % width);
        }
        has_room
    }

    /// The board's dimensions.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// One mask for each column from the left, in which bit `y` is the cell `(x, y)`.
    #[inline]
    pub fn columns(&self) -> &[u64] {
        &self.columns[..self.size.width()]
    }

    /// Whether the cell `x` from the left wall and `y` from the floor is filled.
    /// Nothing outside the board is.
    #[inline]
    pub fn is_filled(&self, x: usize, y: usize) -> bool {
        y < u64::BITS as usize && self.columns.get(x).is_some_and(|column| column >> y & 1 == 1)
    }

    /// The rows from the floor up to and including the highest filled cell of column `x`.
    #[inline]
    pub fn column_height(&self, x: usize) -> usize {
        self.columns.get(x).map_or(0, |&column| height_of(column))
    }

    /// The height of the highest column.
    #[inline]
    pub fn stack_height(&self) -> usize {
        height_of(self.columns().iter().fold(0, |all, column| all | column))
    }

    /// Drops a piece straight down from above the board, with its leftmost cell in `column`.
    ///
    /// Gives `None` where it does not fit: through the wall, or at rest with a cell above row 0.
    #[inline]
    pub fn drop_piece(&self, piece: Piece, rotation: Rotation, column: usize) -> Option<Placement> {
        let shape = piece.shape(rotation);
        let beneath = self.columns().get(column..)?.get(..shape.width())?;
        let clearance = |(&stack, cells): (&u64, &u8)| {
            height_of(stack).saturating_sub(cells.trailing_zeros() as usize)
        };
        let y = beneath.iter().zip(shape.columns()).map(clearance).max()?;
        (y + shape.height() <= self.size.height())
            .then(|| Placement::new(piece, rotation, column, y))
    }

    /// Whether a piece can fall straight to this place, which a tuck or a spin cannot.
    pub fn is_straight_drop(&self, placement: Placement) -> bool {
        self.drop_piece(placement.piece(), placement.rotation(), placement.column())
            == Some(placement)
    }

    /// Every straight drop that fits: rotation by rotation, each from left to right.
    #[inline]
    pub fn placements(&self, piece: Piece) -> impl Iterator<Item = Placement> {
        piece.rotations().flat_map(move |rotation| {
            (0..self.size.width()).filter_map(move |x| self.drop_piece(piece, rotation, x))
        })
    }

    /// Locks a resting piece, removes the rows that it completes, and says how many those were.
    ///
    /// The piece may rest under an overhang. On an error the board is unchanged.
    #[inline]
    pub fn play(&mut self, placement: Placement) -> Result<usize, PlayError> {
        let (shape, y) = (placement.shape(), placement.y());
        if placement.column() + shape.width() > self.size.width() {
            return Err(PlayError::ThroughWall);
        }
        if y + shape.height() > self.size.height() {
            return Err(PlayError::AboveTop);
        }
        if self.overlaps(placement, y) {
            return Err(PlayError::Overlap);
        }
        if y > 0 && !self.overlaps(placement, y - 1) {
            return Err(PlayError::Floating);
        }
        for (column, &cells) in self.columns[placement.column()..].iter_mut().zip(shape.columns()) {
            *column |= u64::from(cells) << y;
        }
        Ok(self.remove_full_rows())
    }

    /// The rows that a piece would complete, counted from the floor.
    pub fn rows_completed_by(&self, placement: Placement) -> impl Iterator<Item = usize> {
        let cells = placement.coordinates();
        let is_full = move |&y: &usize| {
            (0..self.size.width()).all(|x| self.is_filled(x, y) || cells.contains(&(x, y)))
        };
        (placement.y()..placement.y() + placement.shape().height()).filter(is_full)
    }

    /// Every row, top first, in `.` and `#`.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        (0..self.size.height()).rev().map(move |y| {
            (0..self.size.width()).map(|x| if self.is_filled(x, y) { '#' } else { '.' }).collect()
        })
    }

    /// The [rows](Self::rows) from the top of the stack down.
    pub fn stack_rows(&self) -> Vec<String> {
        self.rows().skip(self.size.height() - self.stack_height()).collect()
    }

    /// Whether the piece would overlap the stack if it were at height `y`.
    #[inline]
    fn overlaps(&self, placement: Placement, y: usize) -> bool {
        let beneath = &self.columns[placement.column()..];
        beneath.iter().zip(placement.shape().columns()).any(|(c, &p)| c >> y & u64::from(p) != 0)
    }

    #[inline]
    fn remove_full_rows(&mut self) -> usize {
        let mut full = self.columns().iter().fold(u64::MAX, |all, column| all & column);
        let count = full.count_ones() as usize;
        while full != 0 {
            let below = (1 << full.ilog2()) - 1;
            for column in &mut self.columns[..self.size.width()] {
                *column = *column & below | *column >> 1 & !below;
            }
            full &= below;
        }
        count
    }
}

#[inline]
fn height_of(column: u64) -> usize {
    (u64::BITS - column.leading_zeros()) as usize
}

/// The [rows](Board::rows), one a line.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| writeln!(f, "{row}"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{self}", self.size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read_board;

    fn board(rows: &str) -> Board {
        read_board(rows, Size::new(4, 4).ok()).unwrap().board
    }

    #[test]
    fn rows_above_a_clear_move_down_whole() {
        let mut played = board("#...\n###.\n.##.\n###.");
        let upright = played.drop_piece(Piece::I, Rotation::new(1), 3).unwrap();
        assert_eq!(played.play(upright), Ok(2));
        assert_eq!(played, board("#..#\n.###"));
    }

    #[test]
    fn the_top_is_judged_before_rows_are_removed() {
        let stack = board("###.\n###.\n###.\n.###");
        assert_eq!(stack.drop_piece(Piece::I, Rotation::new(1), 3), None);
    }

    #[test]
    fn an_illegal_placement_names_its_fault_and_changes_nothing() {
        let before = board("#...");
        let mut played = before;
        let mut square = |x, y| played.play(Placement::new(Piece::O, Rotation::SPAWN, x, y));
        assert_eq!(square(3, 0), Err(PlayError::ThroughWall));
        assert_eq!(square(256, 0), Err(PlayError::ThroughWall));
        assert_eq!(square(0, 3), Err(PlayError::AboveTop));
        assert_eq!(square(0, 0), Err(PlayError::Overlap));
        assert_eq!(square(2, 1), Err(PlayError::Floating));
        assert_eq!(played, before);
    }
}
