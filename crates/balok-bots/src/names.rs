//! Looking things up by the names that people type.

use balok_core::Message;

/// A name that is unknown, or a list of names that makes no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NameError(pub(crate) Message);

impl From<NameError> for Message {
    fn from(error: NameError) -> Self {
        error.0
    }
}

/// A name without its letter case, and without `-` or `_` between its words.
pub(crate) fn plain(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "")
}

/// Finds a name however it is [written](plain), or else suggests the nearest.
pub(crate) fn find<'a, T: Copy>(
    kind: &str,
    typed: &str,
    all: &[T],
    name: impl Fn(T) -> &'a str,
) -> Result<T, NameError> {
    let wanted = plain(typed);
    if let Some(&found) = all.iter().find(|&&item| plain(name(item)) == wanted) {
        return Ok(found);
    }
    let names: Vec<&str> = all.iter().map(|&item| name(item)).collect();
    let typed: String = typed.trim().chars().take(40).collect();
    let nearest = names
        .iter()
        .map(|name| (strsim::jaro_winkler(&plain(name), &plain(&typed)), name))
        .filter(|&(likeness, _)| likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let hint = match nearest {
        Some((_, name)) => {
            Message::new("did-you-mean", "did you mean `{name}`?").with("name", name)
        }
        None => Message::new("choose-from", "choose from {names}").with("names", names.join(", ")),
    };
    let message = Message::new("no-such-name", "no {kind} is called `{typed}`; {hint}");
    let message = message.with("kind", kind).with("typed", typed.escape_debug());
    Err(NameError(message.with_message("hint", hint)))
}

pub(crate) fn listed_twice(name: &str) -> NameError {
    NameError(Message::new("listed-twice", "`{name}` is listed twice").with("name", name))
}
