//! The program's messages in the user's language.

use std::error::Error;

pub(crate) use balok_coach::clock;
use balok_coach::{Language, Narrator, Phrasebook};
use balok_core::{Message, Rules};
use balok_lab::Budget;
use balok_requests::Refusal;

use crate::failure::BadInput;

pub(crate) struct Words {
    pub(crate) narrator: Narrator,
    phrases: Phrasebook,
}

/// Fills in a message: `say!(words, "id", name = value)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($id, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use say;

impl Words {
    /// Speaks the language asked for, or else the locale's, or else English.
    pub(crate) fn new(asked: Option<Language>) -> Self {
        let language = asked.or_else(|| sys_locale::get_locale()?.parse().ok()).unwrap_or_default();
        let (english, indonesian) =
            (include_str!("../locales/en.ftl"), include_str!("../locales/id.ftl"));
        let phrases = Phrasebook::new(language, english, indonesian);
        Self { narrator: Narrator::new(language), phrases }
    }

    pub(crate) fn language(&self) -> Language {
        self.narrator.language()
    }

    pub(crate) fn say(&self, id: &str, values: &[(&str, &dyn ToString)]) -> String {
        self.phrases.say(id, values)
    }

    /// An error with all its causes, as far as they are translated.
    pub(crate) fn error(&self, error: &anyhow::Error) -> String {
        let translated = |cause: &(dyn Error + 'static)| {
            if let Some(Refusal { field, cause }) = cause.downcast_ref() {
                let cause = self.narrator.translate(cause.clone());
                return format!("--{}: {cause}", field.replace('_', "-"));
            }
            let of_input = cause.downcast_ref().map(|BadInput(message)| message);
            match of_input.or(cause.downcast_ref::<Message>()) {
                Some(message) => self.narrator.translate(message.clone()),
                None => cause.to_string(),
            }
        };
        let mut parts: Vec<String> = error.chain().map(translated).collect();
        // A message that was added as context is not a link of its own in the chain.
        if let Some(context) = error.downcast_ref::<Message>()
            && let Some(part) = parts.iter_mut().find(|part| **part == context.to_string())
        {
            *part = self.narrator.translate(context.clone());
        }
        parts.join(": ")
    }

    /// The first line of a long report.
    pub(crate) fn headline(&self, report: &Message) -> String {
        self.narrator.translate(report.clone()).lines().next().unwrap_or_default().to_owned()
    }

    /// A whole number with its thousands apart.
    pub(crate) fn count(&self, count: u64) -> String {
        self.decimal(count as f64, 0)
    }

    pub(crate) fn measure(&self, value: f64) -> String {
        self.language().measure(value)
    }

    /// A short time in a unit that suits it. The ASCII `us` stands for microseconds.
    pub(crate) fn brief_time(&self, seconds: f64) -> String {
        match seconds {
            1e-3.. => format!("{} ms", self.measure(seconds * 1e3)),
            _ => format!("{} us", self.measure(seconds * 1e6)),
        }
    }

    pub(crate) fn decimal(&self, value: f64, decimals: usize) -> String {
        self.language().decimal(value, decimals)
    }

    pub(crate) fn budget(&self, budget: Budget) -> String {
        match budget {
            Budget::Time(time) => format!("{} ms", self.count(time.as_millis() as u64)),
            Budget::Nodes(nodes) => say!(self, "budget-nodes", nodes = self.count(nodes)),
            _ => "-".into(),
        }
    }

    pub(crate) fn percent(&self, share: f64) -> String {
        format!("{}%", self.decimal(100.0 * share, 1))
    }

    /// A length of time as minutes and seconds, to a hundredth.
    pub(crate) fn exact_clock(&self, milliseconds: u64) -> String {
        self.language().numeral(format!("{}.{:02}", clock(milliseconds), milliseconds % 1000 / 10))
    }
}

/// The text of a rule set as it stands in a sentence, such as `modern (hold=no)`.
pub(crate) fn rule_set_label(text: &str) -> String {
    match text.split_once(',') {
        Some((preset, changes)) => format!("{preset} ({})", changes.replace(',', ", ")),
        None => text.to_owned(),
    }
}

/// A message that names a rule set as `$rules`, which may be its first word.
pub(crate) fn say_of_rules(
    words: &Words,
    id: &str,
    rules: Rules,
    values: &[(&str, &dyn ToString)],
) -> String {
    let label = rule_set_label(&rules.rule_set().to_string());
    let sentence = words.say(id, &[values, &[("rules", &label)]].concat());
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_language() {
        let english = Words::new(Some(Language::English));
        assert_eq!(
            [999, 1000, 123_456_789].map(|n| english.count(n)),
            ["999", "1,000", "123,456,789"]
        );
        assert_eq!([-123.44, 2.0].map(|value| english.measure(value)), ["-123.4", "2.00"]);
        assert_eq!(Words::new(Some(Language::Indonesian)).decimal(-1234.5, 1), "-1.234,5");
    }
}
