//! One column a lane: a bit for each row, from the floor up.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u16x16, u32x16, u64x2};

use crate::fast::bits::{filled_down, look_up};

/// Sixteen columns. Lanes of 16 bits are twice as fast, and serve while the stack is low.
pub(crate) trait Columns<S: Simd>: SimdInt<S> {
    const ROWS: usize;

    /// The low bits of a mask, as one lane.
    fn lane(mask: u64) -> Self::Element;

    fn mask(lane: Self::Element) -> u64;

    fn from_short(columns: u16x16<S>) -> Self;

    /// Small numbers, in lanes of 16 bits.
    fn to_short(self) -> u16x16<S>;

    /// The number of set bits in each column.
    #[inline(always)]
    fn counts(self) -> u16x16<S> {
        self.count_ones().to_short()
    }

    /// The rows that have a bit set in any column.
    fn any_column(self) -> u64;

    /// Looks up a byte for each row number, in a table with one for each row.
    fn by_row(table: u8x32<S>, rows: S::u8s) -> S::u8s;

    /// Every cell at or below the highest set one.
    #[inline(always)]
    fn filled_down(self) -> Self {
        filled_down(self, Self::ROWS)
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
    fn to_short(self) -> u16x16<S> {
        self
    }

    #[inline(always)]
    fn any_column(self) -> u64 {
        let (low, high) = self.split();
        let pair = fold_to_32_bits((low | high).bitcast());
        (pair | pair >> 16) & 0xffff
    }

    #[inline(always)]
    fn by_row(table: u8x32<S>, rows: S::u8s) -> S::u8s {
        look_up(table.split().0, rows)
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
    fn to_short(self) -> u16x16<S> {
        let (low, high) = self.split();
        low.relaxed_narrow(high)
    }

    #[inline(always)]
    fn any_column(self) -> u64 {
        let (low, high) = self.split();
        let (low, high) = (low | high).split();
        fold_to_32_bits((low | high).bitcast())
    }

    #[inline(always)]
    fn by_row(table: u8x32<S>, rows: S::u8s) -> S::u8s {
        // The widest vectors can look anything up in one step, and the others only 16 entries.
        if S::u8s::LEN == 64 {
            return S::u8s::from_slice(rows.token(), table.combine(table).as_slice())
                .swizzle_dyn(rows);
        }
        let ((low, high), within) = (table.split(), rows & 15);
        (rows & 16).simd_eq(0).select(look_up(low, within), look_up(high, within))
    }
}

#[inline(always)]
fn fold_to_32_bits<S: Simd>(words: u64x2<S>) -> u64 {
    let word = words[0] | words[1];
    (word | word >> 32) & 0xffff_ffff
}

/// A number below 256 for each column, as a table for [`look_up`].
#[inline(always)]
pub(super) fn column_table<S: Simd>(values: u16x16<S>) -> u8x16<S> {
    let (low, high) = values.split();
    low.relaxed_narrow(high)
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
