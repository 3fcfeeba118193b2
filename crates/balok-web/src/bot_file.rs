//! The lab's bot file: the same text that the command line reads.

use balok_bots::{Bot, Criterion};
use balok_core::{Rules, Size, TextError};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::paste::check_length;
use crate::setup::BotChoice;
use crate::words::Words;

/// A file that names no bot is saved under this name, and so has it on the command line too.
const NAME: &str = "mine";

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Checked {
    /// The bot without its comments and layout, so that only a real change is measured again.
    Sound(String),
    /// The line and column count from 1, in characters.
    Fault { message: String, line: usize, column: usize },
}

pub(crate) fn read(text: &str, size: Size) -> std::result::Result<Bot, TextError> {
    let bot = Bot::from_toml(text, NAME)?;
    bot.check_size(size)?;
    Ok(bot)
}

#[wasm_bindgen(js_name = checkBotFile)]
pub fn check_bot_file(text: &str, size: &str) -> Result<Ts<Checked>> {
    check_length(text)?;
    send(&match read(text, size.parse()?) {
        Ok(bot) => Checked::Sound(bot.to_toml().unwrap_or_default()),
        Err(fault) => Checked::Fault {
            message: Words::now().narrator.translate(fault.cause().clone()),
            line: fault.line(),
            column: fault.column(),
        },
    })
}

/// What the author of a file with no mistake should still be told.
#[wasm_bindgen(js_name = notesOnBotFile)]
pub fn notes_on_bot_file(text: &str, size: &str) -> Result<Vec<String>> {
    let size = size.parse()?;
    Ok(Words::now().narrator.notes_on(&read(text, size)?, Rules::classic(size)))
}

/// Any of the lab's bots in one line, with the names that a bot file has for its parts.
#[wasm_bindgen(js_name = summariseBot)]
pub fn summarise_bot(bot: Ts<BotChoice>, size: &str) -> Result<String> {
    let bot = bot.to_rust()?.load(Rules::classic(size.parse()?))?;
    let part = |criterion: Criterion<'_>| match criterion.weight() {
        Some(weight) => format!("{} {weight}", criterion.name()),
        None => criterion.as_priority(),
    };
    let aims: Vec<String> = bot.method().criteria().into_iter().map(part).collect();
    let definitions = bot.evaluator().into_iter().flat_map(|it| it.formulas());
    let definitions = definitions.map(|(name, formula)| format!("; {name} = {formula}"));
    let is_before = bot.evaluator().is_some_and(|it| it.measures_before_clearing());
    let moment = is_before.then(|| "; measure = before_clearing".to_owned());
    Ok([aims.join(", ")].into_iter().chain(definitions).chain(moment).collect())
}

/// Throws if a file that the reader has opened is no text.
#[wasm_bindgen(js_name = checkIsText)]
pub fn check_is_text(text: &str) -> Result<()> {
    Ok(balok_requests::check_is_text(text)?)
}
