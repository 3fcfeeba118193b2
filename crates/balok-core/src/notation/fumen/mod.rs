//! Fumen, the notation in which players share boards and moves.
//!
//! `paste` finds the data in what was pasted, and `digits` turns it into numbers. Each page is a
//! change to the `field`, an `action` and perhaps a `comment`, which may hold a `quiz`.

mod action;
mod comment;
mod digits;
mod field;
mod paste;
mod quiz;
mod read;
mod write;

pub use paste::is_fumen;
pub(super) use read::first_board;
pub use read::read_fumen;
pub use write::{FumenError, write_fumen};

use crate::{Board, Piece, Placement};

const WIDTH: usize = 10;
/// The rows above the garbage row.
const HEIGHT: usize = 23;
/// Three characters can repeat a page with a long comment, so length alone is no bound on memory.
const MOST_PAGES: usize = 10_000;

/// One page of a fumen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// The board before the page's piece locks, without its full rows. As read, it is 10 wide,
    /// and 20 high or as high as the stack and the piece need: up to 23 and 24.
    pub board: Board,
    /// The page's piece, moved down with the rows above any full ones, or `None` if it has a cell
    /// in a full row. A fumen may show a piece that floats or overlaps the stack.
    pub placement: Option<Placement>,
    /// The comment. Of a quiz, `#Q=[H](C)NEXT;comment`, it is only what follows the pieces.
    pub comment: String,
    /// The quiz's held piece, as it stands on this page.
    pub hold: Option<Piece>,
    /// The quiz's pieces to come, the current one first. It is empty without a quiz.
    pub queue: Vec<Piece>,
    /// How many full rows were removed from `board`. Writing ignores it.
    pub full_rows: usize,
}

impl Page {
    /// A page that shows a board and nothing else.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            placement: None,
            comment: String::new(),
            hold: None,
            queue: Vec::new(),
            full_rows: 0,
        }
    }
}
