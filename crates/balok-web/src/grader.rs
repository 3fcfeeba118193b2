//! A recorded game, judged move by move.

use balok_bots::Bot;
use balok_coach::{Author, Judgement, Mark, usual_coach};
use balok_core::{Replay, ReplayError};
use balok_play::Reviewed;
use serde::{Deserialize, Serialize};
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
    /// When the piece locked, in milliseconds.
    time: f64,
    /// The rows of garbage that were announced while it was in play.
    announced: u32,
    /// The other player's stack by then, top first.
    #[tsify(type = "string[] | null")]
    opponent_rows: Option<Vec<String>>,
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

/// One player's game in a round of TETR.IO.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Seat {
    pub(crate) player: String,
    /// As a replay file of Balok's own.
    pub(crate) replay: String,
}

#[wasm_bindgen]
pub struct Grader {
    game: Reviewed,
    coach: Bot,
}

#[wasm_bindgen]
impl Grader {
    /// Opens a replay file, which is the reader's own unless a player is named.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &str, player: Option<String>, opponent: Option<Ts<Seat>>) -> Result<Grader> {
        let replay = match Replay::from_json(file) {
            Err(ReplayError::Foreign) => return Err(problem("problem-foreign", &[])),
            read => read?,
        };
        if replay.moves().is_empty() {
            return Err(problem("problem-no-moves", &[]));
        }
        let opponent = match opponent.map(|seat| seat.to_rust()).transpose()? {
            Some(Seat { player, replay }) => Some((player, Replay::from_json(&replay)?)),
            None => None,
        };
        let coach = usual_coach(replay.game().rules());
        Ok(Self { coach, game: Reviewed { replay, player, opponent } })
    }

    pub fn overview(&self) -> Result<Ts<Overview>> {
        send(&Overview { moves: self.game.replay.moves().len(), pace: Pace::of(&self.game.replay) })
    }

    /// The game's first position, with its coach.
    pub fn setup(&self) -> Result<Ts<Setup>> {
        send(&Setup::of(&self.game.replay.start().position(), BotChoice::Coach))
    }

    pub fn judge(&self, index: usize) -> Result<Ts<Judged>> {
        let moves = self.game.replay.moves().get(index..).unwrap_or_default();
        let played = moves.first().ok_or_else(|| problem("problem-no-moves", &[]))?;
        let narrator = self.game.narrator(Words::now().narrator.language());
        let judgement = Judgement::in_hindsight(&self.coach, moves);
        let verdict = narrator.verdict(&judgement);
        let has_plan = verdict.plans.first().is_some_and(|plan| plan.author() == Author::Player);
        let mut advice = AdviceView::of(verdict, &judgement.decision);
        if !has_plan {
            // A move that ends the game has none, and is still to be seen.
            let landing = played.lock.landing();
            let steps = vec![StepView::of(&played.position, landing, landing.piece().to_string())];
            advice
                .plans
                .insert(0, PlanView { title: Words::now().narrator.author(Author::Player), steps });
        }
        send(&Judged {
            setup: Setup::of(&played.position, BotChoice::Coach),
            time: played.time as f64,
            announced: played.announced,
            opponent_rows: self.game.opponent_at(index).map(|(_, board)| board.stack_rows()),
            surge: played.position.rules().surge(played.position.streak().chain),
            finesse_faults: played.finesse_faults().unwrap_or(0),
            mark: Mark::from(&judgement).into(),
            grade_name: narrator.grade(judgement.grade),
            advice,
        })
    }
}
