//! The layouts that rows may have, and how each cuts a line into cells.

use super::labels::row_number;
use super::row::{Cell, Row};
use super::screen;
use crate::notation::marks::{BLANK, BRICK, is_filled, is_piece_letter};
use crate::notation::text::{QUOTES, characters, is_blank, split_after, unquoted, words};

pub(super) const WALLS: [char; 5] = ['|', '│', '┃', '║', '!'];
const SEPARATORS: [char; 4] = [';', ',', '\t', '&'];
/// What starts each line of a list, or of a board in a program's comment.
pub(super) const BULLETS: [char; 5] = ['#', '*', '-', '%', '•'];

/// Where on a line the cells are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Frame {
    /// They are the whole line, but for a row number.
    Bare,
    /// `19 |#..#| anything`
    Walls,
    /// `"#..#"`
    Quotes,
    /// `# #..#`
    Bullet,
}

/// How one cell is told from the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    /// `[] . .[]`, as on Balok's screens.
    Screen,
    /// `[X][ ][ ][X]`
    Boxes,
    /// `[]....[]`
    Pairs,
    /// `| X |   |   | X |`
    Table,
    /// `,1,0,0,1,`, where blank fields at the ends are a margin.
    PaddedFields(char),
    /// `X,,,X`, where every field is a cell.
    Fields(char),
    /// `1 0 0 1`
    Blanks,
    /// `#..#`
    Joined,
    /// `#  #`, which needs walls, quotes or a `#` on both sides to show where it ends.
    JoinedWithBlanks,
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) frame: Frame,
    pub(super) spacing: Spacing,
}

impl Layout {
    /// Every layout. Where two fit the same lines, the earlier one is meant.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        use Spacing::*;
        let fields = SEPARATORS.into_iter().flat_map(|it| [PaddedFields(it), Fields(it)]);
        let plain = [Blanks, Joined, JoinedWithBlanks];
        let spacings = [Screen, Boxes, Pairs, Table].into_iter().chain(fields).chain(plain);
        let with = move |frame| spacings.clone().map(move |spacing| Self { frame, spacing });
        [Frame::Bare, Frame::Walls, Frame::Quotes, Frame::Bullet].into_iter().flat_map(with)
    }

    /// Whether a row number would look like one more cell.
    pub(super) fn hides_numbers(self) -> bool {
        use Spacing::*;
        self.frame == Frame::Bare
            && matches!(self.spacing, Table | PaddedFields(_) | Fields(_) | Blanks)
    }

    /// Whether a block shows what this layout needs in order to be told from a later one.
    pub(super) fn is_shown_by(self, rows: &[Row<'_>]) -> bool {
        let cells = || rows.iter().flat_map(|row| &row.cells);
        let marks = || rows.iter().flat_map(Row::marks);
        let is_o_empty = !marks().any(is_piece_letter);
        let is_empty =
            |mark| !is_filled(mark) && mark != BLANK && (is_o_empty || !"oO".contains(mark));
        // The first cell may be a row number.
        let skipped = usize::from(self.hides_numbers());
        let has_empty_mark = rows.iter().flat_map(|row| row.marks().skip(skipped)).any(is_empty);
        let is_framed = matches!(self.frame, Frame::Walls | Frame::Quotes);
        let is_hashed = |it: &Row<'_>| {
            it.text.starts_with('#') && it.text.ends_with('#') && it.cells.len() >= 10
        };
        match self.spacing {
            Spacing::Screen => self.frame == Frame::Walls && screen::is_shown_by(rows),
            Spacing::Boxes => {
                marks().any(|mark| mark != BLANK) || cells().all(|cell| !cell.text.is_empty())
            }
            Spacing::Pairs => marks().any(|mark| mark == BRICK),
            Spacing::PaddedFields(_) => has_empty_mark && cells().all(Cell::is_written),
            // Without a mark for empty, the blanks between walls are the empty cells.
            Spacing::Blanks | Spacing::Joined if is_framed => has_empty_mark,
            Spacing::JoinedWithBlanks if !is_framed => {
                !has_empty_mark && rows.iter().all(is_hashed)
            }
            _ => true,
        }
    }

    /// The line as a row, even a mistyped one, if it has this layout's frame. Only a program's
    /// list of cells may be wrapped over several lines.
    pub(super) fn cut(self, line: &str) -> Option<Row<'_>> {
        let (label, inside) = match self.frame {
            _ if line.contains(['\n', '\r']) && !self.hides_numbers() => return None,
            Frame::Bare => self.between_labels(line),
            Frame::Walls => (None, inside_walls(line)?),
            Frame::Quotes => {
                (None, unquoted(line.trim_matches([' ', '\t', ',']))?.trim_end_matches("\\n"))
            }
            Frame::Bullet => (None, line.trim_start().strip_prefix(BULLETS)?.strip_prefix(' ')?),
        };
        Some(Row { text: line, cells: self.spacing.cells(inside), label, number: 0 })
    }

    /// The number before a row, and the row without a number that stands apart at either end.
    fn between_labels(self, line: &str) -> (Option<&str>, &str) {
        let is_number = |text: &str| row_number(text).is_some();
        let is_divider =
            |c| ":)".contains(c) || (WALLS.contains(&c) && self.spacing != Spacing::Table);
        let divided = line.split_once(is_divider).filter(|(number, _)| is_number(number));
        if self.hides_numbers() {
            return divided.map_or((None, line), |(number, rest)| (Some(number), rest));
        }
        let text = line.trim_matches(is_blank);
        let mut spaced =
            [text.split_once(is_blank), text.rsplit_once(is_blank)].into_iter().flatten();
        let left = divided.or(spaced.find(|(number, _)| is_number(number)));
        let rest = left.map_or(text, |(_, rest)| rest.trim_matches(is_blank));
        let right = rest.rsplit_once(|c| is_blank(c) || WALLS.contains(&c));
        let right = right.filter(|(_, number)| is_number(number));
        (left.map(|(number, _)| number), right.map_or(rest, |(rest, _)| rest))
    }
}

