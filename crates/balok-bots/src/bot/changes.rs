//! The bots that are one small edit away from a bot file.

use itertools::Itertools;

use super::Bot;
use crate::evaluator::{
    Evaluator, MOST_PRIORITIES, Preference, Subject, Term, WEIGHT_LIMIT, in_steps,
};
use crate::greedy::{Feature, Priority};
use crate::method::Method;

/// A new feature is tried with these shares of the bot's greatest weight.
const NEW_WEIGHTS: [f64; 6] = [0.05, 0.2, 0.5, 1.0, 2.0, 5.0];

/// An old weight is tried times these.
const FACTORS: [f64; 6] = [-1.0, 0.0, 0.25, 0.5, 2.0, 4.0];

/// One edit of a bot file. Features and priorities are named as the file has them.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A feature gets another weight. One that the bot did not have had a weight of 0.
    Weigh {
        /// The feature.
        feature: String,
        /// Its weight before.
        old: f64,
        /// Its weight after.
        new: f64,
    },
    /// A priority is added.
    Insert {
        /// Such as `less wells`.
        priority: String,
        /// The one that it goes before, unless it goes last.
        before: Option<String>,
    },
    /// Two priorities change places. The more important one is named first.
    Swap([String; 2]),
}

impl Bot {
    /// The bot with a feature added, a weight changed or two priorities swapped, in every likely way.
    /// There are none unless it has priorities or weights.
    ///
    /// ```
    /// use balok_bots::{Bot, Change};
    ///
    /// let (change, bot) = Bot::default().small_changes().remove(0);
    /// assert_eq!(change, Change::Swap(["lines".into(), "near_full".into()]));
    /// assert_eq!(bot.method().criteria()[0].name(), "near_full");
    /// ```
    pub fn small_changes(&self) -> Vec<(Change, Self)> {
        let Some(own) = self.evaluator() else { return Vec::new() };
        let names = self.method.criteria().into_iter().map(|it| it.as_priority()).collect_vec();
        let edits = if own.is_weighted() { of_weights(own) } else { of_priorities(own, &names) };
        let bot = |terms| Self::new(self.name(), Method::Evaluator(own.with_terms(terms)));
        edits.into_iter().map(|(change, terms)| (change, bot(terms))).collect()
    }
}

fn of_weights(own: &Evaluator) -> Vec<(Change, Vec<Term>)> {
    let weight_of = |term: &Term| term.weight().unwrap_or(0.0);
    let greatest = own.terms().iter().map(|term| weight_of(term).abs()).fold(0.0, f64::max);
    let greatest = if greatest > 0.0 { greatest } else { 1.0 };
    let mut edits = Vec::new();
    let mut weigh = |name: &str, subject, old: f64, new: f64| {
        // Two digits are enough, and easy to type. Adding zero turns -0 into 0.
        let new = format!("{new:.1e}").parse().unwrap_or(new) + 0.0;
        if new != old && new.abs() <= WEIGHT_LIMIT {
            let mut terms = own.terms().to_vec();
            let term = Term::new(name, subject, Preference::Weight(in_steps(new)));
            match terms.iter().position(|it| it.subject == subject) {
                Some(place) => terms[place] = term,
                None => terms.push(term),
            }
            edits.push((Change::Weigh { feature: name.into(), old, new }, terms));
        }
    };
    for (term, factor) in own.terms().iter().cartesian_product(FACTORS) {
        if factor != 0.0 || own.terms().len() > 1 {
            weigh(term.name(), term.subject, weight_of(term), factor * weight_of(term));
        }
    }
    for (feature, share) in lacking(own).cartesian_product(NEW_WEIGHTS) {
        let sign = if is_good(feature) { 1.0 } else { -1.0 };
        weigh(feature.name(), Subject::Feature(feature), 0.0, sign * share * greatest);
    }
    edits
}

fn of_priorities(own: &Evaluator, names: &[String]) -> Vec<(Change, Vec<Term>)> {
    let mut edits = Vec::new();
    for (first, second) in (0..names.len()).tuple_combinations() {
        let mut terms = own.terms().to_vec();
        terms.swap(first, second);
        edits.push((Change::Swap([first, second].map(|at| names[at].clone())), terms));
    }
    let has_room = names.len() < MOST_PRIORITIES;
    for (feature, place) in lacking(own).filter(|_| has_room).cartesian_product(0..=names.len()) {
        let name = feature.name();
        let (preference, priority) = match name.parse::<Priority>() {
            Ok(usual) => (Preference::Usual(usual), name.to_owned()),
            Err(_) if is_good(feature) => (Preference::More, format!("more {name}")),
            Err(_) => (Preference::Less, format!("less {name}")),
        };
        let mut terms = own.terms().to_vec();
        terms.insert(place, Term::new(name, Subject::Feature(feature), preference));
        edits.push((Change::Insert { priority, before: names.get(place).cloned() }, terms));
    }
    edits
}

/// The built-in features that a bot has no term for, but for the two that only break another's ties.
fn lacking(own: &Evaluator) -> impl Iterator<Item = Feature> {
    let features = Feature::ALL.iter().copied();
    features
        .filter(|it| !matches!(it, Feature::NearFullRows | Feature::FullestRowCount))
        .filter(|&it| own.terms().iter().all(|term| term.feature() != Some(it)))
}

/// Whether a good player wants more of it.
fn is_good(feature: Feature) -> bool {
    use Feature::*;
    matches!(feature, Lines | NearFull | Depth | ErodedCells | Diversity | FullestRow)
}
