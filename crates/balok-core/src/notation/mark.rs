//! What the text of one cell means.

use super::text::{characters, is_blank, is_invisible};

pub(super) const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// Nothing written: a spreadsheet's empty cell, or a blank between borders.
    Blank,
    Empty,
    Filled,
    /// Empty where a board has no other mark for that, else a cell of an O piece.
    LetterO,
    /// Where a screen shows that a piece would go. The cell is empty.
    Outline,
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

    /// Whether the cell is empty, whatever the rest of the board is written in.
    pub(super) fn is_empty(self) -> bool {
        matches!(self, Self::Blank | Self::Empty | Self::Outline)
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

    /// Cells as programs print them: `True`, `null`, `[]`, `1.`, `0.000e+00`.
    fn of_word(word: &str) -> Option<Self> {
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        if ["true", "[]", "▒▒", "██"].into_iter().any(is) {
            return Some(Self::Filled);
        }
        if ["false", "null", "none", "nan", "na"].into_iter().any(is) {
            return Some(Self::Empty);
        }
        if ["::", "░░", "<>"].contains(&word) {
            return Some(Self::Outline);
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

/// Whether a text is nothing but marks of one character each, and blanks.
pub(super) fn is_only_marks(text: &str) -> bool {
    characters(text).all(|character| Mark::of(character).is_some())
}
