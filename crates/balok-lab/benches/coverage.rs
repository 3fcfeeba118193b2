//! How often an estimate's 95% interval holds the mean of direct play. It takes some minutes.

use std::ops::ControlFlow;

use balok_bots::{Bot, Engine, Kernel};
use balok_core::Size;
use balok_lab::{Estimate, Estimator, Simulation};

const SEEDS: u64 = 50;

/// The height, the games played directly, and each estimate's work. The work is little more than
/// the least that gives an answer, which is where an interval is most likely to fail.
const CASES: [(usize, u64, u64); 4] =
    [(10, 20_000, 2_000_000), (12, 5000, 3_000_000), (14, 2000, 4_000_000), (16, 800, 5_000_000)];

fn estimate(engine: &Engine, seed: u64, work: u64) -> Option<Estimate> {
    let mut estimator = Estimator::new(engine, seed);
    while estimator.pieces() < work {
        estimator.step();
    }
    estimator.estimate()
}

fn main() {
    let bot = Bot::built_in("dellacherie").unwrap();
    for (height, games, work) in CASES {
        let engine = Engine::new(&bot, Size::new(10, height).unwrap(), Kernel::Auto);
        let estimates: Vec<Estimate> =
            (0..SEEDS).filter_map(|seed| estimate(&engine, seed, work)).collect();
        let mut simulation = Simulation::default();
        (simulation.games, simulation.seed) = (games, 2);
        let direct = *simulation.run(&[engine], |_| ControlFlow::Continue(())).summaries[0].lines();

        let mean_of = |part: fn(&Estimate) -> f64| {
            estimates.iter().map(part).sum::<f64>() / estimates.len() as f64
        };
        println!(
            "10x{height}: direct {:.0} ± {:.1}% ({games} games); estimates {:.0}, each ± {:.1}%; {} of {} intervals hold it",
            direct.mean(),
            100.0 * direct.std_error().unwrap() / direct.mean(),
            mean_of(|estimate| estimate.mean_lines),
            100.0 * mean_of(|estimate| estimate.std_error / estimate.mean_lines),
            estimates.iter().filter(|estimate| estimate.interval.contains(&direct.mean())).count(),
            estimates.len(),
        );
    }
}
