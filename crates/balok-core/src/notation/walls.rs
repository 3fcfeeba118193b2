//! Rows that are drawn between walls. What stands beside the walls is no part of the board.

use super::labels::row_number;
use super::mark::{Mark, is_only_marks};
use super::row::{End, FEWEST_CELLS, Row, Walls, commonest};
use super::text::{Source, TextError, characters, is_blank, words};
use super::wide::{self, Wide};
use crate::Message;
use crate::Size;

pub(super) const WALLS: [char; 4] = ['|', '│', '┃', '║'];
pub(super) fn two_boards() -> Message {
    Message::new("board-second", "a second board starts here; keep one board a file")
}

/// For each line, what stands between its two walls.
pub(super) fn insides<'a>(
    source: &Source<'_>,
    lines: &[&'a str],
) -> Result<Vec<Option<&'a str>>, TextError> {
    if let Some(second) = lines.iter().find_map(|line| second_board(line)) {
        return Err(source.error(second, two_boards()));
    }
    let length = |inside: &str| characters(inside).count();
    let all = lines.iter().filter_map(|line| between_two_walls(line));
    let usual = commonest(all.map(|[_, inside, _]| inside).filter(|i| is_drawn(i)).map(length));
    // `explain` numbers its rows, from below 0 if need be, and points at a full one.
    let is_plain = |margin: &str| {
        margin.chars().all(|c| is_blank(c) || c.is_ascii_digit() || "-<".contains(c))
    };
    // With words beside them, two bars may as well divide a title.
    let inside = |line: &&'a str| {
        let [left, inside, right] = between_two_walls(line)?;
        ((is_plain(left) && is_plain(right)) || Some(length(inside)) == usual).then_some(inside)
    };
    Ok(lines.iter().map(inside).collect())
}

fn between_two_walls(line: &str) -> Option<[&str; 3]> {
    let (left, rest) = line.split_once(WALLS)?;
    let (inside, right) = rest.split_once(WALLS)?;
    (!right.contains(WALLS)).then_some([left, inside, right])
}

/// Whether a text is a whole row in marks, and not one cell of a table.
fn is_drawn(text: &str) -> bool {
    let is_long = text.trim_matches(is_blank).chars().count() >= FEWEST_CELLS;
    let is_rule = text.chars().all(|c| is_blank(c) || c == '-' || c == ':');
    is_long && !is_rule && Mark::of(text).is_none() && (is_only_marks(text) || wide::is_row(text))
}

/// The second of two rows of one length that stand side by side.
fn second_board(line: &str) -> Option<&str> {
    let first = line.split(WALLS).skip(1).find(|part| is_drawn(part))?;
    let length = first.chars().count();
    line.split(WALLS).filter(|part| part.chars().count() == length && is_drawn(part)).nth(1)
}

/// A row with a bar between every two cells, and perhaps at its ends too.
pub(super) fn table_row(line: &str) -> Option<Row<'_>> {
    let parts: Vec<&str> = line.split(WALLS).collect();
    let [left, inner @ .., right] = &parts[..] else { return None };
    if inner.len() < 2 {
        return None;
    }
    let is_closed = [left, right].map(|end| end.chars().all(is_blank));
    let cells = &parts[usize::from(is_closed[0])..parts.len() - usize::from(is_closed[1])];
    let mut row = Row::separated(line, cells.to_vec());
    for (side, end) in [left, right].into_iter().enumerate() {
        if is_closed[1 - side] && row_number(end).is_some() {
            row.ends[side] = End::Apart;
        }
    }
    Some(Row { walls: if is_closed.contains(&true) { Walls::Solid } else { Walls::None }, ..row })
}

/// What a blank between walls is.
#[derive(Clone, Copy)]
pub(super) enum Spacing {
    /// An empty cell: `|##  #|`.
    SideBySide,
    /// Padding inside the walls: `| ##..# |`.
    Padded,
    /// A separator: `| # # . . # |`.
    Separated,
    /// Both, by turns, with the first cell at this position: `| # #     # |`.
    Alternating(usize),
    /// A part of a cell: `|[][] . .[]|`.
    Wide(Wide),
}

impl Spacing {
    pub(super) fn of(
        source: &Source<'_>,
        insides: &[Option<&str>],
        size: Option<Size>,
    ) -> Result<Self, TextError> {
        let insides = || insides.iter().flatten().copied();
        let is_empty_mark =
            |cell: &str| matches!(Mark::of(cell), Some(Mark::Empty | Mark::LetterO));
        let has_empty_marks = insides().flat_map(characters).any(is_empty_mark);
        let single_marks = insides().flat_map(words).all(|word| characters(word).count() == 1);
        let is_padded = |inside: &str| inside.starts_with(' ') && inside.ends_with(' ');
        let padded = insides().all(|inside| is_padded(inside) && words(inside).len() == 1);
        // Such as `True` or `1.`, which are no cells side by side.
        let is_words = |inside| {
            let words = words(inside);
            words.len() >= FEWEST_CELLS && words.iter().all(|word| Mark::of(word).is_some())
        };
        if !single_marks && insides().all(is_words) {
            return Ok(Self::Separated);
        }
        if has_empty_marks && single_marks && insides().all(|inside| !words(inside).is_empty()) {
            return Ok(Self::Separated);
        }
        if padded && insides().flat_map(characters).any(|cell| Mark::of(cell) == Some(Mark::Empty))
        {
            return Ok(Self::Padded);
        }
        // With every other position blank in every row, the text cannot tell a comb from spacing.
        let Some(spaced) = insides().find(|inside| single_marks && words(inside).len() > 2) else {
            return Ok(Self::SideBySide);
        };
        let is_written = |cell: &str| !cell.chars().all(is_blank);
        let all_at = |first: usize| {
            let others = |inside| characters(inside).skip(1 - first).step_by(2);
            !insides().flat_map(others).any(is_written)
        };
        let Some(first) = (0..2).find(|&first| all_at(first)) else { return Ok(Self::SideBySide) };
        let narrow = Self::Alternating(first).cells(spaced).len();
        let wide = characters(spaced).count();
        match size.map(Size::width) {
            Some(width) if width == narrow => Ok(Self::Alternating(first)),
            Some(_) => Ok(Self::SideBySide),
            None => Err(source.error(
                spaced,
                Message::new("board-spaced", "every other position is blank, so the board may be {narrow} or {wide} columns wide; give --size, or write empty cells as `.`").with("narrow", narrow).with("wide", wide),
            )),
        }
    }

    pub(super) fn cells(self, inside: &str) -> Vec<&str> {
        match self {
            Self::SideBySide => characters(inside).collect(),
            Self::Padded => characters(inside.trim()).collect(),
            Self::Separated => words(inside),
            Self::Alternating(first) => characters(inside).skip(first).step_by(2).collect(),
            Self::Wide(wide) => wide.cells(inside),
        }
    }
}
