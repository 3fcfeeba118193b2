//! The reader's place in a review.

use balok_play::ReviewStep;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::mark::{MarkView, grade_named};
use crate::words::Words;

/// A [`ReviewStep`] that a key or a button takes.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Jump {
    Next = "next",
    Previous = "previous",
    NextMistake = "nextMistake",
    PreviousMistake = "previousMistake",
    NextInaccuracy = "nextInaccuracy",
    PreviousInaccuracy = "previousInaccuracy",
    First = "first",
    Last = "last",
}

impl From<Jump> for ReviewStep {
    fn from(jump: Jump) -> Self {
        match jump {
            Jump::Next => Self::Next,
            Jump::Previous => Self::Previous,
            Jump::NextMistake => Self::NextMistake,
            Jump::PreviousMistake => Self::PreviousMistake,
            Jump::NextInaccuracy => Self::NextInaccuracy,
            Jump::PreviousInaccuracy => Self::PreviousInaccuracy,
            Jump::Last => Self::Last,
            _ => Self::First,
        }
    }
}

#[wasm_bindgen]
pub struct ReviewCursor(balok_play::ReviewCursor);

#[derive(Serialize, Tsify)]
pub struct SummaryView {
    /// The indices of the moves that cost most, the costliest first.
    costliest: Vec<usize>,
    /// It names them, and the habit behind them.
    text: String,
}

#[wasm_bindgen]
impl ReviewCursor {
    #[wasm_bindgen(constructor)]
    pub fn new(moves: usize) -> ReviewCursor {
        Self(balok_play::ReviewCursor::new(moves))
    }

    pub fn current(&self) -> usize {
        self.0.current()
    }

    /// How many moves have their grade.
    pub fn graded(&self) -> usize {
        self.0.marks().len()
    }

    pub fn count(&self, grade: &str) -> usize {
        grade_named(grade).map_or(0, |grade| self.0.count(grade))
    }

    /// Takes the mark of the first move that has none.
    pub fn add(&mut self, mark: Ts<MarkView>) -> Result<()> {
        self.0.add(mark.to_rust()?.into());
        Ok(())
    }

    /// There is one once every move has its mark.
    pub fn summary(&self) -> Result<Option<Ts<SummaryView>>> {
        let Some(summary) = self.0.summary() else { return Ok(None) };
        let text = Words::now().narrator.summary(&summary);
        send(&SummaryView { costliest: summary.costliest, text }).map(Some)
    }

    #[wasm_bindgen(js_name = canJump)]
    pub fn can_jump(&self, jump: Jump) -> bool {
        self.0.target(jump.into()).is_some()
    }

    pub fn jump(&mut self, jump: Jump) {
        self.0.step(jump.into());
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, index: usize) {
        self.0.step(ReviewStep::To(index));
    }
}
