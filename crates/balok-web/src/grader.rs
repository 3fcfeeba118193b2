//! A recorded game, judged move by move.

use balok_bots::Bot;
use balok_coach::{Author, Judgement, Mark, usual_coach};
use balok_core::{Replay, ReplayError};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::advice::{AdviceView, PlanView, StepView};
use crate::bridge::{Result, send};
use crate::mark::MarkView;
use crate::pace::Pace;
use crate::setup::{BotChoice, Setup};
use crate::words::{Words, problem};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judged {
    /// The position before the move.
    setup: Setup,
    /// The rows that the run of difficult clears had stored by then.
    surge: u32,
    /// The move's presses beyond the fewest.
    finesse_faults: u32,
    mark: MarkView,
    grade_name: String,
    /// Its first plan is always that of the move.
    advice: AdviceView,
}

/// What is known of a game before any move is judged.
#[derive(Serialize, Tsify)]
pub struct Overview {
    moves: usize,
    pace: Pace,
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
    pub fn new(file: &str) -> Result<Grader> {
        let replay = match Replay::from_json(file) {
            Err(ReplayError::Foreign) => return Err(problem("problem-foreign", &[])),
            read => read?,
        };
        if replay.moves().is_empty() {
            return Err(problem("problem-no-moves", &[]));
        }
        Ok(Self { coach: usual_coach(replay.game().rules()), replay })
    }

    pub fn overview(&self) -> Result<Ts<Overview>> {
        send(&Overview { moves: self.replay.moves().len(), pace: Pace::of(&self.replay) })
    }

    /// The game's first position, with its coach.
    pub fn setup(&self) -> Result<Ts<Setup>> {
        send(&Setup::of(&self.replay.start().position(), BotChoice::Coach))
    }

    pub fn judge(&self, index: usize) -> Result<Ts<Judged>> {
        let played =
            self.replay.moves().get(index).ok_or_else(|| problem("problem-no-moves", &[]))?;
        let (judgement, words) = (Judgement::new(&self.coach, played), Words::now());
        let verdict = words.narrator.verdict(&judgement);
        let has_plan = verdict.plans.first().is_some_and(|plan| plan.author() == Author::Player);
        let mut advice = AdviceView::of(verdict, &judgement.decision);
        if !has_plan {
            // A move that ends the game has none, and is still to be seen.
            let landing = played.lock.landing();
            let steps = vec![StepView::of(&played.position, landing, landing.piece().to_string())];
            advice
                .plans
                .insert(0, PlanView { title: words.narrator.author(Author::Player), steps });
        }
        send(&Judged {
            setup: Setup::of(&played.position, BotChoice::Coach),
            surge: played.position.rules().surge(played.position.streak().chain),
            finesse_faults: played.finesse_faults().unwrap_or(0),
            mark: Mark::from(&judgement).into(),
            grade_name: words.narrator.grade(judgement.grade),
            advice,
        })
    }
}
