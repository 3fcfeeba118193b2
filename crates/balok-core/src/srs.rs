//! The Super Rotation System: where a turned piece is tried.

use crate::{Piece, Rotation};

/// A shift as `(x, y)`, with `y` up.
pub(crate) type Shift = (isize, isize);

/// The shifts of a clockwise turn from each rotation, for a piece that turns inside its square.
const KICKS: [[Shift; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

const KICKS_OF_I: [[Shift; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// No shift of [`kicks`] goes further than this, in any direction.
pub(crate) const LONGEST_KICK: usize = 3;

/// A T that turns by this kick has made a full spin, whichever three corners are solid.
pub(crate) const LAST_KICK: usize = 4;

/// The corners of a T's square, clockwise. In rotation `r` it points between corners `r` and `r + 1`.
pub(crate) const CORNERS: [Shift; 4] = [(0, 2), (2, 2), (2, 0), (0, 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Clockwise,
    Back,
}

impl Direction {
    pub(crate) const BOTH: [Self; 2] = [Self::Clockwise, Self::Back];

    #[inline]
    pub(crate) const fn applied_to(self, rotation: Rotation) -> Rotation {
        Rotation::new(rotation.turns() + if matches!(self, Self::Clockwise) { 1 } else { 3 })
    }
}

/// Where a shape's bottom left corner is in the square that the piece turns in.
#[inline]
pub(crate) const fn corner(piece: Piece, rotation: Rotation) -> Shift {
    let corners = match piece {
        Piece::O => [(0, 0); 4],
        Piece::I => [(0, 2), (2, 0), (0, 1), (1, 0)],
        _ => [(0, 1), (1, 0), (0, 0), (0, 0)],
    };
    corners[rotation.turns()]
}

/// How the shape's bottom left corner moves in each of the five tries of a turn. An O has no turn.
#[inline]
pub(crate) fn kicks(piece: Piece, from: Rotation, direction: Direction) -> &'static [Shift; 5] {
    static TABLES: [[[[Shift; 5]; 2]; 4]; 2] =
        [table(Piece::T, KICKS), table(Piece::I, KICKS_OF_I)];
    &TABLES[usize::from(piece == Piece::I)][from.turns()][direction as usize]
}

const fn table(piece: Piece, clockwise: [[Shift; 5]; 4]) -> [[[Shift; 5]; 2]; 4] {
    let mut table = [[[(0, 0); 5]; 2]; 4];
    let mut entry = 0;
    while entry < 20 {
        let (from, kick) = (entry / 5, entry % 5);
        let (before, after) =
            (corner(piece, Rotation::new(from)), corner(piece, Rotation::new(from + 1)));
        let (x, y) = clockwise[from][kick];
        let (x, y) = (x + after.0 - before.0, y + after.1 - before.1);
        table[from][Direction::Clockwise as usize][kick] = (x, y);
        // Turning back tries the same shifts in reverse.
        table[(from + 1) % 4][Direction::Back as usize][kick] = (-x, -y);
        entry += 1;
    }
    table
}
