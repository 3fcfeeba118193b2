//! Many games of one bot, a few at a time, and exact means on tiny boards.

use std::ops::ControlFlow;

use balok_bots::{Bot, Engine, Kernel};
use balok_core::{Board, Randomizer, Rules, UntimedGame};
use balok_lab::{Outcome, Solution, Summary};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Problem, Result, send};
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
}

#[derive(Serialize, Tsify)]
pub struct Figures {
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
}

/// The same games as `balok simulate` plays for the seed.
#[wasm_bindgen]
pub struct Experiment {
    plan: ExperimentPlan,
    rules: Rules,
    bot: Bot,
    engine: Engine,
    summary: Summary,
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
        Ok(Self { plan, rules, bot, engine, summary: Summary::default() })
    }

    /// Plays one more game, unless all are played.
    #[wasm_bindgen(js_name = playGame)]
    pub fn play_game(&mut self) -> Result<bool> {
        let game = self.summary.games();
        if game == u64::from(self.plan.games) {
            return Ok(false);
        }
        let (rules, limit) = (self.rules, self.plan.max_pieces);
        let pieces = Randomizer::under(rules, self.plan.seed.into(), game);
        self.summary.add(if rules.drops_only() {
            let mut board = Board::empty(rules.size());
            Outcome::of_game(&self.engine, &mut board, pieces.take(limit as usize))
        } else {
            let mut game = UntimedGame::new(rules, pieces);
            let go_on = |_| ControlFlow::Continue(());
            Outcome::of_player(&mut self.bot, &mut game, limit.into(), go_on).map_err(Problem)?
        });
        Ok(true)
    }

    pub fn figures(&self) -> Result<Ts<Figures>> {
        let summary = &self.summary;
        let interval = summary.lines().interval().filter(|_| summary.capped() == 0);
        send(&Figures {
            games: summary.games() as u32,
            capped: summary.capped() as u32,
            pieces: summary.pieces() as f64,
            lines: summary.total_lines() as f64,
            attack: summary.attack() as f64,
            mean: summary.lines().mean(),
            interval: interval.map(|ends| (ends.start().max(0.0), *ends.end())),
            kernel: self.engine.kernel_name(),
        })
    }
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
