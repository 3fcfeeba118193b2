//! What the text of one cell means.

use super::text::{is_blank, is_invisible};

pub(super) const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// Nothing written: a spreadsheet's empty cell, or a blank between borders.
    Blank,
    Empty,
    Filled,
    /// Empty where a board has no other mark for that, else a cell of an O piece.
    LetterO,
}

impl Mark {
    pub(super) fn of(cell: &str) -> Option<Self> {
        let cell = cell.trim_matches(is_blank);
        let cell = unquoted(cell).unwrap_or(cell).trim_matches(is_blank);
        let mut characters = cell.chars().filter(|&c| !is_invisible(c));
        match (characters.next(), characters.next()) {
            (None, _) => Some(Self::Blank),
            (Some(only), None) => Self::of_character(only),
            _ => Self::of_word(cell),
        }
    }

    fn of_character(character: char) -> Option<Self> {
        match character.to_ascii_uppercase() {
            'O' => Some(Self::LetterO),
            '.' | '_' | '-' | '0' | '·' | '⬛' | '⬜' | '◼' | '◻' | '◾' | '◽' | '▪' | '▫' => {
                Some(Self::Empty)
            }
            '#' | 'X' | '*' | '█' | 'G' | '1'..='9' | '🟥'..='🟫' => Some(Self::Filled),
            'I' | 'T' | 'S' | 'Z' | 'J' | 'L' => Some(Self::Filled),
            _ => None,
        }
    }

    /// Cells as programs print them: `True`, `null`, `1.`, `0.000e+00`.
    fn of_word(word: &str) -> Option<Self> {
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        if is("true") {
            return Some(Self::Filled);
        }
        if is("false") || is("null") || is("none") {
            return Some(Self::Empty);
        }
        let [b'0'..=b'9', b'.' | b'e' | b'E', ..] = word.as_bytes() else { return None };
        let value: f64 = word.parse().ok().filter(|v: &f64| v.fract() == 0.0 && *v <= 9.0)?;
        Some(if value == 0.0 { Self::Empty } else { Self::Filled })
    }
}

/// What stands between a pair of quotes, if the text is quoted.
pub(super) fn unquoted(text: &str) -> Option<&str> {
    text.strip_prefix(QUOTES)?.strip_suffix(QUOTES)
}

/// A row as it was written. All its parts are slices of the source.
#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    pub(super) cells: Vec<&'a str>,
}

impl Row<'_> {
    pub(super) fn marks(&self) -> impl Iterator<Item = Option<Mark>> {
        self.cells.iter().map(|cell| Mark::of(cell))
    }

    pub(super) fn is_all_marks(&self) -> bool {
        self.marks().all(|mark| mark.is_some())
    }

    pub(super) fn has(&self, mark: Mark) -> bool {
        self.marks().any(|found| found == Some(mark))
    }
}

/// The length that most rows have, which is the one that a stray row is measured against.
pub(super) fn usual_width<'a>(rows: impl Iterator<Item = &'a Row<'a>>) -> Option<usize> {
    let mut counts = std::collections::BTreeMap::new();
    for row in rows {
        *counts.entry(row.cells.len()).or_insert(0_usize) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(width, _)| width)
}
