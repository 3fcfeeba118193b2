//! A game's table of high scores. [`Leaderboard`] says what counts and how it ranks.

use balok_core::Replay;
use balok_play::Leaderboard;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};

#[wasm_bindgen]
pub struct ScoreTable(Leaderboard);

/// What a table keeps of a game.
#[derive(Serialize, Tsify)]
pub struct Outcome {
    score: f64,
    lines: f64,
    ms: f64,
    /// Rows a second, at the start.
    speed: f64,
}

impl ScoreTable {
    pub(crate) fn of(replay: &Replay) -> Option<Self> {
        let rules = replay.game().rules();
        Leaderboard::is_held_under(rules).then(|| Self(Leaderboard::under(rules)))
    }
}

#[wasm_bindgen]
impl ScoreTable {
    /// What tells it from the other tables, as it is stored: `modern sprint 10x20`.
    pub fn name(&self) -> String {
        let Leaderboard { rules, mode, size } = &self.0;
        match mode {
            Some(mode) => format!("{rules} {mode} {size}"),
            None => format!("{rules} {size}"),
        }
    }

    #[wasm_bindgen(js_name = isRace)]
    pub fn is_race(&self) -> bool {
        self.0.is_race()
    }

    /// The indices of the games that make the table, from the best down. The two lists go together.
    pub fn places(&self, scores: &[f64], milliseconds: &[f64]) -> Vec<usize> {
        self.0
            .places(scores.iter().zip(milliseconds).map(|(&score, &ms)| (score as u64, ms as u64)))
    }
}

impl Outcome {
    /// A game that has not ended can still be taken up again, so it has none yet.
    pub(crate) fn of(replay: &Replay) -> Result<Option<Ts<Self>>> {
        let game = replay.game();
        let counts = game.is_over() && !replay.is_assisted() && Leaderboard::admits(game);
        let outcome = Self {
            score: game.score() as f64,
            lines: game.lines() as f64,
            ms: game.time() as f64,
            speed: game.rules().speed(),
        };
        counts.then(|| send(&outcome)).transpose()
    }
}
