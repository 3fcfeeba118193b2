//! What the page offers to choose from.

use balok_bots::{Bot, Method, Priorities, Striker};
use balok_coach::piece_colour;
use balok_core::{Mode, Piece, Randomizer, Rotation, Rules, Size};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::setup::Setup;
use crate::words::Words;
use crate::{Result, send};

#[derive(Serialize, Tsify)]
pub struct Catalogue {
    pieces: Vec<PieceLook>,
    modes: Vec<&'static str>,
    levels: Vec<usize>,
    widths: Vec<usize>,
    /// Under classic rules, and under modern ones.
    heights: (Vec<usize>, Vec<usize>),
    /// The usual order.
    priorities: Vec<Named>,
    /// Dellacherie's features, each with its weight as its value.
    weights: Vec<Named>,
}

#[derive(Serialize, Tsify)]
pub struct PieceLook {
    letter: String,
    colour: String,
    cells: Vec<(usize, usize)>,
}

#[derive(Serialize, Tsify)]
pub struct Named {
    name: &'static str,
    label: String,
    value: f64,
}

#[wasm_bindgen]
pub fn catalogue() -> Result<Ts<Catalogue>> {
    let narrator = &Words::now().narrator;
    let look = |piece: Piece| {
        let [red, green, blue] = piece_colour(piece);
        PieceLook {
            letter: piece.to_string(),
            colour: format!("rgb({red} {green} {blue})"),
            cells: piece.shape(Rotation::SPAWN).cells().into(),
        }
    };
    let weights = match Bot::built_in("dellacherie")?.method() {
        Method::Weights(weights) => weights
            .features()
            .map(|feature| Named {
                name: feature.name(),
                label: narrator.feature(feature),
                value: weights.get(feature),
            })
            .collect(),
        _ => Vec::new(),
    };
    let priorities = Priorities::default();
    let allowed =
        |test: &dyn Fn(usize) -> Option<Rules>| (0..100).filter(|&it| test(it).is_some()).collect();
    let modern = |size, level| Rules::modern(size, Mode::default(), level).ok();
    send(&Catalogue {
        pieces: Piece::ALL.map(look).into(),
        modes: Mode::ALL.iter().map(|mode| mode.name()).collect(),
        levels: allowed(&|level| modern(Size::MODERN, level)),
        widths: allowed(&|width| Size::new(width, 20).ok().map(Rules::classic)),
        heights: (
            allowed(&|height| Size::new(10, height).ok().map(Rules::classic)),
            allowed(&|height| modern(Size::new(10, height).ok()?, 1)),
        ),
        priorities: priorities
            .as_slice()
            .iter()
            .map(|&it| Named { name: it.name(), label: narrator.priority(it), value: 0.0 })
            .collect(),
        weights,
    })
}

/// The bots that can play by a setup's rules, the usual one first.
#[wasm_bindgen(js_name = botsFor)]
pub fn bots_for(setup: Ts<Setup>) -> Result<Vec<String>> {
    let rules = setup.to_rust()?.rules()?;
    let usual = Bot::usual(rules);
    let mut names: Vec<_> =
        Bot::built_in_names().filter(|&name| name != "striker" || Striker::plays(rules)).collect();
    names.sort_by_key(|&name| name != usual.name());
    Ok(names.into_iter().map(str::to_owned).collect())
}

/// Piece number `index` of a seed's game 0, under classic rules.
#[wasm_bindgen(js_name = pieceOf)]
pub fn piece_of(seed: u32, index: usize) -> String {
    Piece::letters(Randomizer::uniform(seed.into(), 0).nth(index).as_slice())
}
