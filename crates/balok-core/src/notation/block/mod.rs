//! Step 1: the one block of rows that share their marks and their layout.

mod code;
mod columns;
mod edges;
mod labels;
mod layout;
mod lines;
mod others;
mod row;
mod screen;
mod shape;

use std::collections::{BTreeMap, BTreeSet};
use std::{cmp::Reverse, ops::Range, slice::from_ref};

pub(super) use row::{Row, is_board_row};

use super::choices::{Choices, typed};
use super::{BoardNote, Source, TextError};
use crate::{Message, Size};
use labels::Header;
use layout::{Frame, Layout, Spacing};
use row::{FEWEST_CELLS, has_word};

/// The widths that games are played at.
const USUAL_WIDTHS: [usize; 2] = [Size::MODERN.width(), Size::CLASSIC.width()];

pub(super) type Marks = BTreeSet<char>;

/// One or more rows of one length, and the text that they were found in.
pub(super) struct Block<'a> {
    pub(super) source: &'a Source<'a>,
    pub(super) size: Option<Size>,
    pub(super) choices: &'a Choices,
    pub(super) rows: Vec<Row<'a>>,
    pub(super) notes: Vec<BoardNote>,
    layout: Layout,
    header: Option<Header<'a>>,
    /// The lines that are no rows, in order.
    others: Vec<&'a str>,
}

impl<'a> Block<'a> {
    pub(super) fn find(
        source: &'a Source<'a>,
        size: Option<Size>,
        choices: &'a Choices,
    ) -> Result<Self, TextError> {
        let mut others = lines::of(source)?;
        let (layout, rows) = largest(&others).ok_or_else(|| no_rows(source, &others))?;
        others.retain(|line| rows.iter().all(|row| row.text.as_ptr() != line.as_ptr()));
        let notes = Vec::new();
        let mut block = Self { source, size, choices, rows, notes, layout, header: None, others };
        block.check_is_no_title()?;
        block.check_brackets()?;
        block.check_none_beside()?;
        // Each of these takes off what is surely no cell, or stops at what it cannot be sure of.
        block.take_off_screen()?;
        block.take_off_header();
        block.check_other_lines()?;
        block.take_off_edges();
        block.keep_chosen_rows()?;
        block.take_off_columns()?;
        block.rows.iter().try_for_each(|row| row.check(source, block.width()))?;
        block.check_no_break()?;
        block.check_edges()?;
        block.check_row_numbers()?;
        block.check_direction()?;
        block.note_other_lines();
        block.bring_into_shape()?;
        Ok(block)
    }

    pub(super) fn width(&self) -> usize {
        self.rows[0].cells.len()
    }

    pub(super) fn marks(&self) -> Marks {
        self.rows.iter().flat_map(Row::marks).collect()
    }

    pub(super) fn error(&self, part: &str, cause: Message) -> TextError {
        self.source.error(part, cause)
    }

    /// A number or a border must not pass for the board just because the real one cannot be read.
    fn check_is_no_title(&self) -> Result<(), TextError> {
        let (rows, Layout { frame, spacing }) = (&self.rows, self.layout);
        let is_plain = frame == Frame::Bare && (spacing == Spacing::Joined || rows.len() == 1);
        let unread: Vec<_> = self.others.iter().filter(|line| others::has_text(line)).collect();
        let is_above = unread.last().is_some_and(|line| line.as_ptr() > rows[0].text.as_ptr());
        let is_lesser = unread.len() >= rows.len() && (unread.len() > 1 || is_above);
        let is_title = is_plain && is_lesser && !rows.iter().any(edges::is_drawn);
        if is_title { Err(no_rows(self.source, &self.others)) } else { Ok(()) }
    }

    fn keep_chosen_rows(&mut self) -> Result<(), TextError> {
        self.rows.iter_mut().enumerate().for_each(|(number, row)| row.number = number);
        let chosen = self.choices.rows.clone().unwrap_or(0..self.rows.len());
        let rows = self.rows.get(chosen).filter(|rows| !rows.is_empty());
        self.rows = rows.ok_or_else(|| self.unfit_choice("rows"))?.to_vec();
        Ok(())
    }

    pub(super) fn unfit_choice(&self, name: &str) -> TextError {
        let cause = Message::new(
            "board-unfit-choice",
            "the choice `{name}:` does not fit the {rows} rows of {width} columns that start here",
        );
        let cause = cause.with("name", name).with("rows", self.rows.len());
        self.error(self.rows[0].text, cause.with("width", self.width()))
    }

    /// What to type to keep only these rows.
    pub(super) fn choice_of(&self, part: Range<usize>) -> String {
        typed("rows", &(self.rows[part.start].number..self.rows[part.end - 1].number + 1))
    }
}

/// The most lines that one layout cuts into rows of one length.
fn largest<'a>(lines: &[&'a str]) -> Option<(Layout, Vec<Row<'a>>)> {
    let blocks = Layout::all().flat_map(|layout| {
        let mut by_width = BTreeMap::<usize, Vec<Row<'a>>>::new();
        for row in lines.iter().filter_map(|line| layout.cut(line)).filter(Row::is_sound) {
            by_width.entry(row.cells.len()).or_default().push(row);
        }
        by_width.retain(|_, rows| layout.is_shown_by(rows));
        by_width.into_values().map(move |rows| (layout, rows))
    });
    blocks.min_by_key(|(layout, rows)| {
        // A spreadsheet has blank rows everywhere, so they show nothing.
        let is_sheet = matches!(layout.spacing, Spacing::Fields(_));
        let counted = || rows.iter().filter(|row| !(is_sheet && row.is_blank()));
        // Between equals, a drawing goes before a date or a word, and then longer lines do.
        let is_drawn = counted().any(|row| !row.text.contains(char::is_alphanumeric));
        let length: usize = counted().map(|row| row.text.len()).sum();
        Reverse((counted().count(), is_drawn, length))
    })
}

/// With no sound row at all, the fault is looked for in the line that comes nearest to one.
fn no_rows(source: &Source<'_>, lines: &[&str]) -> TextError {
    let cuts = Layout::all().flat_map(|it| lines.iter().map(move |line| (it, it.cut(line))));
    let rows = cuts.filter_map(|(it, row)| row.filter(|row| it.is_shown_by(from_ref(row))));
    let unknown = |row: &Row<'_>| row.cells.len() - row.marks().count();
    let near = rows.filter(|it| it.marks().count() > 1 && (unknown(it) == 1 || !has_word(it.text)));
    let fault =
        near.min_by_key(|it| (it.cells.len() < FEWEST_CELLS, unknown(it))).and_then(|row| {
            let width = row.cells.len();
            let size =
                Size::new(width, FEWEST_CELLS).map_err(|it| source.error(row.place(width), it));
            row.check(source, width).and(size).err()
        });
    let none = Message::new("board-none", "no board was found; write lines of only `.` and `#`");
    fault.unwrap_or_else(|| source.error(source.text, none))
}
