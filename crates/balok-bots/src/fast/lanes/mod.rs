//! The lanes kernel: any bot in many games at once, on any size.
//!
//! Each lane is another game with its own piece, so a vector is one column of up to 64 boards (`stacks`).
//! A `round` gives every game its move:
//!
//! 1. Each rotation and column is looked at in all games at once (`passes`). `measuring` works out its
//!    features from what changes around the piece. For weights that have one, `bounding` finds the
//!    least that it can cost, which is quicker. Either gives each game a leader, and lists a few rivals.
//! 2. The rivals of all games are gathered, and their whole boards counted (`trials`).
//! 3. Each game plays its best.
//!
//! Few branches depend on a single game, so few are mispredicted. With a preview, the boards after
//! the first piece take the place of the games (`ahead`).

mod ahead;
mod bounding;
mod changes;
mod dropping;
mod fills;
mod measuring;
mod passes;
mod patterns;
mod round;
mod stacks;
mod survey;
mod trials;

use balok_core::{Piece, Size};

pub(crate) use self::ahead::{Planner, Start};
use self::passes::{Pass, SPANS, columns_of};
use self::round::Round;
use self::stacks::Stacks;
use super::boards::{Bits, with_rows};
use super::bound::Prices;
use super::formulas::Judge;
use super::instruction_set::InstructionSet;
use super::row::{LANES, each_lane};
use super::{Batch, Kernel, rows_needed};
use crate::evaluator::Rater;

/// Some games leave early, so it takes more than it has lanes to keep them full.
pub(crate) const GAMES_AT_ONCE: usize = 8 * LANES;

/// The most results that formulas work out for a board, times its width. Each spot gets steps of its own, and
/// with more they would take megabytes.
const MOST_WORK: usize = 8192;

/// A bot's tables for one size.
#[derive(Debug)]
pub(crate) struct LanesKernel {
    set: InstructionSet,
    size: Size,
    /// Of whole boards, and of every spot of a pass. Both are for lines of up to two moves.
    judge: Judge,
    spot_judge: Judge,
    passes: [Pass; 4],
    prices: Option<Prices>,
}

/// A game in a lane.
struct Seat<'a> {
    batch: usize,
    pieces: &'a [Piece],
    /// The round in which it plays the first of them.
    since: usize,
}

impl LanesKernel {
    /// Gives `None` if no kernel counts a feature, or the formulas are too long.
    pub(super) fn new(
        set: InstructionSet,
        rater: &Rater<'_>,
        prices: Option<Prices>,
    ) -> Option<Self> {
        let (size, judge) = (
            rater.size,
            Judge::of(rater, 2).filter(|judge| judge.work() * rater.size.width() <= MOST_WORK)?,
        );
        let spots =
            [0, 1, 2, 3].map(|number| (columns_of(number, size.width()).end, SPANS[number]));
        let spot_judge = Judge::of_passes(rater, 2, &spots);
        Some(Self {
            set,
            size,
            passes: Pass::all(size, prices.as_ref()),
            judge,
            spot_judge,
            prices,
        })
    }

    /// For bots that differ from a weighted one only in their weights, which are given in steps.
    pub(crate) fn of_population(
        rater: &Rater<'_>,
        members: &[Vec<f64>],
        kernel: Kernel,
    ) -> Option<Self> {
        let mut lanes = Self::new(InstructionSet::for_kernel(kernel)?, rater, None)?;
        for judge in [&mut lanes.judge, &mut lanes.spot_judge] {
            judge.ranking = judge.ranking.shared_by(members);
        }
        Some(lanes)
    }

    fn is_shared(&self) -> bool {
        self.judge.ranking.members.len() > 1
    }

    /// Plays on in the batches, for as long as `fewest` of them are left.
    pub(crate) fn play(&self, batches: &mut [Batch<'_>], fewest: usize) {
        let (mut round, mut waiting) = (None, Vec::from_iter(batches));
        loop {
            waiting.retain(|batch| !batch.rest().is_empty());
            // The few tallest stacks wait, so that they do not slow all the others.
            let mut rows = Vec::from_iter(waiting.iter().map(|batch| rows_needed(batch.board)));
            let taking = rows.len() - rows.len() / 8;
            if taking < fewest {
                return;
            }
            // The longest go first, so that the lanes stay full nearly to the end.
            waiting.sort_by_key(|batch| std::cmp::Reverse(batch.rest().len()));
            let round = round.get_or_insert_with(|| Round::new(self));
            with_rows!(*rows.select_nth_unstable(taking - 1).1, B => self.play_in::<B>(round, &mut waiting, fewest));
        }
    }

    /// Leaves out the stacks that are too high for these columns, or become so.
    fn play_in<B: Bits>(
        &self,
        round: &mut Round<'_>,
        batches: &mut [&mut Batch<'_>],
        fewest: usize,
    ) {
        let is_recorded = batches.iter().any(|batch| batch.record.is_some());
        let (mut stacks, mut seats, mut next) = (Stacks::<B>::new(self), Vec::new(), 0);
        // Rounds are counted, so that a seat needs no attention until its pieces end or it tops out.
        let (mut now, mut next_end) = (0, 0);
        while next < batches.len() || !seats.is_empty() {
            while let Some(batch) = batches.get(next).filter(|_| seats.len() < LANES) {
                if rows_needed(batch.board) <= B::ROWS {
                    stacks.seat(batch.board, 1);
                    seats.push(Seat { batch: next, pieces: batch.rest(), since: now });
                    next_end = next_end.min(now + batch.rest().len());
                    round.forget_boards();
                }
                next += 1;
            }
            let (mut topped_out, mut leaving) = (0, !u64::MAX.unbounded_shl(seats.len() as u32));
            if seats.len() >= fewest {
                round.deal(seats.iter().map(|seat| seat.pieces[now - seat.since]));
                for (member, seat) in
                    round.field.members.0.iter_mut().zip(&seats).take_while(|_| self.is_shared())
                {
                    *member = batches[seat.batch].member;
                }
                round.choose(&mut stacks);
                for (lane, seat) in seats.iter().enumerate().take_while(|_| is_recorded) {
                    round.placement(lane).inspect(|&it| batches[seat.batch].note(|| it));
                }
                (topped_out, now) = (round.play(&mut stacks), now + 1);
                leaving =
                    topped_out | if self.size.height() > B::ROWS { stacks.near_the_top } else { 0 };
                if now >= next_end {
                    let ends = || seats.iter().map(|seat| seat.since + seat.pieces.len());
                    leaving |= ends().rfold(0, |lanes, end| lanes << 1 | u64::from(end == now));
                    next_end = ends().filter(|&end| end > now).min().unwrap_or(usize::MAX);
                }
            }
            // From the last lane down, since the last game takes over the lane of one that leaves.
            for lane in each_lane(leaving.reverse_bits()).map(|it| LANES - 1 - it) {
                let (seat, has_lost) = (seats.swap_remove(lane), topped_out >> lane & 1 == 1);
                let batch = &mut batches[seat.batch];
                batch.run.pieces += (now - seat.since) as u64 - u64::from(has_lost);
                batch.run.lines += stacks.unseat(lane, batch.board);
                batch.run.topped_out = has_lost;
                round.forget_boards();
            }
        }
    }
}
