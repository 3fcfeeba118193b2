//! Cutting lines of text into cells.

use super::BoardNote;
use super::mark::{Mark, Row, unquoted, usual_width};
use super::text::{Source, TextError, characters, is_blank};
use crate::Size;

const BORDERS: [char; 4] = ['|', '│', '┃', '║'];
const SEPARATORS: [char; 3] = [';', ',', '\t'];

/// Cuts every line that has something on it, be it a row, a title or a rule.
pub(super) fn cut<'a>(
    source: &Source<'a>,
    size: Option<Size>,
    notes: &mut Vec<BoardNote>,
) -> Result<Vec<Row<'a>>, TextError> {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    let lines: Vec<&str> = source.lines().filter(|line| !is_fence(line)).collect();
    let spacing = spacing_between_borders(source, &lines, size)?;
    let separator = separator(&lines);
    let cut_line = |line: &'a str| {
        let cells = match (between_borders(line), separator) {
            (Some(inside), _) if inside.contains(BORDERS) => inside.split(BORDERS).collect(),
            (Some(inside), _) => spacing.cells(inside),
            (None, Some(separator)) if line.contains(separator) => {
                unwrapped(line).unwrap_or(line).split(separator).collect()
            }
            (None, _) => unseparated_cells(line),
        };
        Row { text: line, cells }
    };
    let mut rows: Vec<Row<'a>> = lines.into_iter().map(cut_line).collect();
    rows.retain(|row| !row.cells.is_empty());
    if separator.is_some() {
        let widths = |rows: &[Row<'_>]| usual_width(rows.iter());
        let before = widths(&rows);
        drop_margins(&mut rows);
        notes.extend((widths(&rows) != before).then_some(BoardNote::BlankMargin));
    }
    Ok(rows)
}

/// The separator of a spreadsheet or CSV, if some line is a row of marks with one.
fn separator(lines: &[&str]) -> Option<char> {
    let is_row = |line: &str, separator: char| {
        let cells = || unwrapped(line).unwrap_or(line).split(separator);
        cells().count() >= *Size::WIDTHS.start()
            && cells().skip(1).all(|cell| Mark::of(cell).is_some())
            && cells()
                .take(1)
                .all(|cell| Mark::of(cell).is_some() || cell.trim().parse::<u8>().is_ok())
    };
    // A stray line of tabs does not make a spreadsheet of a board whose cells stand side by side.
    let (blank, written): (Vec<&str>, Vec<&str>) =
        lines.iter().partition(|line| line.chars().all(is_blank));
    let evidence = if written.is_empty() { blank } else { written };
    SEPARATORS.into_iter().find(|&separator| evidence.iter().any(|line| is_row(line, separator)))
}

/// Where empty cells have a mark of their own, blank fields at the ends of the rows are
/// indentation or trailing separators.
fn drop_margins(rows: &mut Vec<Row<'_>>) {
    if !rows.iter().any(|row| row.is_all_marks() && row.has(Mark::Empty)) {
        return;
    }
    let is_written = |cell: &&str| Mark::of(cell) != Some(Mark::Blank);
    let has_inner_blank = |row: &Row<'_>| {
        let first = row.cells.iter().position(is_written).unwrap_or(0);
        let last = row.cells.iter().rposition(is_written).unwrap_or(0);
        row.is_all_marks() && !row.cells[first..last].iter().all(is_written)
    };
    if !rows.iter().any(has_inner_blank) {
        rows.iter_mut().for_each(|row| row.cells.retain(is_written));
        rows.retain(|row| !row.cells.is_empty());
    }
}

/// What is inside a line such as `[0, 1, 1, 0],`.
fn unwrapped(line: &str) -> Option<&str> {
    let line = line.trim_matches(|c| is_blank(c) || SEPARATORS.contains(&c));
    line.strip_prefix(['[', '{', '('])?.strip_suffix([']', '}', ')'])
}

/// Cells that stand side by side, or have blanks between them.
fn unseparated_cells(line: &str) -> Vec<&str> {
    let trimmed = line.trim_matches(|c| is_blank(c) || SEPARATORS.contains(&c));
    let line = unwrapped(line).or_else(|| unquoted(trimmed)).unwrap_or(trimmed);
    match words(line)[..] {
        [only] => characters(only).collect(),
        ref several => several.to_vec(),
    }
}

fn words(line: &str) -> Vec<&str> {
    line.split(char::is_whitespace).filter(|word| !word.chars().all(is_blank)).collect()
}

/// What stands between a line's outer borders. A row number may stand outside them.
fn between_borders(line: &str) -> Option<&str> {
    let is_margin = |c: char| is_blank(c) || c.is_ascii_digit();
    line.trim_matches(is_margin).strip_prefix(BORDERS)?.strip_suffix(BORDERS)
}

/// What a blank between borders is.
#[derive(Clone, Copy)]
enum Spacing {
    /// An empty cell: `|##  #|`.
    SideBySide,
    /// Padding inside the borders: `| ##..# |`.
    Padded,
    /// A separator: `| # # . . # |`.
    Separated,
    /// Both, by turns, with the first cell at this position: `| # #     # |`.
    Alternating(usize),
}

impl Spacing {
    fn cells(self, inside: &str) -> Vec<&str> {
        match self {
            Self::SideBySide => characters(inside).collect(),
            Self::Padded => characters(inside.trim()).collect(),
            Self::Separated => words(inside),
            Self::Alternating(first) => characters(inside).skip(first).step_by(2).collect(),
        }
    }
}

fn spacing_between_borders(
    source: &Source<'_>,
    lines: &[&str],
    size: Option<Size>,
) -> Result<Spacing, TextError> {
    let insides = || {
        lines
            .iter()
            .filter_map(|line| between_borders(line))
            .filter(|inside| !inside.contains(BORDERS))
    };
    let is_empty_mark = |cell: &str| matches!(Mark::of(cell), Some(Mark::Empty | Mark::LetterO));
    let has_empty_marks = insides().flat_map(characters).any(is_empty_mark);
    let single_marks = insides().flat_map(words).all(|word| characters(word).count() == 1);
    let is_padded = |inside: &str| inside.starts_with(' ') && inside.ends_with(' ');
    let padded = insides().all(|inside| is_padded(inside) && words(inside).len() == 1);
    if has_empty_marks && single_marks && insides().all(|inside| !words(inside).is_empty()) {
        return Ok(Spacing::Separated);
    }
    if padded && insides().flat_map(characters).any(|cell| Mark::of(cell) == Some(Mark::Empty)) {
        return Ok(Spacing::Padded);
    }
    // With every other position blank in every row, the text alone cannot tell a comb from spacing.
    let Some(spaced) = insides().find(|inside| single_marks && words(inside).len() > 2) else {
        return Ok(Spacing::SideBySide);
    };
    let is_written = |cell: &str| !cell.chars().all(is_blank);
    let all_at = |first: usize| {
        let others = |inside| characters(inside).skip(1 - first).step_by(2);
        !insides().flat_map(others).any(is_written)
    };
    let Some(first) = (0..2).find(|&first| all_at(first)) else { return Ok(Spacing::SideBySide) };
    let narrow = Spacing::Alternating(first).cells(spaced).len();
    let wide = characters(spaced).count();
    match size.map(Size::width) {
        Some(width) if width == narrow => Ok(Spacing::Alternating(first)),
        Some(_) => Ok(Spacing::SideBySide),
        None => Err(source.error(
            spaced,
            format!(
                "every other position is blank, so the board may be {narrow} or {wide} columns \
                 wide; give --size, or write empty cells as `.`"
            ),
        )),
    }
}
