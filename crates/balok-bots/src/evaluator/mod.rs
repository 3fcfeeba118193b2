//! Bots that go by features. Priorities, weights and formulas are all one thing: a list of terms, and
//! a way to compare them. `rater.rs` is the plain code that does so.

mod formula;
mod priorities;
pub(crate) mod published;
mod rater;
mod term;

use std::sync::Arc;

use balok_core::{Size, TextError};

pub use self::formula::Effects;
pub(crate) use self::formula::{Facts, Formula, Input, List, Node, Operator};
pub use self::priorities::Priorities;
pub(crate) use self::rater::{Assessment, Rater};
pub(crate) use self::term::{Preference, STEPS_PER_UNIT, Subject, WEIGHT_LIMIT, in_steps};
pub use self::term::{Term, WeightError};
use crate::greedy::Feature;

/// The most priorities in a bot file.
pub(crate) const MOST_PRIORITIES: usize = 8;

/// How a bot of priorities, of weights or of formulas rates a placement.
///
/// ```
/// use balok_bots::{Bot, Evaluator, Feature, Method};
/// use balok_core::{Piece, read_board};
///
/// let tidy = Evaluator::of_weights([(Feature::Holes, -4.0), (Feature::LandingHeight, -1.0)])?;
/// let bot = Bot::new("tidy", Method::Evaluator(tidy));
/// let decision = bot.decide(&read_board("##..######", None)?.board, Piece::O);
/// assert_eq!(decision.landing().unwrap().placement.column(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Features of your own are written as formulas in a [bot file](crate::Bot::from_toml).
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluator {
    /// Either all have a weight and are added up, or none has and they are compared in order.
    terms: Vec<Term>,
    formulas: Arc<[Formula]>,
    before_clearing: bool,
}

impl Evaluator {
    pub(crate) fn new(terms: Vec<Term>, formulas: Arc<[Formula]>, before_clearing: bool) -> Self {
        let mut evaluator = Self { terms, formulas, before_clearing };
        // So that the same weights make the same bot, in whatever order they were written.
        if evaluator.is_weighted() && evaluator.has_only_usual_terms() {
            evaluator.terms.retain(|term| term.preference != Preference::Weight(0));
            evaluator.terms.sort_by_key(|term| term.feature().map(|feature| feature as usize));
        }
        evaluator
    }

    /// One that compares these priorities in order.
    pub fn of_priorities(order: &Priorities) -> Self {
        Self::new(order.as_slice().iter().copied().map(Term::usual).collect(), [].into(), false)
    }

    /// One that adds up features times their weights. A weight is kept to seven decimal places, and
    /// must be between minus and plus a million. Of two for one feature, the last counts.
    pub fn of_weights(
        weights: impl IntoIterator<Item = (Feature, f64)>,
    ) -> Result<Self, WeightError> {
        let mut terms: Vec<Term> = Vec::new();
        for (feature, weight) in weights {
            terms.retain(|term| term.feature() != Some(feature));
            terms.push(Term::weighted(feature, weight)?);
        }
        Ok(Self::new(terms, [].into(), false))
    }

    /// The same formulas, with other terms.
    pub(crate) fn with_terms(&self, terms: Vec<Term>) -> Self {
        Self::new(terms, Arc::clone(&self.formulas), self.before_clearing)
    }

    /// The same with a weight for each term, held within the limit. It gives `None` for a NaN.
    pub(crate) fn with_weights(&self, weights: &[f64]) -> Option<Self> {
        let weighted = |(term, weight): (&Term, &f64)| {
            let steps = in_steps(weight.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT));
            (!weight.is_nan())
                .then(|| Term::new(term.name(), term.subject, Preference::Weight(steps)))
        };
        Some(self.with_terms(self.terms.iter().zip(weights).map(weighted).collect::<Option<_>>()?))
    }

    /// What it goes by. If they have no weights, the most important comes first.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// Whether it adds up its terms. Otherwise it compares them one at a time.
    pub fn is_weighted(&self) -> bool {
        self.terms.iter().all(|term| term.weight().is_some())
    }

    /// Whether it has nothing but weights of built-in features or the usual priorities, measured as usual.
    pub fn has_only_usual_terms(&self) -> bool {
        let is_usual =
            |term: &Term| !matches!(term.preference, Preference::More | Preference::Less);
        self.formulas.is_empty() && !self.before_clearing && self.terms.iter().all(is_usual)
    }

    /// Whether it measures the board with full rows still on it.
    pub fn measures_before_clearing(&self) -> bool {
        self.before_clearing
    }

    /// The name and the formula of each of its own features, in order.
    pub fn formulas(&self) -> impl Iterator<Item = (&str, &str)> {
        self.formulas.iter().map(|formula| (formula.name(), formula.text()))
    }

    /// Its own features that are neither weighted, nor ranked, nor part of another formula.
    pub fn unused(&self) -> impl Iterator<Item = &str> {
        let is_used = |number: usize, name: &str| {
            self.terms.iter().any(|term| term.subject == Subject::Own(number))
                || self.formulas.iter().any(|other| other.mentions(name))
        };
        let names = self.formulas.iter().map(Formula::name).enumerate();
        names.filter(move |&(number, name)| !is_used(number, name)).map(|(_, name)| name)
    }

    /// The name of an effect that it goes by, if there is one. Only modern rules have those.
    pub fn effect_in_use(&self, size: Size) -> Option<&'static str> {
        let nodes = formula::fit(&self.formulas, size).ok()?;
        let is_read = |&at: &usize| nodes.iter().any(|node| node.reads(Input::Effect(at)));
        (0..Effects::FORESEEN.len()).find(is_read).map(|at| Effects::FORESEEN[at])
    }

    /// Makes it ready for a size of board. A formula may not fit that, as with an index off the board.
    pub(crate) fn rater(&self, size: Size) -> Result<Rater<'_>, TextError> {
        Ok(Rater::new(self, size, formula::fit(&self.formulas, size)?))
    }

    /// Finds the mistakes that no size of board would mend.
    pub(crate) fn check(&self) -> Result<(), TextError> {
        formula::check(&self.formulas)
    }
}
