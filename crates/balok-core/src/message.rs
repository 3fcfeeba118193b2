//! What a user is told of a fault, in a form that can be put in another language.

use std::borrow::Cow;
use std::fmt;

use crate::printable;

/// A sentence in English with blanks, the values that fill them, and a name for its translations.
///
/// It displays in English. `balok-coach` puts it in a reader's language.
///
/// ```
/// use balok_core::Message;
///
/// let message = Message::new("no-piece", "`{letter}` is no piece").with("letter", 'X');
/// assert_eq!(message.to_string(), "`X` is no piece");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    name: Option<&'static str>,
    english: Cow<'static, str>,
    values: Vec<(&'static str, Message)>,
}

impl Message {
    /// A message whose blanks are written as `{name}`.
    pub fn new(name: &'static str, english: &'static str) -> Self {
        Self { name: Some(name), english: english.into(), values: Vec::new() }
    }

    /// Fills a blank with a value. That may be a user's text, so it is made [`printable`].
    pub fn with(self, blank: &'static str, value: impl ToString) -> Self {
        self.with_message(blank, printable(&value.to_string()))
    }

    /// Fills a blank with another message, or with text that may have several lines.
    pub fn with_message(mut self, blank: &'static str, message: impl Into<Self>) -> Self {
        self.values.push((blank, message.into()));
        self
    }

    /// The name of its translations. Plain text has none.
    pub fn name(&self) -> Option<&'static str> {
        self.name
    }

    /// Each blank, and what fills it.
    pub fn values(&self) -> &[(&'static str, Self)] {
        &self.values
    }
}

/// Text that is the same in every language.
impl From<String> for Message {
    fn from(text: String) -> Self {
        Self { name: None, english: text.into(), values: Vec::new() }
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = self.english.split('{');
        f.write_str(parts.next().unwrap_or_default())?;
        for part in parts {
            let filled = part.split_once('}').and_then(|(blank, rest)| {
                Some((&self.values.iter().find(|(name, _)| *name == blank)?.1, rest))
            });
            match filled {
                Some((value, rest)) => write!(f, "{value}{rest}")?,
                None => write!(f, "{{{part}")?,
            }
        }
        Ok(())
    }
}

impl std::error::Error for Message {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn braces_in_a_users_text_are_not_blanks() {
        let message = Message::new("test", "{a} and {b} {c").with("a", "{b}").with("b", "\x1b");
        assert_eq!(message.to_string(), "{b} and \u{fffd} {c");
    }
}
