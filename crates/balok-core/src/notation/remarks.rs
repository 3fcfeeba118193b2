//! Lines that are no rows, although they are written largely in marks.

use super::mark::{Mark, is_only_marks};
use super::row::{Row, Walls, usual_width};
use super::text::{is_blank, words};
use crate::Size;

/// Takes out the remarks that may stand anywhere: options, `#` comments and a table's shape.
pub(super) fn take_out<'a>(lines: &mut Vec<Row<'a>>) -> Vec<Row<'a>> {
    let width = width_if_hash_is_no_mark(lines);
    let is_comment = |line: &Row<'_>| {
        starts_with_hash(line) && width.is_some_and(|width| width != line.cells.len())
    };
    lines.extract_if(.., |line| is_comment(line) || is_options(line) || is_shape(line)).collect()
}

fn starts_with_hash(line: &Row<'_>) -> bool {
    line.text.trim_start().starts_with('#')
}

/// The width of a board that is written without `#`, which is then free to start a comment.
fn width_if_hash_is_no_mark(lines: &[Row<'_>]) -> Option<usize> {
    let rows = || lines.iter().filter(|line| line.is_well_formed());
    let plain_rows = || rows().filter(|row| !starts_with_hash(row));
    let hash_is_a_mark = rows().any(|row| row.cells[1..].iter().any(|cell| cell.contains('#')));
    // Empty rows alone do not show what the mark for a filled cell is.
    let is_known = plain_rows().any(|row| row.has(Mark::Filled)) || lines.iter().any(is_dimensions);
    usual_width(plain_rows()).filter(|_| is_known && !hash_is_a_mark)
}

/// Options as solution-finder takes them, perhaps after the height: `4 -p *p7 --hold avoid`.
fn is_options(line: &Row<'_>) -> bool {
    let words = words(line.text);
    let after_height = usize::from(words.first().is_some_and(|word| is_dimension(word)));
    let [option, _value, ..] = words[after_height..] else { return false };
    match option.as_bytes() {
        [b'-', b'-', b'a'..=b'z', ..] => !is_only_marks(option) && !option.ends_with('-'),
        [b'-', letters @ ..] => {
            (1..=2).contains(&letters.len()) && letters.iter().all(u8::is_ascii_alphabetic)
        }
        _ => false,
    }
}

/// What pandas prints beneath a table: `[20 rows x 10 columns]`.
fn is_shape(line: &Row<'_>) -> bool {
    matches!(words(line.text)[..], [_, "rows", "x", _, "columns]"])
}

/// A height alone, as solution-finder's field files have above the rows, or a height and a width.
pub(super) fn is_dimensions(line: &Row<'_>) -> bool {
    (1..=2).contains(&line.cells.len()) && words(line.text).into_iter().all(is_dimension)
}

fn is_dimension(word: &str) -> bool {
    !word.starts_with('0') && word.parse().is_ok_and(|number: usize| number <= *Size::HEIGHTS.end())
}

/// A date such as 2024-01-05 is made of marks, and is as long as the usual row.
pub(super) fn is_date(line: &Row<'_>) -> bool {
    let text = line.text.trim();
    let parts: Vec<&str> = text.split(['-', '.']).collect();
    text.starts_with("20")
        && parts.iter().map(|part| part.len()).eq([4, 2, 2])
        && parts.iter().all(|part| part.parse::<u16>().is_ok_and(|number| number > 0))
}

/// Whether a line could be a horizontal border. A screen draws a row that is being cleared as one.
pub(super) fn is_rule(line: &Row<'_>) -> bool {
    let is_stroke = |c: char| "-_=~‾".contains(c) || "─━═".contains(c);
    let is_joint = |c: char| is_blank(c) || "+|:,;".contains(c) || ('─'..='╿').contains(&c);
    let is_cleared = line.walls != Walls::None && line.cells.iter().all(|&cell| cell == "=");
    is_cleared
        || (line.text.contains(is_stroke) && line.text.chars().all(|c| is_stroke(c) || is_joint(c)))
}
