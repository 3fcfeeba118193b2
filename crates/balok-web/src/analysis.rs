//! A decision, laid out for the page.

use balok_bots::{Decision, Method, Verdict};
use balok_coach::{Narrator, Stage, Step};
use balok_core::Landing;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::setup::{BotChoice, Setup};
use crate::shapes::{Scene, Shown};
use crate::words::Words;
use crate::{Result, send};

#[derive(Serialize, Tsify)]
pub struct Analysis {
    /// How the bot ranks moves, and what stands in for it here if anything does.
    method: String,
    reason: String,
    /// What each of a move's values is.
    headings: Vec<String>,
    /// In the order tried.
    moves: Vec<Ranked>,
    /// Indices into the moves, best first.
    ranking: Vec<usize>,
    /// The later moves of the choice's plan.
    plan: Vec<Scene>,
}

#[derive(Serialize, Tsify)]
pub struct Ranked {
    scene: Scene,
    values: Vec<String>,
    /// Why it lost, in a few words and then in full. For the choice they are empty, and the reason.
    loss: String,
    why: String,
    keys: String,
}

/// One piece of the lesson's game, with the search that places it.
#[derive(Serialize, Tsify)]
pub struct Lesson {
    analysis: Analysis,
    steps: Vec<LessonStep>,
    /// The stack that the choice leaves.
    after: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct LessonStep {
    #[tsify(type = r#""trial" | "winner" | "final" | "choice""#)]
    stage: &'static str,
    candidate: usize,
    #[tsify(type = "number | null")]
    rival: Option<usize>,
    winner: usize,
    /// The heading on which the two first differ.
    #[tsify(type = "number | null")]
    deciding: Option<usize>,
    title: String,
    why: String,
}

fn decide(setup: &Setup) -> Result<Decision> {
    let position = setup.position()?;
    let bot = setup.bot.load(position.rules())?;
    // A classic coach judges the piece in play alone, as in the terminal.
    Ok(match setup.bot == BotChoice::Coach {
        true => bot.decide_in(&position),
        false => bot.decide_through(&position),
    })
}

impl Analysis {
    fn of(setup: &Setup, decision: &Decision, narrator: &Narrator) -> Result<Self> {
        let (position, method) = (decision.position(), decision.bot().method());
        let priorities =
            if let Method::Priorities(order) = method { order.as_slice() } else { &[] };
        let rating = |at: usize| narrator.rating(method, &decision.candidates()[at]);
        let reason = narrator.reason(decision);
        let ranked = |at: usize| {
            let (candidate, winner) =
                (&decision.candidates()[at], decision.choice().filter(|&choice| choice != at));
            let values = priorities
                .iter()
                .map(|&priority| narrator.priority_value(priority, &candidate.outlook));
            let keys = setup.modern.then(|| position.inputs_to(candidate.landing())).flatten();
            Ranked {
                scene: Scene::of(
                    position,
                    candidate.landing(),
                    narrator.landing(position, candidate.landing()),
                ),
                values: values.chain(rating(at).map(|(_, value)| value)).collect(),
                loss: winner.map(|winner| narrator.loss(decision, winner, at)).unwrap_or_default(),
                why: winner.map_or_else(
                    || reason.clone(),
                    |winner| narrator.comparison(decision, winner, at),
                ),
                keys: narrator.keys(&keys.unwrap_or_default()),
            }
        };
        let headings = priorities.iter().map(|&priority| narrator.priority(priority));
        let stand_in =
            narrator.stand_in_under(&setup.bot.load(position.rules())?, position.rules());
        Ok(Self {
            method: [narrator.method(method)]
                .into_iter()
                .chain(stand_in.map(|note| format!("({note})")))
                .chain(
                    matches!(method, Method::Risk(_) | Method::Attack(_))
                        .then(|| Words::now().say("ranking-order", &[])),
                )
                .collect::<Vec<_>>()
                .join(" "),
            headings: headings
                .chain(decision.choice().and_then(rating).map(|(name, _)| name))
                .collect(),
            moves: (0..decision.candidates().len()).map(ranked).collect(),
            ranking: decision.ranking().to_vec(),
            plan: plan(decision, narrator)?,
            reason,
        })
    }
}

fn plan(decision: &Decision, narrator: &Narrator) -> Result<Vec<Scene>> {
    let Some(choice) = decision.choice().map(|at| &decision.candidates()[at]) else {
        return Ok(Vec::new());
    };
    let mut position = *decision.position();
    position.play(choice.landing())?;
    let step = |(&placement, step): (_, usize)| {
        let clear = choice.clears.get(step).copied().unwrap_or_default();
        let landing = Landing { placement, spin: clear.spin };
        let scene = Scene::of(
            &position,
            landing,
            narrator.clear(clear).unwrap_or_else(|| landing.piece().to_string()),
        );
        position.play(landing)?;
        Ok(scene)
    };
    choice.plan.iter().zip(1..).map(step).collect()
}

fn lesson_step(decision: &Decision, step: Step, narrator: &Narrator) -> LessonStep {
    let deciding = match (
        step.rival.map(|rival| decision.verdict(step.candidate, rival)),
        decision.bot().method(),
    ) {
        (Some(Verdict::Priority(deciding, _)), Method::Priorities(order)) => {
            order.as_slice().iter().position(|&priority| priority == deciding)
        }
        _ => None,
    };
    LessonStep {
        stage: match step.stage {
            Stage::Trial => "trial",
            Stage::RotationWinner => "winner",
            Stage::Final => "final",
            _ => "choice",
        },
        candidate: step.candidate,
        rival: step.rival,
        winner: step.winner(decision),
        deciding,
        title: narrator.step(decision, step),
        why: match step.rival {
            Some(rival) => narrator.comparison(decision, step.candidate, rival),
            None => narrator.outcome(decision, step),
        },
    }
}

#[wasm_bindgen]
pub fn analyse(setup: Ts<Setup>) -> Result<Ts<Analysis>> {
    let setup = setup.to_rust()?;
    send(&Analysis::of(&setup, &decide(&setup)?, &Words::now().narrator)?)
}

#[wasm_bindgen]
pub fn lesson(setup: Ts<Setup>) -> Result<Ts<Lesson>> {
    let (setup, words) = (setup.to_rust()?, Words::now());
    let decision = decide(&setup)?;
    send(&Lesson {
        analysis: Analysis::of(&setup, &decision, &words.narrator)?,
        steps: Step::all(&decision)
            .into_iter()
            .map(|step| lesson_step(&decision, step, &words.narrator))
            .collect(),
        after: decision
            .choice()
            .map_or(*decision.board(), |choice| decision.board_after(choice))
            .stack_rows(),
    })
}

/// Just the bot's move, if it has one.
#[wasm_bindgen]
pub fn choose(setup: Ts<Setup>) -> Result<Option<Ts<Shown>>> {
    decide(&setup.to_rust()?)?.landing().map(|landing| send(&Shown::of(landing))).transpose()
}

#[wasm_bindgen(js_name = exportSvg)]
pub fn export_svg(setup: Ts<Setup>) -> Result<String> {
    Ok(Words::now().narrator.sweep_svg(&decide(&setup.to_rust()?)?))
}

#[wasm_bindgen(js_name = exportFumen)]
pub fn export_fumen(setup: Ts<Setup>) -> Result<String> {
    Ok(Words::now().narrator.fumen(&decide(&setup.to_rust()?)?)?)
}
