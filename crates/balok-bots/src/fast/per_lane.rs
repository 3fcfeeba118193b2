//! Rows of bytes, which a narrower instruction set takes in several parts.

use balok_core::Placement;
use fearless_simd::prelude::*;

/// The bytes of the widest vector. On 16 columns, no piece has more placements.
pub(super) const LANES: usize = 64;

/// A byte for each placement of a piece, or for each game.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct PerLane(pub(super) [u8; LANES]);

impl PerLane {
    pub(super) const ZERO: Self = Self([0; LANES]);

    /// One byte for each placement, and zeros after them.
    pub(super) fn of(placements: &[Placement], value: &dyn Fn(Placement) -> usize) -> Self {
        let mut bytes = Self::ZERO;
        bytes.0.iter_mut().zip(placements).for_each(|(byte, &it)| *byte = value(it) as u8);
        bytes
    }
}

/// As many of the lanes as one vector holds. With AVX-512 that is all of them.
#[derive(Clone, Copy)]
pub(super) struct Part<S> {
    pub(super) simd: S,
    pub(super) first: usize,
}

impl<S: Simd> Part<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, index: usize) -> Self {
        Self { simd, first: index * S::u8s::LEN % LANES }
    }

    #[inline(always)]
    pub(super) fn all(simd: S) -> impl Iterator<Item = Self> {
        (0..LANES / S::u8s::LEN).map(move |index| Self::new(simd, index))
    }

    #[inline(always)]
    pub(super) fn of(self, bytes: &PerLane) -> S::u8s {
        S::u8s::from_slice(self.simd, &bytes.0[self.first..][..S::u8s::LEN])
    }

    #[inline(always)]
    pub(super) fn keep(self, vector: S::u8s, bytes: &mut PerLane) {
        vector.store_slice(&mut bytes.0[self.first..][..S::u8s::LEN]);
    }

    #[inline(always)]
    pub(super) fn splat(self, byte: u8) -> S::u8s {
        S::u8s::splat(self.simd, byte)
    }
}
