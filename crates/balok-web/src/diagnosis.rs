//! Why the lab's bot loses.

use balok_lab::Contender;
use balok_requests::{Account, Diagnose, RulesRequest};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::passage::PartView;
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
