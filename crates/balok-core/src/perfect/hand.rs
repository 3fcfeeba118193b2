//! The pieces that are still to be played, without the board.

use crate::{Piece, Position};

/// A queue and a hold. It is far cheaper to copy than a [`Position`].
#[derive(Clone, Copy)]
pub(super) struct Hand<'a> {
    queue: &'a [Piece],
    hold: Option<Piece>,
    may_hold: bool,
    has_hold: bool,
}

impl<'a> Hand<'a> {
    pub(super) fn of(position: &'a Position) -> Self {
        Self {
            queue: position.queue(),
            hold: position.hold(),
            may_hold: position.may_hold(),
            has_hold: position.rules().has_hold(),
        }
    }

    /// What is left once a piece is played, if it is at hand.
    #[inline]
    pub(super) fn without(self, piece: Piece) -> Option<Self> {
        let (queue, hold) = match (self.queue, self.hold) {
            ([own, rest @ ..], hold) if *own == piece => (rest, hold),
            _ if !self.may_hold => return None,
            ([own, rest @ ..], Some(held)) if held == piece => (rest, Some(*own)),
            ([own, next, rest @ ..], None) if *next == piece => (rest, Some(*own)),
            ([], Some(held)) if held == piece => (self.queue, None),
            _ => return None,
        };
        Some(Self { queue, hold, may_hold: self.has_hold, ..self })
    }

    /// The pieces that so many moves can draw on. A hold adds one, which is left over.
    pub(super) fn stock(self, moves: usize) -> Stock {
        let pieces = self.hold.iter().chain(self.queue).take(moves + usize::from(self.has_hold));
        Stock(pieces.map(|&piece| Stock::one(piece)).sum())
    }
}

/// How many there are of each piece, in a byte each.
#[derive(Clone, Copy)]
pub(super) struct Stock(pub(super) u64);

impl Stock {
    fn one(piece: Piece) -> u64 {
        1 << (8 * piece as u32)
    }

    #[inline]
    pub(super) fn count(self, piece: Piece) -> u32 {
        u32::from((self.0 >> (8 * piece as u32)) as u8)
    }

    #[inline]
    pub(super) fn without(self, piece: Piece) -> Self {
        Self(self.0 - Self::one(piece))
    }
}
