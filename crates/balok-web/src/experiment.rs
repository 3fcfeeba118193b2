//! Many games of one bot, a few at a time, and exact means on tiny boards.

use std::ops::ControlFlow;

use balok_bots::{Bot, Engine, Kernel};
use balok_core::{Board, Randomizer, Rules, UntimedGame};
use balok_lab::{Outcome, Report, Solution, Summary};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::setup::Setup;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ExperimentPlan {
    /// Its rules, size and bot count. Games start on an empty board.
    setup: Setup,
    games: u32,
    preview: usize,
    max_pieces: u32,
    seed: u32,
    /// No game is begun once so many pieces are placed.
    #[tsify(optional)]
    budget: Option<u32>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    is_done: bool,
    games: u32,
    /// The games that were stopped alive. With any, the mean is a lower bound.
    capped: u32,
    pieces: f64,
    lines: f64,
    attack: f64,
    mean: f64,
    #[tsify(type = "[number, number] | null")]
    interval: Option<(f64, f64)>,
    kernel: &'static str,
    /// The lines of each game, in order.
    each_game: Vec<f64>,
}

/// A strong bot's game is played in parts of so many pieces, so that it holds up no other request.
const PART: u64 = 2000;

/// The same games as `balok simulate` plays for the seed.
#[wasm_bindgen]
pub struct Experiment {
    plan: ExperimentPlan,
    rules: Rules,
    bot: Bot,
    engine: Engine,
    summary: Summary,
    each_game: Vec<f64>,
    /// A game of straight drops that is partly played.
    running: Option<(Board, Randomizer, Outcome)>,
}

#[wasm_bindgen]
impl Experiment {
    #[wasm_bindgen(constructor)]
    pub fn new(plan: Ts<ExperimentPlan>) -> Result<Experiment> {
        let plan = plan.to_rust()?;
        let rules = plan.setup.rules()?;
        let bot = plan.setup.bot.load(rules)?;
        let engine = Engine::new(&bot, rules.size(), Kernel::Auto)
            .with_preview(plan.preview.min(Engine::LONGEST_PREVIEW));
        Ok(Self {
            plan,
            rules,
            bot,
            engine,
            summary: Summary::default(),
            each_game: Vec::new(),
            running: None,
        })
    }

    /// Plays a game or a part of one, unless all are played.
    #[wasm_bindgen(js_name = playSome)]
    pub fn play_some(&mut self) -> Result<bool> {
        if self.is_done() {
            return Ok(false);
        }
        let (rules, limit) = (self.rules, u64::from(self.plan.max_pieces));
        let pieces = Randomizer::under(rules, self.plan.seed.into(), self.summary.games());
        if !rules.drops_only() {
            let (mut game, go_on) =
                (UntimedGame::new(rules, pieces), |_| ControlFlow::Continue(()));
            self.summary.add(Outcome::of_player(&mut self.bot, &mut game, limit, go_on)?);
            return Ok(true);
        }
        let (board, pieces, so_far) = self
            .running
            .get_or_insert_with(|| (Board::empty(rules.size()), pieces, Outcome::default()));
        // A preview would not see past the end of a part.
        let part = if self.engine.preview() > 0 { limit } else { PART.min(limit - so_far.pieces) };
        let played = Outcome::of_game(&self.engine, board, pieces.take(part as usize));
        so_far.pieces += played.pieces;
        so_far.lines += played.lines;
        so_far.capped = played.capped;
        if !played.capped || so_far.pieces == limit {
            self.summary.add(*so_far);
            self.each_game.push(so_far.lines as f64);
            self.running = None;
        }
        Ok(true)
    }

    fn is_done(&self) -> bool {
        self.summary.games() == u64::from(self.plan.games)
            || self.plan.budget.is_some_and(|budget| self.summary.pieces() >= budget.into())
    }

    pub fn figures(&self) -> Result<Ts<Figures>> {
        let summary = &self.summary;
        send(&Figures {
            is_done: self.is_done(),
            games: summary.games() as u32,
            capped: summary.capped() as u32,
            pieces: summary.pieces() as f64,
            lines: summary.total_lines() as f64,
            attack: summary.attack() as f64,
            mean: summary.lines().mean(),
            interval: summary.lines_interval().map(|ends| ends.into_inner()),
            kernel: self.engine.kernel_name(),
            each_game: self.each_game.clone(),
        })
    }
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
