//! Many games of one bot, a few at a time, and exact means on tiny boards.

use balok_bots::{Engine, Kernel};
use balok_lab::{Outcome, Report, Solution, Stepwise};
use balok_requests::{RulesRequest, Simulate, csv};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::setup::{BotChoice, Setup};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ExperimentPlan {
    /// Its rules, size and bot count. Games start on an empty board.
    setup: Setup,
    games: u32,
    #[tsify(optional)]
    preview: Option<usize>,
    max_pieces: u32,
    seed: u32,
    /// No game is begun once so many pieces are placed.
    #[tsify(optional)]
    budget: Option<u32>,
}

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    is_done: bool,
    games: u32,
    /// The games that were stopped before they ended. With any, the mean is a lower bound.
    capped: u32,
    pieces: f64,
    lines: f64,
    attack: f64,
    mean: f64,
    #[tsify(type = "[number, number] | null")]
    interval: Option<(f64, f64)>,
    kernel: String,
    /// The lines of each game, in order.
    each_game: Vec<f64>,
}

/// The same games as `balok simulate` plays for the seed.
#[wasm_bindgen]
pub struct Experiment {
    games: Stepwise,
    each_game: Vec<f64>,
}

impl Experiment {
    pub(crate) fn of(request: &Simulate, bot: &BotChoice, budget: Option<u32>) -> Result<Self> {
        let games = request.check()?;
        let lineup = games.lineup(Kernel::Auto, &[bot.load(games.rules)?.into()]);
        let games =
            Stepwise::new(games.simulation, lineup).with_budget(budget.map_or(u64::MAX, u64::from));
        Ok(Self { games, each_game: Vec::new() })
    }

    pub(crate) fn so_far(&self) -> Figures {
        let (summary, engine) = (self.games.summary(), self.games.lineup().engine(0));
        Figures {
            is_done: self.games.is_done(),
            games: summary.games() as u32,
            capped: summary.capped() as u32,
            pieces: summary.pieces() as f64,
            lines: summary.total_lines() as f64,
            attack: summary.attack() as f64,
            mean: summary.lines().mean(),
            interval: summary.lines_interval().map(|ends| ends.into_inner()),
            kernel: engine.map(Engine::kernel_name).unwrap_or_default().into(),
            each_game: self.each_game.clone(),
        }
    }
}

#[wasm_bindgen]
impl Experiment {
    #[wasm_bindgen(constructor)]
    pub fn new(plan: Ts<ExperimentPlan>) -> Result<Experiment> {
        let ExperimentPlan { setup, games, preview, max_pieces, seed, budget } = plan.to_rust()?;
        let request = Simulate {
            rules: RulesRequest { rule_set: setup.rules()?, size: None },
            games: Some(games.into()),
            seed: Some(seed.into()),
            max_pieces: Some(max_pieces.into()),
            preview: preview.into_iter().collect(),
            ..Simulate::default()
        };
        Self::of(&request, &setup.bot, budget)
    }

    /// Plays a game or a part of one, unless all are played.
    #[wasm_bindgen(js_name = playSome)]
    pub fn play_some(&mut self) -> Result<bool> {
        if self.games.is_done() {
            return Ok(false);
        }
        self.each_game.extend(self.games.step()?.map(|outcome| outcome.lines as f64));
        Ok(true)
    }

    pub fn figures(&self) -> Result<Ts<Figures>> {
        send(&self.so_far())
    }
}

/// One of the lab's tries.
#[derive(Deserialize, Tsify)]
pub struct Measured {
    number: u32,
    summary: String,
    size: String,
    figures: Figures,
}

/// A file for a spreadsheet, with a row for each finished try. All are on the games of seed 0.
#[wasm_bindgen(js_name = triesAsCsv)]
pub fn tries_as_csv(tries: Vec<Ts<Measured>>, max_pieces: u32) -> Result<String> {
    let mut file = String::from(
        "try,bot,size,seed,max_pieces,games,capped,mean_lines,interval_low,interval_high\n",
    );
    for measured in tries {
        let Measured { number, summary, size, figures } = measured.to_rust()?;
        let Figures { is_done, games, capped, mean, interval, .. } = figures;
        let (bot, ends) = (csv::text_cell(&summary), interval.unzip());
        let row = (number, bot, size, 0, max_pieces, games, capped, mean, ends);
        file.extend(is_done.then(|| csv::row(row)));
    }
    Ok(file)
}

/// By how many lines a game one bot is ahead of another, on the games that both have played: the mean,
/// and the ends of its interval. It is empty for fewer than two games.
#[wasm_bindgen(js_name = pairedDifference)]
pub fn paired_difference(own: &[f64], other: &[f64]) -> Vec<f64> {
    let outcome = |&lines: &f64| {
        let mut outcome = Outcome::default();
        outcome.lines = lines as u64;
        outcome
    };
    let games = own.iter().zip(other).map(|(own, other)| [own, other].map(outcome));
    let Some(gap) = Report::of_games(2, games).differences().pop() else { return Vec::new() };
    let (mean, (low, high)) = (gap.lines.mean(), gap.interval.into_inner());
    if gap.better == 0 { vec![mean, low, high] } else { vec![-mean, -high, -low] }
}

/// The exact mean lines on a tiny board: of the best possible play, or else of the setup's bot.
#[wasm_bindgen]
pub fn solve(setup: Ts<Setup>, optimal: bool) -> Result<f64> {
    let setup = setup.to_rust()?;
    let rules = setup.rules()?;
    let solution = match optimal {
        true => Solution::optimal(rules.size()),
        false => {
            Solution::of_bot(&Engine::new(&setup.bot.load(rules)?, rules.size(), Kernel::Auto))
        }
    };
    Ok(solution?.mean_lines)
}
