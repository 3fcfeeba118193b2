//! Bots with features of their own, such as `rough = "sum(steps * steps)"`.
//!
//! A formula is read as a tree (`syntax`), fitted to a size of board (`fitting`), and then worked out
//! for many placements at once on a [sheet](crate::sheet), which `rater` sets up.

mod fitting;
mod rater;
mod syntax;

use std::sync::Arc;

use balok_core::{Message, Size, TextError};

pub(crate) use self::fitting::is_taken;
pub(crate) use self::rater::{Measured, Rater, list};
use self::syntax::Expression;
pub(crate) use self::syntax::is_in_names;
use crate::sheet::Judge;
use crate::weights::{STEPS_PER_UNIT, in_steps};
use crate::{Feature, Priority};

/// The most priorities in a bot file. Two of the usual ones compare two features each.
pub(crate) const MOST_PRIORITIES: usize = crate::sheet::MOST_KEYS - 2;

/// A bot that only a [bot file](crate::Bot::from_toml) describes: it has features of its own, or ranks
/// any features as priorities, or measures the board before full rows go.
///
/// ```
/// use balok_bots::Bot;
/// use balok_core::{Piece, read_board};
///
/// let file = r#"
///     priorities = ["lines", "less rough"]
///
///     [features]
///     rough = "sum(steps * steps)"
/// "#;
/// let decision = Bot::from_toml(file, "mine")?.decide(&read_board("##..######", None)?.board, Piece::O);
/// assert_eq!(decision.own_features(decision.choice().unwrap()), [("rough", 2.0)]);
/// # Ok::<(), balok_core::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Formulas {
    pub(crate) definitions: Arc<[Definition]>,
    /// Either all have a weight, or none has.
    pub(crate) aims: Vec<Aim>,
    pub(crate) before_clearing: bool,
}

/// One feature, built in or a bot's own, and what a bot of [`Formulas`] wants of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    name: String,
    pub(crate) subject: Subject,
    pub(crate) wish: Wish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Feature(Feature),
    /// The own feature of this number.
    Own(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    More,
    Less,
    /// As the `priority` bot has it, which may compare a second feature too.
    Usual(Priority),
    /// In steps, as [`Weights`](crate::Weights) are kept.
    Weight(i64),
}

/// An own feature.
#[derive(Clone, Debug)]
pub(crate) struct Definition {
    name: String,
    text: String,
    formula: Expression,
    /// The file, and where the formula stands in it, for a mistake that only shows on some size.
    file: Arc<str>,
    start: usize,
}

/// What is wrong with a formula, and at which of its bytes.
#[derive(Debug)]
pub(crate) struct Mistake {
    at: usize,
    message: Message,
    depends_on_size: bool,
}

impl Formulas {
    /// The name and the formula of each of its own features, in order.
    pub fn definitions(&self) -> impl Iterator<Item = (&str, &str)> {
        self.definitions.iter().map(|it| (&*it.name, &*it.text))
    }

    /// Its own features that are neither weighted, nor ranked, nor part of another formula.
    pub fn unused(&self) -> impl Iterator<Item = &str> {
        let is_used = |number: usize, name: &str| {
            self.aims.iter().any(|aim| aim.subject == Subject::Own(number))
                || self.definitions.iter().any(|other| other.formula.mentions(name))
        };
        let names = self.definitions.iter().map(|it| &*it.name).enumerate();
        names.filter(move |&(number, name)| !is_used(number, name)).map(|(_, name)| name)
    }

    /// Whether it measures the board with full rows still on it.
    pub fn measures_before_clearing(&self) -> bool {
        self.before_clearing
    }

    /// Finds the mistakes that no size of board would mend.
    pub(crate) fn check(&self) -> Result<(), TextError> {
        match rater::judge(self, Size::CLASSIC) {
            Err((number, mistake)) if !mistake.depends_on_size => {
                Err(self.definitions[number].error(mistake))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn rater(&self, size: Size) -> Result<Rater, TextError> {
        self.judge(size).map(Rater::new)
    }

    pub(crate) fn judge(&self, size: Size) -> Result<Judge, TextError> {
        rater::judge(self, size)
            .map_err(|(number, mistake)| self.definitions[number].error(mistake))
    }

    pub(crate) fn is_weighted(&self) -> bool {
        self.aims.iter().all(|aim| aim.weight().is_some())
    }
}

impl Aim {
    pub(crate) fn new(name: &str, subject: Subject, wish: Wish) -> Self {
        Self { name: name.to_owned(), subject, wish }
    }

    pub(crate) fn weighing(feature: Feature, weight: f64) -> Self {
        Self::new(feature.name(), Subject::Feature(feature), Wish::Weight(in_steps(weight)))
    }

    /// The feature's name in the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The feature, if it is a built-in one.
    pub fn feature(&self) -> Option<Feature> {
        if let Subject::Feature(feature) = self.subject { Some(feature) } else { None }
    }

    /// Its weight, if it is a term of a sum.
    pub fn weight(&self) -> Option<f64> {
        let Wish::Weight(steps) = self.wish else { return None };
        Some(steps as f64 / STEPS_PER_UNIT as f64)
    }

    /// Whether more of it is better.
    pub fn wants_more(&self) -> bool {
        match self.wish {
            Wish::More => true,
            Wish::Less => false,
            Wish::Usual(priority) => priority.wants_more(),
            Wish::Weight(steps) => steps > 0,
        }
    }
}

impl Definition {
    /// Reads a formula that stands at byte `start` of a file.
    pub(crate) fn read(
        name: &str,
        text: &str,
        file: &Arc<str>,
        start: usize,
    ) -> Result<Self, TextError> {
        let formula = syntax::parse(text).map_err(|it| it.in_file(file, start, text))?;
        Ok(Self { name: name.into(), text: text.into(), formula, file: Arc::clone(file), start })
    }

    fn error(&self, mistake: Mistake) -> TextError {
        mistake.in_file(&self.file, self.start, &self.text)
    }
}

/// Where it was written makes no difference.
impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.text) == (&other.name, &other.text)
    }
}

impl Mistake {
    fn new(at: usize, message: Message) -> Self {
        Self { at, message, depends_on_size: false }
    }

    fn in_file(self, file: &str, start: usize, formula: &str) -> TextError {
        // Escapes in the file shift the bytes, so the place is found by the text before it.
        let before = file[start..].find(&formula[..self.at]);
        let shift = before.filter(|&shift| shift <= 2).map_or(0, |shift| shift + self.at);
        TextError::saying(file, start + shift, self.message)
    }
}