/// The parts of a line that have a wall on both sides. A line with many walls is a table's.
pub(super) fn between_walls(line: &str) -> impl Iterator<Item = &str> {
    let inner = line.matches(WALLS).count().saturating_sub(1);
    line.split(WALLS).skip(1).take(if inner > 3 { 0 } else { inner })
}

pub(super) fn inside_walls(line: &str) -> Option<&str> {
    between_walls(line).max_by_key(|part| part.chars().count())
}

impl Spacing {
    pub(super) fn cells(self, text: &str) -> Vec<Cell<'_>> {
        let trimmed = text.trim_matches(|c| is_blank(c) || SEPARATORS.contains(&c));
        let parts: Vec<&str> = match self {
            Self::Screen => return screen::cells(text),
            Self::Boxes | Self::Pairs => return self.wide_cells(text),
            Self::Table => {
                let text = text.trim_matches(is_blank);
                let text = text.strip_prefix(WALLS).unwrap_or(text);
                text.strip_suffix(WALLS).unwrap_or(text).split(WALLS).collect()
            }
            Self::PaddedFields(separator) => trimmed.split(separator).collect(),
            Self::Fields(';') => text.split(';').collect(),
            Self::Fields(separator) => text.trim_end_matches(';').split(separator).collect(),
            Self::Blanks => {
                trimmed.split(" ...\n").flat_map(|it| it.split(" ...\r")).flat_map(words).collect()
            }
            Self::Joined => {
                let cell =
                    |text| Cell { mark: Cell::new(text).mark.filter(|&mark| mark != BLANK), text };
                return characters(trimmed.trim_matches(QUOTES)).map(cell).collect();
            }
            Self::JoinedWithBlanks => characters(text).collect(),
        };
        parts.into_iter().map(Cell::new).collect()
    }

    /// Cells that are drawn two or three characters wide, so that they look square.
    fn wide_cells(self, mut text: &str) -> Vec<Cell<'_>> {
        let mut cells = Vec::new();
        while !text.is_empty() {
            let [one, two, three] = [1, 2, 3].map(|count| split_after(text, count).0);
            let boxed = three.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
            let (taken, cell) = match (self, two, boxed) {
                (Self::Boxes, "[]", _) => (two, Some(Cell::new(&two[1..1]))),
                (_, "[]" | "▒▒", _) => (two, Some(Cell::new(two))),
                (_, _, Some(inside)) => (three, Some(Cell::new(inside))),
                (Self::Pairs, "::" | "<>", _) => (two, Some(Cell { text: two, mark: Some('░') })),
                (Self::Pairs, ..) if &two[one.len()..] == one => (two, Some(Cell::new(one))),
                _ if one.starts_with(|c| is_blank(c) || SEPARATORS.contains(&c)) => (one, None),
                (Self::Pairs, ..) if ".·".contains(one) => (one, Some(Cell::new(one))),
                _ => (one, Some(Cell { text: one, mark: None })),
            };
            cells.extend(cell);
            text = &text[taken.len()..];
        }
        cells
    }
}
