//! A small table of failures, so that they are not worked out twice.

/// Pairs of words, the first of which is never 0. A new pair takes the place of an old one, which
/// only costs time: a pair that was never added is never found.
pub(super) struct Memory(Vec<(u64, u64)>);

impl Memory {
    /// The table has two to the power of this many places.
    const BITS: u32 = 10;

    pub(super) fn new() -> Self {
        Self(vec![(0, 0); 1 << Self::BITS])
    }

    #[inline]
    pub(super) fn add(&mut self, pair: (u64, u64)) {
        self.0[Self::place(pair)] = pair;
    }

    #[inline]
    pub(super) fn has(&self, pair: (u64, u64)) -> bool {
        self.0[Self::place(pair)] == pair
    }

    /// Multiplying by a large odd number mixes every bit into the highest ones.
    #[inline]
    fn place((first, second): (u64, u64)) -> usize {
        let hash = (first ^ second.rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash >> (u64::BITS - Self::BITS)) as usize
    }
}
