//! Drawing a board with pieces on it.

use std::ops::Range;

use balok_coach::PlanStep;
use balok_core::{Game, Piece, Placement, Position, Rotation, Size, Tile};

use super::canvas::{Canvas, width_of};
use super::theme::{BOLD, DIM, Look, PLAIN};

/// The columns to the left of a board, for row numbers.
pub(super) const MARGIN: u16 = 3;

/// The rows above the board, where a piece enters. Two show a piece as it enters, and four any.
pub(super) const ENTRY_ROWS: Range<u16> = 2..5;

/// How the user has asked to see boards.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lens {
    pub(crate) indices: bool,
    pub(crate) matrix: bool,
}

/// A board and what lies on it, ready to be drawn.
pub(super) struct BoardView {
    size: Size,
    /// Row by row from the floor, with room above the board.
    looks: Vec<Look>,
}

/// The columns of a board with its walls.
pub(super) fn board_width(size: Size) -> u16 {
    2 * size.width() as u16 + 2
}

impl BoardView {
    fn from_fn(size: Size, look: impl Fn(usize, usize) -> Look) -> Self {
        let cells = size.width() * (size.height() + usize::from(ENTRY_ROWS.end));
        Self {
            size,
            looks: (0..cells).map(|at| look(at % size.width(), at / size.width())).collect(),
        }
    }

    /// The stack in grey, so that what lies on it stands out.
    pub(super) fn of_position(position: &Position) -> Self {
        Self::from_fn(position.rules().size(), |x, y| {
            if position.board().is_filled(x, y) { Look::Stack } else { Look::Empty }
        })
    }

    /// A game as its player sees it.
    pub(super) fn of_game(game: &Game, in_colour: bool) -> Self {
        let is_lit = game.next_change().is_some_and(|left| left.div_ceil(FLASH) % 2 == 1);
        let view = Self::from_fn(game.rules().size(), |x, y| match game.tile(x, y) {
            _ if is_lit && game.is_clearing(y) => Look::Flash,
            Tile::Empty => Look::Empty,
            Tile::Piece(piece) if in_colour => Look::Locked(piece),
            _ => Look::Stack,
        });
        view.with(game.ghost(), Look::Ghost).with(game.active(), Look::Active)
    }

    /// One move of a plan, with the cells that are spoken of.
    pub(super) fn of_step(step: &PlanStep, look: impl Fn(Piece) -> Look) -> Self {
        let view = Self::of_position(&step.position).with_cells(&step.marks, Look::Meant);
        view.with(Some(step.landing.placement), look)
    }

    /// Lays a piece over what is there.
    pub(super) fn with(self, placement: Option<Placement>, look: impl Fn(Piece) -> Look) -> Self {
        match placement {
            Some(placement) => self.with_cells(&placement.coordinates(), look(placement.piece())),
            None => self,
        }
    }

    pub(super) fn with_cells(mut self, cells: &[(usize, usize)], look: Look) -> Self {
        for (x, y) in cells {
            if let Some(cell) = self.looks.get_mut(y * self.size.width() + x) {
                *cell = look;
            }
        }
        self
    }

    /// Draws some rows, counted from the floor, then the floor. `left` is the left wall's column.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        (left, top): (u16, u16),
        rows: Range<usize>,
        lens: Lens,
    ) {
        let floor = top + rows.len() as u16;
        let stroke = if rows.start == 0 { "──" } else { " ·" };
        self.draw_rows(canvas, (left, top), rows, lens);
        canvas.put(left, floor, &format!("└{}┘", stroke.repeat(self.size.width())), PLAIN);
        self.number_columns(canvas, (left, floor), lens, |_| true);
    }

    /// The same with no line for the floor. The columns' numbers stand just above the board, where
    /// they hide nothing.
    pub(super) fn draw_without_floor(
        &self,
        canvas: &mut Canvas<'_>,
        (left, top): (u16, u16),
        rows: Range<usize>,
        lens: Lens,
    ) {
        let (width, height) = (self.size.width(), self.size.height());
        let line = top + (rows.end - 1 - height) as u16;
        self.draw_rows(canvas, (left, top), rows, lens);
        let is_free = |x| matches!(self.looks[height * width + x], Look::Empty);
        self.number_columns(canvas, (left, line), lens, is_free);
    }

    fn draw_rows(
        &self,
        canvas: &mut Canvas<'_>,
        (left, top): (u16, u16),
        rows: Range<usize>,
        lens: Lens,
    ) {
        let (width, height) = (self.size.width(), self.size.height());
        for (y, line) in rows.rev().zip(top..) {
            let (wall, wall_style) = if y < height { ("│", PLAIN) } else { ("╎", DIM) };
            if lens.indices && y < height {
                canvas.put(left.saturating_sub(2), line, &format!("{:>2}", height - 1 - y), DIM);
            }
            let mut x = canvas.put(left, line, wall, wall_style);
            for &look in &self.looks[y * width..][..width] {
                let (glyph, style) = canvas.theme.cell(look);
                let (glyph, style) = match look {
                    Look::Empty if y >= height => ("  ", style),
                    Look::Empty | Look::Ghost(_) if lens.matrix => (" 0", style),
                    Look::Stack | Look::Locked(_) if lens.matrix => {
                        (" 1", style.patch(BOLD).not_dim())
                    }
                    Look::Active(_) if lens.matrix => (" 1", style.patch(BOLD).reversed()),
                    _ => (glyph, style),
                };
                x = canvas.put(x, line, glyph, style);
            }
            canvas.put(x, line, wall, wall_style);
        }
    }

    fn number_columns(
        &self,
        canvas: &mut Canvas<'_>,
        (left, line): (u16, u16),
        lens: Lens,
        has_room: impl Fn(usize) -> bool,
    ) {
        let width = self.size.width();
        // Numbers of two digits would touch, so on a wide board every other one is left out.
        for x in (0..width).filter(|&x| lens.indices && (width <= 10 || x % 2 == 0) && has_room(x))
        {
            canvas.put(left + 1 + 2 * x as u16, line, &format!("{x:>2}"), DIM);
        }
    }
}

/// Full rows are lit and unlit for this many milliseconds at a time.
pub(super) const FLASH: u64 = 80;

/// A piece by itself, two rows high.
pub(super) fn draw_piece(
    canvas: &mut Canvas<'_>,
    (left, top): (u16, u16),
    piece: Piece,
    look: fn(Piece) -> Look,
) {
    let (glyph, style) = canvas.theme.cell(look(piece));
    let shape = piece.shape(Rotation::SPAWN);
    for (x, y) in shape.cells() {
        canvas.put(left + 2 * x as u16, top + (shape.height() - 1 - y) as u16, glyph, style);
    }
}

/// A few words across the middle of a board.
pub(super) fn draw_banner(
    canvas: &mut Canvas<'_>,
    (left, line): (u16, u16),
    size: Size,
    text: &str,
) {
    let text = format!(" {text} ");
    let x = (left + board_width(size) / 2).saturating_sub(width_of(&text) / 2);
    canvas.put(x, line, &text, BOLD.reversed());
}
