//! Step 3: one board, or a refusal that shows each board that the text may mean.

use super::block::{Block, Marks, Row};
use super::choices::Choices;
use super::text::{Source, TextError, at_odds_with};
use super::{BoardNote, ReadBoard};
use crate::{Board, Message, Size};

/// A refusal shows no more boards than this.
const MOST_SHOWN: usize = 4;
/// The faults of a board that has the wrong size.
const SIZES: [&str; 4] = ["board-other-size", "board-unfit-choice", "size-width", "size-height"];

/// A board that the text may mean, and the choices that lead to it.
type Reading = (Vec<String>, ReadBoard);
type Outcome = Result<ReadBoard, TextError>;

/// The board that `read` gives, if it gives the same one however its doubts are settled.
pub(super) fn only_one(source: &Source<'_>, read: impl Fn(&Choices) -> Outcome) -> Outcome {
    let typed = source.lines().fold(Choices::default(), |it, line| it.and(line).unwrap_or(it));
    let (mut readings, doubt) = all_readings(&read, &typed)?;
    let Some(mut doubt) = doubt else { return Ok(readings.remove(0).1) };
    let show = |earlier: Message, (choices, ReadBoard { board, .. }): &Reading| {
        let rows = board.rows().skip(board.size().height() - board.stack_height().max(1));
        let reading = Message::new(
            "board-reading",
            "{earlier}\nFor this board, add the line `{choice}` to the text:{rows}",
        );
        let rows: String = rows.map(|row| format!("\n    {row}")).collect();
        let reading = reading.with("choice", choices.join(", ")).with_message("rows", rows);
        reading.with_message("earlier", earlier)
    };
    doubt.advice = Some(Box::new(readings.iter().take(MOST_SHOWN).fold("".into(), show)));
    Err(doubt)
}

/// The different boards and, if there are several, the first doubt that sets them apart.
///
/// Each choice is tried just as it would be typed, so one that is shown is known to work.
fn all_readings(
    read: &impl Fn(&Choices) -> Outcome,
    choices: &Choices,
) -> Result<(Vec<Reading>, Option<TextError>), TextError> {
    let doubt = match read(choices) {
        Ok(board) => return Ok((vec![(Vec::new(), board)], None)),
        Err(doubt) => doubt,
    };
    let (mut readings, mut later_doubts, mut errors) = (Vec::<Reading>::new(), vec![], vec![]);
    for option in &doubt.options {
        let Some(choices) = choices.and(option).filter(|new| new != choices) else { continue };
        match all_readings(read, &choices) {
            Ok((mut found, later_doubt)) => {
                found.retain(|(_, new)| readings.iter().all(|(_, old)| old.board != new.board));
                found.iter_mut().for_each(|(typed, _)| typed.insert(0, option.clone()));
                later_doubts.extend((!found.is_empty()).then_some(later_doubt));
                readings.append(&mut found);
            }
            Err(error) => errors.push(error),
        }
    }
    // Only a size rules a reading out. One with another fault may be the board that was meant.
    let is_ruled_out = |it: &TextError| it.cause().name().is_some_and(|it| SIZES.contains(&it));
    match later_doubts.len() {
        0 => Err(errors.into_iter().next().unwrap_or(doubt)),
        1 if errors.iter().all(is_ruled_out) => Ok((readings, later_doubts.remove(0))),
        _ => Ok((readings, Some(doubt))),
    }
}

/// Stands the rows on the floor of a board.
pub(super) fn board(mut block: Block<'_>, empty: &Marks) -> Outcome {
    let size = size_of(&block)?;
    block.check_legend(empty)?;
    if block.choices.is_top_row_first == Some(false) {
        block.rows.reverse();
    }
    let mut columns = vec![0; size.width()];
    for (row, y) in block.rows.iter().zip((0..block.rows.len()).rev()) {
        for (column, mark) in columns.iter_mut().zip(row.marks()) {
            *column |= u64::from(!empty.contains(&mark)) << y;
        }
        if !row.marks().any(|mark| empty.contains(&mark)) {
            block.notes.push(BoardNote::FullRow(block.source.line_of(row.text)));
        }
    }
    check_nothing_floats(&mut block, empty)?;
    Ok(ReadBoard { board: Board::from_columns(size, columns), notes: block.notes })
}

/// No game leaves cells above an empty row. The board may be upside down, or one part may be
/// something else: a falling piece, a border or another board.
fn check_nothing_floats(block: &mut Block<'_>, empty: &Marks) -> Result<(), TextError> {
    let is_empty = |row: &Row<'_>| row.marks().all(|mark| empty.contains(&mark));
    let (rows, end) = (&block.rows, block.rows.len());
    let mut gaps = (0..end).skip_while(|&at| is_empty(&rows[at])).filter(|&at| is_empty(&rows[at]));
    let Some(gap) = gaps.next() else { return Ok(()) };
    // Balok stores boards in `#` and `.` with their size, and they must come back as they were.
    let is_stored = block.size.is_some() && block.marks().iter().all(|&mark| "#.".contains(mark));
    if is_stored || block.choices.is_top_row_first.is_some() {
        block.notes.push(BoardNote::EmptyRowBelow(block.source.line_of(rows[gap].text)));
        return Ok(());
    }
    let other_way = match gaps.last().unwrap_or(gap) + 1 {
        beneath if beneath < end => block.choice_of(beneath..end),
        _ => "top row: last".to_owned(),
    };
    let cause = Message::new("board-floating", "this row is empty, but cells above it are filled");
    let options = ["top row: first".to_owned(), other_way, block.choice_of(0..gap)];
    Err(block.error(rows[gap].text, cause).settled_by(options))
}

fn size_of(block: &Block<'_>) -> Result<Size, TextError> {
    let (rows, width) = (&block.rows, block.width());
    let own = Size::new(width, rows.len().max(Size::CLASSIC.height()));
    let extra_row = |height: usize| rows.get(height).map(|row| row.text);
    let size = block.size.map_or(own, Ok).map_err(|cause| {
        let place = extra_row(*Size::HEIGHTS.end()).unwrap_or(rows[0].place(*Size::WIDTHS.end()));
        block.source.error(place, cause)
    })?;
    if block.choices.width.is_some_and(|chosen| chosen != width) {
        return Err(block.unfit_choice("width"));
    }
    if width != size.width() {
        let found = Message::new("board-width", "the board is {width} columns wide");
        let cause = at_odds_with(size, found.with("width", width));
        return Err(block.error(rows[0].place(size.width()), cause));
    }
    let Some(extra) = extra_row(size.height()) else { return Ok(size) };
    let found = Message::new("board-height", "the board has {rows} rows").with("rows", rows.len());
    Err(block.error(extra, at_odds_with(size, found)))
}
