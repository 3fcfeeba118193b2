//! Fields that come as text, and are read as their flags are.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

pub(crate) fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    field: D,
) -> Result<T, D::Error> {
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
