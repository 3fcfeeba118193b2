//! The threads of a simulation. A job is one bot's game: `game * bots + bot`, from 0.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use balok_bots::Engine;
use balok_core::{Board, Randomizer};

use super::Simulation;
use crate::Outcome;
use crate::game::{Running, play_together};

/// How long games may go on after a stop. Short games then all finish, and nothing is cut off.
const GRACE: Duration = Duration::from_millis(300);

/// A thread gathers its finished games for so long, so that short games cost little to report.
const REPORT_EVERY: Duration = Duration::from_millis(5);

/// Plays the whole of a game of some number, with the bot of some index. It tells of the pieces as it
/// goes, and stops if the answer is to break. `None` is a game that could not be played.
pub(super) type PlayWhole<'a> =
    dyn Fn(u64, usize, &mut dyn FnMut(u64) -> ControlFlow<()>) -> Option<Outcome> + Sync + 'a;

/// How the games are played.
pub(super) enum Play<'a> {
    /// By an engine for each bot, many at once, on the pieces that the function deals for a game.
    SideBySide(Vec<&'a Engine>, &'a (dyn Fn(u64) -> Randomizer + Sync)),
    /// For so many bots. If one has to play so, all do: its long turns would hold up the others' games.
    OneByOne(usize, &'a PlayWhole<'a>),
}

/// What the threads share.
pub(super) struct WorkerPool<'a> {
    pub(super) simulation: &'a Simulation,
    play: Play<'a>,
    pub(super) bots: usize,
    pub(super) threads: u64,
    jobs: u64,
    next_job: AtomicU64,
    pub(super) pieces: AtomicU64,
    /// Once set, no more jobs are taken, and at that time running games are stopped.
    deadline: OnceLock<Instant>,
}

/// What a thread has done since it last reported.
pub(super) struct Finished {
    pub(super) outcomes: Vec<(u64, Option<Outcome>)>,
    /// The time spent on each bot.
    pub(super) times: Vec<Duration>,
}

/// One thread.
struct Worker<'a> {
    pool: &'a WorkerPool<'a>,
    /// For each bot, its running games with their jobs.
    games: Vec<Vec<(u64, Running, Randomizer)>>,
    games_running: u64,
    finished: Finished,
    last_report: Instant,
    sender: &'a SyncSender<Finished>,
}

impl<'a> WorkerPool<'a> {
    pub(super) fn new(simulation: &'a Simulation, play: Play<'a>) -> Self {
        let bots = match &play {
            Play::SideBySide(engines, _) => engines.len(),
            Play::OneByOne(bots, _) => *bots,
        };
        let jobs = simulation.games.saturating_mul(bots as u64);
        let threads = (super::thread_count(simulation.threads) as u64).min(jobs);
        let (next_job, pieces, deadline) = Default::default();
        Self { simulation, play, bots, threads, jobs, next_job, pieces, deadline }
    }

    pub(super) fn game_and_bot(&self, job: u64) -> (u64, usize) {
        let bots = self.bots as u64;
        (self.simulation.first_game.wrapping_add(job / bots), (job % bots) as usize)
    }

    pub(super) fn wind_up(&self) {
        self.deadline.get_or_init(|| Instant::now() + GRACE);
    }

    pub(super) fn is_winding_up(&self) -> bool {
        self.deadline.get().is_some()
    }

    fn is_overdue(&self) -> bool {
        self.deadline.get().is_some_and(|&deadline| Instant::now() > deadline)
    }

    /// Works until there is no job left to take or to finish.
    pub(super) fn work(&self, sender: &SyncSender<Finished>) {
        let games = (0..self.bots).map(|_| Vec::new()).collect();
        let (finished, last_report) = (self.nothing_finished(), Instant::now());
        let mut worker =
            Worker { pool: self, games, games_running: 0, finished, last_report, sender };
        match &self.play {
            Play::SideBySide(engines, deal) => worker.play_side_by_side(engines, deal),
            Play::OneByOne(_, play) => {
                while let Some(job) = self.take_job(|_| true) {
                    worker.play_whole(job, play);
                }
            }
        }
        worker.report();
    }

    /// The next job, if the thread has room for a game of its bot.
    fn take_job(&self, has_room: impl Fn(usize) -> bool) -> Option<u64> {
        let may_take =
            |job| job < self.jobs && !self.is_winding_up() && has_room(self.game_and_bot(job).1);
        self.next_job.fetch_update(Relaxed, Relaxed, |job| may_take(job).then(|| job + 1)).ok()
    }

    fn nothing_finished(&self) -> Finished {
        Finished { outcomes: Vec::new(), times: vec![Duration::ZERO; self.bots] }
    }
}

impl Worker<'_> {
    fn play_side_by_side(&mut self, engines: &[&Engine], deal: impl Fn(u64) -> Randomizer) {
        let pool = self.pool;
        // With few jobs, no thread takes more than its share.
        let share = pool.jobs.div_ceil(pool.threads);
        loop {
            while self.games_running < share
                && let Some(job) =
                    pool.take_job(|bot| self.games[bot].len() < engines[bot].games_at_once())
            {
                let (game, bot) = pool.game_and_bot(job);
                let running = Running::new(Board::empty(engines[bot].size()));
                self.games[bot].push((job, running, deal(game)));
                self.games_running += 1;
            }
            if self.games_running == 0 {
                return;
            }
            engines.iter().enumerate().for_each(|(bot, engine)| self.play_a_batch(bot, engine));
            if self.last_report.elapsed() > REPORT_EVERY {
                self.report();
            }
        }
    }

    fn play_whole(&mut self, job: u64, play: &PlayWhole<'_>) {
        let (pool, start) = (self.pool, Instant::now());
        let (game, bot) = pool.game_and_bot(job);
        let outcome = play(game, bot, &mut |pieces| {
            pool.pieces.fetch_add(pieces, Relaxed);
            if pool.is_overdue() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        self.finished.outcomes.push((job, outcome));
        self.finished.times[bot] += start.elapsed();
        // The next game may take long, and this one must not wait for it.
        self.report();
    }

    /// Plays some pieces in each of a bot's games.
    fn play_a_batch(&mut self, bot: usize, engine: &Engine) {
        let (pool, games) = (self.pool, &mut self.games[bot]);
        if games.is_empty() {
            return;
        }
        let (start, limit) = (Instant::now(), pool.simulation.limit());
        let runs =
            play_together(engine, games.iter_mut().map(|(_, game, pieces)| (game, pieces)), limit);
        pool.pieces.fetch_add(runs.iter().map(|run| run.pieces).sum(), Relaxed);
        let is_overdue = pool.is_overdue();
        for (at, &run) in runs.iter().enumerate().rev() {
            if games[at].1.settle(run, limit) || is_overdue {
                let (job, game, _) = games.swap_remove(at);
                self.finished.outcomes.push((job, Some(game.outcome)));
                self.games_running -= 1;
            }
        }
        self.finished.times[bot] += start.elapsed();
    }

    fn report(&mut self) {
        self.last_report = Instant::now();
        if !self.finished.outcomes.is_empty() {
            let finished = std::mem::replace(&mut self.finished, self.pool.nothing_finished());
            // Only a listener that has panicked stops listening.
            if self.sender.send(finished).is_err() {
                self.pool.wind_up();
            }
        }
    }
}
