//! What a table calls its rows and columns.

use super::mark::{Mark, QUOTES};
use super::row::{FEWEST_CELLS, Row};
use super::text::is_blank;

/// This many cells do not count up by chance.
const LONG_RUN: usize = 8;

/// The number in a row's label: `7`, `"7"`, `7:`, `[7,]` or `Row 7`.
pub(super) fn row_number(label: &str) -> Option<i32> {
    let label = label.trim_matches(|c| is_blank(c) || QUOTES.contains(&c) || "[](),:".contains(c));
    let label = label.strip_suffix('.').unwrap_or(label);
    let number = label.trim_start_matches(char::is_alphabetic);
    let name = &label[..label.len() - number.len()];
    let is_row = ["", "r", "row", "baris"].iter().any(|known| name.eq_ignore_ascii_case(known));
    // A table of fractions has them in its labels too: `7.0` or `7E+00`.
    let number = number.trim_start();
    let digits = number.trim_start_matches('-').bytes().take_while(u8::is_ascii_digit).count();
    let value: f64 = number.parse().ok().filter(|_| is_row && (1..=2).contains(&digits))?;
    (value.fract() == 0.0 && value.abs() < 100.0).then_some(value as i32)
}

/// The number in a column's label: `7`, `V7`, `[,7]`, `col_7`, or `G` as in a spreadsheet.
fn column_number(label: &str) -> Option<usize> {
    let label = label.trim_matches(|c| is_blank(c) || QUOTES.contains(&c));
    let letter = |letter: &u8| usize::from(letter.to_ascii_uppercase() - b'A') + 1;
    match label.as_bytes() {
        [only] if only.is_ascii_alphabetic() => Some(letter(only)),
        [b'A', second] if second.is_ascii_uppercase() => Some(26 + letter(second)),
        _ => label.trim_matches(|c: char| !c.is_ascii_digit()).parse::<u8>().ok().map(usize::from),
    }
}

/// The number of the first label, if they count up from it, perhaps by last digits only.
fn counts_from(labels: &[&str]) -> Option<usize> {
    let first = column_number(labels.first()?)?;
    let is_due = |(label, due): (&&str, usize)| {
        let found = column_number(label);
        found == Some(due) || found == Some(due % 10)
    };
    labels.iter().zip(first..).all(is_due).then_some(first)
}

fn written<'a>(line: &Row<'a>) -> Vec<&'a str> {
    line.cells.iter().copied().filter(|cell| Mark::of(cell) != Some(Mark::Blank)).collect()
}

/// A line that labels the columns: `0 1 2 3`, `,A,B,C,D` or `row V1 V2 V3 V4`.
#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    pub(super) text: &'a str,
    pub(super) first_label: &'a str,
    pub(super) columns: usize,
}

impl<'a> Header<'a> {
    pub(super) fn of(line: &Row<'a>) -> Option<Self> {
        let cells = written(line);
        let header = |labels: &[&'a str]| {
            let counts = labels.len() >= FEWEST_CELLS && counts_from(labels)? <= 1;
            counts.then(|| Self { text: line.text, first_label: labels[0], columns: labels.len() })
        };
        // The corner above the row numbers may have a name.
        let (corner, labels) = cells.split_first()?;
        let is_name = row_number(corner).is_none()
            && (Mark::of(corner).is_none() || labels.len() >= LONG_RUN);
        let blanks = line.cells.iter().skip_while(|&cell| cell.as_ptr() != corner.as_ptr());
        let has_gap = blanks.take(cells.len()).any(|cell| Mark::of(cell) == Some(Mark::Blank));
        header(&cells).or_else(|| header(labels).filter(|_| is_name)).filter(|_| !has_gap)
    }
}

/// Whether a line begins the later columns of a table that was too wide for its window.
pub(super) fn heads_more_columns(line: &Row<'_>) -> bool {
    let labels = written(line);
    let is_numbered = !line.is_all_marks() && counts_from(&labels).is_some_and(|first| first > 1);
    // A lone `14` has been cut into two cells, and a lone `[,15]` into more.
    let is_one_label = column_number(line.text).is_some_and(|number| number > FEWEST_CELLS)
        && line.text.starts_with(is_blank)
        && line.cells.len() <= FEWEST_CELLS;
    is_numbered || is_one_label || line.text.trim_start().starts_with("Column")
}
