//! A line of text, cut into cells.

use std::collections::BTreeMap;

use super::labels::row_number;
use super::mark::{Mark, is_only_marks};
use super::text::{Source, TextError, characters, is_blank};
use crate::Message;
use crate::Size;

/// The cells in a row of the narrowest board.
pub(super) const FEWEST_CELLS: usize = *Size::WIDTHS.start();

/// A row as it was written. All its parts are slices of the source.
#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    pub(super) cells: Vec<&'a str>,
    /// How the first and the last of `cells` stand to the others.
    pub(super) ends: [End; 2],
    pub(super) walls: Walls,
}

/// How the cell at an end of a row is written, which says whether it may be a row number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// It touches the next cell or is within the walls, and so is a cell: `1001`.
    Cell,
    /// It is separated like every other cell, and may be either: `1 0 0 1`.
    Separated,
    /// It is a number that stands apart from the cells: `1 #..#` or `1: 1 0 0 1`.
    Apart,
}

/// What a drawing has to the left and right of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Walls {
    None,
    Solid,
    /// Those of the rows above the board on Balok's screens, where a piece enters.
    Dashed,
}

impl<'a> Row<'a> {
    /// A row that is all cells, with no walls.
    pub(super) fn new(text: &'a str, cells: Vec<&'a str>) -> Self {
        Self { text, cells, ends: [End::Cell; 2], walls: Walls::None }
    }

    pub(super) fn separated(text: &'a str, cells: Vec<&'a str>) -> Self {
        Self { ends: [End::Separated; 2], ..Self::new(text, cells) }
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = Option<Mark>> {
        self.cells.iter().map(|cell| Mark::of(cell))
    }

    pub(super) fn is_all_marks(&self) -> bool {
        self.marks().all(|mark| mark.is_some())
    }

    /// Whether there are enough cells for a row, and all are marks or a row number at an end.
    pub(super) fn is_well_formed(&self) -> bool {
        let [first, inner @ .., last] = &self.cells[..] else { return false };
        let is_mark = |cell: &&str| Mark::of(cell).is_some();
        self.cells.len() >= FEWEST_CELLS
            && inner.iter().all(is_mark)
            && [first, last].into_iter().all(|end| is_mark(end) || row_number(end).is_some())
    }

    /// Whether nothing is written in any cell.
    pub(super) fn is_bare(&self) -> bool {
        self.marks().all(|mark| mark == Some(Mark::Blank))
    }

    pub(super) fn has(&self, mark: Mark) -> bool {
        self.marks().any(|found| found == Some(mark))
    }
}

/// The length that most rows have, which is the one that a stray row is measured against.
pub(super) fn usual_width<'a>(rows: impl Iterator<Item = &'a Row<'a>>) -> Option<usize> {
    commonest(rows.map(|row| row.cells.len()))
}

pub(super) fn commonest(lengths: impl Iterator<Item = usize>) -> Option<usize> {
    let mut counts = BTreeMap::new();
    for length in lengths {
        *counts.entry(length).or_insert(0_usize) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(length, _)| length)
}

/// NumPy and pandas print `...` for the middle of a large table.
pub(super) fn check_not_shortened(source: &Source<'_>, cells: &[&str]) -> Result<(), TextError> {
    let cause = Message::new(
        "board-ellipsis",
        "`...` stands for cells that were left out; print the whole board, or save it as CSV",
    );
    let gap = cells.iter().find(|&&cell| cell == "...");
    gap.map_or(Ok(()), |gap| Err(source.error(gap, cause)))
}

/// Whether a line is plainly a row of a board, which a word or a fumen's data could not be.
pub(super) fn is_board_row(line: &str) -> bool {
    let line = line.split("//").next().unwrap_or(line);
    let cells =
        || characters(line).filter(|c| !c.starts_with(|c| is_blank(c) || ",;|".contains(c)));
    let is_binary = cells().all(|cell| "01xoXO".contains(cell));
    let is_drawn = cells().any(|cell| !cell.starts_with(|c: char| c.is_ascii_alphanumeric()));
    let fields = line.split(|c| is_blank(c) || ",;|".contains(c)).filter(|field| !field.is_empty());
    Row::separated(line, fields.collect()).is_well_formed()
        || (cells().count() >= FEWEST_CELLS
            && cells().all(is_only_marks)
            && (is_binary || is_drawn))
}
