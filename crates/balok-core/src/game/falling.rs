//! How a piece moves under classic rules.

use super::Input;
use crate::{Board, Piece, Placement, Rotation, Size};

/// A piece on its way down. Unlike a [`Placement`], it tells all four rotations apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Falling {
    piece: Piece,
    rotation: Rotation,
    x: usize,
    y: usize,
}

/// Where a shape's bottom left corner is in the square that the piece turns in.
fn corner(piece: Piece, rotation: Rotation) -> (isize, isize) {
    let corners = match piece {
        Piece::O => [(0, 0); 4],
        Piece::I => [(0, 2), (2, 0), (0, 1), (1, 0)],
        _ => [(0, 1), (1, 0), (0, 0), (0, 0)],
    };
    corners[rotation.turns()]
}

impl Falling {
    /// In the middle, just above row 0.
    pub(super) fn entering(piece: Piece, size: Size) -> Self {
        let x = (size.width() - piece.shape(Rotation::SPAWN).width()) / 2;
        Self { piece, rotation: Rotation::SPAWN, x, y: size.height() }
    }

    pub(super) fn placement(self) -> Placement {
        Placement::new(self.piece, self.rotation, self.x, self.y)
    }

    fn if_free(self, board: &Board) -> Option<Self> {
        let is_free = |&(x, y): &(usize, usize)| x < board.size().width() && !board.is_filled(x, y);
        self.placement().coordinates().iter().all(is_free).then_some(self)
    }

    pub(super) fn shifted(self, board: &Board, columns: isize) -> Option<Self> {
        Self { x: self.x.checked_add_signed(columns)?, ..self }.if_free(board)
    }

    pub(super) fn fallen(self, board: &Board) -> Option<Self> {
        Self { y: self.y.checked_sub(1)?, ..self }.if_free(board)
    }

    pub(super) fn landed(self, board: &Board) -> Self {
        std::iter::successors(Some(self), |piece| piece.fallen(board)).last().unwrap_or(self)
    }

    /// A quarter turn about the piece's centre. A wall pushes the piece in; the stack blocks it.
    pub(super) fn turned(self, board: &Board) -> Option<Self> {
        let rotation = Rotation::new(self.rotation.turns() + usize::from(self.piece != Piece::O));
        let (from, to) = (corner(self.piece, self.rotation), corner(self.piece, rotation));
        let last_column = board.size().width() - self.piece.shape(rotation).width();
        let x = self.x.saturating_add_signed(to.0 - from.0).min(last_column);
        // Above the board it keeps its height, so that it can always turn there.
        let is_above = self.y >= board.size().height();
        let y = if is_above { self.y } else { self.y.checked_add_signed(to.1 - from.1)? };
        Self { rotation, x, y, ..self }.if_free(board)
    }

    pub(super) fn inputs_towards(mut self, board: &Board, target: Placement) -> Vec<Input> {
        let mut inputs = Vec::new();
        while self.placement().rotation() != target.rotation() && inputs.len() < 3 {
            self = self.turned(board).unwrap_or(self);
            inputs.push(Input::Turn);
        }
        let shift = if target.column() < self.x { Input::Left } else { Input::Right };
        inputs.extend(std::iter::repeat_n(shift, target.column().abs_diff(self.x)));
        inputs
    }
}
