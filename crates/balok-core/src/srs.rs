//! The Super Rotation System, and TETR.IO's SRS+: where a turned piece is tried.

use crate::rules::RotationSystem;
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

/// In SRS+ the I tries the same shifts, in an order that treats left and right alike.
const KICKS_OF_I_PLUS: [[Shift; 5]; 4] = [
    [(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// The shifts of a half turn from each rotation.
const HALF_KICKS: [[Shift; 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

/// The I tries only so many of those.
const HALF_KICKS_OF_I: usize = 2;

/// No shift of [`kicks`] or [`half_kicks`] goes further than this, in any direction.
pub(crate) const LONGEST_KICK: usize = 3;

/// A T that turns by this kick can make a full spin, whichever three corners are solid.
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
pub(crate) fn kicks(
    system: RotationSystem,
    piece: Piece,
    from: Rotation,
    direction: Direction,
) -> &'static [Shift; 5] {
    static TABLES: [Table; 3] =
        [reversible(Piece::T, KICKS), reversible(Piece::I, KICKS_OF_I), mirrored(KICKS_OF_I_PLUS)];
    let table = match (piece, system) {
        (Piece::I, RotationSystem::SuperPlus) => 2,
        (Piece::I, _) => 1,
        _ => 0,
    };
    &TABLES[table][from.turns()][direction as usize]
}

/// The same for a half turn.
#[inline]
pub(crate) fn half_kicks(piece: Piece, from: Rotation) -> &'static [Shift] {
    static TABLES: [[[Shift; 6]; 4]; 2] = [half_table(Piece::T), half_table(Piece::I)];
    match piece {
        Piece::I => &TABLES[1][from.turns()][..HALF_KICKS_OF_I],
        _ => &TABLES[0][from.turns()],
    }
}

/// By the rotation that a turn starts from, its direction, and the try.
type Table = [[[Shift; 5]; 2]; 4];

/// A shift of the square as one of the shape's corner.
const fn of_corner(piece: Piece, from: usize, to: usize, (x, y): Shift) -> Shift {
    let (before, after) = (corner(piece, Rotation::new(from)), corner(piece, Rotation::new(to)));
    (x + after.0 - before.0, y + after.1 - before.1)
}

/// Turning back tries the shifts that would undo those of the clockwise turn.
const fn reversible(piece: Piece, clockwise: [[Shift; 5]; 4]) -> Table {
    let mut table = [[[(0, 0); 5]; 2]; 4];
    let mut entry = 0;
    while entry < 20 {
        let (from, kick) = (entry / 5, entry % 5);
        let (x, y) = of_corner(piece, from, from + 1, clockwise[from][kick]);
        table[from][Direction::Clockwise as usize][kick] = (x, y);
        table[(from + 1) % 4][Direction::Back as usize][kick] = (-x, -y);
        entry += 1;
    }
    table
}

/// Turning back tries the shifts of the clockwise turn that it looks like in a mirror.
const fn mirrored(clockwise: [[Shift; 5]; 4]) -> Table {
    let mut table = reversible(Piece::I, clockwise);
    let mut entry = 0;
    while entry < 20 {
        let (from, kick) = (entry / 5, entry % 5);
        let (x, y) = clockwise[(4 - from) % 4][kick];
        table[from][Direction::Back as usize][kick] = of_corner(Piece::I, from, from + 3, (-x, y));
        entry += 1;
    }
    table
}

const fn half_table(piece: Piece) -> [[Shift; 6]; 4] {
    let mut table = [[(0, 0); 6]; 4];
    let mut entry = 0;
    while entry < 24 {
        let (from, kick) = (entry / 6, entry % 6);
        table[from][kick] = of_corner(piece, from, from + 2, HALF_KICKS[from][kick]);
        entry += 1;
    }
    table
}
