//! Faults in the reader's language.

use balok_core::Message;

use crate::{Language, Narrator, Phrasebook};

const INDONESIAN: &str = concat!(
    include_str!("../locales/faults/text.id.ftl"),
    include_str!("../locales/faults/bots.id.ftl"),
    include_str!("../locales/faults/programs.id.ftl"),
);

impl Narrator {
    /// A message in the narrator's language, or in English if it has no translation.
    pub fn fault(&self, message: impl Into<Message>) -> String {
        match self.language() {
            Language::English => message.into().to_string(),
            other => translated(&message.into(), &Phrasebook::new(other, "", INDONESIAN)),
        }
    }
}

fn translated(message: &Message, phrases: &Phrasebook) -> String {
    let Some(name) = message.name().filter(|name| phrases.has(name)) else {
        return message.to_string();
    };
    let values = message.values().iter().map(|(blank, value)| (*blank, translated(value, phrases)));
    phrases.fill(name, values)
}
