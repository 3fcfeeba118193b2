//! Boards and piece sequences as people write them.
//!
//! A board is read in three steps: `matrix` or `lines` cuts the text into rows of marks,
//! `mark` says what each mark means, and `assemble` checks the rows and builds the board.

mod assemble;
mod fumen;
mod layout;
mod lines;
mod mark;
mod matrix;
mod text;

pub use fumen::{FumenError, Page, is_fumen, read_fumen, write_fumen};
pub use text::{TextError, decode_text};

use crate::{Board, Piece, Size};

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
    /// This line was taken for a title or for column numbers, and passed over.
    Heading(usize),
    /// Every row had blank fields at an end, though empty cells have a mark. They are no cells.
    BlankMargin,
    /// The marks come in pairs, so each cell may be two wide. Half the width as the size reads it so.
    DoubleWide,
    /// There are both black and white squares, and both mean an empty cell.
    BlackAndWhite,
}

/// Reads a board: one line a row, top row first, or a JSON, Python, NumPy or C matrix.
///
/// The rows given sit on the floor. Without a `size`, the board is as wide as its rows, and as
/// high as their number or 20, whichever is more.
///
/// A [fumen](read_fumen) gives the board of its first page.
pub fn read_board(text: &str, size: Option<Size>) -> Result<ReadBoard, TextError> {
    let source = text::Source::new(text);
    if is_fumen(text) {
        return fumen::first_board(&source, size);
    }
    let mut notes = Vec::new();
    let rows = match matrix::rows(&source)? {
        Some(rows) => rows,
        None => layout::rows(&source, size, &mut notes)?,
    };
    let board = assemble::board(&source, &rows, size, &mut notes)?;
    Ok(ReadBoard { board, notes })
}

/// Reads piece letters of either case. Blanks, commas, semicolons, quotes, brackets and
/// `//` comments are passed over.
pub fn read_pieces(text: &str) -> Result<Vec<Piece>, TextError> {
    let source = text::Source::new(text);
    let passed_over = |c: char| text::is_blank(c) || ",;\"'[]".contains(c);
    source
        .lines()
        .flat_map(text::characters)
        .filter(|letter| !letter.starts_with(passed_over))
        .map(|letter| {
            letter.parse().map_err(|cause| {
                source.error(letter, format!("{} is not a piece: {cause}", text::quoted(letter)))
            })
        })
        .collect()
}
