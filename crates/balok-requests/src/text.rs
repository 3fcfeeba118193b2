//! Fields that come as text, and are read as their flags are.

use std::fmt::Display;
use std::str::FromStr;

use balok_core::Rules;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(field: D) -> Result<T, D::Error> {
    String::deserialize(field)?.parse().map_err(Error::custom)
}

pub(crate) fn some<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    field: D,
) -> Result<Option<T>, D::Error> {
    parsed(field).map(Some)
}

/// Several, with commas between them.
pub(crate) fn list<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    field: D,
) -> Result<Vec<T>, D::Error> {
    let text = String::deserialize(field)?;
    text.split_terminator(',').map(|it| it.parse().map_err(Error::custom)).collect()
}

/// One value, where the flag takes several.
pub(crate) fn one<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
) -> Result<Vec<T>, D::Error> {
    Ok(vec![T::deserialize(field)?])
}

/// A rule set, which may have a size. A mode or a level would change nothing in a request.
pub(crate) fn rule_set<'de, D: Deserializer<'de>>(field: D) -> Result<Rules, D::Error> {
    let rules: Rules = parsed(field)?;
    match rules.rule_set().with_size(rules.size()) == Ok(rules) {
        true => Ok(rules),
        false => Err(Error::custom("the rules take no mode, level or speed here")),
    }
}
