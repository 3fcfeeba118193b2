//! The boards of a report.

use super::board::Scene;
use super::grid::{Card, Grid, Scale};
use super::sheet::Sheet;
use crate::Panel;

impl Panel {
    /// Some boards of one size as an SVG file.
    ///
    /// # Panics
    /// If there is none.
    pub fn svg(panels: &[Self]) -> String {
        let size = panels[0].board.size();
        let rows = Self::rows_to_show(panels);
        let card = |it: &Self| Card {
            note: it.note.clone(),
            ..Card::new(
                it.caption.clone(),
                if it.note.is_empty() {
                    Scene::Cells(it.board, it.placement)
                } else {
                    Scene::Ruled(it.board)
                },
            )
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
