//! Many games at once, with figures that can be trusted.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use balok_bots::{Bot, Engine, Kernel};
//! use balok_core::Size;
//! use balok_lab::Simulation;
//!
//! let engine = Engine::new(&Bot::default(), Size::CLASSIC, Kernel::Auto);
//! let mut simulation = Simulation::default();
//! simulation.games = 500;
//! let report = simulation.run(&[engine], |_| ControlFlow::Continue(()));
//! let interval = report.summaries[0].lines().interval().unwrap();
//! assert!(interval.contains(&89.2));
//! ```

mod best;
mod chance;
mod chart;
mod checkpoint;
mod chooser;
mod diagnose;
mod estimate;
mod exercise;
mod game;
mod lineup;
mod plot;
mod pool;
mod program;
mod proxy;
mod ranking;
mod report;
mod simulate;
mod solve;
mod statistics;
mod stopwatch;
mod summary;
mod suspension;
pub mod tbp;
mod train;
mod trials;
mod tune;
mod verify;
mod versus;

pub use best::{
    Allowance, BotShare, Forfeit, Positions, Shares, Solved, Watcher, play_in_turn, shares_svg,
};
pub use checkpoint::CheckpointError;
pub use chooser::{Chooser, Contender};
pub use diagnose::{
    Diagnosis, Downfall, Examination, Example, Finding, Gain, Habit, Suggestion, Workload,
};
pub use estimate::{Danger, Effort, Estimate, Estimated, Estimator};
pub use exercise::{Exercise, Exercises, Point};
pub use game::Outcome;
pub use lineup::{Lineup, TracedMove};
pub use plot::survival_svg;
pub use program::Program;
pub use proxy::Proxy;
pub use ranking::{RankedMean, ranking_svg};
pub use report::{Difference, Report};
pub use simulate::{Event, Simulation, Stepwise};
pub use solve::{Solution, SolveError};
pub use statistics::{Lengths, Sample};
pub use summary::Summary;
pub use suspension::while_programs_rest;
pub use train::Trainer;
pub use tune::{Generation, StrikerTuner, Tuner};
pub use verify::{Disagreement, Exam, Marks, Topic};
pub use versus::{Background, Bout, Budget, Ending, Match, Tally, Timed};
