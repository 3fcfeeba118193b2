//! Estimates each bot's mean on boards 10 wide, and draws `docs/figures/heights.svg`.

#[path = "../src/chart.rs"]
mod chart;

use balok_bots::{Bot, Engine, Kernel};
use balok_core::Size;
use balok_lab::Estimator;

use self::chart::{Axis, chart};

/// The relative standard error to reach. It is too small to see on this scale.
const ERROR: f64 = 0.2;

fn mean_lines(bot: &Bot, height: usize) -> f64 {
    let engine = Engine::new(bot, Size::new(10, height).unwrap(), Kernel::Auto);
    let mut estimator = Estimator::new(&engine, 1);
    loop {
        (0..50).for_each(|_| estimator.step());
        if let Some(found) =
            estimator.estimate().filter(|found| found.std_error < ERROR * found.mean_lines)
        {
            println!(
                "{} 10x{height}: {:.3e} ± {:.1e}",
                bot.name(),
                found.mean_lines,
                found.std_error
            );
            return found.mean_lines;
        }
    }
}

fn main() {
    let curve = |name| {
        let bot = Bot::built_in(name).unwrap();
        (
            name,
            (6..=20)
                .step_by(2)
                .map(|height| (height as f64, mean_lines(&bot, height).log10()))
                .collect(),
        )
    };
    let curves: Vec<(&str, Vec<(f64, f64)>)> = Bot::built_in_names()
        .filter(|&name| !["survivor-deep", "striker", "random"].contains(&name))
        .map(curve)
        .collect();
    let top = curves.iter().flat_map(|(_, points)| points).map(|point| point.1).fold(0.0, f64::max);
    let svg = chart(
        "10 columns, uniform pieces, no preview (estimates)",
        &Axis { title: "Board height", logarithmic: false, range: 6.0..20.0 },
        &Axis { title: "Mean lines a game", logarithmic: true, range: 0.0..top.ceil() },
        &curves,
    );
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/figures/heights.svg"), svg)
        .unwrap();
}
