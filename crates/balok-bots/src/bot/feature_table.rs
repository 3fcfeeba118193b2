//! Naming the columns of a [`FeatureTable`] as a bot file names features.

use balok_core::{Size, TextError};

use super::Bot;
use crate::evaluator::{Preference, Subject, Term};
use crate::fast::FeatureTable;
use crate::method::Method;

impl FeatureTable {
    /// A column for each name: that of a built-in feature, or a new one with its formula.
    pub fn new(wanted: &[(&str, Option<&str>)], size: Size) -> Result<Self, TextError> {
        // A bot file is the one home of formulas and of their errors.
        let quoted = |text: &str| toml::Value::from(text).to_string();
        let line = |&(name, formula): &(&str, Option<&str>)| {
            Some(format!("{} = {}\n", quoted(name), quoted(formula?)))
        };
        let formulas: String = wanted.iter().filter_map(line).collect();
        let bot = Bot::from_toml(&format!("[features]\n{formulas}[weights]\nlines = 1"), "")?;
        let Method::Evaluator(evaluator) = bot.method() else { unreachable!("it has weights") };
        let column = |&(name, _): &(&str, _)| {
            let subject = match evaluator.formulas().position(|(own, _)| own == name) {
                Some(number) => Subject::Own(number),
                None => Subject::Feature(
                    name.parse()
                        .map_err(|it| TextError::saying("", 0, balok_core::Message::from(it)))?,
                ),
            };
            Ok(Term::new(name, subject, Preference::More))
        };
        let terms = wanted.iter().map(column).collect::<Result<_, TextError>>()?;
        Self::of_terms(evaluator.with_terms(terms), size)
    }
}
