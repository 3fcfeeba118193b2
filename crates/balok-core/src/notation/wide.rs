//! Cells that are drawn several characters wide, so that they look square.

use super::mark::Mark;
use super::row::FEWEST_CELLS;
use super::text::{is_blank, split_after};

/// How Balok's screens draw an empty cell, and the other cells.
const SCREEN_EMPTY: [&str; 3] = [" .", " ·", " 0"];
const SCREEN_OTHERS: [&str; 8] = ["[]", "▒▒", "██", "##", " 1", "::", "░░", "<>"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wide {
    /// Two characters to a cell: `[][] . .##`.
    Pairs = 2,
    /// A mark in brackets: `[X][ ][X]`. Here `[]` is a box with nothing in it.
    Boxes = 3,
}

impl Wide {
    /// How wide the cells of a text are, if some row shows them to be wider than a character.
    pub(super) fn of(lines: &[&str], insides: &[Option<&str>]) -> Option<Self> {
        let is_label = |c: char| is_blank(c) || c.is_ascii_digit();
        let rows = || {
            let all = lines.iter().zip(insides);
            all.map(|(line, inside)| inside.unwrap_or(line.trim_matches(is_label)))
        };
        let has_filled_box = |row: &str| {
            let boxes = || Self::Boxes.pieces(row).filter_map(in_box);
            // A single box may be a row's label.
            boxes().count() > 1
                && boxes().any(|cell| Mark::of(cell).is_some_and(|mark| !mark.is_empty()))
                && Self::Boxes.is_row(row)
        };
        // A line of blocks alone may be a border around a board of narrow cells.
        let has_pairs = |row: &str| {
            ["[]", "[ ]", "▒▒"].iter().any(|block| row.contains(block))
                && Self::Pairs.is_row(row)
                && Self::Pairs.cells(row).into_iter().any(is_empty)
        };
        if rows().any(has_filled_box) {
            return Some(Self::Boxes);
        }
        let is_screen = insides.iter().flatten().any(|inside| is_screen_row(inside));
        (is_screen || rows().any(has_pairs)).then_some(Self::Pairs)
    }

    pub(super) fn cells(self, row: &str) -> Vec<&str> {
        let cells: Vec<&str> = self.pieces(row).map(|piece| self.mark_in(piece)).collect();
        // Blanks are cells only in a row that has no other mark for empty. Then places count.
        let is_marked =
            cells.iter().any(|&cell| is_empty(cell) && Mark::of(cell) != Some(Mark::Outline));
        if is_marked || !row.contains(&"   "[..self as usize]) {
            return cells;
        }
        chunks(row, self as usize).map(|chunk| self.mark_in(chunk)).collect()
    }

    fn is_row(self, text: &str) -> bool {
        let cells = self.cells(text);
        cells.len() >= FEWEST_CELLS && cells.iter().all(|cell| Mark::of(cell).is_some())
    }

    /// The boxes, pairs and single marks of a row, without the blanks between them.
    fn pieces(self, mut row: &str) -> impl Iterator<Item = &str> {
        std::iter::from_fn(move || {
            row = row.trim_start_matches(is_blank);
            let (pair, triple) = (split_after(row, 2).0, split_after(row, 3).0);
            let length = match pair {
                "[]" | "<>" => 2,
                _ if in_box(triple).is_some() => 3,
                _ if self == Self::Pairs && is_doubled(pair) => 2,
                _ => 1,
            };
            let (piece, rest) = split_after(row, length);
            row = rest;
            (!piece.is_empty()).then_some(piece)
        })
    }

    /// The part of a wide cell that says what it is.
    fn mark_in(self, piece: &str) -> &str {
        match in_box(piece) {
            Some(inside) if self == Self::Boxes || !inside.is_empty() => inside,
            _ if Mark::of(piece).is_none() && is_doubled(piece) => split_after(piece, 1).0,
            _ => piece,
        }
    }
}

/// Whether a text is a row in wide cells of either kind.
pub(super) fn is_row(text: &str) -> bool {
    Wide::Pairs.is_row(text)
}

fn is_screen_row(inside: &str) -> bool {
    let pairs = || chunks(inside, 2);
    pairs().all(|pair| SCREEN_EMPTY.contains(&pair) || SCREEN_OTHERS.contains(&pair))
        && pairs().any(|pair| SCREEN_EMPTY.contains(&pair))
        && pairs().count() >= FEWEST_CELLS
}

fn is_empty(cell: &str) -> bool {
    Mark::of(cell).is_some_and(Mark::is_empty)
}

fn in_box(piece: &str) -> Option<&str> {
    piece.strip_prefix('[')?.strip_suffix(']')
}

fn is_doubled(pair: &str) -> bool {
    let (first, second) = split_after(pair, 1);
    first == second
}

fn chunks(mut text: &str, length: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (chunk, rest) = split_after(text, length);
        text = rest;
        (!chunk.is_empty()).then_some(chunk)
    })
}
