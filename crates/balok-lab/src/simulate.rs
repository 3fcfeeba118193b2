//! Playing many games on many threads, with results that do not depend on the threads.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{OnceLock, mpsc};
use std::time::{Duration, Instant};

use balok_bots::Engine;
use balok_core::{Board, Randomizer};

use crate::{Lineup, Outcome, Report, game};

/// How long games may go on after a stop. Short games then all finish, and nothing is cut off.
const GRACE: Duration = Duration::from_millis(300);
const PROGRESS_EVERY: Duration = Duration::from_millis(50);

/// A thread takes about this much work at a time, so that short games cost little to hand out.
const BATCH_TIME: Duration = Duration::from_millis(5);

/// Which games to play. Start from the default and set what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Simulation {
    /// With a game's number, this fixes its pieces. The default is 0.
    pub seed: u64,
    /// The number of the first game. The default is 0.
    pub first_game: u64,
    /// How many games each bot plays. The default is 1,000.
    pub games: u64,
    /// Stops a game alive after this many pieces.
    pub max_pieces: Option<u64>,
    /// The default is one for each core.
    pub threads: Option<NonZeroUsize>,
}

/// News of a running simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// One bot's game. Games come in order, each with its bots in order.
    #[non_exhaustive]
    Game {
        /// The game's number.
        game: u64,
        /// The index of the bot's engine.
        bot: usize,
        /// How it went.
        outcome: Outcome,
    },
    /// The totals of all bots so far, several times a second.
    #[non_exhaustive]
    Progress {
        /// Games that are over.
        games: u64,
        /// Pieces placed, in running games too.
        pieces: u64,
    },
}

impl Default for Simulation {
    fn default() -> Self {
        Self { seed: 0, first_game: 0, games: 1000, max_pieces: None, threads: None }
    }
}

/// Plays a game of some number with the bot of some index. It tells of the pieces as it goes, and
/// stops if the answer is to break. `None` is a game that could not be played, which ends the run.
type PlayGame<'a> =
    dyn Fn(u64, usize, &mut dyn FnMut(u64) -> ControlFlow<()>) -> Option<Outcome> + Sync + 'a;

/// What the threads share. A job is one bot's game: `game * bots + bot`, from 0.
struct Workshop<'a> {
    simulation: &'a Simulation,
    bots: u64,
    play_game: &'a PlayGame<'a>,
    jobs: u64,
    next_job: AtomicU64,
    pieces: AtomicU64,
    /// Once set, no more jobs are taken, and at that time running games are stopped.
    deadline: OnceLock<Instant>,
}

/// The outcomes of consecutive jobs, each with the time that it took.
struct Batch {
    first_job: u64,
    outcomes: Vec<(Option<Outcome>, Duration)>,
}

pub(crate) fn thread_count(asked: Option<NonZeroUsize>) -> usize {
    asked.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
}

