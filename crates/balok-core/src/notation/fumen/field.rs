//! The coloured field that one page hands to the next, and the changes that a page makes to it.

use std::array;

use super::action::Action;
use super::digits::{Part, Reader, Writer};
use super::{HEIGHT, WIDTH};
use crate::{Board, Message, Piece, TextError};

type Row = [u8; WIDTH];

const EMPTY: u8 = 0;
const GREY: u8 = 8;
/// The pieces in the order of their colours, from 1.
const PIECES: [Piece; 7] = [Piece::I, Piece::L, Piece::O, Piece::Z, Piece::T, Piece::J, Piece::S];
/// A change of colour is stored with this added, so that it is never negative.
const NO_CHANGE: usize = GREY as usize;

pub(super) fn piece_of(colour: usize) -> Option<Piece> {
    PIECES.get(colour.checked_sub(1)?).copied()
}

pub(super) fn colour_of(piece: Piece) -> u8 {
    1 + PIECES.iter().take_while(|&&other| other != piece).count() as u8
}

/// The cells of a field of this height, with its garbage row.
pub(super) const fn cell_count(height: usize) -> usize {
    (height + 1) * WIDTH
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Field {
    /// From the floor up.
    rows: [Row; HEIGHT],
    /// Waits beneath the floor until a page makes it rise.
    garbage: Row,
}

impl Field {
    pub(super) fn in_grey(board: &Board) -> Self {
        let row = |y| array::from_fn(|x| if board.is_filled(x, y) { GREY } else { EMPTY });
        Self { rows: array::from_fn(row), garbage: Row::default() }
    }

    /// One mask for each column, as a [`Board`] has them.
    pub(super) fn columns(&self) -> [u64; WIDTH] {
        array::from_fn(|x| {
            self.rows.iter().rfold(0, |column, row| column << 1 | u64::from(row[x] != EMPTY))
        })
    }

    /// Does what happens between a page and the next.
    pub(super) fn turn_page(&mut self, action: Action) {
        if !action.locks {
            return;
        }
        if let Some(placement) = action.placement {
            // The field has no room for cells that poke out of its top.
            for (x, y) in placement.coordinates().into_iter().filter(|&(_, y)| y < HEIGHT) {
                self.rows[y][x] = colour_of(placement.piece());
            }
        }
        let mut kept = self.rows.into_iter().filter(|row| row.contains(&EMPTY));
        self.rows.fill_with(|| kept.next().unwrap_or_default());
        if action.rises {
            self.rows.rotate_right(1);
            self.rows[0] = std::mem::take(&mut self.garbage);
        }
        if action.mirrors {
            self.rows.iter_mut().for_each(|row| row.reverse());
        }
    }

    /// Applies a page's changes, and says how many pages after it leave theirs out.
    pub(super) fn read_changes(
        &mut self,
        reader: &mut Reader<'_>,
        height: usize,
    ) -> Result<usize, TextError> {
        let count = cell_count(height);
        let mut cells = self.rows[..height].iter_mut().rev().flatten().chain(&mut self.garbage);
        let mut left = count;
        while left > 0 {
            let run = reader.number(2, Part::Field)?;
            let (change, length) = (run / count, run % count + 1);
            if (change, length) == (NO_CHANGE, count) && left == count {
                return reader.number(1, Part::Field);
            }
            left = left.checked_sub(length).ok_or_else(|| {
                reader.damaged(
                    Message::new("fumen-many-cells", "the field has more than its {count} cells")
                        .with("count", count),
                )
            })?;
            for cell in cells.by_ref().take(length) {
                let colour = (usize::from(*cell) + change).checked_sub(NO_CHANGE);
                *cell = colour.filter(|&colour| colour <= GREY.into()).ok_or_else(|| {
                    reader.damaged(Message::new("fumen-colour", "a cell's colour is out of range"))
                })? as u8;
            }
        }
        Ok(0)
    }

    /// Writes the changes that turn this field into `next`, as runs of equal ones.
    pub(super) fn write_changes(&self, next: &Self, writer: &mut Writer) {
        let change = |(old, new)| NO_CHANGE + usize::from(new) - usize::from(old);
        let changes: Vec<usize> = self.cells().zip(next.cells()).map(change).collect();
        for run in changes.chunk_by(|a, b| a == b) {
            writer.number(run[0] * cell_count(HEIGHT) + run.len() - 1, 2);
        }
    }

    fn cells(&self) -> impl Iterator<Item = u8> {
        self.rows.iter().rev().flatten().chain(&self.garbage).copied()
    }
}
