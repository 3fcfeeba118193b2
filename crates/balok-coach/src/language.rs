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

    /// A number as Rust writes it, with this language's decimal mark.
    pub fn numeral(self, number: impl ToString) -> String {
        match self {
            Self::English => number.to_string(),
            Self::Indonesian => number.to_string().replace('.', ","),
        }
    }

    /// A number to so many decimals, with its thousands apart.
    ///
    /// ```
    /// use balok_coach::Language;
    ///
    /// assert_eq!(Language::English.decimal(-1234.56, 1), "-1,234.6");
    /// assert_eq!(Language::English.decimal(-0.001, 2), "0.00");
    /// assert_eq!(Language::Indonesian.decimal(-1234.56, 1), "-1.234,6");
    /// ```
    pub fn decimal(self, value: f64, decimals: usize) -> String {
        let mut plain = format!("{value:.decimals$}");
        if !plain.contains(|digit| ('1'..='9').contains(&digit)) {
            plain.retain(|sign| sign != '-');
        }
        let digits = usize::from(plain.starts_with('-'))..plain.find('.').unwrap_or(plain.len());
        let mut text = self.numeral(plain);
        for at in digits.skip(1).rev().skip(2).step_by(3) {
            text.insert(at, if self == Self::English { ',' } else { '.' });
        }
        text
    }

    /// A measured value, to as many decimals as mean something at its size.
    pub fn measure(self, value: f64) -> String {
        match value.abs() {
            1e15.. => self.numeral(format!("{value:.2e}")),
            1000.0.. => self.decimal(value, 0),
            10.0.. => self.decimal(value, 1),
            _ => self.decimal(value, 2),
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

/// A length of time as minutes and seconds, which both languages write alike.
pub fn clock(milliseconds: u64) -> String {
    format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
}
