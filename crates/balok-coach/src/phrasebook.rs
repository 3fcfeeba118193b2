//! Messages in Fluent's format.

use balok_core::printable;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::Language;

/// One language's messages, for a front end that has words of its own.
pub struct Phrasebook {
    bundle: FluentBundle<FluentResource>,
}

impl Phrasebook {
    /// Takes the one of two Fluent files that is in the language.
    ///
    /// # Panics
    /// If that file is malformed, or has a message twice.
    pub fn new(language: Language, english: &str, indonesian: &str) -> Self {
        let source = match language {
            Language::English => english,
            Language::Indonesian => indonesian,
        };
        let resource =
            FluentResource::try_new(source.to_owned()).expect("messages are well formed");
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // Terminals show the marks that isolate right-to-left text as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("no message is there twice");
        Self { bundle }
    }

    /// Fills in a message. Values that are whole numbers can select a plural form.
    ///
    /// A value may be the name of a user's bot or file, so each is made [`printable`].
    pub fn say(&self, id: &str, values: &[(&str, &dyn ToString)]) -> String {
        self.fill(id, values.iter().map(|&(name, value)| (name, printable(&value.to_string()))))
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// The same with values that are safe as they are.
    pub(crate) fn fill<'a>(
        &self,
        id: &str,
        values: impl Iterator<Item = (&'a str, String)>,
    ) -> String {
        let mut arguments = FluentArgs::new();
        for (name, text) in values {
            match text.parse::<u32>() {
                Ok(number) if number.to_string() == text => arguments.set(name, number),
                _ => arguments.set(name, text),
            }
        }
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let text = pattern
            .map(|pattern| self.bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message `{id}`: {errors:?}");
        text.map_or_else(|| id.to_owned(), String::from)
    }
}
