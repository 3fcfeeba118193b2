//! The languages that Balok speaks.

use std::str::FromStr;

/// A language for explanations and screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `id`
    Indonesian,
}

/// The text names no language that Balok speaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are `en` (English) and `id` (Bahasa Indonesia)")]
#[non_exhaustive]
pub struct ParseLanguageError;

impl Language {
    /// The two-letter code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Indonesian => "id",
        }
    }
}

/// Reads a code such as `id`, or a locale such as `id_ID.UTF-8` or `en-GB`.
impl FromStr for Language {
    type Err = ParseLanguageError;

    fn from_str(text: &str) -> Result<Self, ParseLanguageError> {
        match text.trim().to_lowercase().split(['_', '-', '.']).next() {
            Some("en") => Ok(Self::English),
            // `in` is the code that Java and Android still report.
            Some("id" | "in") => Ok(Self::Indonesian),
            _ => Err(ParseLanguageError),
        }
    }
}
