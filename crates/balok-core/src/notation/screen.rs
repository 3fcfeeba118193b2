//! What Balok's screens show besides the stack: rows above the board, banners and a piece in play.

use super::BoardNote;
use super::mark::Mark;
use super::row::{Row, Walls};
use super::text::{Source, TextError, split_after};
use super::wide::Wide;
use crate::Message;

const DASHED_WALLS: [&str; 2] = ["╎", ":"];
const FLOOR_CORNERS: [&str; 3] = ["└", "┘", "+"];
const PIECE_CELLS: usize = 4;

/// Reads the lines above and beneath the walls, which are known by lining up with them.
pub(super) fn read_frame<'a>(
    source: &Source<'_>,
    lines: &mut [Row<'a>],
    insides: &[Option<&'a str>],
    wide: Wide,
) -> Result<(), TextError> {
    let mut walled = insides.iter().enumerate().filter_map(|(at, inside)| Some((at, (*inside)?)));
    let Some((top, inside)) = walled.next() else { return Ok(()) };
    let bottom = walled.next_back().map_or(top, |(at, _)| at);
    let before = source.offset(inside) - source.offset(lines[top].text);
    let (margin, length) = (lines[top].text[..before].chars().count() - 1, inside.chars().count());
    let between = |line: &'a str, ends: &[&str]| {
        let (left, rest) = split_after(split_after(line, margin).1, 1);
        let (inside, rest) = split_after(rest, length);
        (ends.contains(&left) && ends.contains(&split_after(rest, 1).0)).then_some(inside)
    };
    for line in lines[..top].iter_mut().rev() {
        let Some(inside) = between(line.text, &DASHED_WALLS) else { break };
        *line = Row { walls: Walls::Dashed, ..Row::new(line.text, wide.cells(inside)) };
        leave_out_column_numbers(line);
    }
    // A window that is too low for the board shows a dotted floor.
    let floor = lines.get(bottom + 1).and_then(|line| between(line.text, &FLOOR_CORNERS));
    let cause = Message::new(
        "board-screen-cut",
        "the screen shows only the top of the board; copy it from a taller window",
    );
    let dotted = floor.filter(|floor| floor.contains(" .") || floor.contains(" ·"));
    dotted.map_or(Ok(()), |floor| Err(source.error(floor, cause)))
}

/// A screen with no line for the floor numbers its columns above the board.
fn leave_out_column_numbers(row: &mut Row<'_>) {
    let is_number = |column: usize, cell: &str| cell.trim().parse() == Ok(column);
    // In the first two columns, 0 and 1 could be cells of a matrix.
    if row.cells.iter().enumerate().skip(2).any(|(column, cell)| is_number(column, cell)) {
        for (column, cell) in row.cells.iter_mut().enumerate() {
            if is_number(column, cell) {
                *cell = &cell[..0];
            }
        }
    }
}

/// Leaves of a screen's rows only the stack. Other rows have none of these things, and stay.
pub(super) fn keep_the_stack(
    source: &Source<'_>,
    rows: &mut Vec<Row<'_>>,
    notes: &mut Vec<BoardNote>,
) -> Result<(), TextError> {
    let has_entry_rows = rows.iter().any(|row| row.walls == Walls::Dashed);
    let has_outline = rows.iter().any(|row| row.has(Mark::Outline));
    let has_grey_stack = rows.iter().flat_map(|row| &row.cells).any(|&c| c == "[]" || c == "▒▒");
    if !(has_entry_rows || has_outline || has_grey_stack) {
        return Ok(());
    }
    see_through_banner(source, rows)?;
    match falling_piece(rows) {
        Some(piece) => {
            notes.push(BoardNote::FallingPiece(source.line_of(rows[piece[0].0].text)));
            for (y, x) in piece {
                rows[y].cells[x] = &rows[y].cells[x][..0];
            }
        }
        None => notes.extend(has_outline.then_some(BoardNote::Outline)),
    }
    let unused = rows.iter().take_while(|row| row.walls == Walls::Dashed && !row.has(Mark::Filled));
    rows.drain(..unused.count());
    Ok(())
}

/// A word such as "Paused" hides some cells. Above an empty row, they can be no part of the stack.
fn see_through_banner(source: &Source<'_>, rows: &mut [Row<'_>]) -> Result<(), TextError> {
    let is_lettering = |cell: &str| Mark::of(cell).is_none() && cell.contains(char::is_alphabetic);
    let is_covered = |row: &Row<'_>| {
        row.walls == Walls::Solid && row.cells.iter().filter(|cell| is_lettering(cell)).count() > 1
    };
    let Some(at) = rows.iter().position(is_covered) else { return Ok(()) };
    let is_empty = |row: &&Row<'_>| row.marks().all(|mark| mark.is_some_and(Mark::is_empty));
    let Some(beneath) = rows.get(at + 1).filter(is_empty) else {
        let word = rows[at].cells.iter().find(|cell| cell.contains(char::is_alphabetic));
        let cause = Message::new(
            "board-hidden-cells",
            "words hide some cells of this row; write the cells in their place",
        );
        return Err(source.error(word.unwrap_or(&rows[at].text), cause));
    };
    rows[at].cells = beneath.cells.iter().map(|cell| &cell[..0]).collect();
    Ok(())
}

/// The places, as row and column from the top left, of four joined cells that rest on nothing.
///
/// A piece in play is never drawn like the grey stack, so it is told from one that it touches.
fn falling_piece(rows: &[Row<'_>]) -> Option<Vec<(usize, usize)>> {
    let cell = |(y, x): (usize, usize)| rows.get(y)?.cells.get(x).map(|cell| cell.trim());
    let is_bright = |place| cell(place).is_some_and(|cell| ["#", "██", "1"].contains(&cell));
    let joined_to = |start| {
        let (mut group, mut looked_at): (Vec<(usize, usize)>, _) = (vec![start], 0);
        while let Some(&(y, x)) = group.get(looked_at).filter(|_| group.len() <= PIECE_CELLS) {
            for next in [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)] {
                if is_bright(next) && !group.contains(&next) {
                    group.push(next);
                }
            }
            looked_at += 1;
        }
        group
    };
    let is_free = |place| cell(place).and_then(Mark::of).is_some_and(Mark::is_empty);
    let is_falling = |group: &Vec<(usize, usize)>| {
        group.len() == PIECE_CELLS
            && group.iter().all(|&(y, x)| group.contains(&(y + 1, x)) || is_free((y + 1, x)))
    };
    let places =
        rows.iter().enumerate().flat_map(|(y, row)| (0..row.cells.len()).map(move |x| (y, x)));
    places.filter(|&place| is_bright(place)).map(joined_to).find(is_falling)
}
