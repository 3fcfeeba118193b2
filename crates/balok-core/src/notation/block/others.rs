//! The lines around and between the rows. They are passed over only if none could be a row, since
//! a mistyped row that is left out gives another board.

use super::labels::Header;
use super::layout::{Frame, Spacing, WALLS, between_walls};
use super::lines::{COMMENTS, is_rule};
use super::row::{Cell, FEWEST_CELLS, Row, has_word, is_board_row};
use super::{Block, BoardNote, Marks, Message, TextError};
use crate::notation::marks::{is_colour, is_filled};
use crate::notation::text::{is_blank, words};

impl Block<'_> {
    /// Refuses a line that could be part of the board.
    pub(super) fn check_other_lines(&self) -> Result<(), TextError> {
        let (used, header) = (self.marks(), self.header.as_ref());
        let mut own = used.clone();
        // Where cells have the colours or letters of pieces, another row may have any of them.
        for kind in ["123456789", "OGITSZJL"] {
            own.extend(kind.chars().filter(|_| kind[1..].contains(|it| used.contains(&it))));
        }
        // In a board whose every row starts with `#`, that is no comment.
        own.extend((self.layout.frame == Frame::Bullet).then_some('#'));
        for (at, &line) in self.others.iter().enumerate() {
            // Above the units of a header there may be a line with its tens.
            let is_tens = header.is_some_and(|it| self.others.get(at + 1) == Some(&it.text));
            let is_header = Header::of(line, self.layout).is_some();
            let is_later = matches!(words(line)[..], ["Columns", it, "through", _] if it != "1");
            if is_header || (is_tens && line.starts_with("  ")) || !has_text(line) {
                continue;
            } else if is_later || header.is_some_and(|header| header.goes_on_in(line)) {
                let cause = Message::new(
                    "board-wrapped",
                    "the table goes on here with more columns; print it in a wider window, so that each row is one line",
                );
                return Err(self.error(line, cause));
            } else if !is_comment(line, &own) && !is_number(line, &own) {
                self.check_is_no_row(line, &own)?;
            }
        }
        Ok(())
    }

    /// A line that says in its own words that another mark is empty must not be passed over.
    pub(in crate::notation) fn check_legend(&self, empty: &Marks) -> Result<(), TextError> {
        let marks = self.marks();
        let disagrees = |part: &str| {
            let words: Vec<_> = part.split(|c| is_blank(c) || ":=()".contains(c)).collect();
            let has = |word: &str| words.iter().any(|it| it.eq_ignore_ascii_case(word));
            let (says_empty, says_filled) =
                (has("empty") || has("kosong"), has("filled") || has("terisi"));
            let mut named = marks.iter().filter(|mark| has(&mark.to_string()));
            says_empty != says_filled && named.any(|mark| empty.contains(mark) != says_empty)
        };
        let legend = self.others.iter().find(|line| line.split([',', ';']).any(disagrees));
        let legend = legend.filter(|_| self.choices.empty.is_empty());
        let Some(line) = legend else { return Ok(()) };
        let cause = Message::new(
            "board-legend",
            "this line seems to say which mark is empty; write that as `empty: …`",
        );
        Err(self.error(line, cause).settled_by(marks.iter().map(|mark| format!("empty: {mark}"))))
    }

    pub(super) fn note_other_lines(&mut self) {
        let told = |line: &&&str| has_text(line) && !line.trim().ends_with(['[', '{', '=']);
        let lines = self.others.iter().filter(told).map(|line| self.source.line_of(line));
        self.notes.extend(lines.map(BoardNote::Heading));
        self.notes.dedup();
    }

    fn check_is_no_row(&self, line: &str, own: &Marks) -> Result<(), TextError> {
        let is_row = |part: &[Cell<'_>]| part.len() >= self.width() && has_both(part);
        let holds_a_row = |cells: &[Cell<'_>]| cells.split(|cell| !cell.is_in(own)).any(is_row);
        let unframed = || Row { cells: self.layout.spacing.cells(line), ..Row::new(line, []) };
        let row = self.layout.cut(line).unwrap_or_else(unframed);
        let is_framed = self.layout.cut(line).is_some() || line.contains(WALLS) && !has_word(line);
        if is_framed && self.is_mistyped(&row, own) {
            row.check(self.source, self.width())?;
        }
        let joined = Row::of_characters(line).cells;
        let is_queue = line.chars().all(|c| c.is_ascii_uppercase() || is_blank(c) || c == ',');
        let is_drawing = is_board_row(line) && has_both(&joined) && !is_queue;
        if holds_a_row(&row.cells) || (!has_word(line) && (holds_a_row(&joined) || is_drawing)) {
            let cause = Message::new(
                "board-other-row",
                "this line seems to hold a row, but is laid out unlike the others; write all rows alike, or `//` before it if it is no row",
            );
            return Err(self.error(line, cause));
        }
        Ok(())
    }

    /// Whether a line that does not fit the block is a row with a slip in it.
    fn is_mistyped(&self, Row { text, cells, .. }: &Row<'_>, own: &Marks) -> bool {
        let is_shared = |cell: &Cell<'_>| cell.is_in(own) && cell.is_written();
        let shared = cells.iter().filter(|cell| is_shared(cell)).count();
        let unknown = || cells.iter().filter(|it| it.mark.is_none()).map(|it| it.text.trim());
        let is_near = cells.len().abs_diff(self.width()) <= 1;
        let is_enclosed = matches!(self.layout.frame, Frame::Walls | Frame::Quotes);
        if has_word(text) && !(is_enclosed && cells.len() == self.width()) {
            // A slip in a row of letters may look like a word, but it leaves the rest of the row.
            let has_pair = cells.windows(2).any(|pair| pair.iter().all(is_shared));
            let is_one_slip =
                unknown().count() == 1 && (shared > 1 || unknown().all(|it| it.len() == 1));
            return is_near
                && shared > 0
                && (is_one_slip || has_pair)
                && !unknown().any(str::is_empty);
        }
        // Above the rows, one or two numbers are a size. Other short lines may be rows cut off.
        let is_above = text.as_ptr() < self.rows[0].text.as_ptr();
        let is_size = is_above && cells.len() <= 2 && text.contains(char::is_numeric);
        let has_new_mark =
            cells.iter().any(|it| it.is_in(own)) && unknown().any(|it| it.len() == 1);
        (shared > 0 && (cells.len() >= FEWEST_CELLS || (shared == cells.len() && !is_size)))
            || (is_near && (shared > 0 || has_new_mark) && !is_size && !has_word(text))
            || unknown().any(|it| it == "...")
    }

    fn second_board(&self, place: &str) -> TextError {
        self.error(place, Message::new("board-second", "a second board may start here; keep one"))
    }

    pub(super) fn check_none_beside(&self) -> Result<(), TextError> {
        let beside = |row: &Row<'_>| {
            let [first, .., last] = between_walls(row.text).collect::<Vec<_>>()[..] else {
                return None;
            };
            (first.chars().count() == last.chars().count()).then(|| self.second_board(last))
        };
        let mut walled = self.rows.iter().filter(|_| self.layout.frame == Frame::Walls);
        walled.find_map(beside).map_or(Ok(()), Err)
    }

    /// Rows follow each other evenly. A wider gap, or words between them, may part two boards.
    pub(super) fn check_no_break(&self) -> Result<(), TextError> {
        let rows = &self.rows;
        let start = |at: usize| rows[at].text.as_ptr();
        let before = |at: usize| self.others.partition_point(|it| it.as_ptr() < start(at));
        let between = |at: usize| self.others[before(at - 1)..before(at)].iter();
        let gap = |at: usize| {
            let [last, next] = [at - 1, at].map(|at| self.source.line_of(rows[at].text));
            // A line of tabs is a spreadsheet's leftover, and no gap that anyone typed.
            (next - last)
                .saturating_sub(between(at).filter(|it| it.trim().is_empty()).count())
                .max(1)
        };
        let least = (1..rows.len()).map(gap).min();
        let is_break = |&at: &usize| {
            let is_markdown_rule = at == 1 && self.layout.spacing == Spacing::Table;
            let has_name = between(at).any(|it| has_text(it) || it.ends_with(['[', '{']));
            has_name || (Some(gap(at)) != least && !is_markdown_rule)
        };
        let mut breaks = (1..rows.len()).filter(|at| self.choices.rows.is_none() && is_break(at));
        let Some(second) = breaks.next() else { return Ok(()) };
        let parts = [0..second, second..breaks.next().unwrap_or(rows.len()), 0..rows.len()];
        Err(self.second_board(rows[second].text).settled_by(parts.map(|it| self.choice_of(it))))
    }
}

