//! The filled cells in each row of each board, and what a piece makes of those that it lands in.

use fearless_simd::prelude::*;

use super::stacks::Stacks;
use crate::fast::bits::ones_where;
use crate::fast::boards::{Bits, Columns, bytes};
use crate::fast::row::{Part, PerLane, Row};

pub(super) struct Fills {
    /// From the floor up, with spare rows for a piece that sticks out of the tallest board.
    pub(super) rows: [PerLane; 64 + 8],
    tallest: usize,
    /// The greatest fill, and how many rows have it.
    pub(super) fullest: [PerLane; 2],
}

impl Fills {
    pub(super) fn new() -> Self {
        Self { rows: [Row::zero(); _], tallest: 0, fullest: [Row::zero(); 2] }
    }

    #[inline(always)]
    pub(super) fn survey<S: Simd, B: Bits>(&mut self, simd: S, stacks: &Stacks<B>) {
        // All rows are counted at once: entry `n` has bit `n` of every row's count.
        let (zero, mut digits) = (B::all(simd, 0), [Row::<B>::zero(); 5]);
        for part in Columns::<S, B>::covering(simd, stacks.games) {
            let mut sums = [zero; 5];
            for pair in stacks.columns().chunks(2) {
                let (a, b) = (part.of(&pair[0]), if let [_, b] = pair { part.of(b) } else { zero });
                let mut carry = a & b | sums[0] & (a ^ b);
                sums[0] ^= a ^ b;
                for sum in &mut sums[1..] {
                    (*sum, carry) = (*sum ^ carry, *sum & carry);
                }
            }
            sums.into_iter().zip(&mut digits).for_each(|(sum, digit)| part.keep(sum, digit));
        }
        let (eights, low_byte) = (stacks.tallest.div_ceil(8), B::all(simd, 0xff));
        for part in Part::covering(simd, stacks.games) {
            for (eighth, rows) in (0..eights as u32).zip(self.rows.as_chunks_mut::<8>().0) {
                let mut fills = [part.splat(0); 8];
                for (place, digit) in digits.iter().enumerate() {
                    let bits = bytes!(B, part, |it| it.of(digit) >> (8 * eighth) & low_byte);
                    for (row, fill) in fills.iter_mut().enumerate() {
                        *fill = (bits & 1 << row).simd_eq(0).select(*fill, *fill + (1 << place));
                    }
                }
                fills.into_iter().zip(rows).for_each(|(fill, row)| part.keep(fill, row));
            }
        }
        self.rows[8 * eights..8 * eights.max(self.tallest.div_ceil(8))].fill(Row::zero());
        self.tallest = stacks.tallest;
    }

    #[inline(always)]
    pub(super) fn find_fullest<S: Simd>(&mut self, part: Part<S>) {
        let mut fullest = Fullest::none(part);
        for row in &self.rows[..self.tallest] {
            fullest.add(part.of(row), part.splat(1));
        }
        part.keep(fullest.fill, &mut self.fullest[0]);
        part.keep(fullest.rows, &mut self.fullest[1]);
    }

    /// The fills of so many rows from `y` up. Each lane has its own `y`, which no instruction can look up. So
    /// a window of rows moves up in fours, and then by two and by one, in the lanes that have further to go.
    #[inline(always)]
    pub(super) fn rows_from<S: Simd, const ROWS: usize>(
        &self,
        part: Part<S>,
        y: S::u8s,
        height: usize,
    ) -> [S::u8s; ROWS] {
        let mut window = [part.splat(0); 7];
        for (fill, row) in window[..ROWS + 3].iter_mut().zip(&self.rows) {
            *fill = part.of(row);
        }
        // No piece that fits lands in the row above the board.
        for start in (1..1 + self.tallest.min(height - 1).min(60) / 4).map(|four| 4 * four) {
            let (is_past, rows) =
                (y.bitcast::<S::i8s>().simd_gt(start as i8 - 1), &self.rows[start..][..7]);
            for row in 0..ROWS + 3 {
                window[row] = is_past.select(part.of(&rows[row]), window[row]);
            }
        }
        for step in [2, 1] {
            let stays = (y & step as u8).simd_eq(0);
            for row in 0..ROWS + step - 1 {
                window[row] = stays.select(window[row], window[row + step]);
            }
        }
        std::array::from_fn(|row| window[row])
    }
}

/// The greatest fill among some rows and how many have it, or two zeros if all are empty.
pub(super) struct Fullest<S: Simd> {
    pub(super) fill: S::u8s,
    pub(super) rows: S::u8s,
}

impl<S: Simd> Fullest<S> {
    #[inline(always)]
    pub(super) fn none(part: Part<S>) -> Self {
        Self { fill: part.splat(0), rows: part.splat(0) }
    }

    /// Takes in so many rows of one fill.
    #[inline(always)]
    pub(super) fn add(&mut self, fill: S::u8s, rows: S::u8s) {
        let most = self.fill.max(fill);
        let kept = ones_where::<S>(self.fill.simd_eq(most)) & self.rows;
        (self.fill, self.rows) = (most, kept + (ones_where::<S>(fill.simd_eq(most.max(1))) & rows));
    }
}
