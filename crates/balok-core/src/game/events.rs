//! What goes into a game, and what comes out.

use crate::rules::Packets;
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
    /// Under rules with a [half turn](crate::Rules::has_half_turn), turn 180°.
    HalfTurn,
}

impl Input {
    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        ["left", "right", "down", "turn", "drop", "turn_back", "hold", "sink", "half_turn"]
            [self as usize]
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
    /// rules, with all four. TETR.IO's rules allow that.
    pub topped_out: bool,
    /// Its spin and chains.
    pub clear: Clear,
    /// The rows of garbage that it earned.
    pub attack: u32,
    /// The rows that go to the other player, once those on their way here are cancelled.
    pub sent: u32,
    /// The rows of garbage that it cleared.
    pub dug: u32,
    /// The rows of garbage that rose after it.
    pub risen: u32,
    /// The rows that were on their way as it came to rest.
    pub(crate) incoming: u32,
    pub(crate) packets: Packets,
}

impl Lock {
    pub(crate) fn new(placement: Placement, clear: Clear, packets: Packets) -> Self {
        let sent = packets.iter().sum();
        Self {
            placement,
            lines: clear.lines,
            topped_out: false,
            clear,
            attack: sent,
            sent,
            dug: 0,
            risen: 0,
            incoming: 0,
            packets,
        }
    }

    /// The rows that it [sends](Self::sent), attack by attack. A surge is three attacks, and each
    /// gets a hole of its own when it is [received](crate::Game::receive).
    pub fn attacks(&self) -> impl Iterator<Item = u32> + use<> {
        self.packets.into_iter().filter(|&rows| rows > 0)
    }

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