pub(super) fn has_text(line: &str) -> bool {
    let is_written = |c| !is_blank(c) && !",;[]{}()\"".contains(c);
    !is_rule(line) && !COMMENTS.contains(&line) && line.contains(is_written)
}

fn has_both(cells: &[Cell<'_>]) -> bool {
    let marks = || cells.iter().filter_map(|cell| cell.mark);
    marks().any(is_filled) && !marks().all(is_filled)
}

/// `#` starts a comment in a board that fills its cells with something else.
fn is_comment(line: &str, own: &Marks) -> bool {
    let is_free = !own.contains(&'#') && own.iter().copied().any(is_filled);
    let is_hashed = matches!(words(line)[..], ["#", ..]) && line.matches('#').count() == 1;
    is_free && is_hashed
}

/// Whether a line is a number, a date or a list of numbers, with two signs that no row has.
fn is_number(line: &str, own: &Marks) -> bool {
    let new = || line.chars().filter(|c| !own.contains(c));
    let new_digits: Marks = new().filter(char::is_ascii_digit).collect();
    let is_list = words(line).len() > 2 || line.contains([',', ';']);
    let new_signs = new().filter(|&c| "-/.:".contains(c) && !is_list).count();
    line.chars().all(|c| c.is_ascii_digit() || is_blank(c) || "-/.:,;".contains(c))
        && line.contains(is_colour)
        && new_digits.len() + new_signs >= 2
}
