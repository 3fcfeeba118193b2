//! Playing many games on many threads, with results that do not depend on the threads.

mod population;
mod stepwise;
mod threads;

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{OnceLock, mpsc};
use std::time::{Duration, Instant};

use balok_bots::Engine;
use balok_core::Randomizer;

pub use self::stepwise::Stepwise;
use self::threads::{Finished, Play, PlayWhole, WorkerPool};
use crate::{Lineup, Outcome, Report};

const PROGRESS_EVERY: Duration = Duration::from_millis(50);

/// Which games to play. Start from the default and set what differs.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use balok_bots::{Bot, Engine, Kernel};
/// use balok_lab::Simulation;
///
/// let size = "10x8".parse()?;
/// let bots = [Bot::default(), Bot::built_in("dt10")?];
/// let mut simulation = Simulation::default();
/// simulation.games = 50;
/// let engines = bots.map(|bot| Engine::new(&bot, size, Kernel::Auto));
/// let report = simulation.run(&engines, |_| ControlFlow::Continue(()));
/// assert_eq!(report.differences()[0].better, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Simulation {
    /// With a game's number, this fixes its pieces. The default is 0.
    pub seed: u64,
    /// The number of the first game. The default is 0.
    pub first_game: u64,
    /// How many games each bot plays. The default is 1,000.
    pub games: u64,
    /// Stops a game after this many pieces.
    pub max_pieces: Option<u64>,
    /// The default is one for each core.
    pub threads: Option<NonZeroUsize>,
}

/// What a running simulation tells its listener.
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

pub(crate) fn thread_count(asked: Option<NonZeroUsize>) -> usize {
    asked.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
}

impl Simulation {
    /// Has each engine play every game.
    ///
    /// When `listener` breaks, the run winds up within a moment. Games still going then are
    /// counted as capped: leaving them out would keep only the short ones. The report is then not
    /// [fair](Report::is_fair).
    pub fn run(
        &self,
        engines: &[Engine],
        listener: impl FnMut(Event) -> ControlFlow<()>,
    ) -> Report {
        let deal = |game| Randomizer::uniform(self.seed, game);
        gather(&WorkerPool::new(self, Play::SideBySide(engines.iter().collect(), &deal)), listener)
    }

    /// Like [`run`](Self::run), for any bots under any rules. A bot that [forfeits](Report::forfeits) plays no more.
    pub fn run_lineup(
        &self,
        lineup: &Lineup<'_>,
        mut listener: impl FnMut(Event) -> ControlFlow<()>,
    ) -> Report {
        let forfeits = vec![OnceLock::new(); lineup.bots()];
        let play: &PlayWhole<'_> = &|game, bot, between| {
            // A program that has forfeited would be started again, only to forfeit once more.
            let is_in = || forfeits[bot].get().is_none();
            let between =
                &mut |pieces| if is_in() { between(pieces) } else { ControlFlow::Break(()) };
            let outcome = is_in()
                .then(|| lineup.play_seeded(bot, (self.seed, game), self.limit(), between))?;
            let outcome = outcome.map_err(|cause| forfeits[bot].set(cause)).ok()?;
            // A game that its forfeit in another cut short is no result.
            (!outcome.was_cut_before(self.limit()) || is_in()).then_some(outcome)
        };
        let are_all_out = || forfeits.iter().all(|it| it.get().is_some());
        let listener = |event| {
            listener(event)?;
            if are_all_out() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let deal = |game| Randomizer::under(lineup.rules(), self.seed, game);
        let play = match lineup.engines() {
            Some(engines) => Play::SideBySide(engines, &deal),
            None => Play::OneByOne(lineup.bots(), play),
        };
        let mut report = gather(&WorkerPool::new(self, play), listener);
        report.forfeits = forfeits.into_iter().map(OnceLock::into_inner).collect();
        report
    }

    fn limit(&self) -> u64 {
        self.max_pieces.unwrap_or(u64::MAX)
    }
}

/// Starts the threads, and tells the listener of their games in order.
fn gather(pool: &WorkerPool<'_>, mut listener: impl FnMut(Event) -> ControlFlow<()>) -> Report {
    let (mut report, start) = (Report::new(pool.bots), Instant::now());
    let mut tell = |event: Event| {
        if listener(event).is_break() {
            pool.wind_up();
        }
    };
    // Entry `n` is job `recorded + n`, once that is over.
    let (mut waiting, mut recorded, mut games) = (VecDeque::<Option<Option<Outcome>>>::new(), 0, 0);
    std::thread::scope(|scope| {
        let (sender, reports) = mpsc::sync_channel::<Finished>(64);
        for thread in 0..pool.threads {
            let sender = sender.clone();
            let spawned =
                std::thread::Builder::new().spawn_scoped(scope, move || pool.work(&sender));
            // Fewer threads than were asked for give the same results.
            assert!(spawned.is_ok() || thread > 0, "the system refuses a thread: {spawned:?}");
        }
        drop(sender);
        loop {
            match reports.recv_timeout(PROGRESS_EVERY) {
                Ok(Finished { outcomes, times }) => {
                    games += outcomes.len() as u64;
                    report
                        .busy_seconds
                        .iter_mut()
                        .zip(times)
                        .for_each(|(all, more)| *all += more.as_secs_f64());
                    for (job, outcome) in outcomes {
                        let place = (job - recorded) as usize;
                        waiting.resize(waiting.len().max(place + 1), None);
                        waiting[place] = Some(outcome);
                    }
                }
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
            }
            while let Some(&Some(outcome)) = waiting.front() {
                if let Some(outcome) = outcome {
                    let (game, bot) = pool.game_and_bot(recorded);
                    report.add(game, bot, outcome);
                    report.has_cut_a_game |= outcome.was_cut_before(pool.simulation.limit());
                    tell(Event::Game { game, bot, outcome });
                }
                waiting.pop_front();
                recorded += 1;
            }
            tell(Event::Progress { games, pieces: pool.pieces.load(Relaxed) });
        }
    });

    let busy: f64 = report.busy_seconds.iter().sum();
    let on_the_clock =
        |own: &f64| own / busy.max(f64::MIN_POSITIVE) * start.elapsed().as_secs_f64();
    report.seconds = report.busy_seconds.iter().map(on_the_clock).collect();
    report.interrupted = pool.is_winding_up();
    report
}
