//! Cutting lines of text into cells.

use super::labels::{Header, row_number};
use super::mark::{Mark, QUOTES, unquoted};
use super::row::{End, FEWEST_CELLS, Row, Walls, usual_width};
use super::text::{Source, TextError, characters, is_blank, words};
use super::tokens::{CLOSERS, OPENERS};
use super::walls::{self, Spacing, WALLS};
use super::wide::Wide;
use super::{BoardNote, screen};
use crate::Size;

const SEPARATORS: [char; 3] = [';', ',', '\t'];

/// Cuts every line that has something on it, be it a row, a title or a rule.
pub(super) fn cut<'a>(
    source: &Source<'a>,
    size: Option<Size>,
    notes: &mut Vec<BoardNote>,
) -> Result<Vec<Row<'a>>, TextError> {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    let lines: Vec<&str> =
        source.lines().filter(|line| !is_fence(line)).flat_map(rows_on_one_line).collect();
    let insides = walls::insides(source, &lines)?;
    let wide = Wide::of(&lines, &insides);
    let spacing = match wide {
        Some(wide) => Spacing::Wide(wide),
        None => Spacing::of(source, &insides, size)?,
    };
    let cutter = Cutter { separator: separator(&lines), wide };
    let cut_line = |(&line, inside): (&&'a str, &Option<&'a str>)| match inside {
        Some(inside) => Row { walls: Walls::Solid, ..Row::new(line, spacing.cells(inside)) },
        None => walls::table_row(line).unwrap_or_else(|| cutter.row(line)),
    };
    let mut rows: Vec<Row<'a>> = lines.iter().zip(&insides).map(cut_line).collect();
    if let Some(wide) = wide {
        screen::read_frame(source, &mut rows, &insides, wide)?;
    }
    rows.retain(|row| !row.cells.is_empty());
    if cutter.separator.is_some() {
        let before = usual_width(rows.iter());
        drop_margins(&mut rows);
        notes.extend((usual_width(rows.iter()) != before).then_some(BoardNote::BlankMargin));
    }
    Ok(rows)
}

/// A semicolon ends a row, and not a cell, where whole rows stand between the semicolons.
fn rows_on_one_line(line: &str) -> Vec<&str> {
    let is_row = |part: &&str| {
        let separator = part.contains(',').then_some(',');
        Mark::of(part).is_none() && Cutter { separator, wide: None }.cells(part).is_well_formed()
    };
    match line.split(';').filter(is_row).nth(1) {
        Some(_) => line.split(';').collect(),
        None => vec![line],
    }
}

/// The separator of a spreadsheet or CSV, if some line is a row of marks with one.
fn separator(lines: &[&str]) -> Option<char> {
    let is_row = |line: &str, separator: char| {
        let cutter = Cutter { separator: Some(separator), wide: None };
        line.matches(separator).count() + 1 >= FEWEST_CELLS && cutter.row(line).is_well_formed()
    };
    // A stray line of tabs does not make a spreadsheet of a board whose cells stand side by side.
    let (blank, written): (Vec<&str>, Vec<&str>) =
        lines.iter().partition(|line| line.chars().all(is_blank));
    let evidence = if written.is_empty() { blank } else { written };
    SEPARATORS.into_iter().find(|&separator| evidence.iter().any(|line| is_row(line, separator)))
}

/// How the lines of a text without walls are cut.
#[derive(Clone, Copy)]
struct Cutter {
    separator: Option<char>,
    wide: Option<Wide>,
}

