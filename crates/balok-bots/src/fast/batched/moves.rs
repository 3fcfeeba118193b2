//! A move for each lane, and putting its piece on the lane's board.

use fearless_simd::prelude::*;

use super::passes::{Pass, SPOTS_A_PASS};
use crate::fast::bits::{look_up_in, ones_where};
use crate::fast::per_lane::{LANES, Part, PerLane};

/// One column of every board.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Column(pub(super) [i16; LANES]);

impl Column {
    pub(super) const EMPTY: Self = Self([0; LANES]);

    /// The games of a part of bytes.
    #[inline(always)]
    pub(super) fn halves<S: Simd>(&self, part: Part<S>) -> [S::u16s; 2] {
        [self.lanes(part.simd, part.first), self.lanes(part.simd, part.first + S::u16s::LEN)]
    }

    #[inline(always)]
    pub(super) fn lanes<S: Simd>(&self, simd: S, first: usize) -> S::u16s {
        S::i16s::from_slice(simd, &self.0[first & (LANES - S::i16s::LEN)..][..S::i16s::LEN])
            .bitcast()
    }

    #[inline(always)]
    pub(super) fn keep<S: Simd>(&mut self, lanes: S::u16s, first: usize) {
        let kept = &mut self.0[first & (LANES - S::i16s::LEN)..][..S::i16s::LEN];
        lanes.bitcast::<S::i16s>().store_slice(kept);
    }
}

/// In the spot [`NEVER`](crate::fast::bound::NEVER), a lane has no move.
#[derive(Clone, Copy)]
pub(super) struct Moves {
    pub(super) piece: PerLane,
    pub(super) spot: PerLane,
    pub(super) y: PerLane,
}

impl Moves {
    pub(super) const NONE: Self =
        Self { piece: PerLane::ZERO, spot: PerLane([u8::MAX; _]), y: PerLane::ZERO };

    /// Adds the pieces of the first `count` lanes to their boards, and gives each one's form.
    #[inline(always)]
    pub(super) fn stamp<S: Simd>(
        &self,
        simd: S,
        passes: &[Pass; 4],
        count: usize,
        columns: &mut [Column],
    ) -> PerLane {
        // A one in a row's place, as a low and a high byte.
        const LIFTS: [[u8; 16]; 2] = [
            [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0],
            [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128],
        ];
        let mut forms = PerLane::ZERO;
        for index in 0..count.div_ceil(S::u8s::LEN) {
            let part = Part::new(simd, index);
            let (piece, spot, y) =
                (part.of(&self.piece), part.of(&self.spot), part.of(&self.y) & 15);
            let x = spot & (SPOTS_A_PASS as u8 - 1);
            let [mut form, mut low, mut high] = [part.splat(0); 3];
            for (number, pass) in passes.iter().enumerate() {
                let is_own = ones_where::<S>((spot - x).simd_eq((number * SPOTS_A_PASS) as u8));
                form |= look_up_in(&pass.form, piece) & is_own;
                low |= look_up_in(&pass.cells[0], piece) & is_own;
                high |= look_up_in(&pass.cells[1], piece) & is_own;
            }
            part.keep(form, &mut forms);
            let (shapes, lefts) = (words::<S>(low, high), words::<S>(x, part.splat(0)));
            let lifts = words::<S>(look_up_in(&LIFTS[0], y), look_up_in(&LIFTS[1], y));
            for half in 0..2 {
                let (first, mut shape) = (part.first + half * S::u16s::LEN, shapes[half]);
                for (x, column) in (0_u16..).zip(&mut *columns) {
                    // From its leftmost column on, a shape gives up four bits to each.
                    let (has_begun, stack) = (lefts[half].simd_le(x), column.lanes(simd, first));
                    column.keep::<S>(
                        has_begun.select(stack | ((shape & 15) * lifts[half]), stack),
                        first,
                    );
                    shape = has_begun.select(shape >> 4, shape);
                }
            }
        }
        forms
    }
}

#[inline(always)]
fn words<S: Simd>(low: S::u8s, high: S::u8s) -> [S::u16s; 2] {
    let (low, high) = (low.widen(), high.widen());
    [low.0 | high.0 << 8, low.1 | high.1 << 8]
}
