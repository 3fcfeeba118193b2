//! Simulations are repeatable, match the known figures, and stop without bias.

use std::ops::ControlFlow::{Break, Continue};

use balok_bots::{Bot, Decision, Engine, Kernel, NoMove, Player};
use balok_core::{Message, Position, Rules};
use balok_lab::{Event, Lineup, Report, Simulation};

fn engines(size: &str, names: &[&str]) -> Vec<Engine> {
    let engine = |name: &&str| {
        Engine::new(&Bot::built_in(name).unwrap(), size.parse().unwrap(), Kernel::Auto)
    };
    names.iter().map(engine).collect()
}

fn simulation(games: u64, threads: usize) -> Simulation {
    let mut simulation = Simulation::default();
    (simulation.games, simulation.threads) = (games, threads.try_into().ok());
    simulation
}

fn games_of(simulation: &Simulation, engines: &[Engine]) -> (Vec<Event>, Report) {
    let mut games = Vec::new();
    let report = simulation.run(engines, |event| {
        games.extend(matches!(event, Event::Game { .. }).then_some(event));
        Continue(())
    });
    (games, report)
}

#[test]
fn threads_change_nothing() {
    let engines = engines("8x8", &["priority", "dt10"]);
    let (games, report) = games_of(&simulation(700, 1), &engines);
    let (threaded_games, threaded) = games_of(&simulation(700, 5), &engines);
    assert_eq!(games.len(), 1400);
    assert_eq!(games, threaded_games);
    assert_eq!(report.summaries, threaded.summaries);
    assert_eq!(report.differences(), threaded.differences());
}

#[test]
fn means_agree_with_those_measured_by_mdptetris() {
    for (name, mean, error) in [("dellacherie", 2286.0, 62.0), ("dt10", 5150.0, 190.0)] {
        let (_, report) = games_of(&simulation(400, 2), &engines("10x10", &[name]));
        let lines = report.summaries[0].lines();
        assert!(
            (lines.mean() - mean).abs() < 3.0 * lines.std_error().unwrap().hypot(error),
            "{lines:?}"
        );
    }
}

#[test]
fn only_a_real_difference_is_significant() {
    let (_, report) =
        games_of(&simulation(200, 2), &engines("8x8", &["priority", "dt10", "priority"]));
    let found: Vec<_> =
        report.differences().iter().map(|d| (d.better, d.worse, d.is_significant())).collect();
    assert_eq!(found, [(1, 0, true), (0, 2, false)]);
}

#[test]
fn a_stop_keeps_the_games_that_were_still_going() {
    let engines = engines("16x20", &["dt20"]);
    let begun = engines[0].games_at_once() as u64;
    let report = simulation(1000, 1).run(&engines, |event| match event {
        Event::Progress { pieces: 1.., .. } => Break(()),
        _ => Continue(()),
    });
    let summary = &report.summaries[0];
    assert!(report.interrupted && summary.total_lines() > 0);
    assert_eq!(
        (summary.games(), summary.capped(), summary.lines_per_top_out()),
        (begun, begun, None)
    );
}

#[test]
fn games_that_a_stop_cut_off_are_not_compared_but_those_with_one_limit_are() {
    let engines = engines("16x20", &["dt20", "dt20"]);
    let report = simulation(1000, 1).run(&engines, |event| match event {
        Event::Progress { pieces: 1.., .. } => Break(()),
        _ => Continue(()),
    });
    assert!(report.summaries.iter().all(|summary| summary.games() > 1));
    assert!(!report.is_fair() && report.differences().is_empty());
    let mut limited = simulation(10, 1);
    limited.max_pieces = Some(500);
    let report = limited.run(&engines, |_| Continue(()));
    assert!(report.is_fair() && report.differences()[0].p_value == 1.0);
}

#[test]
fn games_are_too_long_by_their_pieces() {
    let is_long = |size, name, preview| {
        let (rules, bot) =
            (Rules::classic(str::parse(size).unwrap()), Bot::built_in(name).unwrap());
        let lineup = Lineup::new(rules, preview, Kernel::Auto, &[bot.into()]);
        lineup.efforts_if_too_long(0, || Continue(())).is_some()
    };
    assert!(is_long("15x20", "dellacherie", 0) && is_long("10x10", "dt10", 1));
    assert!(!is_long("15x20", "priority", 0) && !is_long("10x10", "dt10", 0));
}

#[test]
fn a_game_that_a_forfeit_cuts_short_is_no_result() {
    struct Broken;
    impl Player for Broken {
        fn decide(
            &mut self,
            _: &Position,
            _: &mut dyn FnMut() -> bool,
        ) -> Result<Decision, NoMove> {
            Err(NoMove::Forfeit(Message::new("broken", "it broke")))
        }
    }
    impl balok_lab::Chooser for Broken {
        fn name(&self) -> String {
            "broken".into()
        }

        fn player(&self) -> Box<dyn Player> {
            Box::new(Broken)
        }
    }
    let bots = [Bot::built_in("dt20").unwrap().into(), Broken.into(), Bot::default().into()];
    let run = |bots| {
        let lineup = Lineup::new(Rules::classic("10x8".parse().unwrap()), 0, Kernel::Auto, bots);
        simulation(10, 2).run_lineup(&lineup, |_| Continue(()))
    };
    let report = run(&bots);
    assert_eq!(Vec::from_iter(report.forfeits.iter().map(Option::is_some)), [false, true, false]);
    assert_eq!(report.summaries[0], run(&bots[..1]).summaries[0]);
    assert_eq!(
        Vec::from_iter(report.differences().iter().map(|it| (it.better, it.worse))),
        [(0, 2)]
    );
}

#[test]
fn a_simulation_in_steps_gives_the_same_games_in_the_same_order() {
    let (rules, lee) = (Rules::classic("8x8".parse().unwrap()), Bot::built_in("lee").unwrap());
    let mut whole = Vec::new();
    simulation(300, 1).run(&engines("8x8", &["lee"]), |event| {
        if let Event::Game { outcome, .. } = event {
            whole.push(outcome);
        }
        Continue(())
    });
    let lineup = Lineup::new(rules, 0, Kernel::Auto, &[lee.into()]);
    let (mut stepwise, mut in_steps) =
        (balok_lab::Stepwise::new(simulation(300, 1), lineup), Vec::new());
    while !stepwise.is_done() {
        in_steps.extend(stepwise.step().unwrap());
    }
    assert_eq!(in_steps, whole);
}
