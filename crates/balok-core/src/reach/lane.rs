//! One column of a board as bits, or the same column of many boards side by side.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use fearless_simd::{Simd, prelude::*, u16x16, u64x4};

/// Bit `y` stands for row `y` from the floor.
pub trait Lane:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The rows that it holds.
    const ROWS: u32;

    /// Whether no bit is set.
    fn is_zero(self) -> bool;

    /// The bits above the highest one that is set.
    fn above(self) -> Self;
}

macro_rules! one_board {
    ($($bits:ty),*) => {$(
        impl Lane for $bits {
            const ROWS: u32 = Self::BITS;

            #[inline(always)]
            fn is_zero(self) -> bool {
                self == 0
            }

            #[inline(always)]
            fn above(self) -> Self {
                !Self::MAX.unbounded_shr(self.leading_zeros())
            }
        }
    )*};
}
one_board!(u32, u64);

impl<S: Simd> Lane for u16x16<S> {
    const ROWS: u32 = u16::BITS;

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.simd_eq(0).all_true()
    }

    #[inline(always)]
    fn above(self) -> Self {
        let two = self | self >> 1;
        let four = two | two >> 2;
        let eight = four | four >> 4;
        !(eight | eight >> 8)
    }
}

#[inline(always)]
pub(super) fn count_ones<S: Simd>(bits: u16x16<S>) -> u32 {
    let words: u64x4<S> = bits.bitcast();
    words[0].count_ones() + words[1].count_ones() + words[2].count_ones() + words[3].count_ones()
}
