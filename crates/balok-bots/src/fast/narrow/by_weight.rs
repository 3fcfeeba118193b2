//! A weighted bot by branch and bound: score the most promising lane exactly, and then only the
//! lanes whose bound says that they could still beat the best so far.

use balok_core::Piece;
use fearless_simd::prelude::*;

use super::columns::{Columns, column_table};
use super::exact::{Scored, Scorer};
use super::footing::Bounder;
use super::lanes::{Drop, Drops, Lanes, PieceLanes};
use super::stack::Stack;
use crate::fast::Batch;
use crate::fast::Weights;
use crate::fast::bound::{NEVER, Prices};
use crate::fast::row::{LANES, Part};
use crate::fast::{Choice, HEADROOM};

#[derive(Debug)]
pub(super) struct Tables {
    scorer: Scorer,
    bounder: Bounder,
}

/// A lane that has been scored.
struct Trial<'a, S: Simd, C> {
    lane: usize,
    drop: Drop<'a>,
    score: i64,
    /// The part of the score that is not about the board.
    of_move: i64,
    after: Scored<S, C>,
}

/// Every lane's bound, in as many parts as the narrowest vectors need.
struct Bounds<S: Simd> {
    parts: [S::u8s; 4],
    /// The score of a placement that costs nothing.
    free_score: i64,
}

impl<S: Simd> Bounds<S> {
    const PARTS: usize = LANES / S::u8s::LEN;

    /// A bit for each lane whose bound is within the limit.
    #[inline(always)]
    fn at_most(&self, limit: u8) -> u64 {
        let mut lanes = 0;
        for (index, part) in self.parts[..Self::PARTS].iter().enumerate() {
            lanes |= part.simd_le(limit).to_bitmask() << (index * S::u8s::LEN);
        }
        lanes
    }

    /// A bit for each lane of the lowest bound. There is none if nothing fits.
    #[inline(always)]
    fn most_promising(&self) -> u64 {
        let mut lowest = self.parts[0].min(NEVER - 1);
        for &part in &self.parts[1..Self::PARTS] {
            lowest = lowest.min(part);
        }
        self.at_most(lowest.reduce_min())
    }
}

impl Tables {
    pub(super) fn new(weights: &Weights, prices: Prices, lanes: &Lanes) -> Self {
        Self { scorer: Scorer::new(weights), bounder: Bounder::new(prices, lanes) }
    }

