//! A number for each of 64 lanes, which a processor takes in as many parts as its vectors need.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

/// The bytes of the widest vector.
pub(crate) const LANES: usize = 64;

/// A number for each placement of a piece, or for each game.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Row<N>(pub(crate) [N; LANES]);

pub(super) type PerLane = Row<u8>;

impl<N: Copy + Default> Row<N> {
    #[inline(always)]
    pub(super) fn zero() -> Self {
        Self([N::default(); LANES])
    }

    /// One number for each item, and zeros after them.
    pub(super) fn of<T: Copy>(items: &[T], value: &dyn Fn(T) -> N) -> Self {
        let mut row = Self::zero();
        row.0.iter_mut().zip(items).for_each(|(number, &it)| *number = value(it));
        row
    }
}

/// As many of the lanes as one vector `V` holds.
#[derive(Clone, Copy)]
pub(super) struct PartOf<S, V> {
    pub(super) simd: S,
    pub(super) first: usize,
    vector: PhantomData<V>,
}

/// A part of a row of bytes. With AVX-512 that is all of it.
pub(super) type Part<S> = PartOf<S, <S as Simd>::u8s>;

/// A part of a row of counts.
pub(super) type Words<S> = PartOf<S, <S as Simd>::i16s>;

impl<S: Simd, V: SimdBase<S>> PartOf<S, V> {
    /// The mask changes nothing, but shows the compiler that the part lies within a row.
    #[inline(always)]
    pub(super) fn at(simd: S, first: usize) -> Self {
        Self { simd, first: first & (LANES - V::LEN), vector: PhantomData }
    }

    /// The parts that hold the first `count` lanes.
    #[inline(always)]
    pub(super) fn covering(simd: S, count: usize) -> impl Iterator<Item = Self> {
        (0..count.div_ceil(V::LEN)).map(move |index| Self::at(simd, index * V::LEN))
    }

    #[inline(always)]
    pub(super) fn of(self, row: &Row<V::Element>) -> V {
        V::from_slice(self.simd, &row.0[self.first..][..V::LEN])
    }

    #[inline(always)]
    pub(super) fn keep(self, vector: V, row: &mut Row<V::Element>) {
        vector.store_slice(&mut row.0[self.first..][..V::LEN]);
    }

    #[inline(always)]
    pub(super) fn splat(self, number: V::Element) -> V {
        V::splat(self.simd, number)
    }

    /// From a bit for each lane of a row.
    #[inline(always)]
    pub(super) fn mask(self, lanes: u64) -> V::Mask {
        V::Mask::from_bitmask(self.simd, lanes >> self.first)
    }

    #[inline(always)]
    pub(super) fn lanes(self, mask: V::Mask) -> u64 {
        mask.to_bitmask() << self.first
    }
}

/// Keeps `start + bytes` in the same lanes of a row of counts.
#[inline(always)]
pub(super) fn keep_added<S: Simd>(
    part: Part<S>,
    start: &Row<i16>,
    bytes: S::u8s,
    row: &mut Row<i16>,
) {
    let (low, high) = bytes.widen();
    for (more, first) in [(low, part.first), (high, part.first + S::i16s::LEN)] {
        let words = Words::at(part.simd, first);
        words.keep(words.of(start) + more.bitcast::<S::i16s>(), row);
    }
}

#[inline(always)]
pub(super) fn keep_as_words<S: Simd>(part: Part<S>, bytes: S::u8s, row: &mut Row<i16>) {
    keep_added(part, &Row([0; LANES]), bytes, row);
}

/// The lanes that have a bit, in order.
#[inline(always)]
pub(super) fn each_lane(mut lanes: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize % LANES)?;
        lanes &= lanes - 1;
        Some(lane)
    })
}
