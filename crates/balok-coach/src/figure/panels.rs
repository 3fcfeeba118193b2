//! The boards of a report.

use super::board::Scene;
use super::grid::{Card, Grid, Scale};
use super::sheet::Sheet;
use crate::Panel;

impl Panel {
    /// Some boards of one size as an SVG file. Above each stack there is room to sketch a piece.
    ///
    /// # Panics
    /// If there is none.
    pub fn svg(panels: &[Self]) -> String {
        let size = panels[0].board.size();
        let top = |it: &Self| {
            let piece = it.placement.map(|it| it.y() + it.shape().height() + 1);
            piece.map_or(it.board.stack_height() + 4, |top| top.max(it.board.stack_height() + 1))
        };
        let rows = panels.iter().map(top).fold(4, usize::max).min(size.height());
        let card = |it: &Self| Card {
            note: it.note.clone(),
            ..Card::new(it.caption.clone(), Scene::Cells(it.board, it.placement))
        };
        let scale = match panels.len() {
            ..=2 => Scale::LARGE,
            3..=5 => Scale::MEDIUM,
            _ => Scale::SMALL,
        };
        let mut sheet = Sheet::new();
        Grid::new(Vec::new(), panels.iter().map(card).collect(), (size, 0..rows), scale)
            .draw(&mut sheet);
        sheet.finish(&panels.iter().map(|it| &*it.caption).collect::<Vec<_>>().join("; "))
    }
}
