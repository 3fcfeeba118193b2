//! Why the lab's bot loses.

use balok_coach::{Panel, Part};
use balok_lab::Contender;
use balok_requests::{Account, Diagnose, RulesRequest};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::scene::{Shown, full_rows};
use crate::setup::Setup;
use crate::words::Words;

/// Some seconds in a browser.
const WORK: u64 = 100_000;

#[derive(Serialize, Tsify)]
pub struct DiagnosisView {
    /// How good the bot is, and its costliest habit.
    answer: String,
    /// The one change to make, or why there is none.
    advice: String,
    /// The bot file with that change.
    #[tsify(type = "string | null")]
    file: Option<String>,
    /// What those two rest on.
    evidence: Vec<PartView>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PartView {
    Heading(String),
    Text(String),
    Table(Vec<Vec<String>>),
    Boards(Vec<PanelView>),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PanelView {
    caption: String,
    width: usize,
    /// The rows to show, which is the same for boards that stand side by side.
    height: usize,
    /// The stack, top first.
    rows: Vec<String>,
    #[tsify(type = "Shown | null")]
    shown: Option<Shown>,
    full_rows: Vec<usize>,
}

impl From<Part> for PartView {
    fn from(part: Part) -> Self {
        match part {
            Part::Heading(text) => Self::Heading(text),
            Part::Text(text) | Part::Verbatim(text) => Self::Text(text),
            Part::Table(_, rows) => Self::Table(rows),
            Part::Boards(panels) => {
                let height = Panel::rows_to_show(&panels);
                let view = |Panel { caption, board, placement, .. }| PanelView {
                    caption,
                    width: board.size().width(),
                    height,
                    rows: board.stack_rows(),
                    shown: placement.map(Shown::of),
                    full_rows: placement.map(|it| full_rows(&board, it)).unwrap_or_default(),
                };
                Self::Boards(panels.into_iter().map(view).collect())
            }
        }
    }
}

/// The setup's bot, on empty boards of its size.
#[wasm_bindgen]
pub fn diagnose(setup: Ts<Setup>) -> Result<Ts<DiagnosisView>> {
    let (setup, words) = (setup.to_rust()?, Words::now());
    let rules = RulesRequest { rule_set: setup.rules()?, size: None };
    let bot: Contender =
        setup.bot.load(rules.rule_set)?.with_name(words.say("lab-your-bot", &[])).into();
    let examination = Diagnose { rules, work: Some(WORK), ..Diagnose::default() }.check(&bot)?;
    let diagnosis = examination.run(&bot, &|_| true)?.expect("nothing stops it");
    let account = Account::new(&bot, examination, &diagnosis, words.narrator.language());
    send(&DiagnosisView {
        answer: account.answer(),
        advice: account.advice(),
        file: account.bot_file(),
        evidence: account.evidence().into_iter().map(PartView::from).collect(),
    })
}
