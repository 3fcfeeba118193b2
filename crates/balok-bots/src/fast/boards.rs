//! A vector that holds the same column of many boards.

use fearless_simd::SimdIntElement;
use fearless_simd::prelude::*;

use super::row::{Part, PartOf, Row, Words};

/// Runs `$body` with `$bits` as the smallest type that has so many rows. Half the bits are twice as fast.
macro_rules! with_rows {
    ($rows:expr, $bits:ident => $body:expr) => {
        match $rows {
            ..=16 => {
                type $bits = u16;
                $body
            }
            17..=32 => {
                type $bits = u32;
                $body
            }
            _ => {
                type $bits = u64;
                $body
            }
        }
    };
}
pub(super) use with_rows;

/// [`Bits::bytes`], with its closure inlined as all vector code has to be.
macro_rules! bytes {
    ($bits:ident, $part:expr, |$columns:ident| $value:expr) => {
        $bits::bytes(
            $part,
            #[inline(always)]
            |$columns| $value,
        )
    };
}
pub(super) use bytes;

/// Room for one such vector, whatever its lanes are.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Slot(pub(super) [u8; 64]);

/// A part of a row of columns.
pub(super) type Columns<S, B> = PartOf<S, <B as Bits>::Column<S>>;

/// One column, with a bit for each row from the floor up.
pub(super) trait Bits: SimdIntElement + Default + Into<u64> + 'static {
    type Column<S: Simd>: SimdInt<S, Element = Self, ByteVector = S::u8s>;
    const ROWS: usize = 8 * size_of::<Self>();

    fn low_bits(bits: u64) -> Self;

    /// The same lanes of a row of counts.
    fn read<S: Simd>(part: Columns<S, Self>, row: &Row<i16>) -> Self::Column<S>;
    fn write<S: Simd>(part: Columns<S, Self>, counts: Self::Column<S>, row: &mut Row<i16>);

    /// A number below 256 for each lane of a part of bytes, which is two to eight parts of columns.
    fn bytes<S: Simd>(part: Part<S>, of: impl Fn(Columns<S, Self>) -> Self::Column<S>) -> S::u8s;

    #[inline(always)]
    fn all<S: Simd>(simd: S, bits: u64) -> Self::Column<S> {
        Self::Column::splat(simd, Self::low_bits(bits))
    }

    #[inline(always)]
    fn take<S: Simd>(simd: S, slot: &Slot) -> Self::Column<S> {
        S::u8s::from_slice(simd, &slot.0[..S::u8s::LEN]).bitcast()
    }

    #[inline(always)]
    fn put<S: Simd>(column: Self::Column<S>, slot: &mut Slot) {
        column.to_bytes().store_slice(&mut slot.0[..S::u8s::LEN]);
    }
}

impl Bits for u16 {
    type Column<S: Simd> = S::u16s;

    #[inline(always)]
    fn low_bits(bits: u64) -> u16 {
        bits as u16
    }

    #[inline(always)]
    fn read<S: Simd>(part: Columns<S, u16>, row: &Row<i16>) -> S::u16s {
        Words::at(part.simd, part.first).of(row).bitcast()
    }

    #[inline(always)]
    fn write<S: Simd>(part: Columns<S, u16>, counts: S::u16s, row: &mut Row<i16>) {
        Words::at(part.simd, part.first).keep(counts.bitcast(), row);
    }

    #[inline(always)]
    fn bytes<S: Simd>(part: Part<S>, of: impl Fn(Columns<S, u16>) -> S::u16s) -> S::u8s {
        let (simd, first) = (part.simd, part.first);
        of(PartOf::at(simd, first)).relaxed_narrow(of(PartOf::at(simd, first + S::u16s::LEN)))
    }
}

/// A wider column does each thing by halves of the next narrower one.
macro_rules! twice_as_tall {
    ($bits:ty, $vector:ident, $half:ty, $to_words:expr) => {
        impl Bits for $bits {
            type Column<S: Simd> = S::$vector;

            #[inline(always)]
            fn low_bits(bits: u64) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn read<S: Simd>(part: Columns<S, Self>, row: &Row<i16>) -> S::$vector {
                let (low, high) = <$half>::read(PartOf::at(part.simd, part.first), row).widen();
                if part.first & S::$vector::LEN == 0 { low } else { high }
            }

            #[inline(always)]
            fn write<S: Simd>(part: Columns<S, Self>, counts: S::$vector, row: &mut Row<i16>) {
                let (words, count): (S::i16s, _) = ($to_words(counts), S::$vector::LEN);
                row.0[part.first..][..count].copy_from_slice(&words.as_slice()[..count]);
            }

            #[inline(always)]
            fn bytes<S: Simd>(
                part: Part<S>,
                of: impl Fn(Columns<S, Self>) -> S::$vector,
            ) -> S::u8s {
                <$half>::bytes(
                    part,
                    #[inline(always)]
                    |half: Columns<S, $half>| {
                        let upper = PartOf::at(half.simd, half.first + S::$vector::LEN);
                        of(PartOf::at(half.simd, half.first)).relaxed_narrow(of(upper))
                    },
                )
            }
        }
    };
}
twice_as_tall!(u32, u32s, u16, in_words::<S>);
twice_as_tall!(u64, u64s, u32, in_words_from_long::<S>);

#[inline(always)]
fn in_words<S: Simd>(counts: S::u32s) -> S::i16s {
    counts.narrow(counts).bitcast()
}

#[inline(always)]
fn in_words_from_long<S: Simd>(counts: S::u64s) -> S::i16s {
    in_words::<S>(counts.narrow(counts))
}
