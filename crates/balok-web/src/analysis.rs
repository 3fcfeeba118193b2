//! A decision, laid out for the page.

use balok_bots::Decision;
use balok_coach::{Emphasis, Narrator};
use balok_core::Landing;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::perfect::PerfectView;
use crate::scene::{Scene, Shown};
use crate::setup::Setup;
use crate::words::Words;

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
    /// The cells that the reason is about.
    marks: Vec<(usize, usize)>,
    #[tsify(type = "PerfectView | null")]
    perfect: Option<PerfectView>,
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

impl Analysis {
    fn of(setup: &Setup) -> Result<Self> {
        let (decision, words) = (&setup.decide()?, Words::now());
        let (position, narrator) = (decision.position(), &words.narrator);
        // Only the reason for a plan is a hint's text. The others are in the bot's own terms.
        let hint = (Emphasis::of(decision) == Emphasis::Plan).then(|| narrator.hint(decision));
        let marks =
            hint.as_ref().and_then(|it| it.plans.first()).map(|it| it.step(0).marks.clone());
        let reason = hint.map_or_else(|| narrator.reason(decision), |it| it.text);
        let ranked = |at: usize| {
            let landing = decision.candidates()[at].landing();
            let winner = decision.choice().filter(|&choice| choice != at);
            Ranked {
                scene: Scene::of(position, landing),
                values: narrator.figures(decision, at),
                loss: winner.map(|winner| narrator.loss(decision, winner, at)).unwrap_or_default(),
                why: winner.map_or_else(
                    || reason.clone(),
                    |winner| narrator.comparison(decision, winner, at),
                ),
                keys: words.keys(position.rules(), || position.presses_to(landing)),
            }
        };
        Ok(Self {
            method: method(setup, decision, &words)?,
            headings: narrator.headings(decision),
            moves: (0..decision.candidates().len()).map(ranked).collect(),
            ranking: decision.ranking().to_vec(),
            plan: plan(decision, narrator)?,
            marks: marks.unwrap_or_default(),
            perfect: PerfectView::of(decision)?,
            reason,
        })
    }
}

fn method(setup: &Setup, decision: &Decision, words: &Words) -> Result<String> {
    let rules = decision.position().rules();
    let mut sentences = vec![words.narrator.method(decision.bot().method())];
    let stand_in = words.narrator.stand_in_under(&setup.bot.load(rules)?, rules);
    sentences.extend(stand_in.map(|note| format!("({note})")));
    // A risk or a plan's score is a first estimate, and a closer look may put moves in another order.
    let has_risks = decision.candidates().iter().any(|candidate| candidate.risk.is_some());
    if has_risks || Emphasis::of(decision) == Emphasis::Plan {
        sentences.push(words.say("ranking-order", &[]));
    }
    Ok(sentences.join(" "))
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
        let scene = Scene::named(
            &position,
            landing,
            narrator.clear(clear).unwrap_or_else(|| landing.piece().to_string()),
        );
        position.play(landing)?;
        Ok(scene)
    };
    choice.plan.iter().zip(1..).map(step).collect()
}

#[wasm_bindgen]
pub fn analyse(setup: Ts<Setup>) -> Result<Ts<Analysis>> {
    send(&Analysis::of(&setup.to_rust()?)?)
}

/// Just the bot's move, if it has one.
#[wasm_bindgen]
pub fn choose(setup: Ts<Setup>) -> Result<Option<Ts<Shown>>> {
    setup.to_rust()?.decide()?.landing().map(|landing| send(&Shown::of(landing))).transpose()
}

#[wasm_bindgen(js_name = exportSvg)]
pub fn export_svg(setup: Ts<Setup>) -> Result<String> {
    Ok(Words::now().narrator.sweep_svg(&setup.to_rust()?.decide()?))
}

#[derive(Serialize, Tsify)]
pub struct Figure {
    /// For its file, without an ending.
    name: String,
    title: String,
    svg: String,
}

/// The numbered figures of `balok explain --figures`.
#[wasm_bindgen(js_name = exportSeries)]
pub fn export_series(setup: Ts<Setup>) -> Result<Vec<Ts<Figure>>> {
    let series = Words::now().narrator.series(&setup.to_rust()?.decide()?, None);
    series
        .into_iter()
        .map(|it| send(&Figure { name: it.name, title: it.title, svg: it.svg }))
        .collect()
}

#[wasm_bindgen(js_name = exportFumen)]
pub fn export_fumen(setup: Ts<Setup>) -> Result<String> {
    Ok(Words::now().narrator.fumen(&setup.to_rust()?.decide()?)?)
}
