//! A board with a piece on it.

use std::fmt::Write;
use std::ops::Range;

use balok_core::{Board, Placement};
use svg::node::element::{Group, Path};

use super::{FAINT_INK, label, piece_fill, rectangle};

const EMPTY: &str = "#eef1f4";
const STACK: &str = "#9aa5b1";
const COMPLETED: &str = "#3e4c59";

/// Some rows of a board, at some scale.
pub(super) struct BoardView<'a> {
    pub(super) board: &'a Board,
    /// The height of the board in view, from whose top rows are numbered.
    pub(super) top: usize,
    /// The rows shown, counted from the floor.
    pub(super) rows: Range<usize>,
    /// The side of a cell.
    pub(super) cell: usize,
}

impl BoardView<'_> {
    pub(super) fn width(&self) -> usize {
        self.board.size().width() * self.cell
    }

    pub(super) fn height(&self) -> usize {
        self.rows.len() * self.cell
    }

    /// The board with its top left corner at the origin. Rows that the piece completes are darker.
    pub(super) fn draw(&self, placement: Option<Placement>) -> Group {
        let columns = 0..self.board.size().width();
        let piece = placement.map_or(Vec::new(), |placement| placement.coordinates().to_vec());
        let full_rows: Vec<usize> =
            placement.iter().flat_map(|&it| self.board.rows_completed_by(it)).collect();
        let (completed, stack): (Vec<_>, Vec<_>) = (self.rows.clone())
            .flat_map(|y| columns.clone().map(move |x| (x, y)))
            .filter(|&(x, y)| self.board.is_filled(x, y))
            .partition(|&(_, y)| full_rows.contains(&y));
        let mut group = Group::new().add(rectangle((0, 0), (self.width(), self.height()), EMPTY));
        let colour = placement.map(|placement| piece_fill(placement.piece())).unwrap_or_default();
        for (cells, fill) in [(stack, STACK), (completed, COMPLETED), (piece, &colour)] {
            if !cells.is_empty() {
                group = group.add(squares(&cells, self.rows.end, self.cell).set("fill", fill));
            }
        }
        group
    }

    /// Row and column numbers, to the left of the origin and above it.
    pub(super) fn indices(&self) -> Group {
        let mut group = Group::new().set("text-anchor", "middle");
        for x in 0..self.board.size().width() {
            let place = (x * self.cell + self.cell / 2, 0);
            group = group.add(label(x.to_string(), place, 9, FAINT_INK).set("dy", -5));
        }
        for y in self.rows.clone() {
            let row = self.top as isize - 1 - y as isize;
            let place = (0, (self.rows.end - y) * self.cell - self.cell / 2 + 3);
            group = group.add(label(row.to_string(), place, 9, FAINT_INK).set("dx", -10));
        }
        group
    }
}

/// Cells as one path, with row `top - 1` at the origin.
pub(super) fn squares(cells: &[(usize, usize)], top: usize, cell: usize) -> Path {
    let mut outline = String::new();
    let side = cell - 1;
    for &(x, y) in cells {
        let _ =
            write!(outline, "M{}.5 {}.5h{side}v{side}h-{side}z", x * cell, (top - 1 - y) * cell);
    }
    Path::new().set("d", outline)
}
