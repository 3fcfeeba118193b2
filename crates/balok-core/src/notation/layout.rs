//! Telling a board's rows from the titles, rules and numbers around them.

use std::collections::BTreeSet;

use super::mark::{Mark, Row, usual_width};
use super::text::{Source, TextError, characters, is_blank};
use super::{BoardNote, lines};
use crate::Size;

/// More lines than this cannot be one board with its title and rules.
const MOST_LINES: usize = 500;

/// The lines of the text that are rows of the board.
pub(super) fn rows<'a>(
    source: &Source<'a>,
    size: Option<Size>,
    notes: &mut Vec<BoardNote>,
) -> Result<Vec<Row<'a>>, TextError> {
    let mut lines = lines::cut(source, size, notes)?;
    if let Some(extra) = lines.get(MOST_LINES) {
        let cause = format!("a board is at most 60 rows high, and there are {} lines", lines.len());
        return Err(source.error(extra.text, cause));
    }
    let habits = Habits::of(&lines);
    // An empty row above a title, as spreadsheets have, is not yet the board.
    let is_bare = |line: &Row<'_>| line.marks().all(|mark| mark == Some(Mark::Blank));
    let first_written = lines.iter().position(|line| habits.starts_board(line) && !is_bare(line));
    let first =
        first_written.map(|at| at - lines[..at].iter().rev().take_while(|l| is_bare(l)).count());
    // With no row at all, the text is left for `assemble` to point at its first unknown mark.
    let mut rows = lines.split_off(first.unwrap_or(0));
    lines.extend(rows.pop_if(|last| is_column_numbers(last)));
    while rows.last().is_some_and(|last| is_rule(last) && !habits.is_empty_row(last)) {
        rows.pop();
    }
    rows.retain(|row| !is_rule(row) || habits.is_inner_row(row));
    for heading in lines.iter().filter(|line| !is_rule(line) && !is_bare(line)) {
        notes.push(BoardNote::Heading(source.line_of(heading.text)));
    }
    drop_row_numbers(source, &mut rows, lines.iter().any(is_column_numbers))?;
    Ok(rows)
}

/// How the undoubted rows of this file are written. Doubtful lines are judged against that.
struct Habits<'a> {
    width: Option<usize>,
    marks: BTreeSet<&'a str>,
    has_empty_mark: bool,
}

impl<'a> Habits<'a> {
    fn of(lines: &[Row<'a>]) -> Self {
        let is_row = |line: &&Row<'_>| {
            line.is_all_marks() && !is_rule(line) && !is_column_numbers(line) && !is_date(line)
        };
        let width = usual_width(lines.iter().filter(is_row));
        let rows = || lines.iter().filter(is_row).filter(|row| Some(row.cells.len()) == width);
        Self {
            width,
            marks: rows().flat_map(|row| &row.cells).map(|cell| cell.trim()).collect(),
            has_empty_mark: rows().flat_map(Row::marks).any(|mark| mark != Some(Mark::Filled)),
        }
    }

    /// Whether a line is the first row, even a mistyped one, rather than something above it.
    fn starts_board(&self, line: &Row<'_>) -> bool {
        if is_column_numbers(line) || is_date(line) {
            return false;
        }
        if is_rule(line) {
            return self.is_empty_row(line);
        }
        if line.cells.len() > 4
            && line.marks().skip(1).all(|mark| mark.is_some())
            && line.cells[0].trim().parse::<u8>().is_ok()
        {
            return true;
        }
        if line.is_all_marks() {
            // A word such as "List" is all piece letters.
            let is_word = line.text.trim().chars().all(char::is_alphabetic);
            return !is_word || self.fits(line) || self.resembles_a_row(line);
        }
        self.resembles_a_row(line)
    }

    fn fits(&self, line: &Row<'_>) -> bool {
        self.width.is_none_or(|width| width == line.cells.len())
    }

