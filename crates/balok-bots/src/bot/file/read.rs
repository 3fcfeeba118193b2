//! Reading a bot file.

use std::sync::Arc;

use balok_core::formats::parse_toml;
use balok_core::{Message, TextError};

use super::VERSION;
use super::entry::Entry;
use crate::bot::Bot;
use crate::evaluator::{
    Effects, Evaluator, Formula, MOST_PRIORITIES, Preference, Priorities, Subject, Term,
    WEIGHT_LIMIT, in_steps,
};
use crate::greedy::{Feature, Priority};
use crate::method::Method;
use crate::names;
use crate::striker::{Aspect, Striker, WeightSet};

/// The keys that stand above any table, and the tables.
const KEYS: [&str; 12] = [
    "version",
    "name",
    "credit",
    "measure",
    "priorities",
    "features",
    "weights",
    "aspects",
    WeightSet::Tetrio.table(),
    WeightSet::Sprint.table(),
    WeightSet::Dig.table(),
    WeightSet::Points.table(),
];

const MOST_FEATURES: usize = 32;

impl Bot {
    /// Reads a bot file. `default_name` names the bot unless the file does.
    ///
    /// A formula may still not [fit a size](Self::check_size).
    pub fn from_toml(text: &str, default_name: &str) -> Result<Self, TextError> {
        let table = parse_toml(text, VERSION)?;
        let mut file = File { text, entries: Vec::new() };
        for entry in Entry::all(text, table.get_ref()) {
            let key = names::find("key", entry.key(), &KEYS, |key| key);
            let key = key.map_err(|cause| entry.at_key(cause))?;
            if file.get(key).is_some() {
                return Err(entry.at_key(names::listed_twice(key)));
            }
            file.entries.push((key, entry));
        }
        let name = file.get("name").map_or(Ok(default_name), name_of_the_bot)?;
        let credit = file.get("credit").map_or(Ok(""), Entry::text)?;
        Ok(Self::new(name, file.method()?).with_credit(credit))
    }
}

struct File<'a> {
    text: &'a str,
    entries: Vec<(&'static str, Entry<'a>)>,
}

/// The features that a file can weigh or rank, by name.
type Subjects<'a> = [(&'a str, Subject)];

