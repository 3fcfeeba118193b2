//! A bot of your own, and all that Balok can then do with it.
//!
//! ```sh
//! cargo run --release --example own_bot
//! ```

use std::error::Error;
use std::ops::ControlFlow;

use balok_bots::{Afterstate, Bot, Engine, Feature, Kernel, Method, Scorer};
use balok_coach::{Judgement, Language, Narrator};
use balok_core::{Input, Piece, Position, Replay, Rules, Size, read_board};
use balok_lab::{Estimator, Match, Simulation, Tally};

/// The whole bot: keep the piece low, the rows even, and cover nothing.
struct Tidy;

impl Scorer for Tidy {
    fn score(&self, _: &Position, moves: &[Afterstate]) -> Vec<f64> {
        let cost = |it: &Afterstate| {
            let of = |feature| it.features.get(feature);
            of(Feature::LandingHeight) + of(Feature::RowTransitions) + 5.0 * of(Feature::Holes)
        };
        moves.iter().map(|it| -cost(it)).collect()
    }
}

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let bot = Bot::new("tidy", Method::custom(Tidy));
    explain(&bot)?;
    grade(&bot)?;
    simulate(&bot)?;
    estimate(&bot)?;
    play_a_match(&bot)
}

/// One choice and its reason, as in `balok explain`.
fn explain(bot: &Bot) -> Outcome {
    let board = read_board("#.......##\n###.######", None)?.board;
    let decision = bot.decide(&board, Piece::T);
    println!("{}", Narrator::new(Language::English).reason(&decision));
    Ok(())
}

/// The bot as a coach, as in `balok review`.
fn grade(bot: &Bot) -> Outcome {
    let board = read_board("....#.....", None)?.board;
    let start = Position::new(Rules::classic(board.size()), &board, &[Piece::I]);
    let mut replay = Replay::from_position(&start, 0);
    replay.input(Input::Drop);
    let (judgement, narrator) =
        (Judgement::new(bot, &replay.moves()[0]), Narrator::new(Language::English));
    println!("{}. {}", narrator.grade(judgement.grade), narrator.judgement(&judgement));
    Ok(())
}

/// Many games beside the `priority` bot on the same pieces, and then with one next piece in view.
fn simulate(bot: &Bot) -> Outcome {
    let size = Size::new(10, 8)?;
    let engine = |bot: &Bot| Engine::new(bot, size, Kernel::Auto);
    let engines = [engine(&Bot::default()), engine(bot), engine(bot).with_preview(1)];
    let mut simulation = Simulation::default();
    simulation.games = 30;
    let report = simulation.run(&engines, |_| ControlFlow::Continue(()));
    for (name, summary) in ["priority", "tidy", "tidy with a preview"].iter().zip(&report.summaries)
    {
        let interval = summary.lines().interval().ok_or("one game gives no interval")?;
        println!("{name}: {:.0} lines on {size} ({interval:.0?})", summary.lines().mean());
    }
    Ok(())
}

/// The mean of games that would take too long to play, as in `balok simulate --estimate`.
fn estimate(bot: &Bot) -> Outcome {
    let engine = Engine::new(bot, Size::new(10, 10)?, Kernel::Auto);
    let mut estimator = Estimator::new(&engine, 0);
    let estimate = loop {
        estimator.step();
        if let Some(estimate) = estimator.estimate() {
            break estimate;
        }
    };
    println!("tidy: an estimated {:.0?} lines on {}", estimate.interval, engine.size());
    Ok(())
}

/// Versus under modern rules, as in `balok match`.
fn play_a_match(bot: &Bot) -> Outcome {
    let (mut own, mut other, mut tally) = (bot.clone(), Bot::default(), Tally::default());
    for game in 0..4 {
        let bout = Match::default().play(game, [&mut own, &mut other], || false);
        tally.add(&bout.ok_or("the match was stopped")?);
    }
    println!("tidy against priority: {} to {}", tally.wins[0], tally.wins[1]);
    Ok(())
}
