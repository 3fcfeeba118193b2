//! What Balok's screens show besides the stack: rows above the board, banners and a piece in play.

use std::collections::BTreeSet;

use super::layout::{Spacing, inside_walls};
use super::row::{Cell, Row, has_word};
use super::{Block, BoardNote, Message, TextError};
use crate::notation::marks::{BRICK, is_colour};
use crate::notation::text::split_after;

const EMPTY: char = '.';
/// A ghost or a hint.
const OUTLINE: char = '░';
/// The piece in play. In colour, or as a matrix, the stack is drawn so too.
const BRIGHT: char = '█';
/// A cell behind a banner, or behind the coach's mark.
const HIDDEN: char = '*';
const PIECE_CELLS: usize = 4;

/// The cells between a screen's walls, two characters each.
pub(super) fn cells(mut inside: &str) -> Vec<Cell<'_>> {
    let has_banner = has_word(inside);
    let mut cells = Vec::new();
    while !inside.is_empty() {
        let (text, rest) = split_after(inside, 2);
        let mark = match text {
            " ." | " ·" | " 0" => Some(EMPTY),
            "[]" | "▒▒" | "==" => Some(BRICK),
            "██" | "##" | " 1" => Some(BRIGHT),
            "::" | "░░" | "<>" => Some(OUTLINE),
            _ => (text == "**" || has_banner).then_some(HIDDEN),
        };
        cells.push(Cell { text, mark });
        inside = rest;
    }
    cells
}

pub(super) fn is_shown_by(rows: &[Row<'_>]) -> bool {
    let has = |row: &Row<'_>, wanted| row.marks().any(|mark| mark == wanted);
    rows.iter().any(|row| has(row, EMPTY) && !has(row, HIDDEN))
}

impl<'a> Block<'a> {
    /// Leaves of a screen's rows only the stack.
    pub(super) fn take_off_screen(&mut self) -> Result<(), TextError> {
        if self.layout.spacing != Spacing::Screen {
            return Ok(());
        }
        let entry_rows = self.add_entry_rows()?;
        // A word such as "Paused" hides cells. Above an empty row, they are not of the stack.
        for at in (0..self.rows.len()).rev() {
            let hidden = self.rows[at].cells.iter().find(|cell| cell.mark == Some(HIDDEN));
            let Some(hidden) = hidden else { continue };
            if !self.rows.get(at + 1).is_some_and(is_empty) {
                let cause = Message::new(
                    "board-hidden-cells",
                    "words or signs hide some cells of this row; write the cells in their place",
                );
                return Err(self.error(hidden.text.trim_start(), cause));
            }
            self.rows[at].cells.iter_mut().for_each(|cell| cell.mark = Some(EMPTY));
        }
        // Anyone may print `| 0 1 1 0|`. Only a screen is known to have a piece in play.
        let [has_outline, has_bricks] = [OUTLINE, BRICK].map(|it| self.marks().contains(&it));
        match falling_piece(&self.rows).filter(|_| entry_rows > 0 || has_outline || has_bricks) {
            Some(piece) => {
                let line = self.source.line_of(self.rows[piece[0].0].text);
                self.notes.push(BoardNote::FallingPiece(line));
                piece.into_iter().for_each(|(y, x)| self.rows[y].cells[x].mark = Some(EMPTY));
            }
            None => self.notes.extend(has_outline.then_some(BoardNote::Outline)),
        }
        let cells = self.rows.iter_mut().flat_map(|row| &mut row.cells);
        cells.filter(|cell| cell.mark == Some(OUTLINE)).for_each(|cell| cell.mark = Some(EMPTY));
        self.rows.drain(..self.rows[..entry_rows].iter().take_while(|row| is_empty(row)).count());
        Ok(())
    }

    /// Adds the rows between dashed walls, where a piece enters, and counts them. They and the
    /// floor are known by lining up with the walls.
    fn add_entry_rows(&mut self) -> Result<usize, TextError> {
        let top = self.rows[0].text;
        let inside = inside_walls(top).unwrap_or(top);
        let before = top[..self.source.offset(inside) - self.source.offset(top)].chars().count();
        let between = |line: &'a str, ends: &[char]| {
            let (left, rest) = split_after(line, before);
            let (inside, right) = split_after(rest, inside.chars().count());
            (left.ends_with(ends) && right.starts_with(ends)).then_some(inside)
        };
        // A window that is too low for the board shows a dotted floor.
        let mut floors = self.others.iter().filter_map(|line| between(line, &['└', '┘', '+']));
        if let Some(floor) = floors.find(|floor| floor.contains(" .") || floor.contains(" ·")) {
            let cause = Message::new(
                "board-screen-cut",
                "the screen shows only the top of the board; copy it from a taller window",
            );
            return Err(self.error(floor, cause));
        }
        let above = self.others.partition_point(|line| line.as_ptr() < top.as_ptr());
        let entry = |&line: &&'a str| {
            let inside = between(line, &['╎', ':'])?;
            // A screen with no line for the floor numbers its columns here.
            let is_number = |cell: &Cell<'_>| cell.text == " 1" && inside.contains(is_colour);
            let mut cells = cells(inside);
            let blanks = cells.iter_mut().filter(|cell| cell.mark.is_none() || is_number(cell));
            blanks.for_each(|cell| cell.mark = Some(EMPTY));
            Some(Row { cells, ..Row::new(line, []) })
        };
        let added: Vec<Row<'a>> = self.others[..above].iter().rev().map_while(entry).collect();
        let count = self.others.drain(above - added.len()..above).count();
        self.rows.splice(..0, added.into_iter().rev());
        Ok(count)
    }
}

fn is_empty(row: &Row<'_>) -> bool {
    row.marks().all(|mark| mark == EMPTY || mark == OUTLINE)
}

/// The places, as row and column from the top left, of four joined cells that rest on nothing.
///
/// A piece in play is never drawn like the grey stack, so it is told from one that it touches.
fn falling_piece(rows: &[Row<'_>]) -> Option<Vec<(usize, usize)>> {
    let mark = |(y, x): (usize, usize)| rows.get(y)?.cells.get(x)?.mark;
    let is_bright = |place| mark(place) == Some(BRIGHT);
    let around = |(y, x): (usize, usize)| {
        [(y, x), (y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)]
    };
    let grow = |group: BTreeSet<_>, _| {
        group.into_iter().flat_map(around).filter(|&it| is_bright(it)).collect()
    };
    let joined_to = |start| Vec::from_iter((0..PIECE_CELLS).fold(BTreeSet::from([start]), grow));
    let is_free = |place| matches!(mark(place), Some(EMPTY | OUTLINE));
    let is_falling = |group: &Vec<(usize, usize)>| {
        group.len() == PIECE_CELLS
            && group.iter().all(|&(y, x)| group.contains(&(y + 1, x)) || is_free((y + 1, x)))
    };
    let places = (0..rows.len()).flat_map(|y| (0..rows[y].cells.len()).map(move |x| (y, x)));
    places.filter(|&place| is_bright(place)).map(joined_to).find(is_falling)
}
