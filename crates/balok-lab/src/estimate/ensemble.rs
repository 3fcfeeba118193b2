//! One weighted ensemble of boards.

use balok_bots::{Batch, Engine, LONGEST_PREVIEW, Run};
use balok_core::{Board, Dealing, Piece};
use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::danger::{Gauge, STEPS_A_LEVEL};
use super::dealer::{Bag, Dealer};
use crate::chance::{Purpose, stream};

pub(super) const PIECES_A_ROUND: usize = 2;

/// The boards kept at each level of danger.
const BOARDS_A_LEVEL: usize = 24;

/// One board with its share of the weight.
#[derive(Clone, Copy)]
struct Walker {
    /// The number of its board. A board is large, and is not copied until it is played on.
    board: usize,
    /// The pieces of this round, then those that the preview shows.
    queue: [Piece; PIECES_A_ROUND + LONGEST_PREVIEW],
    bag: Bag,
    weight: f64,
}

impl Walker {
    /// Begins a game, with the first so many places of the queue filled. The next deal keeps only those
    /// that the preview shows, so only they come out of the game's bag.
    fn begin(&mut self, places: usize, engine: &Engine, dealer: &mut Dealer) {
        let (shown, mut spare) = (PIECES_A_ROUND..pieces_seen(engine), 0);
        self.bag = 0;
        for (at, piece) in self.queue[..places].iter_mut().enumerate() {
            *piece = dealer.draw(if shown.contains(&at) { &mut self.bag } else { &mut spare });
        }
    }
}

/// What a round did to one board, and how much danger it is in now.
#[derive(Clone, Copy, Default)]
struct Played {
    run: Run,
    danger: i32,
}

pub(super) struct Ensemble {
    walkers: Vec<Walker>,
    spare: Vec<Walker>,
    boards: Vec<Board>,
    /// What the round in hand has made of each walker's board. It counts once the round is finished.
    next_boards: Vec<Board>,
    round: Vec<Played>,
    dealer: Dealer,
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
    pub(super) fn new(engine: &Engine, dealing: Dealing, seed: u64, repeat: u64) -> Self {
        let mut dealer = Dealer::new(dealing, seed, repeat);
        let walker = |_| {
            let weight = 1.0 / BOARDS_A_LEVEL as f64;
            let mut walker = Walker { board: 0, queue: [Piece::I; _], bag: 0, weight };
            walker.begin(walker.queue.len(), engine, &mut dealer);
            walker
        };
        let (walkers, random) =
            ((0..BOARDS_A_LEVEL).map(walker).collect(), stream(seed, Purpose::Splitting, repeat));
        let mut ensemble = Self {
            walkers,
            spare: Vec::new(),
            boards: vec![Board::empty(engine.size())],
            next_boards: Vec::new(),
            round: Vec::new(),
            dealer,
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
            walker.queue[engine.preview()..seen].fill_with(|| self.dealer.draw(&mut walker.bag));
        }
    }

    /// Plays a round on copies of the boards, so that nothing has changed if it is stopped.
    pub(super) fn play_round(
        &mut self,
        (engine, gauge): (&Engine, &Gauge<'_>),
        should_stop: &(impl Fn() -> bool + Sync),
    ) {
        let (count, empty) = (self.walkers.len(), Board::empty(engine.size()));
        self.next_boards.resize(count.max(self.next_boards.len()), empty);
        self.round.resize(count, Played::default());
        let play = |((walkers, boards), round): ((&[Walker], &mut [Board]), &mut [Played])| {
            let count = if should_stop() { 0 } else { PIECES_A_ROUND };
            let mut batches = Vec::with_capacity(walkers.len());
            for (board, walker) in boards.iter_mut().zip(walkers) {
                *board = self.boards[walker.board];
                batches.push(Batch::new(board, &walker.queue[..pieces_seen(engine)], count));
            }
            engine.play_each(&mut batches);
            round.iter_mut().zip(&batches).for_each(|(played, batch)| played.run = batch.run());
            let thinker = gauge.thinker();
            for (played, board) in round.iter_mut().zip(boards) {
                if played.run.topped_out {
                    *board = empty;
                }
                played.danger = gauge.read(thinker, board);
            }
        };
        // Two pieces are few to set up an engine's lanes for, so it gets twice the games that it wants.
        let together = if engine.games_at_once() > 1 { 2 * engine.games_at_once() } else { 1 };
        (self.walkers.par_chunks(together).zip(self.next_boards.par_chunks_mut(together)))
            .zip(self.round.par_chunks_mut(together))
            .with_min_len(64_usize.div_ceil(together))
            .for_each(play);
    }

    /// Takes over the boards of a round, and makes ready for the next.
    pub(super) fn finish_round(&mut self, engine: &Engine, is_counted: bool) {
        std::mem::swap(&mut self.boards, &mut self.next_boards);
        let mut by_danger = Vec::with_capacity(self.round.len());
        for (index, (walker, &Played { run, danger })) in
            self.walkers.iter_mut().zip(&self.round).enumerate()
        {
            walker.board = index;
            self.pieces += run.pieces;
            if is_counted {
                self.lines += walker.weight * run.lines as f64;
                self.top_outs += if run.topped_out { walker.weight } else { 0.0 };
            }
            if run.topped_out {
                walker.begin(pieces_seen(engine), engine, &mut self.dealer);
            }
            by_danger.push((danger, index));
        }
        by_danger.sort_by_key(|&(danger, _)| danger);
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
                let copies = owed as u32;
                self.spare
                    .extend(std::iter::repeat_n(Walker { weight, ..*walker }, copies as usize));
                owed -= f64::from(copies);
            }
        }
        std::mem::swap(&mut self.walkers, &mut self.spare);
    }
}
