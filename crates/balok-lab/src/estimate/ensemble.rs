//! One weighted crowd of boards.

use balok_bots::Engine;
use balok_bots::training::{LOG_STEPS, rows_with_holes};
use balok_core::{Board, Piece, Randomizer};
use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::chance::{Purpose, derived, stream};

pub(super) const PIECES_A_ROUND: usize = 2;

/// The boards kept at each level of danger.
const CROWD: usize = 24;

/// One board with its share of the weight.
#[derive(Clone, Copy)]
struct Walker {
    board: Board,
    /// The pieces of this round, then those that the preview shows.
    queue: [Piece; PIECES_A_ROUND + Engine::LONGEST_PREVIEW],
    weight: f64,
}

pub(super) struct Ensemble {
    walkers: Vec<Walker>,
    spare: Vec<Walker>,
    randomizer: Randomizer,
    random: Xoshiro256PlusPlus,
    pub(super) pieces: u64,
    /// Both are weighted, and counted after the warm-up.
    pub(super) lines: f64,
    pub(super) top_outs: f64,
}

/// Any measure gives the right mean. One that follows the true risk gives it sooner.
fn danger(engine: &Engine, board: &Board) -> i32 {
    if let Some(thinker) = engine.thinker() {
        let above_the_model = board.stack_height().saturating_sub(thinker.size().height());
        return thinker.log_risk(board).div_euclid(LOG_STEPS) + above_the_model as i32;
    }
    (board.stack_height() as u32 + rows_with_holes(board)) as i32
}

impl Ensemble {
    pub(super) fn new(engine: &Engine, seed: u64, repeat: u64) -> Self {
        let mut randomizer =
            Randomizer::uniform(derived(seed, Purpose::SplittingPieces, 0), repeat);
        let walker = |_| Walker {
            board: Board::empty(engine.size()),
            queue: std::array::from_fn(|_| randomizer.draw()),
            weight: 1.0 / CROWD as f64,
        };
        let (walkers, random) =
            ((0..CROWD).map(walker).collect(), stream(seed, Purpose::Splitting, repeat));
        Self {
            walkers,
            spare: Vec::new(),
            randomizer,
            random,
            pieces: 0,
            lines: 0.0,
            top_outs: 0.0,
        }
    }

    pub(super) fn play_round(&mut self, engine: &Engine, is_counted: bool) {
        let seen = PIECES_A_ROUND + engine.preview();
        for walker in &mut self.walkers {
            // Copies of a board share the pieces that it has seen, and no others.
            walker.queue.copy_within(PIECES_A_ROUND..seen, 0);
            walker.queue[engine.preview()..seen].fill_with(|| self.randomizer.draw());
        }
        let outcomes = self.walkers.par_iter_mut().with_min_len(64).map(|walker| {
            let run = engine.play_some(&mut walker.board, &walker.queue[..seen], PIECES_A_ROUND);
            if run.topped_out {
                walker.board = Board::empty(engine.size());
            }
            (run, danger(engine, &walker.board))
        });
        let outcomes: Vec<_> = outcomes.collect();
        let mut by_danger = Vec::with_capacity(outcomes.len());
        for (index, (walker, (run, danger))) in self.walkers.iter_mut().zip(outcomes).enumerate() {
            self.pieces += run.pieces;
            if is_counted {
                self.lines += walker.weight * run.lines as f64;
                self.top_outs += if run.topped_out { walker.weight } else { 0.0 };
            }
            if run.topped_out {
                walker.queue[..seen].fill_with(|| self.randomizer.draw());
            }
            by_danger.push((danger, index));
        }
        by_danger.sort_unstable();
        self.resample(&by_danger);
    }

    /// Turns each level into a crowd of equal weights with the same total. A board's expected
    /// weight stays what it was, which is what keeps the estimate unbiased.
    fn resample(&mut self, by_danger: &[(i32, usize)]) {
        self.spare.clear();
        for level in by_danger.chunk_by(|a, b| a.0 == b.0) {
            let members = || level.iter().map(|&(_, index)| &self.walkers[index]);
            let weight = members().map(|walker| walker.weight).sum::<f64>() / CROWD as f64;
            if !weight.is_normal() {
                continue;
            }
            // Evenly spaced picks from one random start add less noise than separate draws.
            let mut owed: f64 = self.random.random();
            for walker in members() {
                owed += walker.weight / weight;
                self.spare.extend(std::iter::repeat_n(Walker { weight, ..*walker }, owed as usize));
                owed = owed.fract();
            }
        }
        std::mem::swap(&mut self.walkers, &mut self.spare);
    }
}
