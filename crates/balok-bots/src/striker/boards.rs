//! Many boards side by side: a vector is one column, and each lane another board.

use balok_core::{Landing, Piece, Placement, Rotation, Spin};
use fearless_simd::prelude::*;

use super::state::{Columns, WIDTH};

/// A number, or the bits of one column, for each board.
pub(super) type Lanes<S> = <S as Simd>::u32s;

pub(super) type Boards<S> = [Lanes<S>; WIDTH];

/// No vector has more.
pub(super) const MOST_LANES: usize = 16;

/// A landing in one word, so that a vector can hold one in each lane. From the lowest bit up it has
/// four bits for each of the shape's columns, the row, the column, the rotation and the spin.
pub(super) mod code {
    use super::{Landing, Piece, Placement, Rotation, Spin};

    pub(in crate::striker) const ROW: u32 = 16;
    pub(in crate::striker) const COLUMN: u32 = 21;
    const ROTATION: u32 = 25;
    const SPIN: u32 = 27;

    /// Of a piece in the corner.
    pub(in crate::striker) fn of_shape(piece: Piece, rotation: Rotation) -> u32 {
        let columns = piece.shape(rotation).columns().iter();
        let cells = columns.rfold(0, |cells, &column| cells << 4 | u32::from(column));
        cells | (rotation.turns() as u32) << ROTATION
    }

    #[inline(always)]
    pub(in crate::striker) fn of_spin(spin: Spin) -> u32 {
        (spin as u32) << SPIN
    }

    #[inline(always)]
    pub(in crate::striker) fn has_spin(code: u32) -> bool {
        code >> SPIN != 0
    }

    #[inline(always)]
    pub(in crate::striker) fn landing(piece: Piece, code: u32) -> Landing {
        let part = |shift: u32, bits: u32| (code >> shift & ((1 << bits) - 1)) as usize;
        let rotation = Rotation::new(part(ROTATION, 2));
        let placement = Placement::new(piece, rotation, part(COLUMN, 4), part(ROW, 5));
        Landing { placement, spin: [Spin::None, Spin::Mini, Spin::Full][part(SPIN, 2).min(2)] }
    }
}

#[inline(always)]
pub(super) fn all<S: Simd>(simd: S, number: u32) -> Lanes<S> {
    Lanes::<S>::splat(simd, number)
}

/// All ones in the lanes that have any bit set.
#[inline(always)]
pub(super) fn where_any<S: Simd>(bits: Lanes<S>) -> Lanes<S> {
    !bits.simd_eq(0).to_vector().bitcast::<Lanes<S>>()
}

/// The same board in every lane.
#[inline(always)]
pub(super) fn copies<S: Simd>(simd: S, columns: &Columns) -> Boards<S> {
    let mut boards = [all(simd, 0); WIDTH];
    for (lanes, &column) in boards.iter_mut().zip(columns) {
        *lanes = all(simd, column);
    }
    boards
}

/// A board with each lane's piece added, and the columns in which that lies on nothing.
#[inline(always)]
pub(super) fn stamped<S: Simd>(columns: &Columns, codes: Lanes<S>) -> (Boards<S>, Lanes<S>) {
    let simd = codes.token();
    let (shape, y, left) =
        (codes & 0xffff, codes >> code::ROW & 31, (codes >> code::COLUMN & 15) << 2);
    let (mut boards, mut roofs) = (copies(simd, columns), all(simd, 0));
    for (x, column) in (0..).zip(&mut boards) {
        // To the left of the piece the difference wraps round, so on both sides all is shifted out.
        let cells = (shape >> (all(simd, 4 * x) - left).min(16) & 15) << y;
        *column |= cells;
        roofs += (cells >> 1 & !*column).min(1);
    }
    (boards, roofs)
}

#[inline(always)]
pub(super) fn full_rows<S: Simd>(boards: &Boards<S>) -> Lanes<S> {
    let mut full = boards[0];
    for &column in &boards[1..] {
        full &= column;
    }
    full
}

/// Takes out each lane's lowest full row, until no lane has one.
#[inline(always)]
pub(super) fn remove_rows<S: Simd>(boards: &mut Boards<S>, mut full: Lanes<S>) {
    while !full.simd_eq(0).all_true() {
        let below = !full & (full - 1);
        for column in &mut *boards {
            *column = *column & below | *column >> 1 & !below;
        }
        full = (full & (full - 1)) >> 1;
    }
}
