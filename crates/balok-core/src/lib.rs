//! The board, the pieces and the rules of Balok.
//!
//! Drop a piece and complete a row:
//!
//! ```
//! use balok_core::{Board, Piece, Rotation, Size};
//!
//! let mut board = Board::empty(Size::new(4, 6)?);
//! let flat = board.drop_piece(Piece::I, Rotation::SPAWN, 0).expect("the I fits");
//! assert_eq!(board.play(flat)?, 1);
//! assert_eq!(board.stack_height(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Read a board as a person typed it, and list where a piece can go:
//!
//! ```
//! use balok_core::{Piece, read_board};
//!
//! let board = read_board("x o o o x\nx x o x x", None)?.board;
//! assert_eq!(board.placements(Piece::T).count(), 14);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Coordinates
//! People see a [`Cell`] as `[row, column]`, with row 0 on top. The engine counts `x` from the
//! left wall and `y` up from the floor, so that a stack keeps its numbers on a taller board.

mod board;
mod clear;
mod dealing;
mod falling;
mod finesse;
pub mod formats;
mod game;
mod garbage;
mod lehmer;
mod message;
mod notation;
mod perfect;
mod piece;
mod placement;
mod position;
mod printable;
mod randomizer;
mod reach;
mod replay;
mod rules;
mod size;
mod srs;
mod tetrio;
mod transition;
mod untimed;

pub use board::{Board, PlayError};
pub use clear::{Clear, Landing, Spin, Streak};
pub use dealing::Dealing;
pub use finesse::Press;
pub use game::{Game, Input, Lock, Tile};
pub use message::Message;
pub use notation::{BoardNote, ReadBoard, TextError, decode_text, read_board, read_pieces};
pub use notation::{FumenError, Page, is_fumen, read_fumen, write_fumen};
pub use perfect::PerfectClear;
pub use piece::{ParsePieceError, Piece, Rotation, Shape};
pub use placement::{Cell, Placement};
pub use position::Position;
pub use printable::printable;
pub use randomizer::Randomizer;
pub use reach::{Spins, perft, perft_under};
pub use replay::{Move, Replay, ReplayError, Rerun};
pub use rules::{Mode, ParseRulesError, Rules, RulesError, SpeedError};
pub use size::{Size, SizeError};
pub use tetrio::{TetrioFile, TetrioGame, TetrioTotals};
pub use untimed::UntimedGame;

/// The move generator on bare columns, for a search that cannot afford a [`Position`] at each step.
pub mod bitboards {
    pub use crate::finesse::presses_on_open_board;
    pub use crate::reach::{Lane, Source, clear_rows, flood, map_width, set_bits, with_piece};
    pub use crate::rules::Turning;
}
