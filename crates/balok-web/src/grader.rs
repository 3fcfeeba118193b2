//! A recorded game, judged move by move.

use balok_bots::Bot;
use balok_coach::{Judgement, usual_coach};
use balok_core::{Replay, ReplayError, decode_text};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::scene::Scene;
use crate::setup::{BotChoice, Setup};
use crate::words::{Words, problem};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judged {
    /// The position before the move.
    setup: Setup,
    /// The rows that the run of difficult clears had stored by then.
    surge: u32,
    played: Scene,
    #[tsify(type = "Scene | null")]
    better: Option<Scene>,
    #[tsify(type = r#""best" | "good" | "inaccuracy" | "mistake" | "blunder""#)]
    grade: &'static str,
    grade_name: String,
    why: String,
    quality: f64,
}

#[wasm_bindgen]
pub struct Grader {
    replay: Replay,
    coach: Bot,
}

#[wasm_bindgen]
impl Grader {
    /// Opens a replay file.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Result<Grader> {
        let replay = match Replay::from_json(&decode_text(file)) {
            Err(ReplayError::Foreign) => return Err(problem("problem-foreign", &[])),
            read => read?,
        };
        if replay.moves().is_empty() {
            return Err(problem("problem-no-moves", &[]));
        }
        Ok(Self { coach: usual_coach(replay.game().rules()), replay })
    }

    pub fn moves(&self) -> usize {
        self.replay.moves().len()
    }

    /// The game's first position, with its coach.
    pub fn setup(&self) -> Result<Ts<Setup>> {
        send(&Setup::of(&self.replay.start().position(), BotChoice::Coach))
    }

    pub fn judge(&self, index: usize) -> Result<Ts<Judged>> {
        let played =
            self.replay.moves().get(index).ok_or_else(|| problem("problem-no-moves", &[]))?;
        let (judgement, words) = (Judgement::new(&self.coach, played), Words::now());
        let scene = |landing| Scene::of(&played.position, landing);
        send(&Judged {
            setup: Setup::of(&played.position, BotChoice::Coach),
            surge: played.position.rules().surge(played.position.streak().chain),
            played: scene(played.lock.landing()),
            better: judgement
                .better()
                .map(|at| scene(judgement.decision.candidates()[at].landing())),
            grade: judgement.grade.name(),
            grade_name: words.narrator.grade(judgement.grade),
            why: words.narrator.judgement(&judgement),
            quality: judgement.quality,
        })
    }
}
