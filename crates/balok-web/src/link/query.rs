//! The keys and values of a link, whatever it leads to.

use std::str::FromStr;

use crate::bridge::Result;
use crate::paste::check_length;
use crate::words::{bad_link_part, problem};

const VERSION: &str = "1";

/// Writes the version, and then each pair that has a value.
pub(super) fn write(pairs: &[(&str, String)]) -> String {
    let given = pairs.iter().filter(|(_, value)| !value.is_empty());
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.append_pair("v", VERSION).extend_pairs(given);
    // These do no harm in a value, and rules are easier to read with them.
    query.finish().replace("%2C", ",").replace("%3D", "=").replace("%2F", "/")
}

pub(super) struct Query<'a>(form_urlencoded::Parse<'a>);

impl<'a> Query<'a> {
    /// Checks a query's version and keys.
    ///
    /// Other sites add keys of their own, such as `utm_source`, and those are passed over. A misspelt
    /// key is refused, since the link would open on something that its writer did not mean.
    pub(super) fn read(text: &'a str, keys: &[&str]) -> Result<Self> {
        check_length(text)?;
        let query = Self(form_urlencoded::parse(text.as_bytes()));
        if query.get("v").is_some_and(|version| version != VERSION) {
            return Err(problem("problem-link-newer", &[]));
        }
        let missing: Vec<_> = keys.iter().filter(|key| query.get(key).is_none()).collect();
        let mut unknown = query.0.map(|(key, _)| key).filter(|key| !keys.contains(&&**key));
        match unknown.find(|key| missing.iter().any(|meant| is_misspelling(key, meant))) {
            Some(misspelt) => Err(bad_link_part(&misspelt)),
            None => Ok(query),
        }
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        let mut pairs = self.0;
        pairs.find(|(name, _)| name == key).map(|(_, value)| value.into_owned())
    }

    /// The value of a key, if the link has it. One that cannot be read is named in the problem.
    pub(super) fn parse<T: FromStr>(&self, key: &str) -> Result<Option<T>> {
        self.get(key).map(|value| value.parse().map_err(|_| bad_link_part(key))).transpose()
    }
}

/// Whether a key is one slip of the fingers away from another, as `sede` is from `seed`.
fn is_misspelling(key: &str, of: &str) -> bool {
    let key = key.to_ascii_lowercase();
    key.get(..1) == of.get(..1) && strsim::osa_distance(&key, of) <= 1
}
