//! Looking things up by the names that people type.

/// A name that is unknown, or a list of names that makes no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NameError(String);

impl NameError {
    pub(crate) fn new(message: String) -> Self {
        Self(message)
    }
}

/// Finds a name whatever its letter case, and whether it has `-` or `_` between its words.
pub(crate) fn find<T: Copy>(
    kind: &str,
    typed: &str,
    all: &[T],
    name: impl Fn(T) -> &'static str,
) -> Result<T, NameError> {
    let plain = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
    let wanted = plain(typed);
    if let Some(&found) = all.iter().find(|&&item| plain(name(item)) == wanted) {
        return Ok(found);
    }
    let names: Vec<&str> = all.iter().map(|&item| name(item)).collect();
    let nearest = names
        .iter()
        .map(|name| (strsim::jaro_winkler(&plain(name), &wanted), name))
        .filter(|&(likeness, _)| likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let hint = nearest.map(|(_, name)| format!(" (did you mean `{name}`?)")).unwrap_or_default();
    let typed = typed.trim().escape_debug();
    Err(NameError(format!("no {kind} is called `{typed}`{hint}; choose from {}", names.join(", "))))
}
