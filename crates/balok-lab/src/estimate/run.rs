//! A whole estimate within a budget: by splitting where that gives a figure, and else by plain games.

use std::ops::ControlFlow;
use std::time::Instant;

use balok_core::{Board, Randomizer};

use super::{Danger, Estimate, Estimator};
use crate::{Simulation, Summary, game};

/// Where splitting gives no figure, plain games may take the whole this far past its budget.
const WITH_PLAIN_GAMES: f64 = 1.25;

/// The mean of fewer games says too little.
const FEWEST_GAMES: u64 = 5;

/// How much an estimate may take. It ends at whichever limit comes first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    pieces: u64,
    seconds: f64,
    splits: bool,
}

impl Effort {
    /// So many pieces, which gives the same estimate on every machine.
    pub fn pieces(pieces: u64) -> Self {
        Self { pieces, seconds: f64::INFINITY, splits: true }
    }

    /// So much time on the clock.
    pub fn seconds(seconds: f64) -> Self {
        Self { pieces: u64::MAX, seconds, splits: true }
    }

    /// For each bot of a run that goes over to estimates unasked, given whose
    /// games are too long and the seconds that it took to learn that.
    ///
    /// The pieces are enough for the published bots on the usual board. The clock ends a slower bot's
    /// estimate sooner, so that the whole run is over within a minute.
    pub(crate) fn unasked(has_long_games: &[bool], seconds_gone: f64) -> Vec<Self> {
        let share = |is_long: bool| if is_long { 1.0 } else { 0.125 };
        let shares: f64 = has_long_games.iter().copied().map(share).sum();
        let seconds = (42.0 - seconds_gone).max(8.0) / shares;
        let effort = |&is_long: &bool| Self {
            pieces: 30_000_000,
            seconds: seconds * share(is_long),
            splits: is_long,
        };
        has_long_games.iter().map(effort).collect()
    }
}

/// What an [`Estimator`] has found by the end of its [run](Estimator::run).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimated {
    /// `None` if the run was too short to tell.
    pub estimate: Option<Estimate>,
    /// The first games of the seed, which were played if splitting gave no figure. Any estimate is
    /// then their mean.
    pub plain_games: Option<Summary>,
    /// What boards were sorted by.
    pub danger: Danger,
    /// The pieces placed.
    pub pieces: u64,
    /// The time that it took.
    pub seconds: f64,
}

impl Estimated {
    /// How many plain games the estimate is the mean of, unless it comes from splitting or there is none.
    pub fn games(&self) -> Option<u64> {
        self.estimate.as_ref().and(self.plain_games.as_ref()).map(Summary::games)
    }
}

impl Estimator<'_> {
    /// Works until the effort is spent, or `should_stop` says so and keeps saying so. `on_progress`
    /// hears of the share that is spent, and of the estimate so far.
    pub fn run(
        mut self,
        effort: Effort,
        should_stop: impl Fn() -> bool + Sync,
        mut on_progress: impl FnMut(f64, Option<Estimate>),
    ) -> Estimated {
        let start = Instant::now();
        let time_spent = || start.elapsed().as_secs_f64() / effort.seconds;
        let spent = |pieces: u64| time_spent().max(pieces as f64 / effort.pieces as f64);
        while effort.splits && !should_stop() {
            let spent = spent(self.pieces());
            // Rounds only get longer, so one that is far behind will not catch up.
            let is_hopeless = spent > 0.1 && self.share_of_needed_rounds() < spent / 2.0;
            if spent >= 1.0 || is_hopeless {
                break;
            }
            on_progress(spent, self.estimate());
            self.step_unless(|| should_stop() || time_spent() >= 1.0);
        }
        let (mut estimate, mut pieces) = (self.estimate(), self.pieces());
        let plain_games = (estimate.is_none() && !should_stop()).then(|| {
            self.play_plain_games(|more| {
                let spent = spent(pieces + more);
                on_progress(spent.min(1.0), None);
                if should_stop() { f64::INFINITY } else { spent }
            })
        });
        if let Some(games) = &plain_games {
            (estimate, pieces) = (mean_of(games), pieces + games.pieces());
        }
        let seconds = start.elapsed().as_secs_f64();
        Estimated { estimate, plain_games, danger: self.danger(), pieces, seconds }
    }

    /// `spent` gives the share of the effort that is gone once these games have had so many pieces.
    fn play_plain_games(&self, mut spent: impl FnMut(u64) -> f64) -> Summary {
        // The game that is running at any moment tends to be a long one, and the mean would be too low without
        // it. So the second half of what is left is kept for finishing it.
        let last_start = (spent(0) + WITH_PLAIN_GAMES) / 2.0;
        let (mut games, mut pieces) = (Summary::default(), 0);
        while games.games() < Simulation::default().games && spent(pieces) < last_start {
            let (mut board, dealt) = (
                Board::empty(self.engine.size()),
                Randomizer::of(self.dealing, self.seed, games.games()),
            );
            games.add(game::play(self.engine, &mut board, dealt, u64::MAX, |more| {
                pieces += more;
                match spent(pieces) < WITH_PLAIN_GAMES {
                    true => ControlFlow::Continue(()),
                    false => ControlFlow::Break(()),
                }
            }));
        }
        games
    }
}

fn mean_of(games: &Summary) -> Option<Estimate> {
    let interval = games.lines_interval().filter(|_| games.games() >= FEWEST_GAMES)?;
    let lines = games.lines();
    Some(Estimate { mean_lines: lines.mean(), std_error: lines.std_error()?, interval })
}
