//! What goes into a game, and what comes out.

use crate::{Clear, Landing, Piece, Placement};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// Shift one column left.
    Left,
    /// Shift one column right.
    Right,
    /// Fall one row now.
    Down,
    /// Turn 90° clockwise.
    Turn,
    /// Fall all the way, and lock.
    Drop,
    /// Under modern rules, turn 90° anticlockwise.
    TurnBack,
    /// Under modern rules, swap the piece with the held one, once for each piece.
    Hold,
    /// Under modern rules, fall all the way without locking, as by keeping `Down` pressed.
    Sink,
}

impl Input {
    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        ["left", "right", "down", "turn", "drop", "turn_back", "hold", "sink"][self as usize]
    }
}

/// A piece that came to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// Where it rests.
    pub placement: Placement,
    /// The rows that it completed.
    pub lines: usize,
    /// Whether it rests too high, which ends the game: with a cell above row 0 or, under modern
    /// rules, with all four.
    pub topped_out: bool,
    /// Its spin and chains.
    pub clear: Clear,
    /// The rows that go to the other player, once those on their way here are cancelled.
    pub sent: u32,
}

impl Lock {
    /// The move that it was.
    pub fn landing(&self) -> Landing {
        Landing { placement: self.placement, spin: self.clear.spin }
    }
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    #[default]
    Empty,
    /// A cell of a piece that was played.
    Piece(Piece),
    /// A cell that the board started with, or one of garbage.
    Plain,
}
