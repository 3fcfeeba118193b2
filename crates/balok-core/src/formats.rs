//! What Balok's stored files share. Each has a version, which is read first and alone, so that a
//! file from a later release is called newer and not damaged.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::{Message, TextError};

/// The keys that say what a JSON or TOML file is. Its other keys are passed over.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header<Version = u64> {
    /// The name of the format, where a file could be taken for another kind.
    pub format: Option<String>,
    /// The version of the format.
    pub version: Option<Version>,
}

/// Reads a TOML file that people edit, such as a `bot file`. Its version may be left out.
pub fn read_toml<T: DeserializeOwned>(
    text: &str,
    kind: &str,
    version: u64,
) -> Result<T, TextError> {
    let header: Header<Spanned<u64>> = parse_toml(text)?;
    match header.version.filter(|found| *found.get_ref() != version) {
        None => parse_toml(text),
        Some(found) => {
            let cause = format!(
                "this {kind} has version {found}, and this Balok reads version {version}; \
                 a later version needs a newer Balok"
            );
            Err(toml_error(text, &found, cause))
        }
    }
}

fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T, TextError> {
    toml::from_str(text).map_err(|error| {
        let start = error.span().map_or(0, |span| span.start);
        TextError::at(text, start, error.message().replace("expected f64", "expected a number"))
    })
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

#[cfg(not(target_family = "wasm"))]
fn crc32(bytes: &[u8]) -> u32 {
    crc32fast::hash(bytes)
}

/// The same checksum from a table of 1 KB. The faster one would add 16 KB to the web page.
#[cfg(target_family = "wasm")]
fn crc32(bytes: &[u8]) -> u32 {
    crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes)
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
        bytes.extend(crc32(&bytes).to_le_bytes());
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
        if crc32(&bytes[..bytes.len() - 4]) != u32::from_le_bytes(*checksum) {
            return Err(EnvelopeError::Damaged("it does not match its checksum"));
        }
        Ok((version, contents))
    }
}
