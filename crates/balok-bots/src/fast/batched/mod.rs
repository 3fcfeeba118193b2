//! The batched kernel: the usual weights, for many boards at once, on any width.
//!
//! Each lane is another game with its own piece, so a vector is one column of up to 64 boards. A round
//! gives every game its move:
//!
//! 1. Each rotation and column gets its [bound](super::bound), in all games at once (`bounding`).
//! 2. Each game's most promising placement is scored exactly (`trials`).
//! 3. The few others that could still beat it, about one a game, are gathered and scored too.
//!
//! No branch depends on a single game, so none is mispredicted for one.

mod ahead;
mod bounding;
mod moves;
mod passes;
mod round;
mod trials;

use balok_core::{Board, Piece, Size};
use fearless_simd::prelude::*;

use self::passes::Pass;
pub(super) use self::round::GameLanes;
use super::bound::{NEVER, Prices};
use super::counting::Needs;
use super::instruction_set::{InstructionSet, with_simd};
use super::per_lane::LANES;
use super::rows_needed;
use crate::fast::Batch;
use crate::fast::Weights;
use crate::greedy::Feature;

/// Some games leave early, so it takes more than it has lanes to keep them full.
pub(super) const GAMES_AT_ONCE: usize = 2 * LANES;

/// A bot's tables for one size.
#[derive(Debug)]
pub(super) struct BatchedKernel {
    set: InstructionSet,
    size: Size,
    prices: Prices,
    passes: [Pass; 4],
    needs: Needs,
    /// The features of the board that the bot weighs, `diversity` apart, and what one of each adds.
    terms: Vec<(Feature, i64)>,
    per_diversity: i64,
}

/// Whether the board, with any piece on it, fits the lanes.
pub(super) fn holds(board: &Board) -> bool {
    rows_needed(board) <= u16::BITS as usize
}

impl BatchedKernel {
    /// Gives `None` if the weights have no bound.
    pub(super) fn new(set: InstructionSet, weights: &Weights, needs: Needs) -> Option<Self> {
        let (size, prices) = (needs.layout.0, Prices::new(weights)?);
        let is_of_board = |it: &Feature| !it.is_of_move() && *it != Feature::Diversity;
        Some(Self {
            set,
            size,
            passes: Pass::all(size, &prices),
            prices,
            needs,
            terms: weights
                .features()
                .filter(is_of_board)
                .map(|it| (it, weights.per_count(it)))
                .collect(),
            per_diversity: weights.per_count(Feature::Diversity),
        })
    }

    /// Plays on in the batches that it [`holds`], for as long as there are `fewest` of them.
    pub(super) fn play(&self, batches: &mut [Batch<'_>], fewest: usize) {
        let mut batched = GameLanes::new(self);
        with_simd!(self.set, simd => batched.play(simd, batches, fewest));
    }
}

/// A game in a lane.
struct GameInLane<'a> {
    batch: usize,
    rest: &'a [Piece],
}

impl GameLanes<'_> {
    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, batches: &mut [Batch<'_>], fewest: usize) {
        let is_recorded = batches.iter().any(|batch| batch.record.is_some());
        let (mut games, mut next) = (Vec::with_capacity(LANES), 0);
        loop {
            while let Some(batch) = batches.get(next).filter(|_| games.len() < LANES) {
                if !batch.rest().is_empty() && holds(batch.board) {
                    self.enter_lane(batch.board);
                    games.push(GameInLane { batch: next, rest: batch.rest() });
                }
                next += 1;
            }
            let mut leaving = self.lanes_in_use();
            let mut topped_out = 0;
            if games.len() >= fewest {
                let rounds = games.iter().map(|game| game.rest.len()).min().unwrap_or(0);
                let (mut done, mut too_high) = (0, 0);
                while done < rounds && topped_out | too_high == 0 {
                    self.deal(games.iter().map(|game| game.rest[done]));
                    self.choose(simd);
                    for (lane, game) in games.iter().enumerate().take_while(|_| is_recorded) {
                        let (spot, y) = (self.moves.spot.0[lane], self.moves.y.0[lane]);
                        if spot != NEVER {
                            batches[game.batch]
                                .note(|| passes::placement_at(game.rest[done], spot, y));
                        }
                    }
                    (topped_out, too_high) = self.make_moves(simd);
                    done += 1;
                }
                leaving = topped_out | too_high;
                for (lane, game) in games.iter_mut().enumerate() {
                    game.rest = &game.rest[done - (topped_out >> lane & 1) as usize..];
                    leaving |= u64::from(game.rest.is_empty()) << lane;
                }
            } else if games.is_empty() {
                return;
            }
            while let Some(lane) = leaving.checked_ilog2() {
                let game = games.swap_remove(lane as usize);
                let (batch, (board, lines)) =
                    (&mut batches[game.batch], self.leave_lane(lane as usize));
                batch.run.pieces += (batch.rest().len() - game.rest.len()) as u64;
                batch.run.lines += lines;
                (*batch.board, batch.run.topped_out) = (board, topped_out >> lane & 1 == 1);
                leaving ^= 1 << lane;
            }
        }
    }
}
