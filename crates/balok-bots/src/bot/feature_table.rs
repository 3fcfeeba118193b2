//! Naming the columns of a [`FeatureTable`], and weighing them.

use std::sync::Arc;

use balok_core::{Message, Size, TextError};

use super::Bot;
use crate::evaluator::{
    Effects, Evaluator, Formula, List, Preference, Subject, Term, WEIGHT_LIMIT,
};
use crate::fast::FeatureTable;
use crate::method::Method;

impl FeatureTable {
    /// A column for each name: that of a built-in feature, `attack` or `holds`, or a new one with its
    /// formula. A list, such as `heights`, has a column for each item.
    pub fn new(wanted: &[(&str, Option<&str>)], size: Size) -> Result<Self, TextError> {
        let fault = |message: Message| TextError::saying("", 0, message);
        let (mut formulas, mut terms) = (Vec::new(), Vec::new());
        for (at, &(name, text)) in wanted.iter().enumerate() {
            let is_in_formulas =
                Effects::FORESEEN.contains(&name) || List::ALL.iter().any(|it| it.0 == name);
            let formula = match text {
                Some(text) => {
                    Formula::check_name(name, wanted[..at].iter().map(|it| it.0)).map_err(fault)?;
                    Formula::read(name, text, &Arc::from(text), 0)?
                }
                // Such as `heights[0]`, which is what the column of an item is called.
                None if name.contains('[') => Formula::read(name, name, &Arc::from(name), 0)?,
                None if is_in_formulas => Formula::of_name(name),
                None => {
                    let feature = name.parse().map_err(Message::from).map_err(fault)?;
                    terms.push(Term::new(name, Subject::Feature(feature), Preference::More));
                    continue;
                }
            };
            for item in formula.item_by_item(&formulas, size)? {
                terms.push(Term::new(item.name(), Subject::Own(formulas.len()), Preference::More));
                formulas.push(item);
            }
        }
        Self::of_terms(Evaluator::new(terms, formulas.into(), false), size)
    }

    /// The name of each column.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.evaluator.terms().iter().map(Term::name)
    }

    /// The bot with a weight for each column, unless one is not between minus and plus a million.
    pub fn weighted(&self, weights: &[f64]) -> Option<Bot> {
        let are_in_range = weights.iter().all(|weight| weight.abs() <= WEIGHT_LIMIT);
        let evaluator = self.evaluator.with_weights(weights).filter(|_| are_in_range)?;
        Some(Bot::new("weights", Method::Evaluator(evaluator)))
    }
}