impl<'a> File<'a> {
    fn get(&self, key: &str) -> Option<Entry<'a>> {
        self.entries.iter().find(|(name, _)| *name == key).map(|&(_, entry)| entry)
    }

    fn method(&self) -> Result<Method, TextError> {
        let mut others =
            WeightSet::ALL.into_iter().filter_map(|it| Some((it, self.get(it.table())?)));
        if let Some(aspects) = self.get("aspects") {
            let add = |striker: Striker, (weight_set, table)| {
                Ok(striker.with_other(weight_set, &self.striker(table)?))
            };
            return others.try_fold(self.striker(aspects)?, add).map(Method::Striker);
        }
        if let Some((_, table)) = others.next() {
            let message = Message::new(
                "other-aspects-alone",
                "a bot with `[{key}]` needs `[aspects]` too, for other games",
            );
            return Err(table.at_key(message.with("key", table.key())));
        }
        let own = self.get("features").map_or(Ok(Vec::new()), Entry::entries)?;
        let mut formulas = formulas(self.text, &own)?;
        let is_own = |name: &str| own.iter().any(|it| names::plain(it.key()) == name);
        let effects = Effects::FORESEEN.iter().filter(|name| self.goes_by(name) && !is_own(name));
        formulas.extend(effects.map(|name| Formula::of_name(name)));
        let own = formulas.iter().enumerate().map(|(number, it)| (it.name(), Subject::Own(number)));
        let built_in = Feature::ALL.iter().map(|&it| (it.name(), Subject::Feature(it)));
        let subjects: Vec<_> = own.chain(built_in).collect();
        let terms = match (self.get("priorities"), self.get("weights")) {
            (Some(list), None) => terms(list.items()?, |item| priority(item, &subjects))?,
            (None, Some(table)) => {
                let terms = terms(table.entries()?, |entry| weight(entry, &subjects))?;
                let message = Message::new(
                    "weight-too-small",
                    "weights have seven decimal places, so these would all be 0; scale them up",
                );
                check_not_all_lost(table, |weight| in_steps(weight) == 0, message)?;
                terms
            }
            (Some(list), Some(_)) => {
                let message =
                    Message::new("both-methods", "a bot has `priorities` or `[weights]`, not both");
                return Err(list.at_key(message));
            }
            (None, None) => {
                let message = Message::new(
                    "no-method",
                    "a bot file needs `priorities = [...]`, a `[weights]` table or an `[aspects]` table",
                );
                return Err(TextError::saying(self.text, 0, message));
            }
        };
        let before_clearing = self.get("measure").map_or(Ok(false), measures_before_clearing)?;
        let evaluator = Evaluator::new(terms, formulas.into(), before_clearing);
        evaluator.check()?;
        if let Some(list) = self.get("priorities") {
            check_count_of_priorities(list, evaluator.terms().len())?;
        }
        Ok(Method::Evaluator(evaluator))
    }

    /// Whether a name is weighted or ranked.
    fn goes_by(&self, name: &str) -> bool {
        let weights = self.get("weights").and_then(|it| it.entries().ok()).unwrap_or_default();
        let priorities = self.get("priorities").and_then(|it| it.items().ok()).unwrap_or_default();
        let ranked = priorities.iter().filter_map(|it| it.text().ok()?.split_whitespace().last());
        weights.iter().map(|it| it.key()).chain(ranked).any(|it| names::plain(it) == name)
    }

    fn striker(&self, table: Entry<'_>) -> Result<Striker, TextError> {
        if let Some(other) = ["priorities", "weights", "features", "measure"]
            .into_iter()
            .find_map(|key| self.get(key))
        {
            let message = Message::new("aspects-alone", "a bot with `[aspects]` has no `{key}`");
            return Err(other.at_key(message.with("key", other.key())));
        }
        let (mut striker, mut seen) = (Striker::default(), Vec::new());
        for entry in table.entries()? {
            let aspect = entry.key().parse::<Aspect>().map_err(|cause| entry.at_key(cause))?;
            if seen.contains(&aspect) {
                return Err(entry.at_key(two_weights(aspect.name())));
            }
            seen.push(aspect);
            let weight = entry.number()?;
            striker
                .set(aspect, weight)
                .map_err(|_| entry.at_value(out_of_range(entry, weight, 100.0)))?;
        }
        let message = Message::new(
            "aspect-too-small",
            "weights have three decimal places, so these would all be 0; scale them up",
        );
        check_not_all_lost(
            table,
            |weight| (weight * crate::striker::STEPS).round() == 0.0,
            message,
        )?;
        Ok(striker)
    }
}

fn name_of_the_bot(entry: Entry<'_>) -> Result<&str, TextError> {
    let name = Some(entry.text()?).filter(|it| !it.is_empty() && !it.contains(char::is_control));
    let message = Message::new("bot-name", "a name is one line of text, and not an empty one");
    name.ok_or_else(|| entry.at_value(message))
}

fn measures_before_clearing(entry: Entry<'_>) -> Result<bool, TextError> {
    let moments = [("before_clearing", true), ("after_clearing", false)];
    let found = names::find("moment", entry.text()?, &moments, |(name, _)| name);
    found.map(|(_, is_before)| is_before).map_err(|cause| entry.at_value(cause))
}

