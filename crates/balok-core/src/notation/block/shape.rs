//! Boards whose lines are not simply their rows. A width says how they are meant.

use super::row::{Cell, Row};
use super::{Block, Message, Size, TextError, USUAL_WIDTHS};

impl<'a> Block<'a> {
    pub(super) fn bring_into_shape(&mut self) -> Result<(), TextError> {
        let (count, top) = (self.width(), self.rows[0].text);
        let width = self.choices.width.or(self.size.map(Size::width));
        let is_whole = self.size.is_some_and(|size| count == size.width() * size.height());
        let is_flat = self.rows.len() == 1 && (is_whole || count > *Size::WIDTHS.end());
        let rows: Vec<Vec<Cell<'a>>> = if is_flat {
            let cause = Message::new(
                "board-flat",
                "there are {count} cells in one row; write one line a row, or add a line such as `width: 10` with a width that divides them",
            );
            let width = width.filter(|&width| count.is_multiple_of(width));
            let width = width.ok_or_else(|| self.error(top, cause.with("count", count)))?;
            self.rows[0].cells.chunks(width).map(<[_]>::to_vec).collect()
        } else {
            let other = self.halved().or_else(|| self.turned()).or_else(|| self.folded());
            let Some(other) = other else { return Ok(()) };
            let cause = Message::new(
                "board-maybe-wide",
                "a cell may be two characters wide, a line may be a column, or one line may hold all the rows",
            );
            let options = [other[0].len(), count].map(|width| format!("width: {width}"));
            match width.ok_or_else(|| self.error(top, cause).settled_by(options))? {
                width if width == other[0].len() => other,
                _ => return Ok(()),
            }
        };
        let last = self.rows.len() - 1;
        let row = |(at, cells)| Row { cells, ..self.rows[last.min(at)].clone() };
        self.rows = rows.into_iter().enumerate().map(row).collect();
        Ok(())
    }

    /// Every other cell, if the rest are blanks or doubles: `|# #   #|` or `|████  ██|`.
    fn halved(&self) -> Option<Vec<Vec<Cell<'a>>>> {
        let pairs = |from: usize| self.rows.iter().flat_map(move |row| row.cells[from..].chunks(2));
        // `####..##` is just eight cells. Pairs are the habit of those who draw in blocks.
        let is_habit = self.marks().contains(&'█') || USUAL_WIDTHS.contains(&(self.width() / 2));
        let is_double = |pair: &[Cell<'_>]| pair.len() == 2 && pair[0].mark == pair[1].mark;
        let is_paired = (is_habit || self.size.is_some()) && pairs(0).all(is_double);
        let is_spaced = |from: usize| pairs(1 - from).all(|pair| pair[0].text == " ");
        let from = (0..2).find(|&from| (is_paired || is_spaced(from)) && self.marks().len() > 1)?;
        let half = |row: &Row<'a>| row.cells.iter().copied().skip(from).step_by(2).collect();
        Some(self.rows.iter().map(half).collect())
    }

    /// One line of 20 or 30 cells, as rows of 10.
    fn folded(&self) -> Option<Vec<Vec<Cell<'a>>>> {
        let [row] = &self.rows[..] else { return None };
        ([20, 30].contains(&self.width()) && self.header.is_none() && row.label.is_none())
            .then(|| row.cells.chunks(10).map(<[_]>::to_vec).collect())
    }

    /// The columns as rows, if the lines have the shape of a program's `board[x][y]`.
    fn turned(&self) -> Option<Vec<Vec<Cell<'a>>>> {
        let is_tall = self.width() >= Size::MODERN.height() && self.size.is_none();
        let is_turned = is_tall && self.header.is_none() && USUAL_WIDTHS.contains(&self.rows.len());
        let column = |x| self.rows.iter().map(|row| row.cells[x]).collect();
        is_turned.then(|| (0..self.width()).map(column).collect())
    }
}
