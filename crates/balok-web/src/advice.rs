//! A hint or a verdict, with its plans as boards to step through.

use balok_bots::Decision;
use balok_coach::{Advice, Emphasis, Plan};
use balok_core::{Landing, Piece, Position};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::scene::Scene;
use crate::setup::Setup;
use crate::words::Words;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AdviceView {
    text: String,
    /// The scores, terms or risks behind it, which name rotations and columns. It may be empty.
    figures: String,
    /// Whether the text names them too.
    needs_numbers: bool,
    /// The player's move if there is one, then any better one, then any perfect clear passed over.
    pub(crate) plans: Vec<PlanView>,
}

#[derive(Serialize, Tsify)]
pub struct PlanView {
    /// Whose it is.
    pub(crate) title: String,
    /// There is at least one.
    pub(crate) steps: Vec<StepView>,
}

#[derive(Serialize, Tsify)]
pub struct StepView {
    scene: Scene,
    /// It names no rotation or column, as the scene's name does.
    caption: String,
    /// The cells that the words are about.
    marks: Vec<(usize, usize)>,
    incoming: u32,
    /// What is held and what is known to come, once the move is made.
    hold: String,
    next: String,
}

impl StepView {
    pub(crate) fn of(position: &Position, landing: Landing, caption: String) -> Self {
        let mut after = *position;
        // A move that ends the game leaves the pieces as they were.
        let after = after.play(landing).map_or(*position, |_| after);
        Self {
            scene: Scene::of(position, landing),
            caption,
            marks: Vec::new(),
            incoming: position.incoming(),
            hold: Piece::letters(after.hold().as_slice()),
            next: Piece::letters(after.queue()),
        }
    }
}

impl PlanView {
    pub(crate) fn of(plan: &Plan) -> Self {
        let narrator = &Words::now().narrator;
        let step = |index| {
            let step = plan.step(index);
            let view = StepView::of(&step.position, step.landing, narrator.plan_step(plan, index));
            StepView { marks: step.marks.clone(), ..view }
        };
        Self {
            title: narrator.author(plan.author()),
            steps: (0..plan.steps().len()).map(step).collect(),
        }
    }
}

impl AdviceView {
    pub(crate) fn of(advice: Advice, decision: &Decision) -> Self {
        Self {
            needs_numbers: matches!(
                Emphasis::of(decision),
                Emphasis::Priorities | Emphasis::Remark
            ),
            plans: advice.plans.iter().map(PlanView::of).collect(),
            text: advice.text,
            figures: advice.figures,
        }
    }
}

#[wasm_bindgen]
pub fn hint(setup: Ts<Setup>) -> Result<Ts<AdviceView>> {
    let decision = setup.to_rust()?.decide()?;
    send(&AdviceView::of(Words::now().narrator.hint(&decision), &decision))
}
