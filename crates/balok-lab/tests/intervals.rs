//! Intervals hold the truth as often as they say, on the lengths of real games.

use std::ops::ControlFlow::Continue;

use balok_bots::{Bot, Engine, Kernel};
use balok_lab::{Event, Outcome, Report, Simulation};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const TRIALS: usize = 5000;
const GAMES: [usize; 5] = [5, 8, 15, 30, 100];

/// So many games stand for all that the bot could play, so their mean is the true one.
fn pool(name: &str, size: &str) -> Vec<Outcome> {
    let engine = Engine::new(&Bot::built_in(name).unwrap(), size.parse().unwrap(), Kernel::Auto);
    let (mut simulation, mut games) = (Simulation::default(), Vec::new());
    simulation.games = 4000;
    simulation.run(&[engine], |event| {
        if let Event::Game { outcome, .. } = event {
            games.push(outcome);
        }
        Continue(())
    });
    games
}

fn mean(pool: &[Outcome]) -> f64 {
    pool.iter().map(|it| it.lines as f64).sum::<f64>() / pool.len() as f64
}

/// The percentage of runs of so many games, drawn from each bot's pool, of which something is true.
fn percent(pools: &[&[Outcome]], games: usize, is_so: impl Fn(Report) -> bool) -> f64 {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(games as u64);
    let mut run = || {
        let game = |_| {
            let at = random.random_range(0..pools[0].len());
            pools.iter().map(move |pool| pool[at])
        };
        Report::of_games(pools.len(), (0..games).map(game))
    };
    100.0 * (0..TRIALS).filter(|_| is_so(run())).count() as f64 / TRIALS as f64
}

#[test]
fn the_interval_holds_the_mean_of_weak_and_strong_bots_from_five_games_on() {
    for (name, size) in
        [("priority", "15x20"), ("priority", "6x6"), ("dellacherie", "10x8"), ("dt10", "10x9")]
    {
        let pool = pool(name, size);
        let truth = mean(&pool);
        for games in GAMES {
            let held = percent(&[&pool], games, |it| {
                it.summaries[0].lines_interval().unwrap().contains(&truth)
            });
            assert!((93.0..=98.0).contains(&held), "{name} on {size}, {games} games: {held}%");
        }
    }
}

#[test]
fn the_interval_of_a_difference_holds_it_too() {
    let (strong, weak) = (pool("dellacherie", "10x8"), pool("priority", "10x8"));
    let truth = mean(&strong) - mean(&weak);
    for games in GAMES {
        let held = percent(&[&strong, &weak], games, |report| {
            report.differences().iter().any(|it| it.better == 0 && it.interval.contains(&truth))
        });
        assert!((93.0..=98.0).contains(&held), "{games} games: {held}%");
    }
}

#[test]
fn equal_bots_are_called_different_one_time_in_twenty() {
    for (name, size) in [("priority", "15x20"), ("dellacherie", "10x8")] {
        let one = pool(name, size);
        // The same games in another order are those of a bot that is just as good.
        let other: Vec<Outcome> = one.iter().rev().copied().collect();
        for games in GAMES {
            let called = percent(&[&one, &other], games, |it| it.differences()[0].is_significant());
            // The trials themselves have a standard error of 0.3.
            assert!((2.5..=5.9).contains(&called), "{name}, {games} games: {called}%");
        }
    }
}
