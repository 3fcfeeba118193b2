//! Boards and moves as the page draws them.

use balok_core::{Board, Landing, Placement, Position, Rotation, Spin};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::bridge::Result;
use crate::words::Words;

/// A piece somewhere. Cells are `[x, y]`, from the left wall and the floor.
#[derive(Clone, Deserialize, Serialize, Tsify)]
pub struct Shown {
    piece: String,
    rotation: usize,
    column: usize,
    y: usize,
    spin: String,
    cells: Vec<(usize, usize)>,
}

impl Shown {
    pub(crate) fn of(landing: impl Into<Landing>) -> Self {
        let Landing { placement, spin } = landing.into();
        Self {
            piece: placement.piece().to_string(),
            rotation: placement.rotation().turns(),
            column: placement.column(),
            y: placement.y(),
            spin: spin.name().into(),
            cells: placement.coordinates().into(),
        }
    }

    pub(crate) fn landing(&self) -> Result<Landing> {
        let placement =
            Placement::new(self.piece.parse()?, Rotation::new(self.rotation), self.column, self.y);
        let spin = [Spin::Mini, Spin::Full].into_iter().find(|spin| spin.name() == self.spin);
        Ok(Landing { placement, spin: spin.unwrap_or_default() })
    }
}

/// A move on the board that it is made on.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    /// The stack, top first, in `.` and `#`.
    rows: Vec<String>,
    shown: Shown,
    /// The rows that it completes, from the floor.
    full_rows: Vec<usize>,
    /// Such as "rotation 1, column 3".
    name: String,
}

impl Scene {
    pub(crate) fn of(position: &Position, landing: Landing) -> Self {
        let (board, shown) = (position.board(), Shown::of(landing));
        Self {
            rows: board.stack_rows(),
            shown,
            full_rows: full_rows(board, landing.placement),
            name: Words::now().narrator.landing(position, landing),
        }
    }
}

pub(crate) fn full_rows(board: &Board, placement: Placement) -> Vec<usize> {
    let cells = placement.coordinates();
    let is_full = |&y: &usize| {
        (0..board.size().width()).all(|x| board.is_filled(x, y) || cells.contains(&(x, y)))
    };
    (placement.y()..placement.y() + placement.shape().height()).filter(is_full).collect()
}
