//! Why a request cannot be met.

use std::fmt;

use balok_core::Message;

/// The cause is the same in every front end. Each names the field in its own way, such as `--hold`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The field to change, such as `hold` or `first_game`.
    pub field: &'static str,
    /// What is wrong with it.
    pub cause: Message,
}

impl Refusal {
    pub(crate) fn new(field: &'static str, cause: impl Into<Message>) -> Self {
        Self { field, cause: cause.into() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`: {}", self.field, self.cause)
    }
}

impl std::error::Error for Refusal {}
