//! Writing a bot as a file to edit.

use balok_core::Message;

use super::VERSION;
use crate::bot::Bot;
use crate::candidate::Criterion;
use crate::evaluator::Evaluator;
use crate::greedy::{Feature, Priority};
use crate::method::Method;
use crate::striker::{Striker, WeightSet};

impl Bot {
    /// Writes the bot as a file to edit. It has no name, so a copy is named after its file.
    ///
    /// A bot of learned risk has a model instead, and one with a scorer has code. They give `None`.
    pub fn to_toml(&self) -> Option<String> {
        self.to_toml_saying(&|comment| comment.to_string())
    }

    /// The same, with its comments as `say` translates them.
    pub fn to_toml_saying(&self, say: &dyn Fn(Message) -> String) -> Option<String> {
        let comment = |message| format!("\n# {}\n", say(message).replace('\n', "\n# "));
        let mut head = format!("version = {VERSION}\n");
        if !self.credit().is_empty() {
            head += &format!("credit = {}\n", quoted(self.credit()));
        }
        if self.evaluator().is_some_and(Evaluator::measures_before_clearing) {
            head += &comment(Message::new(
                "comment-before-clearing",
                "The board is measured with its full rows still on it.",
            ));
            head += "measure = \"before_clearing\"\n";
        }
        let criteria = self.method().criteria();
        // In TOML, plain keys have to come before any table.
        let parts = match self.method() {
            Method::Striker(it) => [aspects(&criteria, comment), other_aspects(it)],
            Method::Evaluator(it) if it.is_weighted() => {
                [features(it), weights(&criteria, comment)]
            }
            Method::Evaluator(it) => [priorities(&criteria, comment), features(it)],
            _ => return None,
        };
        Some(head + &parts.concat())
    }
}

fn features(bot: &Evaluator) -> String {
    let line = |(name, formula)| format!("{} = {}\n", key(name), quoted(formula));
    let lines: String = bot.formulas().map(line).collect();
    if lines.is_empty() { lines } else { format!("\n[features]\n{lines}") }
}

fn priorities(criteria: &[Criterion<'_>], comment: impl Fn(Message) -> String) -> String {
    let usual: Vec<&str> = Priority::ALL.iter().map(|priority| priority.name()).collect();
    let used: Vec<String> = criteria.iter().map(|it| quoted(&it.as_priority())).collect();
    let about = Message::new("comment-priorities", "Most important first. Choose from {usual},\nor write `less` or `more` before any feature, as in \"less bumpiness\".").with("usual", usual.join(", "));
    format!("{}priorities = [{}]\n", comment(about), used.join(", "))
}

fn weights(criteria: &[Criterion<'_>], comment: impl Fn(Message) -> String) -> String {
    let is_unused = |name: &&str| criteria.iter().all(|criterion| criterion.name() != *name);
    let unused = Feature::ALL.iter().map(|feature| feature.name()).filter(is_unused);
    let unused: String = unused.map(|name| format!("# {name} = 0.0\n")).collect();
    let used = terms(criteria);
    let about =
        Message::new("comment-weights", "The placement with the highest weighted sum is played.");
    format!("{}[weights]\n{used}{unused}", comment(about))
}

fn aspects(criteria: &[Criterion<'_>], comment: impl Fn(Message) -> String) -> String {
    let about = Message::new(
        "comment-aspects",
        "The move that starts the plan with the highest weighted sum is played.",
    );
    format!("{}[aspects]\n{}", comment(about), terms(criteria))
}

fn other_aspects(striker: &Striker) -> String {
    let table = |(weight_set, other): (WeightSet, Striker)| {
        format!("\n[{}]\n{}", weight_set.table(), terms(&Method::Striker(other).criteria()))
    };
    striker.others().map(table).collect()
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
