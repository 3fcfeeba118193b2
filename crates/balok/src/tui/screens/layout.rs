//! The layout that playing and watching share: a board, a panel beside it, and keys beneath.

use balok_core::{Rules, Size};
use ratatui::layout::Rect;

use crate::tui::board_view::{self, BoardView, ENTRY_ROWS, Lens, MARGIN, board_width};
use crate::tui::canvas::Canvas;

const PANEL_WIDTH: u16 = 43;
const PANEL_HEIGHT: u16 = 23;

pub(super) struct Layout {
    size: Size,
    /// The left wall's column, and the first line of the entry rows.
    corner: (u16, u16),
    entry_rows: u16,
    pub(super) panel: Rect,
    /// The line for the keys.
    pub(super) bottom: u16,
}

impl Layout {
    /// The columns and rows for a board with its panel.
    pub(super) fn needs(size: Size) -> (u16, u16) {
        let rows = (size.height() as u16 + ENTRY_ROWS.start + 1).max(PANEL_HEIGHT) + 1;
        (MARGIN + board_width(size) + 2 + PANEL_WIDTH, rows)
    }

    pub(super) fn centred(canvas: &Canvas<'_>, rules: Rules) -> Self {
        let width = Self::needs(rules.size()).0;
        Self::at(canvas, rules, canvas.centred(width, 1).x + MARGIN)
    }

    pub(super) fn at(canvas: &Canvas<'_>, rules: Rules, left: u16) -> Self {
        let size = rules.size();
        let (least, height) = (Self::needs(size).1, size.height() as u16);
        let area = canvas.centred(1, least.max(height + ENTRY_ROWS.end + 1));
        // A new piece is two rows high. Where it enters high up, a low window gives it the floor's line.
        let new_piece = (rules.entry_rows().start() + 2) as u16 - height;
        let entry_rows = (area.height - height - 2).min(ENTRY_ROWS.end - 1).max(new_piece);
        let panel = Rect::new(left + board_width(size) + 2, area.y, PANEL_WIDTH, area.height - 1);
        Self { size, corner: (left, area.y), entry_rows, panel, bottom: area.bottom() - 1 }
    }

    /// The left wall's column.
    pub(super) fn left(&self) -> u16 {
        self.corner.0
    }

    /// The line of the board's top row.
    pub(super) fn top(&self) -> u16 {
        self.corner.1 + self.entry_rows
    }

    pub(super) fn draw_board(&self, canvas: &mut Canvas<'_>, view: &BoardView, lens: Lens) {
        let rows = 0..self.size.height() + usize::from(self.entry_rows);
        if self.top() + (self.size.height() as u16) < self.bottom {
            return view.draw(canvas, self.corner, rows, lens);
        }
        view.draw_without_floor(canvas, self.corner, rows, lens);
    }

    pub(super) fn draw_banner(&self, canvas: &mut Canvas<'_>, text: &str) {
        let line = self.corner.1 + self.entry_rows + self.size.height() as u16 / 3;
        // On a narrow board the words would hide the game, so they go above it.
        let line = if text.len() + 2 > 2 * self.size.width() { self.corner.1 } else { line };
        board_view::draw_banner(canvas, (self.corner.0, line), self.size, text);
    }
}
