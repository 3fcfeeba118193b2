//! The parts of a report, as the page draws them.

use balok_coach::{Panel, Part};
use serde::Serialize;
use tsify::Tsify;

use crate::scene::{Shown, full_rows};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PartView {
    Heading(String),
    Text(String),
    Table(Vec<Vec<String>>),
    Boards(Vec<PanelView>),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PanelView {
    caption: String,
    width: usize,
    /// The rows to show, which is the same for boards that stand side by side.
    height: usize,
    /// The stack, top first.
    rows: Vec<String>,
    #[tsify(type = "Shown | null")]
    shown: Option<Shown>,
    full_rows: Vec<usize>,
}

impl From<Part> for PartView {
    fn from(part: Part) -> Self {
        match part {
            Part::Heading(text) => Self::Heading(text),
            Part::Text(text) | Part::Verbatim(text) => Self::Text(text),
            Part::Table(_, rows) => Self::Table(rows),
            Part::Boards(panels) => {
                let height = Panel::rows_to_show(&panels);
                let view = |Panel { caption, board, placement, .. }| PanelView {
                    caption,
                    width: board.size().width(),
                    height,
                    rows: board.stack_rows(),
                    shown: placement.map(Shown::of),
                    full_rows: placement.map(|it| full_rows(&board, it)).unwrap_or_default(),
                };
                Self::Boards(panels.into_iter().map(view).collect())
            }
        }
    }
}