fn formulas(text: &str, entries: &[Entry<'_>]) -> Result<Vec<Formula>, TextError> {
    let file = Arc::from(text);
    let read = |(number, &entry): (usize, &Entry<'_>)| {
        let name = entry.key();
        check_not_misplaced(entry)?;
        if number == MOST_FEATURES {
            let message =
                Message::new("too-many-features", "a bot has at most {most} features of its own");
            return Err(entry.at_key(message.with("most", MOST_FEATURES)));
        }
        let earlier = entries[..number].iter().map(|it| it.key());
        Formula::check_name(name, earlier).map_err(|fault| entry.at_key(fault))?;
        Formula::read(name, entry.text()?, &file, entry.text_start())
    };
    entries.iter().enumerate().map(read).collect()
}

/// In TOML, a line below `[features]` or `[weights]` belongs to that table, which surprises many.
fn check_not_misplaced(entry: Entry<'_>) -> Result<(), TextError> {
    if KEYS.contains(&entry.key()) {
        let message = Message::new(
            "misplaced-key",
            "`{key}` belongs at the top of the file, above every line in square brackets",
        );
        return Err(entry.at_key(message.with("key", entry.key())));
    }
    Ok(())
}

fn terms<'a>(
    entries: Vec<Entry<'a>>,
    read: impl Fn(Entry<'a>) -> Result<Term, TextError>,
) -> Result<Vec<Term>, TextError> {
    let mut terms: Vec<Term> = Vec::new();
    for entry in entries {
        let term = read(entry)?;
        match (terms.iter().any(|other| other.subject == term.subject), term.weight()) {
            (true, Some(_)) => return Err(entry.at_key(two_weights(term.name()))),
            (true, None) => return Err(entry.at_value(names::listed_twice(term.name()))),
            (false, _) => terms.push(term),
        }
    }
    Ok(terms)
}

/// Such as `lines`, `less holes` or `more rough`.
fn priority(item: Entry<'_>, subjects: &Subjects<'_>) -> Result<Term, TextError> {
    let text = item.text()?.trim();
    let (preference, typed) = match text.split_once(char::is_whitespace) {
        Some((word, rest)) if word.eq_ignore_ascii_case("more") => (Some(Preference::More), rest),
        Some((word, rest)) if word.eq_ignore_ascii_case("less") => (Some(Preference::Less), rest),
        _ => (text.parse::<Priority>().ok().map(Preference::Usual), text),
    };
    let found = names::find("feature", typed, subjects, |(name, _)| name);
    let (name, subject) = found.map_err(|cause| item.at_value(cause))?;
    let message =
        Message::new("no-direction", "say which is better: write `less {name}` or `more {name}`");
    Ok(Term::new(
        name,
        subject,
        preference.ok_or_else(|| item.at_value(message.with("name", name)))?,
    ))
}

fn check_count_of_priorities(list: Entry<'_>, count: usize) -> Result<(), TextError> {
    match count {
        0 => Priorities::new(&[]).map(drop).map_err(|cause| list.at_value(cause)),
        1..=MOST_PRIORITIES => Ok(()),
        _ => {
            let message =
                Message::new("too-many-priorities", "a bot has at most {most} priorities");
            Err(list.at_value(message.with("most", MOST_PRIORITIES)))
        }
    }
}

fn weight(entry: Entry<'_>, subjects: &Subjects<'_>) -> Result<Term, TextError> {
    check_not_misplaced(entry)?;
    let found = names::find("feature", entry.key(), subjects, |(name, _)| name);
    let ((name, subject), weight) = (found.map_err(|cause| entry.at_key(cause))?, entry.number()?);
    if !(-WEIGHT_LIMIT..=WEIGHT_LIMIT).contains(&weight) {
        return Err(entry.at_value(out_of_range(entry, weight, WEIGHT_LIMIT)));
    }
    Ok(Term::new(name, subject, Preference::Weight(in_steps(weight))))
}

/// A tiny weight may round to 0, as those of a search often do. If all do, the bot would play blind.
fn check_not_all_lost(
    table: Entry<'_>,
    is_lost: impl Fn(f64) -> bool,
    message: Message,
) -> Result<(), TextError> {
    let mut weights = table.entries()?;
    weights.retain(|entry| entry.number() != Ok(0.0));
    match weights.first() {
        Some(first) if weights.iter().all(|entry| entry.number().is_ok_and(&is_lost)) => {
            Err(first.at_value(message))
        }
        _ => Ok(()),
    }
}

fn two_weights(name: &str) -> Message {
    Message::new("two-weights", "`{name}` has two weights").with("name", name)
}

fn out_of_range(entry: Entry<'_>, weight: f64, limit: f64) -> Message {
    Message::new(
        "weight-out-of-range",
        "the weight of `{name}` is {weight}; it must be a number from -{limit} to {limit}",
    )
    .with("name", entry.key())
    .with("weight", format!("{weight:?}"))
    .with("limit", limit)
}
