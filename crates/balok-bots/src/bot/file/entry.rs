//! The keys and values of a TOML file, with errors that point at them.

use balok_core::formats::toml_error;
use balok_core::{Message, TextError};
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

/// A key and its value.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    file: &'a str,
    key: &'a Spanned<DeString<'a>>,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Entry<'a> {
    /// A table's entries, in the order written.
    pub(super) fn all(file: &'a str, table: &'a DeTable<'a>) -> Vec<Self> {
        let mut entries: Vec<_> =
            table.iter().map(|(key, value)| Self { file, key, value }).collect();
        entries.sort_by_key(|entry| entry.key.span().start);
        entries
    }

    pub(super) fn key(self) -> &'a str {
        self.key.get_ref()
    }

    pub(super) fn at_key(self, cause: impl Into<Message>) -> TextError {
        toml_error(self.file, self.key, cause)
    }

    pub(super) fn at_value(self, cause: impl Into<Message>) -> TextError {
        toml_error(self.file, self.value, cause)
    }

    /// The byte of the file at which a text begins, after its quotes.
    pub(super) fn text_start(self) -> usize {
        let written = &self.file[self.value.span()];
        let has_three = written.starts_with("\"\"\"") || written.starts_with("'''");
        self.value.span().start + if has_three { 3 } else { 1 }
    }

    pub(super) fn text(self) -> Result<&'a str, TextError> {
        let message = Message::new("expected-text", "expected text in quotes");
        self.value.get_ref().as_str().ok_or_else(|| self.at_value(message))
    }

    pub(super) fn number(self) -> Result<f64, TextError> {
        let number = match self.value.get_ref() {
            DeValue::Float(float) => float.as_str().parse().ok(),
            DeValue::Integer(it) => {
                i64::from_str_radix(it.as_str(), it.radix()).ok().map(|it| it as f64)
            }
            _ => None,
        };
        let message =
            Message::new("expected-number", "expected a number without quotes, such as -0.5");
        number.ok_or_else(|| self.at_value(message))
    }

    /// The items of a list, each under the list's key.
    pub(super) fn items(self) -> Result<Vec<Self>, TextError> {
        let message = Message::new("expected-list", "expected a list in square brackets");
        let items = self.value.get_ref().as_array().ok_or_else(|| self.at_value(message))?;
        Ok(items.iter().map(|value| Self { value, ..self }).collect())
    }

    pub(super) fn entries(self) -> Result<Vec<Self>, TextError> {
        let message = Message::new(
            "expected-table",
            "write `[{key}]` on a line of its own, and its entries below it",
        );
        let table = self.value.get_ref().as_table();
        Ok(Self::all(self.file, table.ok_or_else(|| self.at_key(message.with("key", self.key())))?))
    }
}
