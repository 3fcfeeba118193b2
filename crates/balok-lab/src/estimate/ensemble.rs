//! One weighted ensemble of boards.

use balok_bots::{Batch, Engine, LONGEST_PREVIEW, Run};
use balok_core::{Board, Piece, Randomizer};
use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::danger::{Gauge, STEPS_A_LEVEL};
use crate::chance::{Purpose, derived, stream};

pub(super) const PIECES_A_ROUND: usize = 2;

/// The boards kept at each level of danger.
const BOARDS_A_LEVEL: usize = 24;

/// One board with its share of the weight.
#[derive(Clone, Copy)]
struct Walker {
    board: Board,
    /// The pieces of this round, then those that the preview shows.
    queue: [Piece; PIECES_A_ROUND + LONGEST_PREVIEW],
    weight: f64,
}

/// What a round did to one board, and how much danger it is in now.
pub(super) struct Played {
    board: Board,
    run: Run,
    danger: i32,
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

fn pieces_seen(engine: &Engine) -> usize {
    PIECES_A_ROUND + engine.preview()
}

impl Ensemble {
    pub(super) fn new(engine: &Engine, seed: u64, repeat: u64) -> Self {
        let mut randomizer =
            Randomizer::uniform(derived(seed, Purpose::SplittingPieces, 0), repeat);
        let walker = |_| Walker {
            board: Board::empty(engine.size()),
            queue: std::array::from_fn(|_| randomizer.draw()),
            weight: 1.0 / BOARDS_A_LEVEL as f64,
        };
        let (walkers, random) =
            ((0..BOARDS_A_LEVEL).map(walker).collect(), stream(seed, Purpose::Splitting, repeat));
        let mut ensemble = Self {
            walkers,
            spare: Vec::new(),
            randomizer,
            random,
            pieces: 0,
            lines: 0.0,
            top_outs: 0.0,
        };
        ensemble.deal(engine);
        ensemble
    }

    /// Gives each board its pieces for the next round.
    fn deal(&mut self, engine: &Engine) {
        let seen = pieces_seen(engine);
        for walker in &mut self.walkers {
            // Copies of a board share the pieces that it has seen, and no others.
            walker.queue.copy_within(PIECES_A_ROUND..seen, 0);
            walker.queue[engine.preview()..seen].fill_with(|| self.randomizer.draw());
        }
    }

    /// Plays a round on copies of the boards, so that nothing has changed if it is stopped.
    pub(super) fn play_round(
        &self,
        (engine, gauge): (&Engine, &Gauge<'_>),
        should_stop: &(impl Fn() -> bool + Sync),
    ) -> Option<Vec<Played>> {
        let play = |walkers: &[Walker]| {
            let mut boards: Vec<Board> = walkers.iter().map(|walker| walker.board).collect();
            let count = if should_stop() { 0 } else { PIECES_A_ROUND };
            let mut batches: Vec<Batch<'_>> = (boards.iter_mut().zip(walkers))
                .map(|(board, walker)| {
                    Batch::new(board, &walker.queue[..pieces_seen(engine)], count)
                })
                .collect();
            engine.play_each(&mut batches);
            let runs: Vec<Run> = batches.iter().map(Batch::run).collect();
            boards.into_iter().zip(runs).map(|(board, run)| {
                let board = if run.topped_out { Board::empty(engine.size()) } else { board };
                Played { board, run, danger: gauge.read(&board) }
            })
        };
        let together = self.walkers.par_chunks(engine.games_at_once());
        let round = together
            .with_min_len(64_usize.div_ceil(engine.games_at_once()))
            .flat_map_iter(play)
            .collect();
        (!should_stop()).then_some(round)
    }

    /// Takes over the boards of a round, and makes ready for the next.
    pub(super) fn finish_round(&mut self, engine: &Engine, round: Vec<Played>, is_counted: bool) {
        let mut by_danger = Vec::with_capacity(round.len());
        for (index, (walker, played)) in self.walkers.iter_mut().zip(round).enumerate() {
            let Played { board, run, danger } = played;
            walker.board = board;
            self.pieces += run.pieces;
            if is_counted {
                self.lines += walker.weight * run.lines as f64;
                self.top_outs += if run.topped_out { walker.weight } else { 0.0 };
            }
            if run.topped_out {
                walker.queue[..pieces_seen(engine)].fill_with(|| self.randomizer.draw());
            }
            by_danger.push((danger, index));
        }
        by_danger.sort_unstable();
        self.resample(&by_danger);
        self.deal(engine);
    }

    /// Turns each level into boards of equal weight with the same total. A board's expected
    /// weight stays what it was, which is what keeps the estimate unbiased.
    fn resample(&mut self, by_danger: &[(i32, usize)]) {
        self.spare.clear();
        let level_of = |&(danger, _): &(i32, usize)| danger.div_euclid(STEPS_A_LEVEL);
        for level in by_danger.chunk_by(|a, b| level_of(a) == level_of(b)) {
            let members = || level.iter().map(|&(_, index)| &self.walkers[index]);
            let weight = members().map(|walker| walker.weight).sum::<f64>() / BOARDS_A_LEVEL as f64;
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
