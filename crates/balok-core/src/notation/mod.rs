//! Boards and piece sequences as people write them.
//!
//! A board is read in four steps, each of which passes over the text a fixed number of times:
//!
//! 1. `matrix` cuts a program's brackets into rows of cells. Any other text is cut by `lines`,
//!    with `walls`, `wide` and `screen` for drawings.
//! 2. `layout` tells those lines that are rows from the `remarks` and `labels` around them,
//!    by the `habits` of the board.
//! 3. `numbering` takes the row numbers off.
//! 4. `assemble` checks the rows, asks `mark` what each cell means, and builds the board.

mod assemble;
mod fumen;
mod habits;
mod labels;
mod layout;
mod lines;
mod mark;
mod matrix;
mod numbering;
mod remarks;
mod row;
mod screen;
mod text;
mod tokens;
mod walls;
mod wide;

pub use fumen::{FumenError, Page, is_fumen, read_fumen, write_fumen};
pub use text::{TextError, decode_text};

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
    /// The marks come in pairs, so each cell may be two wide. Half the width as the size reads it so.
    DoubleWide,
    /// There are both black and white squares, and both mean an empty cell.
    BlackAndWhite,
    /// The numbers at an end of the rows were taken for row numbers, and passed over.
    RowNumbers,
    /// The numbers at an end of the rows were read as cells, but might be row numbers.
    MaybeRowNumbers,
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
/// A [fumen](read_fumen) gives the board of its first page.
pub fn read_board(text: &str, size: Option<Size>) -> Result<ReadBoard, TextError> {
    let source = text::Source::new(text);
    if is_fumen(text) {
        return fumen::first_board(&source, size);
    }
    read_rows(&source, size)
}

/// Reads a board that is written cell by cell.
fn read_rows(source: &text::Source<'_>, size: Option<Size>) -> Result<ReadBoard, TextError> {
    let mut notes = Vec::new();
    let rows = match matrix::rows(source)? {
        Some(rows) => rows,
        None => {
            let lines = lines::cut(source, size, &mut notes)?;
            let (mut rows, header) = layout::rows(source, lines, &mut notes)?;
            numbering::drop_row_numbers(source, &mut rows, header, size, &mut notes)?;
            screen::keep_the_stack(source, &mut rows, &mut notes)?;
            rows
        }
    };
    let board = assemble::board(source, rows, size, &mut notes)?;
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
            letter.parse().map_err(|_| {
                source.error(letter, Message::new("not-a-piece", "{letter} is not a piece: a piece is one of the letters I, O, T, S, Z, J and L").with("letter", text::quoted(letter)))
            })
        })
        .collect()
}