impl Cutter {
    /// The line's cells, with a row number at either end as one more.
    fn row<'a>(self, line: &'a str) -> Row<'a> {
        let text = line.trim_matches(is_blank);
        let is_number = |part: &&str| row_number(part).is_some();
        let is_divider = |c: char| c == ':' || WALLS.contains(&c);
        let divided = text.split_once(is_divider).filter(|(number, _)| is_number(number));
        let left = divided.or_else(|| text.split_once(is_blank).filter(|(n, _)| is_number(n)));
        let rest = left.map_or(text, |(_, rest)| rest);
        let right = rest.rsplit_once(|c| is_blank(c) || WALLS.contains(&c));
        let right = right.filter(|(_, number)| is_number(number));
        // Where blanks separate the cells too, a blank does not set a number apart.
        let apart = |between: &'a str| {
            let row = self.cells(between);
            let is_one_piece = row.ends[0] == End::Cell || unwrapped(between).is_some();
            let is_apart = (is_one_piece || divided.is_some()) && !is_capitalised(between.trim());
            Some(row).filter(|row| is_apart && row.is_well_formed())
        };
        let both = right.filter(|_| divided.is_none()).and_then(|(between, number)| {
            let mut row = apart(between)?;
            row.cells.push(number);
            row.ends[1] = End::Apart;
            Some(row)
        });
        let Some(mut row) = both.or_else(|| left.and_then(|_| apart(rest))) else {
            return self.cells(line);
        };
        if let Some((number, _)) = left {
            row.cells.insert(0, number);
            row.ends[0] = End::Apart;
        }
        Row { text: line, ..row }
    }

    fn cells(self, line: &str) -> Row<'_> {
        if let Some(separator) = self.separator.filter(|&separator| line.contains(separator)) {
            return Row::separated(
                line,
                unwrapped(line).unwrap_or(line).split(separator).collect(),
            );
        }
        let trimmed = line.trim_matches(is_spacing);
        // Digits outside of brackets are labels, and not wide cells.
        let has_label =
            trimmed.starts_with(char::is_numeric) || trimmed.ends_with(char::is_numeric);
        if let Some(wide) = self.wide.filter(|_| !has_label) {
            return Row::new(line, wide.cells(trimmed));
        }
        let string = unquoted(trimmed).filter(|inside| !inside.contains(QUOTES));
        match words(unwrapped(line).or(string).unwrap_or(trimmed))[..] {
            [only] => Row::new(line, characters(only).collect()),
            ref several => Row::separated(line, several.to_vec()),
        }
    }
}

/// The word in a title such as "Slot 2" may be all piece letters.
fn is_capitalised(word: &str) -> bool {
    word.strip_prefix(char::is_uppercase).is_some_and(|rest| rest.chars().all(char::is_lowercase))
}

fn is_spacing(c: char) -> bool {
    is_blank(c) || SEPARATORS.contains(&c)
}

/// What is inside a line such as `[0, 1, 1, 0],`.
fn unwrapped(line: &str) -> Option<&str> {
    let inside = line.trim_matches(is_spacing).strip_prefix(OPENERS)?.strip_suffix(CLOSERS)?;
    (!inside.contains(CLOSERS)).then_some(inside)
}

/// Where empty cells have a mark of their own, blank fields at the ends of the rows are
/// indentation or trailing separators.
fn drop_margins(rows: &mut Vec<Row<'_>>) {
    let is_written = |cell: &&str| Mark::of(cell) != Some(Mark::Blank);
    let is_row = |row: &&Row<'_>| row.is_all_marks() || row.is_well_formed();
    let has_inner_blank = |row: &Row<'_>| {
        let first = row.cells.iter().position(is_written).unwrap_or(0);
        let last = row.cells.iter().rposition(is_written).unwrap_or(0);
        !row.cells[first..last].iter().all(is_written)
    };
    let table = || rows.iter().filter(is_row).filter(|row| Header::of(row).is_none());
    if !table().any(|row| row.has(Mark::Empty)) || table().any(has_inner_blank) {
        return;
    }
    // A field beneath a column's label is a cell, even a blank one.
    let header = rows.iter().find(|row| Header::of(row).is_some());
    let labelled: Vec<bool> = header.iter().flat_map(|row| &row.cells).map(is_written).collect();
    rows.retain(|row| row.cells.iter().any(is_written));
    for row in rows {
        let lines_up = row.cells.len() == labelled.len();
        let mut is_labelled = labelled.iter().map(|&label| label && lines_up);
        row.cells.retain(|cell| is_labelled.next() == Some(true) || is_written(cell));
    }
}
