//! One column a lane: a bit for each row, from the floor up.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u16x16, u32x16, u64x2};

/// Sixteen columns. Lanes of 16 bits are twice as fast, and serve while the stack is low.
pub(super) trait Columns<S: Simd>: SimdInt<S> {
    const ROWS: usize;

    /// The low bits of a mask, as one lane.
    fn lane(mask: u64) -> Self::Element;

    fn mask(lane: Self::Element) -> u64;

    fn from_short(columns: u16x16<S>) -> Self;

    /// The number of set bits in each column.
    fn counts(self) -> u16x16<S>;

    /// The rows that have a bit set in any column.
    fn any_column(self) -> u64;

    /// Looks up a byte for each row number, in a table with one for each row.
    fn by_row(table: u8x32<S>, rows: u8x32<S>) -> u8x32<S>;

    /// Every cell at or below the highest set one.
    #[inline(always)]
    fn filled_down(self) -> Self {
        let mut columns = self | self >> 1;
        columns |= columns >> 2;
        columns |= columns >> 4;
        columns |= columns >> 8;
        if Self::ROWS > 16 {
            columns |= columns >> 16;
        }
        columns
    }

    /// The unbroken run of set bits that starts at the floor.
    #[inline(always)]
    fn run_from_floor(self) -> Self {
        self & !(self + Self::lane(1))
    }

    /// Each column's neighbour on the left, where the wall is filled.
    #[inline(always)]
    fn left(self) -> Self {
        Self::splat(self.token(), Self::lane(u64::MAX)).slide::<15>(self)
    }

    #[inline(always)]
    fn right(self) -> Self {
        self.slide::<1>(Self::splat(self.token(), Self::lane(u64::MAX)))
    }
}

impl<S: Simd> Columns<S> for u16x16<S> {
    const ROWS: usize = 16;

    #[inline(always)]
    fn lane(mask: u64) -> u16 {
        mask as u16
    }

    #[inline(always)]
    fn mask(lane: u16) -> u64 {
        lane.into()
    }

    #[inline(always)]
    fn from_short(columns: u16x16<S>) -> Self {
        columns
    }

    #[inline(always)]
    fn counts(self) -> u16x16<S> {
        self.count_ones()
    }

    #[inline(always)]
    fn any_column(self) -> u64 {
        let (low, high) = self.split();
        let pair = fold_to_32_bits((low | high).bitcast());
        (pair | pair >> 16) & 0xffff
    }

    #[inline(always)]
    fn by_row(table: u8x32<S>, rows: u8x32<S>) -> u8x32<S> {
        look_up(u8x32::block_splat(table.split().0), rows)
    }
}

impl<S: Simd> Columns<S> for u32x16<S> {
    const ROWS: usize = 32;

    #[inline(always)]
    fn lane(mask: u64) -> u32 {
        mask as u32
    }

    #[inline(always)]
    fn mask(lane: u32) -> u64 {
        lane.into()
    }

    #[inline(always)]
    fn from_short(columns: u16x16<S>) -> Self {
        let (low, high) = columns.widen();
        low.combine(high)
    }

    #[inline(always)]
    fn counts(self) -> u16x16<S> {
        let (low, high) = self.count_ones().split();
        low.relaxed_narrow(high)
    }

    #[inline(always)]
    fn any_column(self) -> u64 {
        let (low, high) = self.split();
        let (low, high) = (low | high).split();
        fold_to_32_bits((low | high).bitcast())
    }

    #[inline(always)]
    fn by_row(table: u8x32<S>, rows: u8x32<S>) -> u8x32<S> {
        table.swizzle_dyn(rows)
    }
}

#[inline(always)]
fn fold_to_32_bits<S: Simd>(words: u64x2<S>) -> u64 {
    let word = words[0] | words[1];
    (word | word >> 32) & 0xffff_ffff
}

/// Looks up each lane's index, 0 to 15, in a table that stands in both halves of the vector.
#[inline(always)]
pub(super) fn look_up<S: Simd>(table: u8x32<S>, indices: u8x32<S>) -> u8x32<S> {
    table.swizzle_dyn_within_blocks(indices)
}

/// Sixteen bytes as a table for [`look_up`].
#[inline(always)]
pub(super) fn table<S: Simd>(simd: S, bytes: &[u8; 16]) -> u8x32<S> {
    u8x32::block_splat(u8x16::load_array_ref(simd, bytes))
}

/// A number below 256 for each column, as a table for [`look_up`].
#[inline(always)]
pub(super) fn column_table<S: Simd>(values: u16x16<S>) -> u8x32<S> {
    values.relaxed_narrow(values)
}

/// The lanes' own numbers.
#[inline(always)]
pub(super) fn count_up<S: Simd>(simd: S) -> u8x32<S> {
    const NUMBERS: [u8; 32] = {
        let (mut numbers, mut lane) = ([0; 32], 0);
        while lane < 32 {
            numbers[lane] = lane as u8;
            lane += 1;
        }
        numbers
    };
    u8x32::load_array(simd, NUMBERS)
}

/// A comparison's result as bytes: all ones where it holds, which is -1 in a sum.
#[inline(always)]
pub(super) fn ones_where<S: Simd>(mask: fearless_simd::mask8x32<S>) -> u8x32<S> {
    mask.to_vector().bitcast()
}
