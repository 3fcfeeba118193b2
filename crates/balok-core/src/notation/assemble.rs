//! From rows of marks to a board.

use super::BoardNote;
use super::labels::row_number;
use super::mark::Mark;
use super::row::{Row, usual_width};
use super::text::{Source, TextError, at_odds_with, characters, quoted};
use crate::{Board, Message, Size};

pub(super) fn board(
    source: &Source<'_>,
    rows: Vec<Row<'_>>,
    size: Option<Size>,
    notes: &mut Vec<BoardNote>,
) -> Result<Board, TextError> {
    check_marks(source, &rows)?;
    let mut rows = folded(source, rows, size)?;
    if let Some(half) = half_width(&rows) {
        match size.map(Size::width) {
            Some(width) if width == half => rows
                .iter_mut()
                .for_each(|row| row.cells = row.cells.iter().copied().step_by(2).collect()),
            Some(_) => {}
            None => notes.push(BoardNote::DoubleWide),
        }
    }
    let rows = &rows[..];
    let has = |mark: char| rows.iter().any(|row| row.cells.iter().any(|cell| cell.contains(mark)));
    notes.extend((has('⬛') && has('⬜')).then_some(BoardNote::BlackAndWhite));
    let size = check_size(source, rows, size)?;
    let o_is_filled = rows.iter().flat_map(Row::marks).flatten().any(Mark::is_empty);
    let mut columns = vec![0; size.width()];
    let (mut filled_above, mut warned) = (false, false);
    for (row, y) in rows.iter().zip((0..rows.len()).rev()) {
        let mut filled = 0;
        for (column, mark) in columns.iter_mut().zip(row.marks()) {
            if mark == Some(Mark::Filled) || (mark == Some(Mark::LetterO) && o_is_filled) {
                *column |= 1 << y;
                filled += 1;
            }
        }
        if filled == size.width() {
            notes.push(BoardNote::FullRow(source.line_of(row.text)));
        } else if filled > 0 {
            filled_above = true;
        } else if filled_above && !warned {
            notes.push(BoardNote::EmptyRowBelow(source.line_of(row.text)));
            warned = true;
        }
    }
    Ok(Board::from_columns(size, columns))
}

/// Cuts a whole board that was written on one line into rows, which takes a size.
fn folded<'a>(
    source: &Source<'_>,
    rows: Vec<Row<'a>>,
    size: Option<Size>,
) -> Result<Vec<Row<'a>>, TextError> {
    let [Row { cells, .. }] = &rows[..] else { return Ok(rows) };
    let count = cells.len();
    let fills_size = size.is_some_and(|size| count == size.width() * size.height());
    if count <= *Size::WIDTHS.end() && !fills_size {
        return Ok(rows);
    }
    let cause = match size.map(Size::width) {
        Some(width) if count.is_multiple_of(width) => {
            return Ok(cells.chunks(width).map(|row| Row::new(row[0], row.to_vec())).collect());
        }
        Some(width) => Message::new(
            "board-flat-misfit",
            "there are {count} cells in one row, which do not make rows of {width}; change --size",
        )
        .with("width", width),
        None => Message::new(
            "board-flat",
            "there are {count} cells in one row, but a board is 4 to 32 columns wide; write one line a row, or give --size",
        ),
    };
    Err(source.error(cells[0], cause.with("count", count)))
}

/// Half the rows' length, if they are drawn as terminals draw boards: in blocks, two to a cell.
fn half_width(rows: &[Row<'_>]) -> Option<usize> {
    let is_paired = |row: &Row<'_>| {
        row.cells.chunks(2).all(|pair| pair.len() == 2 && Mark::of(pair[0]) == Mark::of(pair[1]))
    };
    let has_blocks = rows.iter().any(|row| row.cells.contains(&"█"));
    let half = usual_width(rows.iter())? / 2;
    (has_blocks && Size::WIDTHS.contains(&half) && rows.iter().all(is_paired)).then_some(half)
}

fn check_marks(source: &Source<'_>, rows: &[Row<'_>]) -> Result<(), TextError> {
    let unknown = || rows.iter().flat_map(|row| &row.cells).filter(|cell| Mark::of(cell).is_none());
    // Row numbers are still here if a stray line broke their run, and then that line is at fault.
    let stray = unknown().find(|cell| row_number(cell).is_none());
    let Some(cell) = stray.or_else(|| unknown().next()) else { return Ok(()) };
    let cell = cell.trim();
    Err(match characters(cell).find(|character| Mark::of(character).is_none()) {
        Some(unknown) => source.error(
            unknown,
            Message::new("board-unknown-mark", "unknown mark {mark}; write `.` for an empty cell, `#` for a filled one, and `//` before a comment").with("mark", quoted(unknown)),
        ),
        None => source.error(
            cell,
            Message::new("board-long-cell", "{cell} is more than one cell; separate all cells or none, and write `.` for an empty one").with("cell", quoted(cell)),
        ),
    })
}

fn check_size(
    source: &Source<'_>,
    rows: &[Row<'_>],
    asked: Option<Size>,
) -> Result<Size, TextError> {
    let Some(width) = usual_width(rows.iter()) else {
        let cause = Message::new(
            "board-none",
            "there is no board here; write one line a row, in `.` and `#`",
        );
        return Err(source.error(source.text, cause));
    };
    if let Some(stray) = rows.iter().find(|row| row.cells.len() != width) {
        let found = stray.cells.len();
        let cause = Message::new(
            "board-ragged",
            "this row has {found} cells, and others have {width}; make them equal",
        )
        .with("found", found)
        .with("width", width);
        return Err(source.error(place_of_cell(stray, width), cause));
    }
    let Some(size) = asked else {
        let least_height = Size::CLASSIC.height();
        return Size::new(width, rows.len().max(least_height)).map_err(|cause| {
            let place = match rows.get(*Size::HEIGHTS.end()) {
                Some(extra) => extra.text,
                None => place_of_cell(&rows[0], *Size::WIDTHS.end()),
            };
            source.error(place, cause)
        });
    };
    let at_odds = |place: &str, found| source.error(place, at_odds_with(size, found));
    if width != size.width() {
        let place = place_of_cell(&rows[0], size.width());
        return Err(at_odds(
            place,
            Message::new("board-width", "the board is {width} columns wide").with("width", width),
        ));
    }
    match rows.get(size.height()) {
        Some(extra) => Err(at_odds(
            extra.text,
            Message::new("board-height", "the board has {rows} rows").with("rows", rows.len()),
        )),
        None => Ok(size),
    }
}

/// The cell with this index or, in a shorter row, the place just after the last one.
fn place_of_cell<'a>(row: &Row<'a>, index: usize) -> &'a str {
    let end = row.cells.last().map_or(row.text, |last| &last[last.len()..]);
    row.cells.get(index).copied().unwrap_or(end)
}
