//! A vector that holds the same column of many boards.

use fearless_simd::prelude::*;

use crate::fast::formulas::Row;

/// Room for one such vector, whatever its lanes are.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Slot(pub(super) [u8; 64]);

/// A width of lane. A sheet is taken in parts, each of as many lanes as a vector has.
pub(super) trait Boards<S: Simd> {
    type Column: SimdInt<S, ByteVector = S::u8s>;
    const ROWS: usize;

    /// The low bits of a number, in every lane.
    fn all(simd: S, bits: u64) -> Self::Column;
    /// The lanes of a row from `first` on.
    fn read(simd: S, row: &Row<i16>, first: usize) -> Self::Column;
    fn write(lanes: Self::Column, row: &mut Row<i16>, first: usize);

    #[inline(always)]
    fn take(simd: S, slot: &Slot) -> Self::Column {
        S::u8s::from_slice(simd, &slot.0[..S::u8s::LEN]).bitcast()
    }

    #[inline(always)]
    fn put(column: Self::Column, slot: &mut Slot) {
        column.to_bytes().store_slice(&mut slot.0[..S::u8s::LEN]);
    }
}

/// Lanes of 16 bits are twice as fast, and serve while the stack is low.
pub(super) struct Short;
pub(super) struct Tall;

/// The same range, in a form that shows the compiler that it lies within a row.
#[inline(always)]
fn part(first: usize, lanes: usize) -> std::ops::Range<usize> {
    let first = first & (crate::fast::formulas::LANES - lanes);
    first..first + lanes
}

impl<S: Simd> Boards<S> for Short {
    type Column = S::u16s;
    const ROWS: usize = 16;

    #[inline(always)]
    fn all(simd: S, bits: u64) -> S::u16s {
        S::u16s::splat(simd, bits as u16)
    }

    #[inline(always)]
    fn read(simd: S, row: &Row<i16>, first: usize) -> S::u16s {
        S::i16s::from_slice(simd, &row.0[part(first, S::i16s::LEN)]).bitcast()
    }

    #[inline(always)]
    fn write(lanes: S::u16s, row: &mut Row<i16>, first: usize) {
        lanes.bitcast::<S::i16s>().store_slice(&mut row.0[part(first, S::i16s::LEN)]);
    }
}

impl<S: Simd> Boards<S> for Tall {
    type Column = S::u32s;
    const ROWS: usize = 32;

    #[inline(always)]
    fn all(simd: S, bits: u64) -> S::u32s {
        S::u32s::splat(simd, bits as u32)
    }

    #[inline(always)]
    fn read(simd: S, row: &Row<i16>, first: usize) -> S::u32s {
        let (low, high) = <Short as Boards<S>>::read(simd, row, first).widen();
        if first & S::u32s::LEN == 0 { low } else { high }
    }

    #[inline(always)]
    fn write(lanes: S::u32s, row: &mut Row<i16>, first: usize) {
        let twice = lanes.narrow(lanes).bitcast::<S::i16s>();
        row.0[part(first, S::u32s::LEN)].copy_from_slice(&twice.as_slice()[..S::u32s::LEN]);
    }
}
