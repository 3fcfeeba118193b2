//! A bot from a file that a user has given.

use balok_bots::{Bot, Method, Model, ModelError, Survivor};
use balok_core::{Message, Rules, decode_text};

/// A file's text, however an editor saved it.
pub fn text_of(file: &[u8]) -> Result<String, Message> {
    let text = decode_text(file);
    check_is_text(&text).map(|()| text)
}

/// No text has the character 0, and pictures and documents are full of it.
pub fn check_is_text(text: &str) -> Result<(), Message> {
    match text.contains('\0') {
        true => Err(Message::new("file-not-text", "it is not a text file; save it as plain text")),
        false => Ok(()),
    }
}

/// A bot file, or a model that `balok train` made. The contents say which. It gets this name unless it
/// has one of its own.
pub fn read_bot(file: &[u8], name: &str) -> Result<Bot, Message> {
    match Model::from_bytes(file) {
        Ok(model) => Ok(Bot::new(name, Method::Survivor(Survivor::new(model)))),
        Err(ModelError::Foreign) => Ok(Bot::from_toml(&text_of(file)?, name)?),
        Err(cause) => Err(cause.to_string().into()),
    }
}

/// Refuses a user's bot that another would have to stand in for: formulas that do not fit the size or the
/// rules, or a model of another size.
pub fn check_fit(bot: &Bot, rules: Rules) -> Result<(), Message> {
    bot.check_size(rules.size())?;
    let effect = bot.evaluator().and_then(|it| it.effect_in_use(rules.size()));
    if let Some(name) = effect.filter(|_| rules.drops_only()) {
        let message = Message::new("effect-modern-only", "only modern rules have `{name}`");
        return Err(message.with("name", name));
    }
    bot.check_model(rules.size())
}
