//! The reader's place in a review.

use balok_coach::{Grade, Mark};
use balok_play::ReviewStep;
use wasm_bindgen::prelude::*;

/// A [`ReviewStep`] that a key or a button takes.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Jump {
    Next = "next",
    Previous = "previous",
    NextMistake = "nextMistake",
    PreviousMistake = "previousMistake",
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
            Jump::Last => Self::Last,
            _ => Self::First,
        }
    }
}

#[wasm_bindgen]
pub struct ReviewCursor(balok_play::ReviewCursor);

fn grade_named(name: &str) -> Option<Grade> {
    Grade::ALL.iter().copied().find(|grade| grade.name() == name)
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

    /// Takes the grade and the quality of the first move that has none.
    pub fn add(&mut self, grade: &str, quality: f64) {
        self.0.add(Mark::new(grade_named(grade).unwrap_or(Grade::Good), quality));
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
