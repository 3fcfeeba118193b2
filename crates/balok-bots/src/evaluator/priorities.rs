//! An order of priorities, and how it is written.

use std::fmt;
use std::str::FromStr;

use balok_core::Message;

use crate::greedy::{PRIORITIES, Priority};
use crate::names::{self, NameError};

impl Priority {
    /// Every priority.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The name in flags, bot files and JSON.
    pub fn name(self) -> &'static str {
        self.features()[0].name()
    }
}

impl FromStr for Priority {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        names::find("priority", text, Self::ALL, Self::name)
    }
}

/// Priorities in order, each at most once. They are written as names between commas.
///
/// The default is `lines,near_full,new_holes,depth`.
///
/// ```
/// use balok_bots::{Bot, Evaluator, Method, Priorities};
///
/// let order: Priorities = "new_holes,depth".parse()?;
/// let bot = Bot::new("tidy", Method::Evaluator(Evaluator::of_priorities(&order)));
/// assert_eq!(bot.method().criteria()[0].name(), "new_holes");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Priorities(Vec<Priority>);

impl Priorities {
    /// Checks that there is at least one priority and that none repeats.
    pub fn new(order: &[Priority]) -> Result<Self, NameError> {
        if let Some(at) = (1..order.len()).find(|&at| order[..at].contains(&order[at])) {
            return Err(names::listed_twice(order[at].name()));
        }
        match order {
            [] => Err(NameError(Message::new(
                "no-priorities",
                "list at least one priority, such as `lines`",
            ))),
            _ => Ok(Self(order.to_vec())),
        }
    }

    /// The priorities, most important first.
    pub fn as_slice(&self) -> &[Priority] {
        &self.0
    }
}

impl Default for Priorities {
    fn default() -> Self {
        Self(PRIORITIES.into())
    }
}

impl fmt::Display for Priorities {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|priority| priority.name()).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Priorities {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let names = text.split(',').filter(|name| !name.trim().is_empty());
        Self::new(&names.map(str::parse).collect::<Result<Vec<_>, _>>()?)
    }
}