    fn resembles_a_row(&self, line: &Row<'_>) -> bool {
        let written = || {
            let all = line.cells.iter().flat_map(|cell| characters(cell));
            all.filter(|c| !c.starts_with(is_blank))
        };
        let is_familiar = |c: &&str| {
            self.marks.contains(c)
                || (Mark::of(c).is_some() && !c.starts_with(char::is_alphanumeric))
        };
        let (familiar, all) = (written().filter(is_familiar).count(), written().count());
        // A line with one mark for each column needs less to be taken for a row.
        let is_row_shaped = self.width == Some(line.cells.len()) && all <= line.cells.len() + 1;
        let unknown = line.marks().filter(Option::is_none).count();
        familiar * 5 >= all * 3 || (is_row_shaped && (unknown == 1 || familiar * 4 >= all))
    }

    /// Whether a line of `-` or `_` at the top or bottom is an empty row rather than a border.
    fn is_empty_row(&self, rule: &Row<'_>) -> bool {
        rule.is_all_marks() && self.fits(rule) && (self.uses(rule) || !self.has_empty_mark)
    }

    /// Between rows, a line of empty marks is a row, and a mistyped one if its length is off.
    fn is_inner_row(&self, rule: &Row<'_>) -> bool {
        rule.is_all_marks() && (self.fits(rule) || self.uses(rule))
    }

    fn uses(&self, rule: &Row<'_>) -> bool {
        rule.cells.iter().all(|cell| self.marks.contains(cell.trim()))
    }
}

/// Whether a line could be a horizontal border.
fn is_rule(line: &Row<'_>) -> bool {
    let is_stroke = |c: char| "-_=~‾".contains(c) || "─━═".contains(c);
    let is_joint = |c: char| is_blank(c) || "+|:,;".contains(c) || ('─'..='╿').contains(&c);
    line.text.contains(is_stroke) && line.text.chars().all(|c| is_stroke(c) || is_joint(c))
}

/// Whether a line is `0 1 2 3 …` or `1 2 3 4 …`, perhaps by last digits only.
fn is_column_numbers(line: &Row<'_>) -> bool {
    let labels = line.cells.iter().map(|cell| cell.trim().trim_matches('"'));
    let numbers: Result<Vec<usize>, _> =
        labels.skip_while(|label| label.is_empty()).map(str::parse).collect();
    numbers.is_ok_and(|numbers| {
        numbers.len() >= *Size::WIDTHS.start()
            && numbers[0] <= 1
            && numbers.iter().zip(numbers[0]..).all(|(found, due)| found % 10 == due % 10)
    })
}

/// A date such as 2024-01-05 is made of marks, and is as long as the usual row.
fn is_date(line: &Row<'_>) -> bool {
    let text = line.text.trim();
    let parts: Vec<&str> = text.split(['-', '.']).collect();
    text.starts_with("20")
        && parts.iter().map(|part| part.len()).eq([4, 2, 2])
        && parts.iter().all(|part| part.parse::<u16>().is_ok_and(|number| number > 0))
}

/// Row numbers are digits, and so would read as a filled first column.
fn drop_row_numbers(
    source: &Source<'_>,
    rows: &mut [Row<'_>],
    columns_are_numbered: bool,
) -> Result<(), TextError> {
    let number = |cell: &str| cell.trim().trim_matches('"').parse::<u8>().ok().map(i32::from);
    let firsts: Option<Vec<i32>> = rows.iter().map(|row| number(row.cells.first()?)).collect();
    let others =
        || rows.iter().flat_map(|row| row.cells.iter().skip(1)).filter_map(|cell| number(cell));
    // Among other digits, two rows are too few to tell.
    let least_rows = if others().next().is_some() { 3 } else { 2 };
    let counts_by = |step: i32| {
        firsts
            .as_ref()
            .is_some_and(|n| n.len() >= least_rows && n.windows(2).all(|n| n[1] - n[0] == step))
    };
    // Boards that number their colours can count by chance.
    let has_colours = others().any(|number| number > 1);
    if !(counts_by(1) || counts_by(-1)) || has_colours {
        return Ok(());
    }
    if !columns_are_numbered {
        let cause = "the first column looks like row numbers; remove it, or write its cells as `#`";
        return Err(source.error(rows[0].cells[0], cause));
    }
    for row in rows {
        row.cells.remove(0);
    }
    Ok(())
}
