//! The mean of games too long to play, by splitting.
//!
//! A weighted ensemble of boards plays on. Boards in danger are copied and share their weight, and
//! safe ones are merged, so top-outs are seen all the time, each with its true, tiny weight.

mod danger;
mod dealer;
mod ensemble;
mod run;

use std::ops::RangeInclusive;

use balok_bots::Engine;
use balok_core::Dealing;
use rayon::prelude::*;

pub use self::danger::Danger;
use self::danger::Gauge;
pub(crate) use self::danger::burden;
use self::ensemble::{Ensemble, PIECES_A_ROUND};
pub use self::run::{Effort, Estimated};
use crate::Sample;

/// Independent repeats. Their spread gives the error.
const REPEATS: u64 = 10;

/// Beyond this relative error, a few heavy boards decide everything and the interval fails.
const LARGEST_ERROR: f64 = 0.3;

/// An estimate in the making. It works on rayon's threads, and is the same on any number of them.
///
/// ```
/// use balok_bots::{Bot, Engine, Kernel};
/// use balok_lab::Estimator;
///
/// let engine = Engine::new(&Bot::built_in("dellacherie")?, "10x10".parse()?, Kernel::Auto);
/// let mut estimator = Estimator::new(&engine, 0);
/// while estimator.pieces() < 5_000_000 {
///     estimator.step();
/// }
/// let estimate = estimator.estimate().expect("the run was long enough");
/// assert!(estimate.interval.contains(&2330.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Estimator<'a> {
    engine: &'a Engine,
    dealing: Dealing,
    seed: u64,
    gauge: Gauge<'a>,
    ensembles: Vec<Ensemble>,
    rounds: u64,
    warm_up: u64,
}

/// An estimate of the mean lines a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The estimate.
    pub mean_lines: f64,
    /// Its standard error.
    pub std_error: f64,
    /// Its 95% interval, which is even on a logarithmic scale.
    pub interval: RangeInclusive<f64>,
}

impl<'a> Estimator<'a> {
    /// Starts from empty boards, with uniform pieces.
    pub fn new(engine: &'a Engine, seed: u64) -> Self {
        Self::dealing(Dealing::UNIFORM, engine, seed)
    }

    /// The same with pieces that are dealt in some other way.
    pub fn dealing(dealing: Dealing, engine: &'a Engine, seed: u64) -> Self {
        // Time to fill the board eight times over. Until the slow ways to the top have had time to
        // get there, top-outs weigh too little and the bot looks too good.
        let pieces_to_fill = (engine.size().width() * engine.size().height()) as u64 / 4;
        let warm_up = 8 * pieces_to_fill / PIECES_A_ROUND as u64;
        let ensembles =
            (0..REPEATS).map(|repeat| Ensemble::new(engine, dealing, seed, repeat)).collect();
        Self {
            engine,
            dealing,
            seed,
            gauge: Gauge::new(engine, Danger::usual_for(engine)),
            ensembles,
            rounds: 0,
            warm_up,
        }
    }

    /// The same, going by another measure of danger.
    pub fn with_danger(self, danger: Danger) -> Self {
        Self { gauge: Gauge::new(self.engine, danger), ..self }
    }

    /// The measure that it goes by.
    pub fn danger(&self) -> Danger {
        self.gauge.danger
    }

    /// Plays one round. That takes a millisecond or so, or minutes with a long preview on a large board.
    pub fn step(&mut self) {
        self.step_unless(|| false);
    }

    /// Like [`step`](Self::step), but once `should_stop` says so and keeps saying so, the round is
    /// given up and nothing changes.
    pub fn step_unless(&mut self, should_stop: impl Fn() -> bool + Sync) {
        let (engine, is_counted) = (self.engine, self.rounds >= self.warm_up);
        self.ensembles
            .par_iter_mut()
            .for_each(|it| it.play_round((engine, &self.gauge), &should_stop));
        if should_stop() {
            return;
        }
        self.ensembles.par_iter_mut().for_each(|it| it.finish_round(engine, is_counted));
        self.rounds += 1;
    }

    /// The work done, in pieces placed. The same seed and work give the same estimate.
    pub fn pieces(&self) -> u64 {
        self.ensembles.iter().map(|ensemble| ensemble.pieces).sum()
    }

    /// An estimate must have counted for as long as it has warmed up.
    fn share_of_needed_rounds(&self) -> f64 {
        self.rounds as f64 / (2 * self.warm_up) as f64
    }

    /// The estimate so far, or `None` if the run is too short to tell.
    pub fn estimate(&self) -> Option<Estimate> {
        let total = |part: fn(&Ensemble) -> f64| self.ensembles.iter().map(part).sum::<f64>();
        let (lines, top_outs) =
            (total(|ensemble| ensemble.lines), total(|ensemble| ensemble.top_outs));
        if self.share_of_needed_rounds() < 1.0
            || lines == 0.0
            || !self.ensembles.iter().all(|ensemble| ensemble.top_outs.is_normal())
        {
            return None;
        }
        // Each repeat's share of the relative error of the ratio.
        let errors = self
            .ensembles
            .iter()
            .map(|e| REPEATS as f64 * (e.lines / lines - e.top_outs / top_outs));
        let errors: Sample = errors.collect();
        let (mean_lines, error, factor) =
            (lines / top_outs, errors.std_error()?, errors.interval()?.end().exp());
        let interval = mean_lines / factor..=mean_lines * factor;
        (error <= LARGEST_ERROR).then_some(Estimate {
            mean_lines,
            std_error: error * mean_lines,
            interval,
        })
    }
}
