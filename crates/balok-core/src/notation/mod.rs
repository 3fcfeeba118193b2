//! Boards and piece sequences as people write them.
//!
//! A board is read in three steps:
//!
//! 1. `block` finds the one block of rows that share their marks and their layout.
//! 2. `marks` works out from that block which marks are empty.
//! 3. `readings` follows up each doubt that those two had. If more than one board remains, it
//!    refuses, shows them, and says which of the `choices` to type.

mod block;
mod choices;
mod fumen;
mod marks;
mod readings;
mod text;

pub use fumen::{FumenError, Page, is_fumen, read_fumen, write_fumen};
pub use text::{TextError, decode_text};

use block::Block;
use text::Source;

use crate::{Board, Message, Piece, Size};

/// A board read from text, with what the reader should be told about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadBoard {
    /// The board.
    pub board: Board,
    /// Anything that was left out or looks mistaken.
    pub notes: Vec<BoardNote>,
}

/// Something about a board's text that is worth saying but is no error. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardNote {
    /// The row on this line was full, and is removed.
    FullRow(usize),
    /// The row on this line is empty but lies beneath filled ones: the board may be upside down.
    EmptyRowBelow(usize),
    /// This line was taken for a title, column labels or a remark, and passed over.
    Heading(usize),
    /// Every row had blank fields at an end, though empty cells have a mark. They are no cells.
    BlankMargin,
    /// The outer columns and the floor are a frame in a mark of its own. They are no cells.
    Walls,
    /// The numbers at an end of the rows were taken for row numbers, and passed over.
    RowNumbers,
    /// A screen shows a piece in the air, from this line down. It is left out.
    FallingPiece(usize),
    /// A screen shows a ghost or a hint. Its cells are empty, and the others are read as drawn.
    Outline,
}

/// Reads a board: one line a row, top row first, a matrix as programs write and print it, or a
/// drawing of Balok's own.
///
/// The rows given sit on the floor. Without a `size`, the board is as wide as its rows, and as
/// high as their number or 20, whichever is more.
///
/// Text that can be read in two ways is an error that shows both, and a line to add for each.
///
/// A [fumen](read_fumen) gives the board of its first page.
pub fn read_board(text: &str, size: Option<Size>) -> Result<ReadBoard, TextError> {
    let source = Source::new(text);
    if is_fumen(text) {
        return fumen::first_board(&source, size);
    }
    read_rows(&source, size)
}

/// Reads a board that is written cell by cell.
fn read_rows(source: &Source<'_>, size: Option<Size>) -> Result<ReadBoard, TextError> {
    readings::only_one(source, |choices| {
        let block = Block::find(source, size, choices)?;
        let empty = marks::empty_marks(&block)?;
        readings::board(block, &empty)
    })
}

/// Reads piece letters of either case. Blanks, commas, semicolons, quotes, brackets and
/// `//` comments are passed over.
pub fn read_pieces(text: &str) -> Result<Vec<Piece>, TextError> {
    let source = Source::new(text);
    let passed_over = |c: char| text::is_blank(c) || ",;\"'[]".contains(c);
    source
        .lines()
        .map(text::uncommented)
        .flat_map(text::characters)
        .filter(|letter| !letter.starts_with(passed_over))
        .map(|letter| {
            letter.parse().map_err(|_| {
                source.error(letter, Message::new("not-a-piece", "{letter} is not a piece: a piece is one of the letters I, O, T, S, Z, J and L").with("letter", text::quoted(letter)))
            })
        })
        .collect()
}
