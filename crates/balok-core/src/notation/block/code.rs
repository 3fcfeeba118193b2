//! Rows in a program's brackets and strings. They become lines, and are read like any others.

use super::row::{FEWEST_CELLS, Row, has_word, is_board_row};
use super::{Block, Message, Source, TextError};
use crate::notation::marks::mark_of;
use crate::notation::text::{QUOTES, characters, is_blank, uncommented, words};

const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];
const OPENERS: [char; 3] = ['[', '{', '('];

/// Joins the lines of a row that was wrapped: in an inner bracket, or after MATLAB's `...`.
pub(super) fn unwrap<'a>(source: &Source<'a>, lines: Vec<&'a str>) -> Vec<&'a str> {
    let goes_on = |line: &mut &str| {
        let open = line.rfind(BRACKETS).filter(|&at| line[at..].starts_with(['[', '{']));
        let before = open.map_or("", |at| source.text[..source.offset(line) + at].trim_end());
        let before_dots = line.trim_end().strip_suffix(" ...").unwrap_or("");
        before.ends_with(['[', '{', ']', ',']) || before_dots.ends_with(char::is_numeric)
    };
    let mut joined: Vec<&str> = Vec::new();
    for line in lines {
        let start = joined.pop_if(goes_on).unwrap_or(line);
        joined.push(&source.text[source.offset(start)..source.offset(line) + line.len()]);
    }
    joined
}

/// The strings or lists of a line, if they are rows: `b = ["#..#", "##.#"]` or `[[1, 0, 0, 1]]`.
pub(super) fn split(line: &str) -> Vec<&str> {
    let offset = |part: &str| part.as_ptr().addr() - line.as_ptr().addr();
    let quotes: Vec<&str> = line.matches(QUOTES).collect();
    let string = |pair: &[&str]| &line[offset(pair[0])..offset(pair[1]) + pair[1].len()];
    let is_cell = |it: &str| mark_of(it).is_some() && !it.contains("  ");
    let is_key = |it: &str| line[offset(it) + it.len()..].starts_with(':');
    let strings = quotes.chunks_exact(2).map(string).filter(|it| !is_cell(it) && !is_key(it));
    let marks = |it: &str| Row::new(it, characters(it)).marks().count();
    let is_row = |it: &str| marks(it) >= FEWEST_CELLS && !has_word(&it.replace("\\n", " "));
    let fields = |list: &str| words(list).len().max(list.split(',').count());
    let is_opened = |it: &str| offset(it) == 0 || line[..offset(it)].ends_with(OPENERS);
    let is_closed = |it: &str| !line[offset(it) + it.len()..].starts_with(OPENERS);
    let lists = line.split(BRACKETS).filter(|it| is_opened(it) && is_closed(it) && fields(it) > 1);
    let has_strings = strings.clone().any(is_row);
    let rows: Vec<&str> = match line.trim_start().chars().next() {
        Some('#' | '%') => return vec![line],
        _ if line.contains(['|', '│']) => return vec![line],
        _ if has_strings => strings.collect(),
        _ if lists.clone().any(|list| fields(list) > 2) => lists.collect(),
        _ => return vec![line],
    };
    let (mut parts, mut end) = (Vec::new(), 0);
    for row in rows {
        // A name or a new outer bracket starts something else. `Row 3:` and `board[3] =` do not.
        let lead = line[end..offset(row)].trim_start_matches([']', '}', ',', ' ']);
        let is_name = lead.contains(['=', ':']) && !lead.contains(char::is_numeric);
        let is_whole = line[offset(row) + row.len()..].starts_with([']', '}']);
        let holds_rows = !is_whole || row.contains(';') || has_strings;
        let outer = lead.trim_end().strip_suffix(['[', '{']).map(str::trim_end);
        let is_matrix = outer.is_some_and(|outer| holds_rows || outer.ends_with(['[', '{']));
        let has_cells = lead.contains("...") || is_board_row(lead.trim_end_matches(OPENERS));
        parts.extend((is_name || is_matrix || has_cells).then_some(lead));
        parts.push(row);
        end = offset(row) + row.len();
    }
    parts
}

impl Block<'_> {
    pub(super) fn is_in_brackets(&self) -> bool {
        self.source.text[..self.source.offset(self.rows[0].text)].trim_end().ends_with(OPENERS)
    }

    /// Refuses a matrix that was cut short in copying, or that its program turns round.
    pub(super) fn check_brackets(&self) -> Result<(), TextError> {
        let (text, last) = (self.source.text, self.rows[self.rows.len() - 1].text);
        let count = |ends| self.source.lines().flat_map(|it| uncommented(it).matches(ends)).count();
        if self.is_in_brackets() && count(['[', '{']) > count([']', '}']) {
            let cause = Message::new("board-unclosed", "this bracket is never closed");
            return Err(self.error(text.trim_start_matches(|c| c != '[' && c != '{'), cause));
        }
        let after = &text[self.source.offset(last) + last.len()..];
        let after = after.trim_start_matches(|c| is_blank(c) || ",;]})".contains(c));
        let is_turned = ["'", ".'", ".T", "[::-1]"].iter().any(|sign| after.starts_with(sign));
        let cause = Message::new(
            "board-transposed",
            "the matrix is transposed or reversed; write it one row after another, top row first",
        );
        if self.is_in_brackets() && is_turned { Err(self.error(after, cause)) } else { Ok(()) }
    }
}
