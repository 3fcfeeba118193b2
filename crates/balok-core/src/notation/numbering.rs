//! Row numbers. They are digits, and so would read as one more column of filled cells.

use super::BoardNote;
use super::labels::{Header, row_number};
use super::mark::{Mark, unquoted};
use super::row::{End, FEWEST_CELLS, Row, usual_width};
use super::text::{Source, TextError};
use crate::Message;
use crate::Size;

/// Cells that are numbered by colour do not count through this many rows by chance.
const LONG_RUN: usize = 5;

/// Takes the row numbers off both ends of the rows, or refuses where they cannot be told from cells.
pub(super) fn drop_row_numbers(
    source: &Source<'_>,
    rows: &mut [Row<'_>],
    header: Option<Header<'_>>,
    size: Option<Size>,
    notes: &mut Vec<BoardNote>,
) -> Result<(), TextError> {
    let Some(width) = usual_width(rows.iter()) else { return Ok(()) };
    let edges = [Side::Left, Side::Right].map(|side| Edge::of(rows, side));
    let mut counting: Vec<&Edge<'_>> = edges.iter().flatten().filter(|e| e.counts()).collect();
    let mut numbers: Vec<&Edge<'_>> = counting.extract_if(.., |e| e.cannot_be_cells).collect();
    let left_over = width.saturating_sub(numbers.len());
    // A header or a size says how many cells a row has, and so how many numbers.
    let stated = [header.map(|header| header.columns), size.map(Size::width)];
    let spare = stated.map(|columns| left_over.checked_sub(columns?).filter(|&spare| spare <= 2));
    let is_beneath_corner = spare[0] == Some(1)
        && edges[0].is_some()
        && header.is_some_and(|header| has_corner(source, header, &rows[0]));
    match spare[0].filter(|&spare| spare > 0).or(spare[1]) {
        Some(0) => {}
        // An index that was sorted or filtered does not count, but is still beneath the corner.
        Some(1) if numbers.is_empty() && is_beneath_corner => numbers.extend(&edges[0]),
        Some(spare) if spare == counting.len() => numbers.append(&mut counting),
        Some(1) if counting.len() == 2 => {
            let cause = Message::new(
                "board-numbers-either",
                "either the first or the last column is row numbers; remove it",
            );
            return Err(source.error(counting[0].place, cause));
        }
        Some(_) => {}
        None if left_over <= FEWEST_CELLS || !numbers.is_empty() => {}
        None => judge_by_chance(source, &counting, left_over, spare[0] == Some(0), notes)?,
    }
    let sides: Vec<Side> = numbers.iter().map(|edge| edge.side).collect();
    notes.extend((!sides.is_empty() && header.is_none()).then_some(BoardNote::RowNumbers));
    for row in rows.iter_mut() {
        for side in [Side::Left, Side::Right] {
            if sides.contains(&side) {
                row.cells.remove(side.index_in(row));
            } else if row.ends[side as usize] == End::Apart {
                let cause = Message::new(
                    "board-numbers-apart",
                    "this number stands apart from the cells, but the rows are not numbered in order; number every row, or space all cells alike",
                );
                return Err(source.error(row.cells[side.index_in(row)], cause));
            }
        }
    }
    header.map_or(Ok(()), |header| check_against_header(source, rows, header, size))
}

/// With nothing to say how wide the board is, the less likely a run is to be chance, the more
/// is said about it.
fn judge_by_chance(
    source: &Source<'_>,
    counting: &[&Edge<'_>],
    width: usize,
    header_has_them: bool,
    notes: &mut Vec<BoardNote>,
) -> Result<(), TextError> {
    let is_usual = |width| [Size::MODERN.width(), Size::CLASSIC.width()].contains(&width);
    let is_one_too_wide = is_usual(width - 1) && !header_has_them;
    let mut is_doubtful = false;
    for edge in counting {
        let rows = edge.numbers.len();
        let is_run = rows > 1 && edge.numbers.iter().any(|&number| number > 1);
        let enough_rows = match edge.highest_other {
            None => 2,
            Some(0 | 1) => 3,
            Some(_) => LONG_RUN,
        };
        if rows >= enough_rows || (is_run && is_one_too_wide) {
            let which = match edge.side as usize {
                0 => Message::new("board-first-column", "the first column"),
                _ => Message::new("board-last-column", "the last column"),
            };
            let cause = Message::new("board-numbers-maybe", "{which} looks like row numbers, so the board may be {fewer} or {width} columns wide; give --size, remove it, or write its cells as `#`").with_message("which", which).with("fewer", width - 1).with("width", width);
            return Err(source.error(edge.place, cause));
        }
        is_doubtful |= is_one_too_wide || (is_run && (rows > 2 || !is_usual(width)));
    }
    notes.extend((is_doubtful && !header_has_them).then_some(BoardNote::MaybeRowNumbers));
    Ok(())
}

/// Whether the header's labels start further right than the rows do.
fn has_corner(source: &Source<'_>, header: Header<'_>, row: &Row<'_>) -> bool {
    let indent = |line: &str, part: &str| source.offset(part) - source.offset(line);
    indent(header.text, header.first_label) > indent(row.text, row.cells[0])
}

/// A column or two that the header does not name are labels of some other kind.
fn check_against_header(
    source: &Source<'_>,
    rows: &[Row<'_>],
    header: Header<'_>,
    size: Option<Size>,
) -> Result<(), TextError> {
    let (named, width) = (header.columns, usual_width(rows.iter()).unwrap_or(0));
    let is_table = rows.iter().all(|row| row.ends[0] == End::Separated);
    if is_table && (named + 1..=named + 2).contains(&width) && size.map(Size::width) != Some(width)
    {
        let cause = Message::new("board-labels", "this line labels {named} columns, but the rows have {width} fields; remove those that are not cells").with("named", named).with("width", width);
        return Err(source.error(header.first_label, cause));
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Left,
    Right,
}

impl Side {
    fn index_in(self, row: &Row<'_>) -> usize {
        if self == Self::Left { 0 } else { row.cells.len() - 1 }
    }
}

/// The first or the last column, where every row has a number there.
struct Edge<'a> {
    side: Side,
    place: &'a str,
    numbers: Vec<i32>,
    /// The greatest number among the cells between the two edges.
    highest_other: Option<i32>,
    cannot_be_cells: bool,
}

impl<'a> Edge<'a> {
    fn of(rows: &[Row<'a>], side: Side) -> Option<Self> {
        let cell = |row: &Row<'a>| row.cells[side.index_in(row)];
        let end = |row: &Row<'a>| row.ends[side as usize];
        let number = |row: &Row<'a>| {
            row_number(cell(row)).filter(|_| end(row) != End::Cell && row.cells.len() > 1)
        };
        let numbers: Vec<i32> = rows.iter().map(number).collect::<Option<_>>()?;
        // Rows may be numbered at both ends.
        let is_repeated = rows.iter().all(|row| {
            row_number(row.cells[0]) == row.cells.last().and_then(|last| row_number(last))
        });
        let others = || {
            rows.iter().flat_map(|row| {
                let from = usize::from(side == Side::Left || is_repeated);
                let to = row.cells.len() - usize::from(side == Side::Right || is_repeated);
                &row.cells[from..to]
            })
        };
        let digit = |cell: &&str| cell.chars().find_map(|c| c.to_digit(10));
        let highest_other = others().filter_map(digit).max().map(|digit| digit as i32);
        let marks = || others().filter_map(|cell| Mark::of(cell));
        let board_has_own_marks = highest_other.is_none()
            && marks().any(|mark| mark == Mark::Filled)
            && marks().any(|mark| mark != Mark::Filled);
        let cannot_be_cells = board_has_own_marks
            || (is_repeated && rows.len() > 2)
            || 2 * rows.iter().filter(|row| end(row) == End::Apart).count() > rows.len()
            || rows.iter().any(|row| Mark::of(cell(row)).is_none())
            || (unquoted(cell(&rows[0])).is_some()
                && others().all(|cell| unquoted(cell).is_none()));
        Some(Self { side, place: cell(&rows[0]), numbers, highest_other, cannot_be_cells })
    }

    /// Whether the numbers go up or down by one.
    fn counts(&self) -> bool {
        [1, -1].iter().any(|&step| self.numbers.windows(2).all(|pair| pair[1] - pair[0] == step))
    }
}
