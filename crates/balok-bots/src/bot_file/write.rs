//! Writing a bot as a file to edit.

use super::VERSION;
use crate::{Bot, Criterion, Feature, Formulas, Method, Priority};

impl Bot {
    /// Writes the bot as a file to edit. It has no name, so a copy is named after its file.
    ///
    /// A bot of learned risk has a model instead, and one with a scorer has code. They give `None`.
    pub fn to_toml(&self) -> Option<String> {
        let mut head = format!("version = {VERSION}\n");
        if !self.credit().is_empty() {
            head += &format!("credit = {}\n", quoted(self.credit()));
        }
        if self.formulas().is_some_and(Formulas::measures_before_clearing) {
            head += "\n# The board is measured with its full rows still on it.\n";
            head += "measure = \"before_clearing\"\n";
        }
        let (criteria, features) = (self.method().criteria(), self.formulas().map(features));
        let features = features.unwrap_or_default();
        // In TOML, plain keys have to come before any table.
        let parts = match self.method() {
            Method::Risk(_) | Method::Custom(_) | Method::Outside => return None,
            Method::Attack(_) => [aspects(&criteria), features],
            Method::Formulas(it) if !it.is_weighted() => [priorities(&criteria), features],
            Method::Priorities(_) => [priorities(&criteria), features],
            Method::Weights(_) | Method::Formulas(_) => [features, weights(&criteria)],
        };
        Some(head + &parts.concat())
    }
}

fn features(bot: &Formulas) -> String {
    let line = |(name, formula)| format!("{} = {}\n", key(name), quoted(formula));
    let lines: String = bot.definitions().map(line).collect();
    if lines.is_empty() { lines } else { format!("\n[features]\n{lines}") }
}

fn priorities(criteria: &[Criterion<'_>]) -> String {
    let usual: Vec<&str> = Priority::ALL.iter().map(|priority| priority.name()).collect();
    let used: Vec<String> = criteria.iter().map(|it| quoted(&it.as_priority())).collect();
    format!(
        "\n# Most important first. Choose from {},\n\
         # or write `less` or `more` before any feature, as in \"less bumpiness\".\n\
         priorities = [{}]\n",
        usual.join(", "),
        used.join(", ")
    )
}

fn weights(criteria: &[Criterion<'_>]) -> String {
    let is_unused = |name: &&str| criteria.iter().all(|criterion| criterion.name() != *name);
    let unused = Feature::ALL.iter().map(|feature| feature.name()).filter(is_unused);
    let unused: String = unused.map(|name| format!("# {name} = 0.0\n")).collect();
    let used = terms(criteria);
    format!("\n# The placement with the highest weighted sum is played.\n[weights]\n{used}{unused}")
}

fn aspects(criteria: &[Criterion<'_>]) -> String {
    let comment = "The move that starts the plan with the highest weighted sum is played.";
    format!("\n# {comment}\n[aspects]\n{}", terms(criteria))
}

fn terms(criteria: &[Criterion<'_>]) -> String {
    let line = |it: &Criterion<'_>| Some(format!("{} = {:?}\n", key(it.name()), it.weight()?));
    criteria.iter().filter_map(line).collect()
}

/// TOML wants quotes around a key with letters outside ASCII.
fn key(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { quoted(name) }
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}
