//! A survivor's models, which the page fetches when they are needed.

use balok_bots::{Model, Survivor};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::bridge::Result;
use crate::setup::Setup;

/// The size of a model that has to be supplied before the setup's bot can play.
#[wasm_bindgen(js_name = missingModel)]
pub fn missing_model(setup: Ts<Setup>) -> Result<Option<String>> {
    let setup = setup.to_rust()?;
    let rules = setup.rules()?;
    // A bot with a mistake needs none. The mistake is told when the bot is asked for a move.
    let has_model = setup.bot.load(rules).is_ok_and(|bot| bot.model_size(rules.size()).is_some());
    Ok(Survivor::missing_model(rules.size()).filter(|_| has_model).map(|size| size.to_string()))
}

#[wasm_bindgen(js_name = supplyModel)]
pub fn supply_model(bytes: &[u8]) -> Result<()> {
    Survivor::supply(Model::from_bytes(bytes)?);
    Ok(())
}
