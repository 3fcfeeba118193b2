//! The threads of a simulation. A job is one bot's game: `game * bots + bot`, from 0.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use balok_bots::{Engine, Hand, Run};
use balok_core::{Board, Piece, Randomizer};

use super::Simulation;
use crate::Outcome;
use crate::game::Running;

/// How long games may go on after a stop. Short games then all finish, and nothing is cut off.
const GRACE: Duration = Duration::from_millis(300);

/// A thread gathers its news for so long, so that short games cost little to report.
const NEWS_EVERY: Duration = Duration::from_millis(5);

/// Plays the whole of a game of some number, with the bot of some index. It tells of the pieces as it
/// goes, and stops if the answer is to break. `None` is a game that could not be played, which ends the run.
pub(super) type PlayWhole<'a> =
    dyn Fn(u64, usize, &mut dyn FnMut(u64) -> ControlFlow<()>) -> Option<Outcome> + Sync + 'a;

/// What the threads share.
pub(super) struct Workshop<'a> {
    simulation: &'a Simulation,
    /// For each bot, the engine that plays its games side by side, on the pieces that `deal` gives.
    /// A bot with none plays by `play_whole`.
    engines: &'a [Option<&'a Engine>],
    deal: &'a (dyn Fn(u64) -> Randomizer + Sync),
    play_whole: &'a PlayWhole<'a>,
    pub(super) threads: u64,
    jobs: u64,
    next_job: AtomicU64,
    pub(super) pieces: AtomicU64,
    /// Once set, no more jobs are taken, and at that time running games are stopped.
    deadline: OnceLock<Instant>,
}

/// What a thread has done since it last reported.
pub(super) struct News {
    pub(super) outcomes: Vec<(u64, Option<Outcome>)>,
    /// The time spent on each bot.
    pub(super) times: Vec<Duration>,
}

/// One thread.
struct Worker<'a> {
    shop: &'a Workshop<'a>,
    /// For each bot, its games in hand with their jobs.
    games: Vec<Vec<(u64, Running, Randomizer)>>,
    in_hand: u64,
    news: News,
    last_report: Instant,
    sender: &'a SyncSender<News>,
}

impl<'a> Workshop<'a> {
    pub(super) fn new(
        simulation: &'a Simulation,
        engines: &'a [Option<&'a Engine>],
        deal: &'a (dyn Fn(u64) -> Randomizer + Sync),
        play_whole: &'a PlayWhole<'a>,
    ) -> Self {
        let jobs = simulation.games.saturating_mul(engines.len() as u64);
        let threads = (super::thread_count(simulation.threads) as u64).min(jobs);
        let (next_job, pieces, deadline) = Default::default();
        Self { simulation, engines, deal, play_whole, threads, jobs, next_job, pieces, deadline }
    }

    pub(super) fn game_and_bot(&self, job: u64) -> (u64, usize) {
        let bots = self.engines.len() as u64;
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
    pub(super) fn work(&self, sender: &SyncSender<News>) {
        let games = self.engines.iter().map(|_| Vec::new()).collect();
        let (news, last_report) = (self.no_news(), Instant::now());
        let mut worker = Worker { shop: self, games, in_hand: 0, news, last_report, sender };
        while worker.take_jobs() || worker.in_hand > 0 {
            (0..self.engines.len()).for_each(|bot| worker.play_a_hand(bot));
            if worker.last_report.elapsed() > NEWS_EVERY {
                worker.report();
            }
        }
        worker.report();
    }

    fn no_news(&self) -> News {
        News { outcomes: Vec::new(), times: vec![Duration::ZERO; self.engines.len()] }
    }
}

impl Worker<'_> {
    /// Takes jobs in order for as long as their engines have room, or else plays one whole game. Says
    /// whether it did the latter.
    fn take_jobs(&mut self) -> bool {
        let shop = self.shop;
        // With few jobs, no thread takes more than its share.
        while !shop.is_winding_up() && self.in_hand < shop.jobs.div_ceil(shop.threads) {
            let has_room = |job: u64| {
                let (_, bot) = shop.game_and_bot(job);
                shop.engines[bot]
                    .is_none_or(|engine| self.games[bot].len() < engine.games_at_once())
            };
            let take = |job| (job < shop.jobs && has_room(job)).then(|| job + 1);
            let Ok(job) = shop.next_job.fetch_update(Relaxed, Relaxed, take) else { break };
            let (game, bot) = shop.game_and_bot(job);
            let Some(engine) = shop.engines[bot] else {
                self.play_whole(job);
                return true;
            };
            self.games[bot].push((
                job,
                Running::new(Board::empty(engine.size())),
                (shop.deal)(game),
            ));
            self.in_hand += 1;
        }
        false
    }

    fn play_whole(&mut self, job: u64) {
        // This may take long, and finished games must not wait for it.
        self.report();
        let (shop, start) = (self.shop, Instant::now());
        let (game, bot) = shop.game_and_bot(job);
        let outcome = (shop.play_whole)(game, bot, &mut |pieces| {
            shop.pieces.fetch_add(pieces, Relaxed);
            if shop.is_overdue() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if outcome.is_none() {
            shop.wind_up();
        }
        self.news.outcomes.push((job, outcome));
        self.news.times[bot] += start.elapsed();
    }

    /// Plays some pieces in each of a bot's games.
    fn play_a_hand(&mut self, bot: usize) {
        let (shop, games) = (self.shop, &mut self.games[bot]);
        let Some(engine) = shop.engines[bot].filter(|_| !games.is_empty()) else { return };
        let (start, limit) = (Instant::now(), shop.simulation.limit());
        let mut hands: Vec<Hand<'_>> = games
            .iter_mut()
            .map(|(_, game, pieces)| {
                game.deal(engine, limit, |drawn, more| {
                    let old = drawn.len();
                    drawn.resize(old + more, Piece::I);
                    pieces.fill(&mut drawn[old..]);
                })
            })
            .collect();
        engine.play_each(&mut hands);
        let runs: Vec<Run> = hands.iter().map(Hand::run).collect();
        shop.pieces.fetch_add(runs.iter().map(|run| run.pieces).sum(), Relaxed);
        let is_overdue = shop.is_overdue();
        for (at, &run) in runs.iter().enumerate().rev() {
            if games[at].1.settle(run, limit) || is_overdue {
                let (job, game, _) = games.swap_remove(at);
                self.news.outcomes.push((job, Some(game.outcome)));
                self.in_hand -= 1;
            }
        }
        self.news.times[bot] += start.elapsed();
    }

    fn report(&mut self) {
        self.last_report = Instant::now();
        if !self.news.outcomes.is_empty() {
            let news = std::mem::replace(&mut self.news, self.shop.no_news());
            // Only a listener that has panicked stops listening.
            if self.sender.send(news).is_err() {
                self.shop.wind_up();
            }
        }
    }
}
