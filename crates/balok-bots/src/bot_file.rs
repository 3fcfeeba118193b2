//! Bots as TOML files.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::str::FromStr;

use balok_core::TextError;
use balok_core::formats::{read_toml, toml_error};
use serde::Deserialize;
use toml::Spanned;

use crate::{Aspect, Bot, Feature, Method, NameError, Priorities, Priority, Striker, Weights};

const VERSION: u64 = 1;

type WeightTable = BTreeMap<Spanned<String>, Spanned<f64>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BotFile {
    #[serde(rename = "version")]
    _version: Option<u32>,
    name: Option<Spanned<String>>,
    credit: Option<String>,
    priorities: Option<Spanned<Vec<Spanned<String>>>>,
    weights: Option<Spanned<WeightTable>>,
    aspects: Option<Spanned<WeightTable>>,
}

impl Bot {
    /// Reads a bot file. `default_name` names the bot unless the file does.
    pub fn from_toml(text: &str, default_name: &str) -> Result<Self, TextError> {
        let file: BotFile = read_toml(text, "bot file", VERSION)?;
        let method = match (&file.priorities, &file.weights, &file.aspects) {
            (Some(names), None, None) => Method::Priorities(priorities(text, names)?),
            (None, Some(table), None) => Method::Weights(weights(text, table)?),
            (None, None, Some(table)) => Method::Attack(striker(text, table)?),
            (Some(names), Some(_), _) => {
                return Err(toml_error(
                    text,
                    names,
                    "a bot has `priorities` or `[weights]`, not both",
                ));
            }
            (.., Some(table)) => {
                return Err(toml_error(
                    text,
                    table,
                    "a bot with `[aspects]` has no `priorities` or `[weights]`",
                ));
            }
            (None, None, None) => {
                let cause = "a bot file needs `priorities = [...]`, a `[weights]` table or an `[aspects]` table";
                return Err(TextError::at(text, 0, cause));
            }
        };
        let name = match &file.name {
            Some(name)
                if name.get_ref().is_empty() || name.get_ref().contains(char::is_control) =>
            {
                return Err(toml_error(
                    text,
                    name,
                    "a name is one line of text, and not an empty one",
                ));
            }
            Some(name) => name.get_ref(),
            None => default_name,
        };
        Ok(Self::new(name, method).with_credit(file.credit.unwrap_or_default()))
    }

    /// Writes the bot as a file to edit. It has no name, so a copy is named after its file.
    ///
    /// A bot of learned risk has a model instead, and one with a scorer has code. They give `None`.
    pub fn to_toml(&self) -> Option<String> {
        let mut file = format!("version = {VERSION}\n");
        if !self.credit().is_empty() {
            let _ = writeln!(file, "credit = {}", toml::Value::from(self.credit()));
        }
        match self.method() {
            Method::Risk(_) | Method::Custom(_) | Method::Outside => return None,
            Method::Attack(striker) => {
                file += "\n# The move that starts the plan with the highest weighted sum is played.\n[aspects]\n";
                for &aspect in Aspect::ALL {
                    let _ = writeln!(file, "{} = {:?}", aspect.name(), striker.get(aspect));
                }
            }
            Method::Priorities(order) => {
                let all: Vec<&str> = Priority::ALL.iter().map(|priority| priority.name()).collect();
                let used: Vec<&str> = order.as_slice().iter().map(|p| p.name()).collect();
                let _ = writeln!(file, "\n# Most important first. Choose from {}.", all.join(", "));
                let _ = writeln!(file, "priorities = {}", toml::Value::from(used));
            }
            Method::Weights(weights) => {
                file += "\n# The placement with the highest weighted sum is played.\n[weights]\n";
                for feature in weights.features() {
                    let _ = writeln!(file, "{} = {:?}", feature.name(), weights.get(feature));
                }
                for unused in Feature::ALL.iter().filter(|&&feature| !weights.uses(feature)) {
                    let _ = writeln!(file, "# {} = 0.0", unused.name());
                }
            }
        }
        Some(file)
    }
}

fn priorities(text: &str, names: &Spanned<Vec<Spanned<String>>>) -> Result<Priorities, TextError> {
    let parse = |name: &Spanned<String>| {
        name.get_ref().parse().map_err(|e: NameError| toml_error(text, name, e.to_string()))
    };
    let order: Vec<Priority> = names.get_ref().iter().map(parse).collect::<Result<_, _>>()?;
    Priorities::new(&order).map_err(|cause| toml_error(text, names, cause.to_string()))
}

fn weights(text: &str, table: &Spanned<WeightTable>) -> Result<Weights, TextError> {
    let mut weights = Weights::default();
    read_table(text, table, (Feature::name, "seven"), |feature, weight| {
        weights.set(feature, weight).map(|()| weights.get(feature))
    })?;
    Ok(weights)
}

fn striker(text: &str, table: &Spanned<WeightTable>) -> Result<Striker, TextError> {
    let mut striker = Striker::default();
    read_table(text, table, (Aspect::name, "three"), |aspect, weight| {
        striker.set(aspect, weight).map(|()| striker.get(aspect))
    })?;
    Ok(striker)
}

/// `set` stores a weight, and gives it back as it was kept: to so many `decimals`.
fn read_table<K: Copy + PartialEq + FromStr<Err = NameError>, E: ToString>(
    text: &str,
    table: &Spanned<WeightTable>,
    (name_of, decimals): (fn(K) -> &'static str, &str),
    mut set: impl FnMut(K, f64) -> Result<f64, E>,
) -> Result<(), TextError> {
    let mut seen = Vec::new();
    for (name, weight) in table.get_ref() {
        let key: K = name
            .get_ref()
            .parse()
            .map_err(|cause: NameError| toml_error(text, name, cause.to_string()))?;
        if seen.contains(&key) {
            return Err(toml_error(text, name, format!("`{}` has two weights", name_of(key))));
        }
        seen.push(key);
        let kept = set(key, *weight.get_ref())
            .map_err(|cause| toml_error(text, weight, cause.to_string()))?;
        if *weight.get_ref() != 0.0 && kept == 0.0 {
            let cause = format!(
                "weights have {decimals} decimal places, so this one would be 0; scale them up"
            );
            return Err(toml_error(text, weight, cause));
        }
    }
    Ok(())
}
