//! A row of cells, as it was written.

use super::labels::row_number;
use super::{Marks, Message, Size};
use crate::notation::marks::mark_of;
use crate::notation::text::{Source, TextError, characters, is_blank, quoted, uncommented};

/// The cells in a row of the narrowest board.
pub(super) const FEWEST_CELLS: usize = *Size::WIDTHS.start();

#[derive(Clone, Copy)]
pub(in crate::notation) struct Cell<'a> {
    pub(in crate::notation) text: &'a str,
    /// `None` if the text is no mark.
    pub(in crate::notation) mark: Option<char>,
}

impl<'a> Cell<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, mark: mark_of(text) }
    }

    pub(super) fn is_in(&self, marks: &Marks) -> bool {
        self.mark.is_some_and(|mark| marks.contains(&mark))
    }

    pub(super) fn is_written(&self) -> bool {
        !self.text.chars().all(is_blank)
    }
}

/// All its texts are slices of the source, which is how an error finds its place.
#[derive(Clone)]
pub(in crate::notation) struct Row<'a> {
    pub(in crate::notation) text: &'a str,
    pub(in crate::notation) cells: Vec<Cell<'a>>,
    /// The number that stands apart before the cells: `3: 1 0 0 1` or `3 #..#`.
    pub(super) label: Option<&'a str>,
    /// Its place among the rows that were found, from 0, by which a user can choose it.
    pub(super) number: usize,
}

impl<'a> Row<'a> {
    pub(super) fn new(text: &'a str, cells: impl IntoIterator<Item = &'a str>) -> Self {
        Self { text, cells: cells.into_iter().map(Cell::new).collect(), label: None, number: 0 }
    }

    /// Each character is a cell, whatever separates them.
    pub(super) fn of_characters(text: &'a str) -> Self {
        Self::new(text, characters(text).filter(|character| !character.starts_with(is_gap)))
    }

    pub(in crate::notation) fn marks(&self) -> impl Iterator<Item = char> {
        self.cells.iter().filter_map(|cell| cell.mark)
    }

    pub(super) fn is_blank(&self) -> bool {
        !self.cells.iter().any(Cell::is_written)
    }

    /// Whether there are enough cells for a row, and all are marks or a row number at an end.
    pub(super) fn is_sound(&self) -> bool {
        let [first, inner @ .., last] = &self.cells[..] else { return false };
        self.cells.len() >= FEWEST_CELLS
            && inner.iter().all(|cell| cell.mark.is_some())
            && [first, last].iter().all(|end| end.mark.is_some() || row_number(end.text).is_some())
    }

    /// The cell with this index or, in a shorter row, the place just after the last one.
    pub(in crate::notation) fn place(&self, index: usize) -> &'a str {
        let end = self.cells.last().map_or(self.text, |last| &last.text[last.text.len()..]);
        self.cells.get(index).map_or(end, |cell| cell.text)
    }

    /// Names the first cell that is no mark, or else a length other than `width`.
    pub(super) fn check(&self, source: &Source<'_>, width: usize) -> Result<(), TextError> {
        let unknown = || self.cells.iter().filter(|cell| cell.mark.is_none());
        // In a numbered row, the number is the last thing to blame.
        let mistyped = unknown().find(|cell| row_number(cell.text).is_none());
        if let Some(cell) = mistyped.or(unknown().next().filter(|_| self.cells.len() == width)) {
            return Err(no_mark(source, cell.text));
        }
        let cause = Message::new(
            "board-ragged",
            "this row has {found} cells, and others have {width}; make them equal, or write `//` before it if it is no row",
        );
        let cause = cause.with("found", self.cells.len()).with("width", width);
        if self.cells.len() == width { Ok(()) } else { Err(source.error(self.place(width), cause)) }
    }
}

/// Says why a cell is no mark.
fn no_mark(source: &Source<'_>, cell: &str) -> TextError {
    let written = cell.trim();
    let unknown = characters(written).find(|character| mark_of(character).is_none());
    let (place, cause) = match unknown {
        // NumPy and pandas print these for the middle of a large table.
        _ if written == "..." => (written, Message::new("board-ellipsis", "`...` stands for cells that were left out; print the whole board, or save it as CSV")),
        _ if written.is_empty() => (cell, Message::new("board-blank", "there is a blank between these cells; separate all cells or none, and write `.` for an empty one")),
        Some(mark) => (mark, Message::new("board-unknown-mark", "unknown mark {mark}; write `.` for an empty cell, `#` for a filled one, and `//` before a comment").with("mark", quoted(mark))),
        None => (written, Message::new("board-long-cell", "{cell} is more than one cell; separate all cells or none, and write `.` for an empty one").with("cell", quoted(written))),
    };
    source.error(place, cause)
}

fn is_gap(c: char) -> bool {
    is_blank(c) || ",;|".contains(c)
}

/// Whether a line is plainly a row of a board, which a word or a fumen's data could not be.
pub(in crate::notation) fn is_board_row(line: &str) -> bool {
    let line = uncommented(line);
    let joined = Row::of_characters(line);
    let is_drawn = joined.marks().all(|mark| "01XoO".contains(mark))
        || joined.marks().any(|mark| !mark.is_ascii_alphanumeric());
    Row::new(line, line.split(is_gap).filter(|field| !field.is_empty())).is_sound()
        || (joined.is_sound() && is_drawn)
}

/// Whether a text has a word in it, rather than only marks that happen to be letters.
pub(super) fn has_word(text: &str) -> bool {
    let is_word = |letters: &str| {
        let after_capital = letters.strip_prefix(|c: char| c.is_uppercase() && c != 'X');
        let is_capitalised = after_capital.is_some_and(|rest| rest.chars().all(char::is_lowercase));
        letters.chars().nth(1).is_some()
            && mark_of(letters).is_none()
            && (is_capitalised || characters(letters).any(|letter| mark_of(letter).is_none()))
    };
    text.split(|c: char| !c.is_alphabetic()).any(is_word)
}
