//! Which columns of the block are cells, and not row numbers, walls or a margin.

use std::ops::Range;

use super::labels::{count_by_one, row_number};
use super::layout::{BULLETS, Frame, Spacing};
use super::row::{Cell, FEWEST_CELLS, Row};
use super::{Block, BoardNote, Marks, Message, Size, TextError, USUAL_WIDTHS, typed};
use crate::notation::marks::{BLANK, is_filled};
use crate::notation::text::unquoted;

/// Each range of columns that may be the cells, and the note for one that leaves some out.
type Ranges = (Vec<Range<usize>>, BoardNote);

impl Block<'_> {
    pub(super) fn take_off_columns(&mut self) -> Result<(), TextError> {
        let (width, top) = (self.width(), self.rows[0].text);
        let is_padded = matches!(self.layout.spacing, Spacing::PaddedFields(it) if top.split(it).count() > width);
        self.notes.extend((is_padded && !self.is_in_brackets()).then_some(BoardNote::BlankMargin));
        let numbers = self.labelled().or_else(|| self.row_numbers());
        let found = numbers.or_else(|| self.walls()).or_else(|| self.own_marks_at_a_side());
        let (ranges, note) = found.or_else(|| self.margin()).or_else(|| self.two_boards()).unzip();
        let cells = match (self.choices.columns.clone(), ranges.as_deref()) {
            (Some(chosen), _) if !chosen.is_empty() && chosen.end <= width => chosen,
            (Some(_), _) => return Err(self.unfit_choice("columns")),
            (None, None) => return Ok(()),
            (None, Some([only])) => only.clone(),
            (None, Some(ranges)) => {
                let cause = Message::new(
                    "board-maybe-cells",
                    "the outer columns may be row numbers, walls, a margin or another board",
                );
                let options = ranges.iter().map(|range| typed("columns", range));
                return Err(self.error(top, cause).settled_by(options));
            }
        };
        self.notes.extend(note.filter(|_| cells.len() < width));
        // The floor of a frame goes with its walls.
        let last_open = self.rows.iter().rposition(|row| cells.start == 0 || !is_solid(row));
        self.rows.truncate(last_open.unwrap_or(0) + 1);
        self.rows.iter_mut().for_each(|row| row.cells = row.cells[cells.clone()].to_vec());
        Ok(())
    }

    /// Numbers that stand apart are on every row, and count.
    pub(super) fn check_row_numbers(&mut self) -> Result<(), TextError> {
        let Some(first) = self.rows.iter().find_map(|row| row.label) else { return Ok(()) };
        let numbers: Option<Vec<_>> = self.rows.iter().map(|row| row_number(row.label?)).collect();
        self.notes.push(BoardNote::RowNumbers);
        let cause = Message::new(
            "board-numbers-apart",
            "this number stands apart from the cells, but the rows are not numbered in order; number every row, or space all cells alike",
        );
        if count_by_one(&numbers) { Ok(()) } else { Err(self.error(first.trim(), cause)) }
    }

    fn numbers_in(&self, x: usize) -> Option<Vec<i32>> {
        self.rows.iter().map(|row| row_number(row.cells[x].text)).collect()
    }

    /// The columns beneath a header's labels, if it leaves some out and shows which.
    fn labelled(&self) -> Option<Ranges> {
        let (width, top) = (self.width(), &self.rows[0]);
        let header = self.header.as_ref().filter(|_| self.layout.hides_numbers())?;
        // pandas and R leave the corner above the row numbers blank.
        let indent = |line: &str, cell: &str| self.source.offset(cell) - self.source.offset(line);
        let first_label = header.fields[header.labels.start].text;
        let has_corner = indent(header.text, first_label) > indent(top.text, top.cells[0].text);
        let [left, right] = [0, width - 1].map(|x| self.numbers_in(x));
        let counts_alone = count_by_one(&left) && !count_by_one(&right);
        let is_left = left.is_some() && (has_corner || counts_alone);
        let lined_up = (header.fields.len() == width).then(|| header.labels.clone());
        let cells =
            lined_up.or((is_left && header.labels.len() + 1 == width).then_some(1..width))?;
        (cells.len() < width).then(|| (vec![cells], BoardNote::RowNumbers))
    }

    /// Row numbers, sums and bullets are marks too, and would read as one more column of cells.
    fn row_numbers(&self) -> Option<Ranges> {
        let (rows, width) = (&self.rows, self.width());
        let [is_usual, is_one_too_wide] = [width, width - 1].map(|it| USUAL_WIDTHS.contains(&it));
        if !(self.layout.hides_numbers() || is_one_too_wide)
            || self.is_in_brackets()
            || width > Size::WIDTHS.end() + 2
        {
            return None;
        }
        let inner = filled_marks(rows, 1..width - 1);
        let is_digit = |cell: &Cell<'_>| cell.mark.is_some_and(char::is_numeric);
        let has_digits = rows.iter().any(|row| row.cells[1..width - 1].iter().any(is_digit));
        let right_numbers = self.numbers_in(width - 1);
        let is_repeated = rows.len() > 2 && self.numbers_in(0) == right_numbers;
        let is_bullet = |row: &Row<'_>| row.cells[0].text.starts_with(BULLETS);
        let is_list = self.layout.hides_numbers() && rows.iter().all(is_bullet);
        // How many columns may have to go at one end: surely none, surely one, or either.
        let spare = |x: usize| -> &[usize] {
            let has_own_mark = inner.len() == 1 && !filled_marks(rows, x..x + 1).is_subset(&inner);
            let numbers = self.numbers_in(x);
            let is_quoted = |x: usize| unquoted(rows[0].cells[x].text.trim()).is_some();
            let is_marks = rows.iter().all(|row| row.cells[x].mark.is_some());
            let is_unlike = (is_quoted(x) && !is_quoted(1)) || (!has_digits && !inner.is_empty());
            // Two rows count all too easily, so they raise no doubt in a board of a usual width.
            let may_count = rows.len() > 2 || is_one_too_wide || (rows.len() == 2 && !is_usual);
            let may_be_sums = numbers.is_some() && is_marks && has_own_mark && !is_usual;
            let is_spare = has_own_mark || (is_one_too_wide && right_numbers.is_none());
            match count_by_one(&numbers) {
                true if !is_marks || is_repeated || is_unlike => &[1],
                true if may_count => &[1, 0],
                _ if may_be_sums || (x == 0 && is_list && is_spare) => &[1, 0],
                _ => &[0],
            }
        };
        let (left, right) = (spare(0), spare(width - 1));
        let ranges = left.iter().flat_map(|&from| right.iter().map(move |end| from..width - end));
        (left != [0] || right != [0]).then(|| (ranges.collect(), BoardNote::RowNumbers))
    }

    /// Outer columns that are one filled mark from top to bottom may be walls. Many stacks touch
    /// both sides, though, so something else has to point to it.
    fn walls(&self) -> Option<Ranges> {
        let (width, wall) = (self.width(), self.rows[0].cells[0].mark.filter(|&it| is_filled(it))?);
        let is_wall = |x: usize| self.rows.iter().all(|row| row.cells[x].mark == Some(wall));
        let are_walls = |&x: &usize| is_wall(x) && is_wall(width - 1 - x);
        let most = (0..(width - FEWEST_CELLS) / 2).take_while(are_walls).count();
        let usual = (1..=most).find(|thickness| USUAL_WIDTHS.contains(&(width - 2 * thickness)));
        let thickness = usual.unwrap_or(most);
        let between = thickness..width - thickness;
        let open: Vec<Row<'_>> = self.rows.iter().filter(|row| !is_solid(row)).cloned().collect();
        let inner = filled_marks(&open, between.clone());
        let has_floor = is_solid(self.rows.last()?);
        let is_own_mark = !inner.is_empty() && !inner.contains(&wall);
        let top = open.get(..2).filter(|_| thickness == 1);
        let rises_alone = top.is_some_and(|top| filled_marks(top, between.clone()).is_empty());
        let is_labelled = self.header.as_ref().is_some_and(|it| it.labels.len() == width);
        let is_framed = usual.is_some() || rises_alone;
        let ranges = match is_own_mark {
            _ if thickness == 0 || is_labelled || self.layout.frame == Frame::Walls => return None,
            true if has_floor || (is_framed && wall == '#') => vec![between],
            false if !has_floor && !is_framed => return None,
            _ => vec![between, 0..width],
        };
        Some((ranges, BoardNote::Walls))
    }

    /// Where empty cells are blanks, blank columns at the sides may be a margin around ten columns.
    fn margin(&self) -> Option<Ranges> {
        let (width, usual) = (self.width(), Size::MODERN.width());
        let is_written = |x: &usize| self.rows.iter().any(|row| row.cells[*x].mark != Some(BLANK));
        let (first, last) = ((0..width).find(is_written)?, (0..width).rfind(is_written)?);
        let spare = width.checked_sub(usual).filter(|spare| (1..=3).contains(spare))?;
        let ranges = (0..=spare.min(first)).map(|it| it..it + usual).filter(|it| last < it.end);
        Some((ranges.chain(Some(0..width)).collect(), BoardNote::BlankMargin))
    }

    /// Outer columns in marks that no other has may be no cells: `1.#..#`, or `_#..#_` in a chat.
    fn own_marks_at_a_side(&self) -> Option<Ranges> {
        let width = self.width();
        let marks = |columns: Range<usize>| -> Marks {
            self.rows
                .iter()
                .flat_map(|row| &row.cells[columns.clone()])
                .filter_map(|it| it.mark)
                .collect()
        };
        let (left, inner) = (marks(0..1), marks(1..width - 1));
        let is_own = self.rows.len() > 1 && inner.len() > 1 && left.is_disjoint(&inner);
        let is_wrapped =
            left.len() == 1 && left == marks(width - 1..width) && !left.contains(&BLANK);
        let is_numbered =
            count_by_one(&self.numbers_in(0)) && !inner.iter().any(char::is_ascii_digit);
        let ranges = match is_own {
            true if is_numbered => vec![1..width, 2..width, 0..width],
            true if is_wrapped => vec![1..width - 1, 0..width],
            _ => return None,
        };
        Some((ranges, if is_numbered { BoardNote::RowNumbers } else { BoardNote::Walls }))
    }

    /// Numbers from the floor count down to 0 or 1. Others that count down are those of a board upside down.
    pub(super) fn check_direction(&self) -> Result<(), TextError> {
        let number = |row: &Row<'_>| {
            let label = row.text.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
            label
                .parse::<u8>()
                .ok()
                .filter(|_| self.source.offset(label) < self.source.offset(row.cells[0].text))
        };
        let numbers: Vec<u8> =
            self.rows.iter().map(number).collect::<Option<_>>().unwrap_or_default();
        let counts_down =
            numbers.len() > 1 && numbers.is_sorted_by(|a, b| a.checked_sub(*b) == Some(1));
        if !counts_down
            || numbers.ends_with(&[0])
            || numbers.ends_with(&[1])
            || self.choices.is_top_row_first.is_some()
        {
            return Ok(());
        }
        let cause = Message::new(
            "board-numbers-down",
            "these row numbers count down, so the board may be upside down",
        );
        Err(self
            .error(self.rows[0].text, cause)
            .settled_by(["top row: first", "top row: last"].map(String::from)))
    }

    /// Ten columns, a wider gap and ten more may be two boards.
    fn two_boards(&self) -> Option<Ranges> {
        let (width, ten) = (self.width(), Size::MODERN.width());
        let second = width.checked_sub(ten).filter(|&second| second >= ten)?;
        let is_parted = |row: &Row<'_>| {
            let at = |x: usize| self.source.offset(row.cells[x].text);
            let gap = |x: usize, next: usize| at(next) - at(x) - row.cells[x].text.len();
            gap(ten - 1, second) > gap(0, 1) && !row.cells[ten..second].iter().any(Cell::is_written)
        };
        let ranges = vec![0..width, 0..ten, second..width];
        self.rows.iter().all(is_parted).then_some((ranges, BoardNote::BlankMargin))
    }
}

fn filled_marks(rows: &[Row<'_>], columns: Range<usize>) -> Marks {
    let cells = rows.iter().flat_map(|row| &row.cells[columns.clone()]);
    cells.filter_map(|cell| cell.mark).filter(|&mark| is_filled(mark)).collect()
}

fn is_solid(row: &Row<'_>) -> bool {
    row.cells.iter().all(|cell| cell.mark == row.cells[0].mark && cell.mark.is_some_and(is_filled))
}
