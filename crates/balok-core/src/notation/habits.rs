//! Judging a doubtful line by how the rest of the board is written.

use std::collections::BTreeSet;

use super::labels::{Header, row_number};
use super::mark::Mark;
use super::remarks::{is_date, is_dimensions, is_rule};
use super::row::{End, Row, Walls, usual_width};
use super::text::{characters, is_blank};
use super::walls::WALLS;

/// How the undoubted rows of this file are written. Doubtful lines are judged against that.
pub(super) struct Habits<'a> {
    width: Option<usize>,
    marks: BTreeSet<&'a str>,
    has_empty_mark: bool,
    has_walls: bool,
    /// The parts of wide cells that the rows are drawn with. No title has them.
    blocks: Vec<&'static str>,

    /// How many columns the first header labels.
    labelled_columns: Option<usize>,
}

impl<'a> Habits<'a> {
    pub(super) fn of(lines: &[Row<'a>]) -> Self {
        let is_row = |line: &&Row<'_>| {
            (line.is_all_marks() || line.is_well_formed())
                && !(is_rule(line) || is_date(line) || is_dimensions(line))
                && Header::of(line).is_none()
        };
        let mut rows: Vec<&Row<'a>> = lines.iter().filter(is_row).collect();
        let width = usual_width(rows.iter().copied());
        rows.retain(|row| Some(row.cells.len()) == width);
        let cells = || rows.iter().flat_map(|row| &row.cells);
        let is_used = |block: &&str| rows.iter().any(|row| row.text.contains(block));
        let walled = rows.iter().filter(|row| row.walls != Walls::None).count();
        Self {
            width,
            marks: cells().map(|cell| cell.trim()).collect(),
            has_empty_mark: cells().any(|cell| Mark::of(cell).is_some_and(|m| m != Mark::Filled)),
            has_walls: 2 * walled > rows.len(),
            blocks: ["[]", "][", "▒▒"].into_iter().filter(is_used).collect(),

            labelled_columns: lines.iter().find_map(Header::of).map(|header| header.columns),
        }
    }

    pub(super) fn first_row(&self, lines: &[Row<'_>]) -> Option<usize> {
        // Above the units of a header there may be a shorter line with its tens.
        let is_tens = |at: usize| {
            lines.get(at + 1).is_some_and(|next| self.is_header(next)) && !self.fits(&lines[at])
        };
        // An empty row above a title, as spreadsheets have, is not yet the board.
        let written = (0..lines.len())
            .find(|&at| self.starts_board(&lines[at]) && !lines[at].is_bare() && !is_tens(at))?;
        Some(written - lines[..written].iter().rev().take_while(|line| line.is_bare()).count())
    }

    /// Whether a line is the first row, even a mistyped one, rather than something above it.
    fn starts_board(&self, line: &Row<'_>) -> bool {
        if self.is_header(line) || is_date(line) || is_dimensions(line) {
            return false;
        }
        if is_rule(line) {
            return self.is_empty_row(line);
        }
        if self.is_outside_walls(line) {
            return false;
        }
        if line.is_all_marks() || line.is_well_formed() {
            // A word such as "List" is all piece letters.
            let is_word = line.text.trim().chars().all(char::is_alphabetic);
            let is_numbered_word = line.ends.contains(&End::Apart)
                && line.cells.iter().all(|cell| cell.starts_with(char::is_alphanumeric));
            return !(is_word || is_numbered_word) || self.fits(line) || self.resembles_a_row(line);
        }
        self.resembles_a_row(line)
    }

    /// A numbered row may count too, as `0 1 2 3 4` does, but it is longer than the header.
    pub(super) fn is_header(&self, line: &Row<'_>) -> bool {
        Header::of(line).is_some_and(|header| Some(header.columns) == self.labelled_columns)
    }

    /// Walls show where a board is. A line without them is a row only if it has lost them.
    pub(super) fn is_outside_walls(&self, line: &Row<'_>) -> bool {
        let has_lost_both = line.is_all_marks() && self.fits(line) && !self.is_header(line);
        let has_lost_one = line.text.contains(WALLS) && self.resembles_a_row(line);
        let is_damaged_row = has_lost_both || (has_lost_one && !is_rule(line));
        self.has_walls && line.walls == Walls::None && !is_damaged_row
    }

    pub(super) fn fits(&self, line: &Row<'_>) -> bool {
        self.width.is_none_or(|width| width == line.cells.len())
    }

    fn resembles_a_row(&self, line: &Row<'_>) -> bool {
        let written = || {
            let all = line.cells.iter().flat_map(|cell| characters(cell));
            all.filter(|c| !c.starts_with(is_blank))
        };
        let is_familiar = |c: &&str| {
            self.marks.contains(c)
                || (Mark::of(c).is_some() && !c.starts_with(char::is_alphanumeric))
        };
        let (familiar, all) = (written().filter(is_familiar).count(), written().count());
        // A line with one mark for each column needs less to be taken for a row.
        let is_row_shaped = self.width == Some(line.cells.len()) && all <= line.cells.len() + 1;
        let unknown = line.marks().filter(Option::is_none).count();
        familiar * 5 >= all * 3
            || (is_row_shaped && (unknown == 1 || familiar * 4 >= all))
            || self.has_cells_of_a_row(line)
    }

    /// Where a cell is more than a character, a mistyped row shows in its cells as wholes.
    fn has_cells_of_a_row(&self, line: &Row<'_>) -> bool {
        let written = || line.cells.iter().filter(|cell| Mark::of(cell) != Some(Mark::Blank));
        let known = written().filter(|c| Mark::of(c).is_some() || row_number(c).is_some()).count();
        let is_table_row = line.ends[0] != End::Cell
            && self.width.is_some_and(|width| line.cells.len() + 1 >= width)
            && known * 3 >= written().count() * 2;
        is_table_row || self.blocks.iter().any(|block| line.text.contains(block))
    }

    /// Whether a line of `-` or `_` at the top or bottom is an empty row rather than a border.
    pub(super) fn is_empty_row(&self, rule: &Row<'_>) -> bool {
        rule.is_all_marks() && self.fits(rule) && (self.uses(rule) || !self.has_empty_mark)
    }

    /// Between rows, a line of empty marks is a row, and a mistyped one if its length is off.
    pub(super) fn is_inner_row(&self, rule: &Row<'_>) -> bool {
        rule.is_all_marks() && (self.fits(rule) || self.uses(rule))
    }

    fn uses(&self, rule: &Row<'_>) -> bool {
        rule.cells.iter().all(|cell| self.marks.contains(cell.trim()))
    }
}
