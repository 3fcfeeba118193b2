//! What Balok's stored files share. Each has a version, which is read first and alone, so that a
//! file from a later release is called newer and not damaged.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use crate::{Message, TextError};

/// The keys that say what a JSON file is. Its other keys are passed over.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// The name of the format, where a file could be taken for another kind.
    pub format: Option<String>,
    /// The version of the format.
    pub version: Option<u64>,
}

/// Parses a TOML file that people edit, such as a bot file. Its version may be left out.
pub fn parse_toml(text: &str, version: u64) -> Result<Spanned<DeTable<'_>>, TextError> {
    let table = DeTable::parse(text).map_err(|error| not_toml(text, &error))?;
    let Some(found) = table.get_ref().get("version") else { return Ok(table) };
    if found.get_ref().as_integer().is_some_and(|it| it.as_str().parse() == Ok(version)) {
        return Ok(table);
    }
    let message = Message::new(
        "other-version",
        "this file has version {found}, and this Balok reads version {version}; a later version needs a newer Balok",
    );
    let written: String = text[found.span()].chars().take(20).collect();
    Err(toml_error(text, found, message.with("found", written).with("version", version)))
}

/// The same, into a type.
pub fn read_toml<T: DeserializeOwned>(text: &str, version: u64) -> Result<T, TextError> {
    T::deserialize(Deserializer::from(parse_toml(text, version)?)).map_err(|error| {
        let cause = error.message().replace("expected f64", "expected a number");
        TextError::at(text, error.span().map_or(0, |span| span.start), cause)
    })
}

/// The slips that beginners make most get advice. The rest are named by their kind.
fn not_toml(text: &str, error: &toml::de::Error) -> TextError {
    let at = error.span().map_or(0, |span| span.start).min(text.len());
    let start =
        text.as_bytes()[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let value = line.split_once('=').map_or("", |(_, value)| value.trim());
    let is_a_number = value.starts_with(|first: char| first == '-' || first.is_ascii_digit());
    let message = if error.message().contains("duplicate key") {
        Message::new("toml-twice", "this name stands twice; keep one")
    } else if line.contains(['“', '”', '‘', '’', '−', '–']) {
        Message::new(
            "toml-curly",
            "a word processor has changed the quotes or the minus sign here; type them again",
        )
    } else if line.contains(|it: char| it.is_whitespace() && !it.is_ascii()) {
        Message::new(
            "toml-blank",
            "a blank on this line is not a plain space, as happens in text from a web page; type it again",
        )
    } else if is_a_number && value.contains(',') {
        Message::new(
            "toml-comma",
            "a number is written with a point, as in -0.5, and has no comma after it",
        )
    } else if error.message().contains("must be quoted") || value.starts_with(char::is_alphabetic) {
        Message::new("toml-unquoted", "a formula or a name goes in double quotes")
    } else {
        Message::new("toml-other", "this is not valid TOML: {detail}")
            .with_message("detail", kind_of_slip(error.message(), is_a_number))
    };
    TextError::saying(text, at, message)
}

/// The parser has its words in English only, so they are matched to messages that have translations.
fn kind_of_slip(parsers_words: &str, is_a_number: bool) -> Message {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| parsers_words.contains(phrase));
    if says(&["unclosed"]) {
        Message::new("toml-open-bracket", "a bracket is not closed")
    } else if says(&["basic string", "literal string", "opening quote"]) {
        Message::new("toml-open-quote", "the quotes round a text do not pair up")
    } else if says(&["comma"]) {
        Message::new("toml-list", "the items of a list have one comma between them")
    } else if says(&["no value", "missing value", "`=`", "key-value", "cannot be empty"]) {
        Message::new("toml-no-value", "a line reads `name = value`, and a comment begins with `#`")
    } else if is_a_number && !says(&["key"]) {
        Message::new("toml-number", "this is no number; write one such as -0.5 or 4")
    } else {
        Message::new("toml-unexpected", "this mark or word does not belong here")
    }
}

/// An error that points at a key or a value of a TOML file.
pub fn toml_error<T>(text: &str, place: &Spanned<T>, cause: impl Into<Message>) -> TextError {
    TextError::saying(text, place.span().start, cause.into())
}

/// A binary format: a line that names it, its version, the contents, and a CRC-32 of all that.
/// Numbers are little-endian.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Envelope {
    heading: &'static str,
    version: u32,
    version_bytes: usize,
}

/// Why some bytes are not in an [`Envelope`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnvelopeError {
    /// They are some other kind of file.
    Foreign,
    /// A later release wrote them, in this version.
    Newer(u32),
    /// They have this fault.
    Damaged(&'static str),
}

impl Envelope {
    /// A format with this first line and latest version, which is stored in one to four bytes.
    pub const fn new(heading: &'static str, version: u32, version_bytes: usize) -> Self {
        assert!(matches!(version_bytes, 1..=4));
        Self { heading, version, version_bytes }
    }

    /// The file for some contents.
    pub fn seal(self, contents: &[u8]) -> Vec<u8> {
        let version = &self.version.to_le_bytes()[..self.version_bytes];
        let mut bytes = [self.heading.as_bytes(), version, contents].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// A file's version and contents.
    pub fn open(self, bytes: &[u8]) -> Result<(u32, &[u8]), EnvelopeError> {
        let cut_short = EnvelopeError::Damaged("it is cut short");
        let rest = bytes.strip_prefix(self.heading.as_bytes()).ok_or(EnvelopeError::Foreign)?;
        let (version, rest) = rest.split_at_checked(self.version_bytes).ok_or(cut_short)?;
        let version = version.iter().rfold(0, |version, &byte| version << 8 | u32::from(byte));
        if version > self.version {
            return Err(EnvelopeError::Newer(version));
        }
        let (contents, checksum) = rest.split_last_chunk::<4>().ok_or(cut_short)?;
        if crc32fast::hash(&bytes[..bytes.len() - 4]) != u32::from_le_bytes(*checksum) {
            return Err(EnvelopeError::Damaged("it does not match its checksum"));
        }
        Ok((version, contents))
    }
}
