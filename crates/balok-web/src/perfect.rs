//! Whether the known pieces make a perfect clear, as Analyse tells it.

use balok_bots::Decision;
use balok_coach::Plans;
use balok_core::{Landing, PerfectClear, Position};
use serde::Serialize;
use tsify::Tsify;

use crate::advice::StepView;
use crate::bridge::Result;
use crate::words::Words;

#[derive(Serialize, Tsify)]
pub struct PerfectView {
    #[tsify(type = r#""found" | "none" | "unknown""#)]
    answer: &'static str,
    /// The moves of the one that is found.
    steps: Vec<StepView>,
    /// What becomes of it after the bot's move, and why. It may be empty.
    fate: String,
}

impl PerfectView {
    /// There is none under rules to which a perfect clear is nothing special.
    pub(crate) fn of(decision: &Decision) -> Result<Option<Self>> {
        let position = decision.position();
        if !position.rules().has_chains() {
            return Ok(None);
        }
        let bare = |answer| Self { answer, steps: Vec::new(), fate: String::new() };
        Ok(Some(match position.perfect_clear() {
            PerfectClear::Found(moves) => Self {
                answer: "found",
                steps: steps(*position, &moves)?,
                fate: Plans::of(decision)
                    .and_then(|plans| Words::now().narrator.fate(decision, &plans))
                    .unwrap_or_default(),
            },
            PerfectClear::Impossible => bare("none"),
            _ => bare("unknown"),
        }))
    }
}

fn steps(mut position: Position, moves: &[Landing]) -> Result<Vec<StepView>> {
    let step = |(&landing, number): (&Landing, usize)| {
        let caption = Words::now().say(
            "perfect-step",
            &[("number", &number), ("moves", &moves.len()), ("piece", &landing.piece())],
        );
        let step = StepView::of(&position, landing, caption);
        position.play(landing)?;
        Ok(step)
    };
    moves.iter().zip(1..).map(step).collect()
}
