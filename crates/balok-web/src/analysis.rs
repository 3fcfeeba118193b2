//! A decision, laid out for the page.

use balok_bots::Decision;
use balok_coach::Emphasis;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::plans::PlansView;
use crate::scene::{Scene, Shown};
use crate::setup::Setup;
use crate::words::Words;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    /// How the bot ranks moves.
    method: String,
    /// What plays in its place under these rules and on this size. It is empty if nothing does.
    stand_in: String,
    /// Whether another goal could change the ranking.
    plays_for_a_goal: bool,
    reason: String,
    /// What each of a move's values is.
    headings: Vec<String>,
    /// In the order tried.
    moves: Vec<Ranked>,
    /// Indices into the moves, best first.
    ranking: Vec<usize>,
    /// The cells that the reason is about.
    marks: Vec<(usize, usize)>,
    /// There are none if there is no move to make.
    #[tsify(type = "PlansView | null")]
    plans: Option<PlansView>,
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
        let (decision, words) = (&*setup.decide()?, Words::now());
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
        let rules = position.rules();
        Ok(Self {
            method: method(decision, &words),
            stand_in: narrator.stand_in_under(&setup.bot.load(rules)?, rules).unwrap_or_default(),
            plays_for_a_goal: Emphasis::of(decision) == Emphasis::Plan,
            headings: narrator.headings(decision),
            moves: (0..decision.candidates().len()).map(ranked).collect(),
            ranking: decision.ranking().to_vec(),
            marks: marks.unwrap_or_default(),
            plans: PlansView::of(decision),
            reason,
        })
    }
}

fn method(decision: &Decision, words: &Words) -> String {
    let mut sentences = vec![words.narrator.method(decision.bot().method())];
    // A risk or a plan's score is a first estimate, and a closer look may put moves in another order.
    let has_risks = decision.candidates().iter().any(|candidate| candidate.risk.is_some());
    if has_risks || Emphasis::of(decision) == Emphasis::Plan {
        sentences.push(words.say("ranking-order", &[]));
    }
    sentences.join(" ")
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
    Ok(Words::now().narrator.sweep_svg(&*setup.to_rust()?.decide()?))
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
    let series = Words::now().narrator.series(&*setup.to_rust()?.decide()?, None);
    series
        .into_iter()
        .map(|it| send(&Figure { name: it.name, title: it.title, svg: it.svg }))
        .collect()
}

#[wasm_bindgen(js_name = exportFumen)]
pub fn export_fumen(setup: Ts<Setup>) -> Result<String> {
    Ok(Words::now().narrator.fumen(&*setup.to_rust()?.decide()?)?)
}