    /// Scores one lane exactly.
    #[inline(always)]
    fn try_lane<'a, S: Simd, C: Columns<S>>(
        &self,
        stack: &Stack<S, C>,
        lanes: &'a PieceLanes,
        drops: &Drops,
        lane: usize,
    ) -> Trial<'a, S, C> {
        let drop = drops.get(lanes, lane);
        let after = self.scorer.score(stack.columns_after(drop), stack.wall);
        let of_move = self.bounder.prices.of_move(drop.stamp.form.into(), drop.y, drop.full_rows);
        Trial { lane, drop, score: after.score + after.diversity + of_move, of_move, after }
    }

    #[inline(always)]
    fn bound_all<S: Simd, C: Columns<S>>(
        &self,
        own: (&PieceLanes, Piece),
        (stack, board): (&Stack<S, C>, &Scored<S, C>),
        drops: &mut Drops,
    ) -> Bounds<S> {
        let (simd, surface) = (stack.simd, self.bounder.survey(stack, board));
        let mut parts = [S::u8s::splat(simd, NEVER); 4];
        for (index, bounds) in parts[..Bounds::<S>::PARTS].iter_mut().enumerate() {
            if index == 0 || index * S::u8s::LEN < own.0.placements.len() {
                *bounds = self.bounder.bound(
                    own,
                    Part::at(simd, index * S::u8s::LEN),
                    (stack, &surface),
                    drops,
                );
            }
        }
        Bounds { parts, free_score: surface.free_score }
    }

    #[inline(always)]
    fn choose<'a, S: Simd, C: Columns<S>>(
        &self,
        own: (&'a PieceLanes, Piece),
        (stack, board): (&Stack<S, C>, &Scored<S, C>),
        drops: &mut Drops,
    ) -> Option<Trial<'a, S, C>> {
        let (bounds, prices) = (self.bound_all(own, (stack, board), drops), &self.bounder.prices);
        let mut lane = bounds.most_promising().trailing_zeros() as usize;
        if lane == LANES {
            return None;
        }
        // Two times in three this lane is the only one to try, and the processor is then well
        // into the next piece before the score is known. So it stands outside the loop.
        let mut best = self.try_lane(stack, own.0, drops, lane);
        let mut untried = u64::MAX;
        loop {
            // An earlier lane wins a tie, so a later one has to cost less.
            let (tying, beating) = prices.limits(bounds.free_score - best.score);
            let earlier = bounds.at_most(tying) & ((1 << best.lane) - 1);
            untried &= !(1 << lane) & (earlier | bounds.at_most(beating));
            if untried == 0 {
                return Some(best);
            }
            lane = untried.trailing_zeros() as usize;
            let trial = self.try_lane(stack, own.0, drops, lane);
            if trial.score + i64::from(lane < best.lane) > best.score {
                best = trial;
            }
        }
    }

    /// Plays on until the batch is over, or its stack calls for lanes of another width.
    #[inline(always)]
    pub(super) fn play<S: Simd, C: Columns<S>>(&self, simd: S, all: &Lanes, batch: &mut Batch<'_>) {
        // Wide lanes hand back a little lower than they took over, so as not to switch every move.
        let lowest = if C::ROWS > 16 { 16 - HEADROOM - 2 } else { 0 };
        let highest = if all.size.height() > C::ROWS { C::ROWS - HEADROOM } else { C::ROWS };
        let (mut stack, mut drops) = (Stack::<S, C>::load(simd, batch.board), Drops::default());
        let (mut board, mut run) = (self.scorer.score(stack.columns, stack.wall), batch.run);
        for &piece in batch.rest() {
            let own = (&all.pieces[piece as usize], piece);
            let Some(Trial { lane, drop, after, .. }) =
                self.choose(own, (&stack, &board), &mut drops)
            else {
                run.topped_out = true;
                break;
            };
            stack.fills = stack.fills_after(drop);
            (stack.columns, stack.heights, board) =
                (after.columns, column_table(after.heights), after);
            batch.note(|| drops.placement(own.0, lane));
            run.pieces += 1;
            run.lines += u64::from(drop.full_rows.count_ones());
            if stack.exceeds(highest) || (lowest > 0 && !stack.exceeds(lowest)) {
                break;
            }
        }
        (*batch.board, batch.run) = (stack.to_board(all.size), run);
    }

    /// Scores every lane that could be within `margin` of the best.
    #[inline(always)]
    pub(super) fn weigh<S: Simd, C: Columns<S>>(
        &self,
        all: &Lanes,
        piece: Piece,
        stack: &Stack<S, C>,
        margin: i64,
        choices: &mut Vec<Choice>,
    ) {
        let (own, mut drops) = ((&all.pieces[piece as usize], piece), Drops::default());
        let board = self.scorer.score(stack.columns, stack.wall);
        let bounds = self.bound_all(own, (stack, &board), &mut drops);
        let offset = self.scorer.offset(all.size, C::ROWS);
        let (mut untried, mut next) = (bounds.at_most(NEVER - 1), bounds.most_promising());
        while next != 0 {
            let trial = self.try_lane(stack, own.0, &drops, next.trailing_zeros() as usize);
            let (value, of_move) = ((trial.score + offset).into(), trial.of_move.into());
            let placement = drops.placement(own.0, trial.lane);
            choices.push(Choice { placement, value, of_move });
            let (limit, _) = self.bounder.prices.limits(bounds.free_score - trial.score + margin);
            untried &= !(1 << trial.lane) & bounds.at_most(limit);
            next = untried;
        }
    }
}
