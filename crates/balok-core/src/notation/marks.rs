//! Step 2: which marks are empty.
//!
//! A mark is kept as one character, so `True`, `'x'` and `1.0` are `#`, `X` and `1`.

use super::block::{Block, Marks};
use super::choices::BLANK_NAME;
use super::text::{TextError, is_blank, is_invisible, unquoted};
use crate::Message;

pub(super) const BLANK: char = ' ';
/// `[]` or `▒▒`: a filled cell that is two characters wide.
pub(super) const BRICK: char = '[';
const MINUS_ONE: char = '~';

const EMPTY: &str = " ._-·□○░";
/// Empty in some boards and filled in others. Decoding leaves U+FFFD for Latin-1's `·`.
const EITHER: &str = "0~⬛⬜◼◻◾◽▪▫⚫⚪\u{fffd}";
/// Empty where a board has no other mark for that, and else a cell of an O piece.
const LETTER_O: &str = "oO";
const FILLED: &str = "#X*@█▓■●[123456789GITSZJL🟥🟧🟨🟩🟦🟪🟫🔴🟠🟡🟢🔵🟣🟤";

pub(super) fn is_filled(mark: char) -> bool {
    FILLED.contains(mark)
}

/// The digits that programs use for the colours of pieces, and a board of zeros and ones does not.
pub(super) fn is_colour(mark: char) -> bool {
    ('2'..='9').contains(&mark)
}

/// The letters that can be nothing but pieces, which leaves out O.
pub(super) fn is_piece_letter(mark: char) -> bool {
    "ITSZJL".contains(mark)
}

/// The mark in a cell, if it is one that Balok knows.
pub(super) fn mark_of(cell: &str) -> Option<char> {
    let cell = cell.trim_matches(is_blank);
    let cell = unquoted(cell).unwrap_or(cell).trim_matches(is_blank);
    let is_known = |&c: &char| [EMPTY, EITHER, LETTER_O, FILLED].iter().any(|it| it.contains(c));
    let mut characters = cell.chars().filter(|&c| !is_invisible(c));
    match (characters.next(), characters.next()) {
        (None, _) => Some(BLANK),
        (Some(BRICK | MINUS_ONE), None) => None,
        (Some('o'), None) => Some('o'),
        (Some(only), None) => Some(only.to_ascii_uppercase()).filter(is_known),
        _ => mark_of_word(cell),
    }
}

/// Cells as programs print them: `True`, `null`, `[]`, `1.`, `0.000e+00`.
fn mark_of_word(word: &str) -> Option<char> {
    let names = [("true", '#'), ("false", '.'), ("null", '.'), ("none", '.'), ("nan", BLANK)];
    let more = [("na", BLANK), ("[]", BRICK), ("▒▒", BRICK), ("██", '█'), ("-1", MINUS_ONE)];
    let named = names.into_iter().chain(more).find(|(name, _)| word.eq_ignore_ascii_case(name));
    named.map(|(_, mark)| mark).or_else(|| {
        let [b'0'..=b'9', b'.' | b'e' | b'E', ..] = word.as_bytes() else { return None };
        let value: f64 = word.parse().ok().filter(|value: &f64| value.fract() == 0.0)?;
        char::from_digit(value as u32, 10)
    })
}

/// The marks that are empty in a block. Every other mark is filled.
pub(super) fn empty_marks(block: &Block<'_>) -> Result<Marks, TextError> {
    let (used, chosen) = (block.marks(), &block.choices.empty);
    if !chosen.is_disjoint(&used) {
        return Ok(chosen.iter().copied().chain([BLANK]).collect());
    }
    let among = |kind: &str| -> Vec<char> { kind.chars().filter(|it| used.contains(it)).collect() };
    let [empty, either, letter_o, filled] = [EMPTY, EITHER, LETTER_O, FILLED].map(among);
    let each_alone = |marks: &[char]| marks.iter().map(|&mark| vec![mark]).collect();
    let one_or_both = |one: &[char], more: &[char]| vec![one.to_vec(), [one, more].concat()];
    let has_pieces = filled.iter().copied().any(is_piece_letter);
    let has_third = used.len() > empty.len() + either.len();
    // Pieces that are numbered from 0 need another mark for empty, and every row then has it.
    let is_zero_a_piece = either == ['0']
        && filled.iter().copied().any(is_colour)
        && !empty.contains(&BLANK)
        && block.rows.iter().all(|row| row.marks().any(|mark| empty.contains(&mark)));

    let ways: Vec<Vec<char>> = match (empty.len(), either.len()) {
        _ if !chosen.is_empty() => Vec::new(),
        // Beside other piece letters, `o` may be empty and `O` a piece.
        (0, 0) if letter_o.len() == 2 && has_pieces => vec![vec!['o'], letter_o],
        (0, 0) if !letter_o.is_empty() => vec![letter_o],
        (0, 0) if filled.len() == 2 => each_alone(&filled),
        (0, 1) if !has_third && either == ['\u{fffd}'] => Vec::new(),
        // Among digits, an `O` may be a slip for `0`.
        (0, 1) if !letter_o.is_empty() && filled.contains(&'1') => one_or_both(&either, &letter_o),
        (0, _) => each_alone(&either),
        // Two kinds of mark are never both empty when there is no third.
        (_, 0) if !has_third => each_alone(&empty),
        (_, 0) => vec![empty],
        (1, 1) if !has_third => vec![empty],
        _ if is_zero_a_piece => vec![empty],
        _ => one_or_both(&empty, &either),
    };

    if let [only] = &ways[..] {
        return Ok(only.iter().copied().collect());
    }
    let name = |&mark: &char| {
        let mut cells = block.rows.iter().flat_map(|row| &row.cells);
        let cell = cells.find(|cell| cell.mark == Some(mark) && mark != BLANK);
        cell.map_or(BLANK_NAME, |cell| cell.text.trim())
    };
    let names = ways.iter().map(|way| way.iter().map(name).collect::<Vec<_>>().join(" "));
    let cause = Message::new(
        "board-which-empty",
        "the marks do not show which cells are empty; write those as `.`, or name their mark in a line `empty: …`",
    );
    Err(block.error(block.rows[0].text, cause).settled_by(names.map(|it| format!("empty: {it}"))))
}
