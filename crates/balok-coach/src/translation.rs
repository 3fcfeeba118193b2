//! What other crates say in English, in the reader's language.

use balok_bots::Bot;
use balok_core::Message;

use crate::{Language, Narrator, Phrasebook};

const INDONESIAN: &str = concat!(
    include_str!("../locales/faults/text.id.ftl"),
    include_str!("../locales/faults/toml.id.ftl"),
    include_str!("../locales/faults/bots.id.ftl"),
    include_str!("../locales/faults/programs.id.ftl"),
    include_str!("../locales/faults/tetrio.id.ftl"),
    include_str!("../locales/faults/commands.id.ftl"),
    include_str!("../locales/faults/requests.id.ftl"),
);

impl Narrator {
    /// A message in the narrator's language, or in English if it has no translation.
    pub fn translate(&self, message: impl Into<Message>) -> String {
        match self.language() {
            Language::English => message.into().to_string(),
            other => translated(&message.into(), &Phrasebook::new(other, "", INDONESIAN)),
        }
    }

    /// Where a bot comes from. Only the lines of the built-in bots have translations.
    pub fn credit(&self, bot: &Bot) -> String {
        let credits =
            Phrasebook::new(self.language(), "", include_str!("../locales/credits.id.ftl"));
        let is_built_in = Bot::built_in(bot.name()).is_ok_and(|it| it.credit() == bot.credit());
        match is_built_in && credits.has(bot.name()) {
            true => credits.say(bot.name(), &[]),
            false => bot.credit().to_owned(),
        }
    }

    /// A bot [as a file to edit](Bot::to_toml), with its comments and its credit translated.
    pub fn bot_file(&self, bot: &Bot) -> Option<String> {
        bot.clone().with_credit(self.credit(bot)).to_toml_saying(&|it| self.translate(it))
    }
}

fn translated(message: &Message, phrases: &Phrasebook) -> String {
    let Some(name) = message.name().filter(|name| phrases.has(name)) else {
        return message.to_string();
    };
    let values = message.values().iter().map(|(blank, value)| (*blank, translated(value, phrases)));
    phrases.fill(name, values)
}
