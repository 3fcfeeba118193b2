//! What the page offers to choose from, whatever the rules.

use balok_bots::{Bot, Criterion, Feature};
use balok_coach::piece_colour;
use balok_core::{Piece, Rotation};
use balok_play::{KeyTiming, Opponent, Pace};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::setup::Setup;
use crate::words::Words;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    pieces: Vec<PieceLook>,
    /// In the usual order.
    priorities: Vec<Named>,
    /// Dellacherie's features, each with its weight as its value.
    weights: Vec<Named>,
    /// Every built-in feature, for a bot file to use.
    features: Vec<Named>,
    /// Trials a second. The paces after these skip the search, which is what the page shows.
    lesson_paces: Vec<u32>,
    /// Pieces a second.
    opponent_paces: Vec<f64>,
    usual_opponent_pace: f64,
    usual_timing: Timing,
}

#[derive(Serialize, Tsify)]
pub struct PieceLook {
    letter: String,
    colour: String,
    cells: Vec<(usize, usize)>,
}

#[derive(Serialize, Tsify)]
pub struct Named {
    name: String,
    label: String,
    value: f64,
}

/// How held keys repeat, in milliseconds. An interval of 0 goes all the way at once.
#[derive(Serialize, Tsify)]
pub struct Timing {
    delay: u32,
    interval: u32,
    down: u32,
}

fn named(criterion: Criterion<'_>) -> Named {
    Named {
        name: criterion.name().to_owned(),
        label: Words::now().narrator.criterion(criterion),
        value: criterion.weight().unwrap_or(0.0),
    }
}

fn criteria_of(bot: &Bot) -> Vec<Named> {
    bot.method().criteria().into_iter().map(named).collect()
}

#[wasm_bindgen(js_name = readCatalogue)]
pub fn read_catalogue() -> Result<Ts<Catalogue>> {
    let look = |piece: Piece| {
        let [red, green, blue] = piece_colour(piece);
        PieceLook {
            letter: piece.to_string(),
            colour: format!("rgb({red} {green} {blue})"),
            cells: piece.shape(Rotation::SPAWN).cells().into(),
        }
    };
    let trials = |&pace| if let Pace::Trials(rate) = pace { Some(rate as u32) } else { None };
    let label = |feature| Words::now().narrator.feature(feature);
    let unweighted =
        |&it: &Feature| Named { name: it.name().to_owned(), label: label(it), value: 0.0 };
    let timing = KeyTiming::default();
    send(&Catalogue {
        pieces: Piece::ALL.map(look).into(),
        priorities: criteria_of(&Bot::default()),
        weights: criteria_of(&Bot::built_in("dellacherie")?),
        features: Feature::ALL.iter().map(unweighted).collect(),
        lesson_paces: Pace::ALL.iter().map_while(trials).collect(),
        opponent_paces: Opponent::PACES.into(),
        usual_opponent_pace: Opponent::USUAL_PACE,
        usual_timing: Timing {
            delay: timing.repeat_delay as u32,
            interval: timing.repeat_interval as u32,
            down: timing.soft_drop_interval as u32,
        },
    })
}

/// The bots to offer for a setup's rules, the usual one first.
#[wasm_bindgen(js_name = botsFor)]
pub fn bots_for(setup: Ts<Setup>) -> Result<Vec<String>> {
    let rules = setup.to_rust()?.rules()?;
    // A bot with a search budget is made for one game. Others stay, with a note of any stand-in.
    let suits = |bot: Bot| !bot.method().has_a_budget() || bot.stand_in(rules).is_none();
    let usual = Bot::usual(rules);
    let others = Bot::built_in_names()
        .filter(|&name| name != usual.name() && Bot::built_in(name).is_ok_and(suits));
    Ok([usual.name().to_owned()].into_iter().chain(others.map(str::to_owned)).collect())
}
