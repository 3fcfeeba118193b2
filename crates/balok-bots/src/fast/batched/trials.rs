//! Scoring a move in each lane exactly.

use fearless_simd::prelude::*;

use super::BatchedKernel;
use super::moves::{Column, Moves};
use crate::fast::boards::{Boards, Short, Slot};
use crate::fast::counting::Counting;
use crate::fast::formulas::{self as sheet, Row};
use crate::fast::per_lane::LANES;
use crate::greedy::Feature;

pub(super) struct Trials {
    /// The boards before the moves. Scoring uses them up.
    pub(super) columns: Vec<Column>,
    pub(super) moves: Moves,
    slots: Vec<Slot>,
    rows: Vec<Row<i16>>,
    /// The weighted features of each board after its move, without `diversity`.
    pub(super) board_scores: [i64; LANES],
    /// The whole score of each move, and the part that is not about the board.
    pub(super) scores: [i64; LANES],
    pub(super) of_moves: [i64; LANES],
}

impl Trials {
    pub(super) fn new(width: usize) -> Self {
        Self {
            columns: vec![Column::EMPTY; width],
            moves: Moves::NONE,
            slots: vec![Slot([0; _]); width],
            rows: vec![Row([0; sheet::LANES]); Feature::ALL.len()],
            board_scores: [0; LANES],
            scores: [0; LANES],
            of_moves: [0; LANES],
        }
    }

    /// Scores the first `count` lanes.
    #[inline(always)]
    pub(super) fn score<S: Simd>(&mut self, simd: S, kernel: &BatchedKernel, count: usize) {
        let forms = self.moves.stamp(simd, &kernel.passes, count, &mut self.columns);
        let mut full_rows = Column::EMPTY;
        for start in (0..count).step_by(sheet::LANES) {
            for first in (start..count.min(start + sheet::LANES)).step_by(S::u16s::LEN) {
                let mut full = S::u16s::splat(simd, u16::MAX);
                for (slot, column) in self.slots.iter_mut().zip(&self.columns) {
                    <Short as Boards<S>>::put(column.lanes(simd, first), slot);
                    full &= column.lanes(simd, first);
                }
                full_rows.keep::<S>(full, first);
                let (needs, columns, rows) =
                    (&kernel.needs, &mut self.slots[..], &mut self.rows[..]);
                Counting { simd, needs, columns, rows, first }.count_boards::<Short>(full);
            }
            let mut scores = [0; sheet::LANES];
            for &(feature, weight) in &kernel.terms {
                add_term(&mut scores, &self.rows[feature as usize], weight);
            }
            self.board_scores[start..][..sheet::LANES].copy_from_slice(&scores);
            if kernel.per_diversity != 0 {
                add_term(
                    &mut scores,
                    &self.rows[Feature::Diversity as usize],
                    kernel.per_diversity,
                );
            }
            self.scores[start..][..sheet::LANES].copy_from_slice(&scores);
        }
        for lane in 0..count.min(LANES) {
            let y = u32::from(self.moves.y.0[lane] % 16);
            let own_rows = u32::from(full_rows.0[lane].cast_unsigned()) >> y;
            self.of_moves[lane] = kernel.prices.of_move(forms.0[lane].into(), y, own_rows);
            self.scores[lane] += self.of_moves[lane];
        }
    }
}

#[inline(always)]
fn add_term(scores: &mut [i64; sheet::LANES], counts: &Row<i16>, weight: i64) {
    for (score, &count) in scores.iter_mut().zip(&counts.0) {
        *score += weight * i64::from(count.cast_unsigned());
    }
}