impl Simulation {
    /// Has each engine play every game.
    ///
    /// When `listener` breaks, the run winds up within a moment. Games still going then are
    /// counted as capped: leaving them out would keep only the short ones.
    pub fn run(
        &self,
        engines: &[Engine],
        listener: impl FnMut(Event) -> ControlFlow<()>,
    ) -> Report {
        let play: &PlayGame<'_> = &|game, bot, between| {
            let (engine, pieces) = (&engines[bot], Randomizer::uniform(self.seed, game));
            let board = &mut Board::empty(engine.size());
            Some(game::play(engine, board, pieces, self.limit(), between))
        };
        self.run_games(engines.len(), play, listener)
    }

    /// Like [`run`](Self::run), for any bots under any rules. A [forfeit](Report::forfeit) ends the run.
    pub fn run_lineup(
        &self,
        lineup: &Lineup<'_>,
        listener: impl FnMut(Event) -> ControlFlow<()>,
    ) -> Report {
        let forfeit = OnceLock::new();
        let play: &PlayGame<'_> = &|game, bot, between| {
            // A program that has forfeited would be started again, only to forfeit once more.
            if forfeit.get().is_some() {
                return None;
            }
            let outcome = lineup.play_seeded(bot, (self.seed, game), self.limit(), between);
            let outcome = outcome.map_err(|cause| forfeit.set((bot, cause))).ok()?;
            // A game that another's forfeit cut short is no result.
            let is_whole = !outcome.capped || outcome.pieces == self.limit();
            (is_whole || forfeit.get().is_none()).then_some(outcome)
        };
        let mut report = self.run_games(lineup.bots(), play, listener);
        report.forfeit = forfeit.into_inner();
        report
    }

    fn limit(&self) -> u64 {
        self.max_pieces.unwrap_or(u64::MAX)
    }

    fn run_games(
        &self,
        bots: usize,
        play_game: &PlayGame<'_>,
        mut listener: impl FnMut(Event) -> ControlFlow<()>,
    ) -> Report {
        let (mut report, bots) = (Report::new(bots), bots as u64);
        let workshop = Workshop {
            simulation: self,
            bots,
            play_game,
            jobs: self.games.saturating_mul(bots),
            next_job: AtomicU64::new(0),
            pieces: AtomicU64::new(0),
            deadline: OnceLock::new(),
        };
        let mut tell = |event: Event| {
            if listener(event).is_break() {
                workshop.wind_up();
            }
        };
        let mut record = |batch: Batch, tell: &mut dyn FnMut(Event)| {
            for (job, (outcome, time)) in (batch.first_job..).zip(batch.outcomes) {
                let Some(outcome) = outcome else { continue };
                let (game, bot) = workshop.game_and_bot(job);
                report.add(game, bot, outcome);
                report.seconds[bot] += time.as_secs_f64();
                tell(Event::Game { game, bot, outcome });
            }
        };

        let start = Instant::now();
        let threads = (thread_count(self.threads) as u64).min(workshop.jobs);
        let (sender, batches) = mpsc::sync_channel::<Batch>(64);
        let (mut waiting, mut recorded, mut games) = (BTreeMap::new(), 0, 0);
        std::thread::scope(|scope| {
            for thread in 0..threads {
                let (sender, workshop) = (sender.clone(), &workshop);
                let spawned =
                    std::thread::Builder::new().spawn_scoped(scope, move || workshop.work(&sender));
                // Fewer threads than were asked for give the same results.
                assert!(spawned.is_ok() || thread > 0, "the system refuses a thread: {spawned:?}");
            }
            drop(sender);
            let batches = batches;
            loop {
                match batches.recv_timeout(PROGRESS_EVERY) {
                    Ok(batch) => {
                        games += batch.outcomes.len() as u64;
                        waiting.insert(batch.first_job, batch);
                    }
                    Err(mpsc::RecvTimeoutError::Timeout) => {}
                    Err(mpsc::RecvTimeoutError::Disconnected) => break,
                }
                while let Some(batch) = waiting.remove(&recorded) {
                    recorded += batch.outcomes.len() as u64;
                    record(batch, &mut tell);
                }
                tell(Event::Progress { games, pieces: workshop.pieces.load(Relaxed) });
            }
        });
        // After a stop, these follow jobs that were taken and never begun.
        waiting.into_values().for_each(|batch| record(batch, &mut tell));

        let busy: f64 = report.seconds.iter().sum();
        let clock_per_busy = start.elapsed().as_secs_f64() / busy.max(f64::MIN_POSITIVE);
        report
            .seconds
            .iter_mut()
            .filter(|busy| **busy > 0.0)
            .for_each(|busy| *busy *= clock_per_busy);
        report.interrupted = workshop.deadline.get().is_some();
        report
    }
}

impl Workshop<'_> {
    fn game_and_bot(&self, job: u64) -> (u64, usize) {
        (self.simulation.first_game.wrapping_add(job / self.bots), (job % self.bots) as usize)
    }

    fn wind_up(&self) {
        self.deadline.get_or_init(|| Instant::now() + GRACE);
    }

    fn is_overdue(&self) -> bool {
        self.deadline.get().is_some_and(|&deadline| Instant::now() > deadline)
    }

    fn work(&self, sender: &mpsc::SyncSender<Batch>) {
        let mut size = 1;
        while self.deadline.get().is_none() {
            let first_job = self.next_job.fetch_add(size, Relaxed);
            if first_job >= self.jobs {
                return;
            }
            let start = Instant::now();
            let outcomes = self.play(first_job..self.jobs.min(first_job + size));
            size =
                if start.elapsed() < BATCH_TIME { (size * 2).min(1024) } else { size.div_ceil(2) };
            if !outcomes.is_empty() && sender.send(Batch { first_job, outcomes }).is_err() {
                return;
            }
        }
    }

    fn play(&self, jobs: Range<u64>) -> Vec<(Option<Outcome>, Duration)> {
        // Counted here first, since threads that write one counter slow each other down.
        let mut unreported = 0;
        let mut between = |pieces: u64| {
            unreported += pieces;
            if unreported > 10_000 {
                self.pieces.fetch_add(std::mem::take(&mut unreported), Relaxed);
            }
            if self.is_overdue() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let play = |job: u64| {
            let start = Instant::now();
            let (game, bot) = self.game_and_bot(job);
            let outcome = (self.play_game)(game, bot, &mut between);
            if outcome.is_none() {
                self.wind_up();
            }
            (outcome, start.elapsed())
        };
        let outcomes = jobs.take_while(|_| !self.is_overdue()).map(play).collect();
        self.pieces.fetch_add(unreported, Relaxed);
        outcomes
    }
}
