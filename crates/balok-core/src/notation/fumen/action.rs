//! A page's piece and flags, which share one number.

use super::digits::{Part, Reader, Writer};
use super::field::{cell_count, colour_of, piece_of};
use super::{HEIGHT, WIDTH};
use crate::{Message, Piece, Placement, Rotation, TextError};

const RISE: usize = 1;
const MIRROR: usize = 2;
const GUIDELINE_COLOURS: usize = 4;
const COMMENT: usize = 8;
const NO_LOCK: usize = 16;
const FLAG_VALUES: usize = 32;

/// The quarter turns that each rotation code stands for. The table is its own inverse.
const TURNS: [usize; 4] = [2, 1, 0, 3];

#[derive(Clone, Copy, Default)]
pub(super) struct Action {
    pub(super) placement: Option<Placement>,
    pub(super) locks: bool,
    pub(super) rises: bool,
    pub(super) mirrors: bool,
    pub(super) has_guideline_colours: bool,
    pub(super) has_comment: bool,
}

impl Action {
    pub(super) fn read(reader: &mut Reader<'_>, height: usize) -> Result<Self, TextError> {
        let number = reader.number(3, Part::Piece)?;
        let (colour, code, rest) = (number % 8, number / 8 % 4, number / 32);
        let (cell, flags) = (rest % cell_count(height), rest / cell_count(height));
        if flags >= FLAG_VALUES {
            return Err(
                reader.damaged(Message::new("fumen-flags", "the page's flags are out of range"))
            );
        }
        let placement = piece_of(colour).map(|piece| {
            place(piece, Rotation::new(TURNS[code]), cell, height).ok_or_else(|| {
                reader.damaged(
                    Message::new("fumen-piece-outside", "the {piece} piece is off the field")
                        .with("piece", piece),
                )
            })
        });
        Ok(Self {
            placement: placement.transpose()?,
            locks: flags & NO_LOCK == 0,
            rises: flags & RISE != 0,
            mirrors: flags & MIRROR != 0,
            has_guideline_colours: flags & GUIDELINE_COLOURS != 0,
            has_comment: flags & COMMENT != 0,
        })
    }

    /// The piece must be within the walls, and [low enough](is_low_enough).
    pub(super) fn write(self, writer: &mut Writer) {
        let piece = self.placement.map_or(0, |placement| {
            let (right, up) = anchor(placement.piece(), placement.rotation());
            let cell = (HEIGHT - 1 - placement.y() - up) * WIDTH + placement.column() + right;
            let code = TURNS[placement.rotation().turns()];
            cell * 32 + code * 8 + usize::from(colour_of(placement.piece()))
        });
        let flags = usize::from(!self.locks) * NO_LOCK
            + usize::from(self.rises) * RISE
            + usize::from(self.mirrors) * MIRROR
            + usize::from(self.has_guideline_colours) * GUIDELINE_COLOURS
            + usize::from(self.has_comment) * COMMENT;
        writer.number(flags * cell_count(HEIGHT) * 32 + piece, 3);
    }
}

/// The piece with its anchor in `cell`, counted from the top left, if it is within the walls and
/// above the floor. It may poke out of the top.
fn place(piece: Piece, rotation: Rotation, cell: usize, height: usize) -> Option<Placement> {
    let (right, up) = anchor(piece, rotation);
    let column = (cell % WIDTH).checked_sub(right)?;
    let y = height.checked_sub(cell / WIDTH + 1 + up)?;
    let placement = Placement::new(piece, rotation, column, y);
    placement.coordinates().iter().all(|&(x, _)| x < WIDTH).then_some(placement)
}

/// Whether the cell by which a piece is placed is within the field's rows.
pub(super) fn is_low_enough(placement: Placement) -> bool {
    placement.y() + anchor(placement.piece(), placement.rotation()).1 < HEIGHT
}

/// The cell by which fumen places a piece, from the bottom left corner of the piece's box.
///
/// Unlike the centre of rotation, it is the same for rotations that give the same shape.
fn anchor(piece: Piece, rotation: Rotation) -> (usize, usize) {
    use Piece::{I, J, L, O, T, Z};
    match (piece, rotation.turns()) {
        (I, 1 | 3) => (0, 2),
        (I, _) | (T | J | L, 0) => (1, 0),
        (O, _) | (Z, 1 | 3) | (T | J | L, 1) => (0, 1),
        _ => (1, 1),
    }
}
