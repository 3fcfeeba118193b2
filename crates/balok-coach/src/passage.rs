//! A report as a list of parts, which a terminal, a page or a notebook each draws in its own way.

use balok_core::{Board, Placement};

/// One part of a report. Its words are in the reader's language already.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// What the parts that follow are about.
    Heading(String),
    /// Some sentences.
    Text(String),
    /// Lines that must stay just as they are, such as a program's input.
    Verbatim(String),
    /// `<` or `>` for the side that each column keeps to, and the rows. The first has the headings.
    Table(&'static str, Vec<Vec<String>>),
    /// Boards of one size, side by side.
    Boards(Vec<Panel>),
}

/// A board in a report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    /// A few words above it.
    pub caption: String,
    /// The stack.
    pub board: Board,
    /// A piece on it.
    pub placement: Option<Placement>,
    /// A question beneath it, in a picture. The board is then ruled, to be drawn on.
    pub note: String,
}

impl Panel {
    /// One with no note.
    pub fn new(caption: String, board: &Board, placement: Option<Placement>) -> Self {
        Self { caption, board: *board, placement, note: String::new() }
    }

    /// How many rows of some boards to draw. Above a stack with no piece there is room to sketch one.
    pub fn rows_to_show(panels: &[Self]) -> usize {
        let rows = |Self { board, placement, .. }: &Self| {
            let top = placement.map_or(board.stack_height() + 3, |it| it.y() + it.shape().height());
            (top.max(board.stack_height()) + 1).min(board.size().height())
        };
        panels.iter().map(rows).fold(4, usize::max)
    }
}
