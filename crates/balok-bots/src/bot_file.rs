//! Bots as TOML files.

use std::collections::BTreeMap;
use std::fmt::Write;

use balok_core::TextError;
use serde::Deserialize;
use toml::Spanned;

use crate::{Bot, Feature, Method, Priorities, Priority, Weights};

const VERSION: u32 = 1;

/// Read first and alone, so that a newer file is called newer and not malformed.
#[derive(Deserialize)]
struct Header {
    version: Option<Spanned<u32>>,
}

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
}

impl Bot {
    /// Reads a bot file. `default_name` names the bot unless the file does.
    pub fn from_toml(text: &str, default_name: &str) -> Result<Self, TextError> {
        if let Some(version) = parse::<Header>(text)?.version
            && *version.get_ref() != VERSION
        {
            let cause = format!(
                "this bot file has version {version}, and this Balok reads version {VERSION}; \
                 a later version needs a newer Balok"
            );
            return Err(fault(text, &version, cause));
        }
        let file: BotFile = parse(text)?;
        let method = match (&file.priorities, &file.weights) {
            (Some(names), None) => Method::Priorities(priorities(text, names)?),
            (None, Some(table)) => Method::Weights(weights(text, table)?),
            (Some(names), Some(_)) => {
                return Err(fault(text, names, "a bot has `priorities` or `[weights]`, not both"));
            }
            (None, None) => {
                let cause = "a bot file needs `priorities = [...]` or a `[weights]` table";
                return Err(TextError::at(text, 0, cause));
            }
        };
        let name = match &file.name {
            Some(name)
                if name.get_ref().is_empty() || name.get_ref().contains(char::is_control) =>
            {
                return Err(fault(text, name, "a name is one line of text, and not an empty one"));
            }
            Some(name) => name.get_ref(),
            None => default_name,
        };
        Ok(Self::new(name, method).with_credit(file.credit.unwrap_or_default()))
    }

    /// Writes the bot as a file to edit. It has no name, so a copy is named after its file.
    ///
    /// A bot of learned risk has a model instead, and gives `None`.
    pub fn to_toml(&self) -> Option<String> {
        let mut file = format!("version = {VERSION}\n");
        if !self.credit().is_empty() {
            let _ = writeln!(file, "credit = {}", toml::Value::from(self.credit()));
        }
        match self.method() {
            Method::Risk(_) => return None,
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

fn parse<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, TextError> {
    toml::from_str(text).map_err(|error| {
        let start = error.span().map_or(0, |span| span.start);
        TextError::at(text, start, error.message().replace("expected f64", "expected a number"))
    })
}

fn fault<T>(text: &str, place: &Spanned<T>, cause: impl ToString) -> TextError {
    TextError::at(text, place.span().start, cause.to_string())
}

fn priorities(text: &str, names: &Spanned<Vec<Spanned<String>>>) -> Result<Priorities, TextError> {
    let parse = |name: &Spanned<String>| name.get_ref().parse().map_err(|e| fault(text, name, e));
    let order: Vec<Priority> = names.get_ref().iter().map(parse).collect::<Result<_, _>>()?;
    Priorities::new(&order).map_err(|cause| fault(text, names, cause))
}

fn weights(text: &str, table: &Spanned<WeightTable>) -> Result<Weights, TextError> {
    let mut weights = Weights::default();
    let mut seen = Vec::new();
    for (name, weight) in table.get_ref() {
        let feature: Feature = name.get_ref().parse().map_err(|cause| fault(text, name, cause))?;
        if seen.contains(&feature) {
            return Err(fault(text, name, format!("`{}` has two weights", feature.name())));
        }
        seen.push(feature);
        weights.set(feature, *weight.get_ref()).map_err(|cause| fault(text, weight, cause))?;
        if *weight.get_ref() != 0.0 && !weights.uses(feature) {
            let cause = "weights have seven decimal places, so this one would be 0; scale them up";
            return Err(fault(text, weight, cause));
        }
    }
    Ok(weights)
}
