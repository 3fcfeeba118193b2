//! The features that a learner has asked for, as rows of numbers.

use balok_bots::training::FeatureTable;
use balok_bots::{Afterstate, Bot, Feature};
use balok_core::{Landing, Position, Rules};
use pyo3::prelude::*;

use crate::values::invalid;

/// Each feature's name, with its formula unless it is built in.
pub(crate) type Wanted = Vec<(String, Option<String>)>;

/// Under rules with more than straight drops, these columns come last.
const OF_MODERN_MOVES: [&str; 2] = ["attack", "holds"];

#[pyfunction]
pub(crate) fn built_in_features() -> Vec<&'static str> {
    Feature::ALL.iter().map(|feature| feature.name()).collect()
}

pub(crate) struct Columns {
    pub(crate) names: Vec<String>,
    pub(crate) table: Box<FeatureTable>,
}

impl Columns {
    pub(crate) fn new(wanted: &Wanted, rules: Rules) -> PyResult<Self> {
        if wanted.is_empty() {
            return Err(invalid("name at least one feature"));
        }
        // A bot file is the one home of formulas and of their errors.
        let quoted = |text: &str| toml::Value::from(text).to_string();
        let mut file = "[features]\n".to_owned();
        for (name, formula) in wanted {
            match formula {
                Some(formula) => file += &format!("{} = {}\n", quoted(name), quoted(formula)),
                None => _ = name.parse::<Feature>().map_err(invalid)?,
            }
        }
        let bot = Bot::from_toml(&(file + "[weights]\nlines = 1"), "").map_err(invalid)?;
        let mut names: Vec<String> = wanted.iter().map(|(name, _)| name.clone()).collect();
        let table = FeatureTable::new(&bot, &names, rules.size()).expect("the names were checked");
        if !rules.drops_only() {
            names.extend(OF_MODERN_MOVES.map(String::from));
        }
        Ok(Self { names, table: Box::new(table.map_err(invalid)?) })
    }

    /// A row for each of some legal moves. `line` is for [`FeatureTable::of_placements`].
    pub(crate) fn of_moves(
        &self,
        position: &Position,
        moves: &[Landing],
        line: Option<&Afterstate>,
    ) -> Vec<f32> {
        let placements: Vec<_> = moves.iter().map(|landing| landing.placement).collect();
        let (rules, measured) =
            (position.rules(), self.table.of_placements(position.board(), &placements, line));
        if rules.drops_only() {
            return measured;
        }
        let mut rows = Vec::with_capacity(moves.len() * self.names.len());
        for (&landing, row) in
            moves.iter().zip(measured.chunks(self.names.len() - OF_MODERN_MOVES.len()))
        {
            let attack = { *position }.play(landing).map_or(0, |clear| rules.attack(clear));
            rows.extend(row);
            rows.extend([attack as f32, f32::from(landing.piece() != position.queue()[0])]);
        }
        rows
    }
}
