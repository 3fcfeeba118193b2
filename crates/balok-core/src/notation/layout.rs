//! Telling a board's rows from the titles, rules and labels around them.

use std::collections::BTreeSet;

use super::BoardNote;
use super::habits::Habits;
use super::labels::{Header, heads_more_columns};
use super::remarks::{self, is_rule};
use super::row::{FEWEST_CELLS, Row, check_not_shortened};
use super::text::{Source, TextError};
use super::walls::two_boards;
use crate::Message;

/// More lines than this cannot be one board with its title and rules.
const MOST_LINES: usize = 500;

/// The lines that are rows of the board, and the line that labels its columns.
pub(super) fn rows<'a>(
    source: &Source<'a>,
    mut lines: Vec<Row<'a>>,
    notes: &mut Vec<BoardNote>,
) -> Result<(Vec<Row<'a>>, Option<Header<'a>>), TextError> {
    if let Some(extra) = lines.get(MOST_LINES) {
        let cause = Message::new(
            "board-many-lines",
            "a board is at most 60 rows high, and there are {lines} lines",
        )
        .with("lines", lines.len());
        return Err(source.error(extra.text, cause));
    }
    let remarks = remarks::take_out(&mut lines);
    let habits = Habits::of(&lines);
    // With no row at all, the text is left for `assemble` to point at its first unknown mark.
    let beneath_header = || lines.iter().position(|line| !habits.is_header(line));
    let mut rows = lines.split_off(habits.first_row(&lines).or_else(beneath_header).unwrap_or(0));
    let mut around = lines;
    while let Some(outside) = rows.pop_if(|last| habits.is_outside_walls(last)) {
        around.push(outside);
    }
    around.extend(rows.pop_if(|last| habits.is_header(last)));
    while rows.last().is_some_and(|last| is_rule(last) && !habits.is_empty_row(last)) {
        rows.pop();
    }
    rows.retain(|row| !is_rule(row) || habits.is_inner_row(row));
    check_one_whole_table(&habits, source, &rows)?;
    let header = around.iter().find_map(Header::of);
    let passed_over =
        around.iter().chain(&remarks).filter(|line| !is_rule(line) && !line.is_bare());
    let passed_over: BTreeSet<usize> = passed_over.map(|line| source.line_of(line.text)).collect();
    notes.extend(passed_over.into_iter().map(BoardNote::Heading));
    Ok((rows, header))
}

/// Names what is wrong with a table whose stray lines would else be called unknown marks.
fn check_one_whole_table(
    habits: &Habits<'_>,
    source: &Source<'_>,
    rows: &[Row<'_>],
) -> Result<(), TextError> {
    for (index, row) in rows.iter().enumerate() {
        if row.cells.len() > FEWEST_CELLS {
            check_not_shortened(source, &row.cells)?;
        }
        if index == 0 || (habits.fits(row) && row.is_well_formed() && !habits.is_outside_walls(row))
        {
            continue;
        }
        if habits.is_header(row) {
            return Err(source.error(row.text, two_boards()));
        }
        if heads_more_columns(row) {
            let cause = Message::new(
                "board-wrapped",
                "the table goes on here with more columns; print it in a wider window, so that each row is one line",
            );
            return Err(source.error(row.text, cause));
        }
    }
    Ok(())
}
