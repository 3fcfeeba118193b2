//! First and last lines that fit a block's layout, but not its marks: a border, a date, a student's
//! number or the columns' heights.

use super::row::{Row, has_word};
use super::{Block, BoardNote, Marks, Message, TextError};
use crate::notation::marks::{is_colour, is_filled, is_piece_letter};

impl Block<'_> {
    /// Takes off the lines that are surely no rows.
    pub(super) fn take_off_edges(&mut self) {
        let own = own_marks(&self.rows);
        // Marks that are only empty, or only filled, do not show what a row of this board is like.
        if has(&own, is_filled) && has(&own, |mark| !is_filled(mark)) {
            let gone = self.rows.extract_if(.., |row| is_foreign(row, &own));
            self.others.extend(gone.map(|row| row.text));
            self.others.sort_by_key(|line| line.as_ptr());
        }
    }

    /// Raises a doubt about the lines that may be rows or not.
    pub(super) fn check_edges(&self) -> Result<(), TextError> {
        let own = own_marks(&self.rows);
        let (rows, is_numbered) = (&self.rows, self.notes.contains(&BoardNote::RowNumbers));
        let is_unlike = |&at: &usize| {
            let new: Marks = rows[at].marks().filter(|mark| !own.contains(mark)).collect();
            let brings = |kind| has(&new, kind) && !has(&own, kind);
            let (is_last, is_varied) = (at + 1 == rows.len(), new.len() > 1);
            // Programs draw the newest piece in one mark of its own, and it lies on top.
            let is_odd = (brings(is_colour) || brings(is_piece_letter)) && (is_varied || is_last);
            let is_stranger = is_varied && is_foreign(&rows[at], &own);
            // One cell in the corner, in a mark of its own, may be the piece's letter or a task's number.
            let filled =
                |row: &Row<'_>| row.marks().filter(|&it| is_filled(it)).collect::<Vec<_>>();
            let rest: Marks = rows[1..].iter().flat_map(filled).collect();
            let is_lone = |it: char| {
                at == 0 && rest.len() == 1 && !rest.contains(&it) && filled(&rows[0]) == [it]
            };
            let is_odd = is_odd || rows[0].cells[0].mark.is_some_and(is_lone);
            (is_odd && !is_numbered) || is_stranger || (is_last && is_heights(rows))
        };
        let (unlike, alike): (Vec<usize>, Vec<usize>) = (0..rows.len()).partition(is_unlike);
        if unlike.is_empty() || alike.is_empty() || self.choices.rows.is_some() {
            return Ok(());
        }
        let cause = Message::new("board-maybe-row", "this line is unlike a row, and may be none");
        let options = [alike[0]..alike[alike.len() - 1] + 1, 0..rows.len()];
        Err(self
            .error(rows[unlike[0]].text, cause)
            .settled_by(options.map(|it| self.choice_of(it))))
    }
}

fn has(marks: &Marks, kind: fn(char) -> bool) -> bool {
    marks.iter().copied().any(kind)
}

/// Whether a line shares no mark with the board, or is a date above one whose empty mark is `0`.
fn is_foreign(row: &Row<'_>, own: &Marks) -> bool {
    let has_new_sign = row.marks().any(|mark| ".-".contains(mark) && !own.contains(&mark));
    !row.marks().any(|mark| own.contains(&mark)) || (own.contains(&'0') && has_new_sign)
}

fn is_number(row: &Row<'_>) -> bool {
    row.marks().any(is_colour) && row.marks().all(|mark| "0123456789.- ".contains(mark))
}

/// Whether a line is none of the things that stand around boards: a number, a word or a border.
pub(super) fn is_drawn(row: &Row<'_>) -> bool {
    let is_word = has_word(row.text) && row.marks().all(char::is_alphabetic);
    let is_border = row.marks().all(|mark| Some(mark) == row.cells[0].mark);
    !(is_number(row) || is_word || is_border)
}

/// The marks of the rows from the first that is drawn to the last.
fn own_marks(rows: &[Row<'_>]) -> Marks {
    let marks_between = |is_end: &dyn Fn(&Row<'_>) -> bool| -> Option<Marks> {
        let between = &rows[rows.iter().position(is_end)?..=rows.iter().rposition(is_end)?];
        Some(between.iter().flat_map(Row::marks).collect())
    };
    // In a board of colour numbers, most rows are numbers, and only dates stand out.
    let count = |kind: fn(&Row<'_>) -> bool| rows.iter().filter(|row| kind(row)).count();
    let is_in_colours = |marks: &Marks| marks.contains(&'1') && count(is_number) > count(is_drawn);
    let has_sign = |row: &Row<'_>| row.marks().any(|mark| ".-".contains(mark));
    let is_no_date = |row: &Row<'_>| is_drawn(row) || (is_number(row) && !has_sign(row));
    let drawn = marks_between(&is_drawn).filter(|marks| !is_in_colours(marks));
    let numbers = || marks_between(&is_no_date).or_else(|| marks_between(&is_number));
    drawn.or_else(numbers).unwrap_or_else(|| rows.iter().flat_map(Row::marks).collect())
}

/// Whether the last line gives the height of each column above it, or the count of its cells.
fn is_heights(rows: &[Row<'_>]) -> bool {
    let [above @ .., last] = rows else { return false };
    let column = |x: usize| above.iter().map(move |row| row.cells[x].mark.is_some_and(is_filled));
    let height = |x| column(x).skip_while(|filled| !filled).count();
    let count = |x| column(x).filter(|&filled| filled).count();
    let number = |x: usize| last.cells[x].mark?.to_digit(10).map(|digit| digit as usize);
    let is = |it: &dyn Fn(usize) -> usize| (0..last.cells.len()).all(|x| number(x) == Some(it(x)));
    is_number(last) && (is(&height) || is(&count))
}
