//! A board with a piece on it, or as a matrix.

use std::fmt::Write;
use std::ops::Range;

use balok_core::{Board, Piece, Placement};
use svg::Node;

use super::piece_colour;
use super::sheet::{Font, INK, RULE, Sheet};

const EMPTY: &str = "#eef1f4";
const STACK: &str = "#aab4bf";
const COMPLETED: &str = "#3e4c59";

/// The room that row numbers take on the left, and column numbers above.
pub(super) const INDEX_ROOM: (usize, usize) = (20, 14);

/// What a picture of a board shows.
#[derive(Clone, Copy)]
pub(super) enum Scene {
    /// The stack, with any piece on it. Rows that the piece completes are darker.
    Cells(Board, Option<Placement>),
    /// The stack, with the empty cells ruled so that a piece can be drawn in by hand.
    Ruled(Board),
    /// 1 for a filled cell and 0 for an empty one.
    Matrix(Board),
}

/// Some rows of a board, at some scale.
pub(super) struct BoardView {
    pub(super) columns: usize,
    /// The rows shown, counted from the floor.
    pub(super) rows: Range<usize>,
    /// The height of the board in view, from whose top rows are numbered.
    pub(super) top: usize,
    /// The side of a cell.
    pub(super) cell: usize,
}

impl BoardView {
    pub(super) fn width(&self) -> usize {
        self.columns * self.cell
    }

    pub(super) fn height(&self) -> usize {
        self.rows.len() * self.cell
    }

    pub(super) fn draw(&self, sheet: &mut Sheet, (left, top): (usize, usize), scene: &Scene) {
        // Rows above the board in view stay white.
        let hidden = self.rows.end.saturating_sub(self.top).min(self.rows.len()) * self.cell;
        sheet.rectangle((left, top + hidden), (self.width(), self.height() - hidden), EMPTY);
        let corner = |(x, y): (usize, usize)| {
            (left + x * self.cell, top + (self.rows.end - 1 - y) * self.cell)
        };
        let cells = self.rows.clone().flat_map(|y| (0..self.columns).map(move |x| (x, y)));
        match *scene {
            Scene::Cells(board, placement) => {
                let full_rows: Vec<usize> =
                    placement.iter().flat_map(|&it| board.rows_completed_by(it)).collect();
                for (is_full, fill) in [(false, STACK), (true, COMPLETED)] {
                    let is_shown = |&(x, y): &(usize, usize)| {
                        board.is_filled(x, y) && full_rows.contains(&y) == is_full
                    };
                    let corners: Vec<_> = cells.clone().filter(is_shown).map(corner).collect();
                    squares(sheet, &corners, self.cell, fill);
                }
                if let Some(placement) = placement {
                    let corners = placement.coordinates().map(corner);
                    squares(sheet, &corners, self.cell, &piece_fill(placement.piece()));
                }
            }
            Scene::Ruled(board) => {
                sheet.rectangle((left, top), (self.width(), self.height()), RULE);
                for (is_filled, fill) in [(false, "#ffffff"), (true, STACK)] {
                    let shown = cells.clone().filter(|&(x, y)| board.is_filled(x, y) == is_filled);
                    squares(sheet, &Vec::from_iter(shown.map(corner)), self.cell, fill);
                }
            }
            Scene::Matrix(board) => {
                for (x, y) in cells {
                    let (digit, font) = match board.is_filled(x, y) {
                        true => ("1", Font { colour: INK, is_bold: true, ..Font::CENTRED }),
                        false => ("0", Font::CENTRED),
                    };
                    let (left, top) = corner((x, y));
                    sheet.text(digit, (left + self.cell / 2, top + self.cell / 2 + 4), font);
                }
            }
        }
    }

    /// Row and column numbers around a board at this corner. Where cells are small, some are skipped.
    pub(super) fn draw_indices(&self, sheet: &mut Sheet, (left, top): (usize, usize)) {
        let stride = |needed: usize| match needed.div_ceil(self.cell) {
            few @ ..=2 => few,
            _ => 5,
        };
        for x in (0..self.columns).step_by(stride(if self.columns > 10 { 18 } else { 9 })) {
            let place = (left + x * self.cell + self.cell / 2, top - 4);
            sheet.text(&x.to_string(), place, Font::CENTRED);
        }
        for y in self.rows.clone().step_by(stride(12)) {
            let row = self.top as isize - 1 - y as isize;
            let place = (left - 4, top + (self.rows.end - y) * self.cell - self.cell / 2 + 4);
            sheet.text(&row.to_string(), place, Font { anchor: "end", ..Font::SMALL });
        }
    }
}

pub(super) fn piece_fill(piece: Piece) -> String {
    let [red, green, blue] = piece_colour(piece);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Cells as one path, from their top left corners.
pub(super) fn squares(sheet: &mut Sheet, corners: &[(usize, usize)], cell: usize, fill: &str) {
    let mut outline = String::new();
    let side = cell - 1;
    for (x, y) in corners {
        let _ = write!(outline, "M{x}.5 {y}.5h{side}v{side}h-{side}z");
    }
    if !corners.is_empty() {
        sheet.add("path", &[], fill).assign("d", outline);
    }
}
