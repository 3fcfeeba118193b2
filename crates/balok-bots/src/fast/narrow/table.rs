//! Several games of the `priority` bot at a table, each of which gets one move a round.
//!
//! Within one game every step waits on the one before. Taking each step for all the games in turn
//! keeps the processor busy, and its branches regular.

use balok_core::Piece;
use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::by_priority::{Leaders, Tables};
use super::lanes::{Drops, Lanes};
use super::stack::Stack;
use crate::fast::Batch;
use crate::fast::HEADROOM;
use crate::fast::row::{LANES, Part};

/// More would push the tables of look-ups out of the processor's nearest cache.
pub(super) const SLOTS: usize = 8;

/// One game while it is at the table.
pub(super) struct Slot<'a, S: Simd> {
    /// This bot's stack is seldom low for long, so it always gets tall lanes.
    pub(super) stack: Stack<S, u32x16<S>>,
    pub(super) drops: Drops,
    pub(super) leaders: Leaders,
    pub(super) piece: Piece,
    /// The lane of the best placement, or [`LANES`] if none fits.
    chosen: usize,
    batch: usize,
    rest: &'a [Piece],
    lines: u64,
}

/// Plays each batch until it is over, or its stack is too high for the lanes.
#[inline(always)]
pub(super) fn play<S: Simd>(simd: S, lanes: &Lanes, tables: &Tables, batches: &mut [Batch<'_>]) {
    let highest = if lanes.size.height() > 32 { 32 - HEADROOM } else { 32 };
    let is_recorded = batches.iter().any(|batch| batch.record.is_some());
    let (mut slots, mut next) = (Vec::with_capacity(SLOTS.min(batches.len())), 0);
    loop {
        while let Some(batch) = batches.get(next).filter(|_| slots.len() < SLOTS) {
            if let rest @ &[piece, ..] = batch.rest()
                && batch.board.stack_height() <= highest
            {
                let (stack, drops) = (Stack::load(simd, batch.board), Drops::default());
                let leaders = Leaders::default();
                slots.push(Slot {
                    stack,
                    drops,
                    leaders,
                    piece,
                    chosen: 0,
                    batch: next,
                    rest,
                    lines: 0,
                });
            }
            next += 1;
        }
        if slots.is_empty() {
            return;
        }
        let mut leaving = 0_u32;
        while leaving == 0 {
            choose(simd, lanes, tables, &mut slots);
            for (at, slot) in slots.iter_mut().enumerate() {
                if is_recorded && slot.chosen != LANES {
                    batches[slot.batch].note(|| {
                        slot.drops.placement(&lanes.pieces[slot.piece as usize], slot.chosen)
                    });
                }
                leaving |= u32::from(!slot.play(lanes, highest)) << at;
            }
        }
        while let Some(at) = leaving.checked_ilog2() {
            let slot = &slots[at as usize];
            let batch = &mut batches[slot.batch];
            batch.run.pieces += (batch.rest().len() - slot.rest.len()) as u64;
            batch.run.lines += slot.lines;
            batch.run.topped_out = slot.chosen == LANES;
            *batch.board = slot.stack.to_board(lanes.size);
            slots.swap_remove(at as usize);
            leaving ^= 1 << at;
        }
    }
}

#[inline(always)]
fn choose<S: Simd>(simd: S, lanes: &Lanes, tables: &Tables, slots: &mut [Slot<'_, S>]) {
    if S::u8s::LEN == LANES {
        for slot in &mut *slots {
            tables.enter(lanes, slot, Part::at(simd, 0));
        }
    } else {
        // The parts are listed first, since how many a random piece has cannot be foreseen.
        let (mut list, mut count) = ([(0_u8, 0_u8); 4 * SLOTS], 0);
        for (at, slot) in slots.iter_mut().enumerate() {
            slot.leaders.clear();
            let placements = lanes.pieces[slot.piece as usize].placements.len();
            for part in 0..LANES / S::u8s::LEN {
                list[count % list.len()] = (at as u8, part as u8);
                count += usize::from(part * S::u8s::LEN < placements);
            }
        }
        for &(at, part) in &list[..count] {
            tables.enter(
                lanes,
                &mut slots[usize::from(at)],
                Part::at(simd, usize::from(part) * S::u8s::LEN),
            );
        }
    }
    for &key in &tables.order {
        for slot in &mut *slots {
            slot.leaders.keep_best(simd, key);
        }
    }
    for slot in slots {
        slot.chosen = slot.leaders.winner(simd);
    }
}

impl<S: Simd> Slot<'_, S> {
    /// Plays the lane that was chosen, and says whether the game can stay at the table.
    #[inline(always)]
    fn play(&mut self, lanes: &Lanes, highest: usize) -> bool {
        if self.chosen == LANES {
            return false;
        }
        let drop = self.drops.get(&lanes.pieces[self.piece as usize], self.chosen);
        self.stack.play(drop);
        self.lines += u64::from(drop.full_rows.count_ones());
        self.rest = &self.rest[1..];
        self.piece = self.rest.first().copied().unwrap_or(self.piece);
        !self.rest.is_empty() && (highest == 32 || !self.stack.exceeds(highest))
    }
}
