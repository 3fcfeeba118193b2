//! The features that a learner has asked for, as rows of numbers.

use balok_bots::training::FeatureTable;
use balok_bots::{Afterstate, Bot, Feature};
use balok_core::{Landing, Position, Rules};
use pyo3::prelude::*;

use crate::values::invalid;

/// Each feature's name, with its formula unless it is built in.
pub(crate) type Wanted = Vec<(String, Option<String>)>;

/// What only a move under modern rules has: the rows that it sends, and whether it uses the hold.
const OF_MODERN_MOVES: [(&str, Source); 2] = [("attack", Source::Attack), ("holds", Source::Holds)];

/// Where a column's numbers come from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// The next column of the table.
    Table,
    Attack,
    Holds,
}

#[pyfunction]
pub(crate) fn built_in_features() -> Vec<&'static str> {
    Feature::ALL.iter().map(|feature| feature.name()).collect()
}

pub(crate) struct Columns {
    pub(crate) names: Vec<String>,
    sources: Vec<Source>,
    pub(crate) table: Box<FeatureTable>,
}

impl Columns {
    pub(crate) fn new(wanted: &Wanted, rules: Rules) -> PyResult<Self> {
        let source = |(name, formula): &(String, Option<String>)| {
            let modern = OF_MODERN_MOVES.iter().find(|it| it.0 == name && formula.is_none());
            modern.filter(|_| !rules.drops_only()).map_or(Source::Table, |it| it.1)
        };
        // A bot file is the one home of formulas and of their errors.
        let quoted = |text: &str| toml::Value::from(text).to_string();
        let (mut file, mut measured) = ("[features]\n".to_owned(), Vec::new());
        for (name, formula) in wanted.iter().filter(|it| source(it) == Source::Table) {
            match formula {
                Some(formula) => file += &format!("{} = {}\n", quoted(name), quoted(formula)),
                None => _ = name.parse::<Feature>().map_err(invalid)?,
            }
            measured.push(name.clone());
        }
        if measured.is_empty() {
            return Err(invalid("name at least one feature of the board or of the placement"));
        }
        let bot = Bot::from_toml(&(file + "[weights]\nlines = 1"), "").map_err(invalid)?;
        let table = FeatureTable::new(&bot, &measured, rules.size()).expect("they were checked");
        Ok(Self {
            names: wanted.iter().map(|(name, _)| name.clone()).collect(),
            sources: wanted.iter().map(source).collect(),
            table: Box::new(table.map_err(invalid)?),
        })
    }

    /// The same, with what an environment adds under modern rules unless it is there.
    pub(crate) fn with_modern_moves(mut self) -> Self {
        for (name, source) in OF_MODERN_MOVES {
            if !self.sources.contains(&source) {
                self.names.push(name.into());
                self.sources.push(source);
            }
        }
        self
    }

    /// A row for each of some legal moves. `line` is for [`FeatureTable::of_placements`].
    pub(crate) fn of_moves(
        &self,
        position: &Position,
        moves: &[Landing],
        line: Option<&Afterstate>,
    ) -> Vec<f32> {
        let placements: Vec<_> = moves.iter().map(|landing| landing.placement).collect();
        let mut measured =
            self.table.of_placements(position.board(), &placements, line).into_iter();
        let mut rows = Vec::with_capacity(moves.len() * self.sources.len());
        for &landing in moves {
            rows.extend(self.sources.iter().map(|source| match source {
                Source::Table => measured.next().expect("the table has a row for each move"),
                Source::Attack => {
                    { *position }.play(landing).map_or(0, |it| position.rules().attack(it)) as f32
                }
                Source::Holds => f32::from(landing.piece() != position.queue()[0]),
            }));
        }
        rows
    }
}
