//! The features that a learner has asked for.

use balok_bots::{Effects, Feature, FeatureTable};
use balok_core::Rules;
use pyo3::prelude::*;

use crate::values::invalid;

/// Each feature's name, with its formula unless it is built in.
pub(crate) type Wanted = Vec<(String, Option<String>)>;

#[pyfunction]
pub(crate) fn built_in_features() -> Vec<&'static str> {
    Feature::ALL.iter().map(|feature| feature.name()).collect()
}

pub(crate) fn table_of(wanted: &Wanted, rules: Rules) -> PyResult<Box<FeatureTable>> {
    let wanted: Vec<_> = wanted.iter().map(|(name, text)| (&**name, text.as_deref())).collect();
    let modern = Effects::FORESEEN.iter().find(|&&name| wanted.contains(&(name, None)));
    if let Some(name) = modern.filter(|_| rules.drops_only()) {
        return Err(invalid(format!("only modern rules have the feature `{name}`")));
    }
    let table = FeatureTable::new(&wanted, rules.size()).map_err(|it| invalid(it.cause()))?;
    if table.names().len() == 0 {
        return Err(invalid("name at least one feature of the board or of the placement"));
    }
    Ok(Box::new(table))
}

/// The same, with what an environment adds under modern rules unless it is there.
pub(crate) fn observed_table_of(wanted: &Wanted, rules: Rules) -> PyResult<Box<FeatureTable>> {
    let added = Effects::FORESEEN.iter().map(|&name| (name.to_owned(), None));
    let added = added.filter(|it| !rules.drops_only() && !wanted.contains(it));
    table_of(&wanted.iter().cloned().chain(added).collect(), rules)
}
