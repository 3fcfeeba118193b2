//! Reading the files that users name, within limits, and writing the ones that they ask for.

mod distinct;
mod draft;
mod folder;
mod output;
mod rows;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::Result;
use balok_bots::{Bot, Model, ModelError};
use balok_core::{Message, TextError};
use balok_requests::{read_bot, text_of};

pub(crate) use self::distinct::check_distinct;
pub(crate) use self::draft::Draft;
pub(crate) use self::folder::FolderUpdate;
pub(crate) use self::output::{
    Output, cannot_write, create_atomically, promised_format, replace_atomically,
};
pub(crate) use self::rows::RowFile;
use crate::failure::{in_file, refusal};
use crate::print;

/// The most mebibytes in a board, bot or settings file.
pub(crate) const SMALL: u64 = 1;

/// The most in a model. One for the largest board has 3.4.
const MODEL_LIMIT: u64 = 4;

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub(crate) fn name_of(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".into() } else { path.display().to_string() }
}

/// Reads a file, or standard input for `-`, and stops as soon as it is past the limit.
pub(crate) fn read_bytes(path: &Path, mebibytes: u64) -> Result<Vec<u8>> {
    read_within(path, |_| mebibytes)
}

/// `mebibytes` picks the limit from the first bytes.
fn read_within(path: &Path, mebibytes: impl Fn(&[u8]) -> u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut read_from = |source: &mut dyn Read| {
        // A typed board must not need a second Ctrl-D.
        if source.take(64).read_to_end(&mut bytes)? < 64 {
            return Ok(0);
        }
        source.take(mebibytes(&bytes) << 20).read_to_end(&mut bytes)
    };
    let read = if is_standard_stream(path) {
        if io::stdin().is_terminal() {
            print::note("reading what you type; end it with Ctrl-D (Ctrl-Z on Windows)");
        }
        read_from(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read_from(&mut file))
    };
    read.map_err(|cause| {
        let message = match cause.kind() {
            io::ErrorKind::NotFound => {
                Message::new("file-missing", "cannot read {file}: there is no such file")
            }
            _ => {
                Message::new("file-unreadable", "cannot read {file}: {cause}").with("cause", cause)
            }
        };
        refusal(message.with("file", name_of(path)))
    })?;
    let mebibytes = mebibytes(&bytes);
    if bytes.len() as u64 > mebibytes << 20 {
        return Err(refusal(
            Message::new(
                "file-too-large",
                "{file} is over the limit of {limit} MiB; is it the right file?",
            )
            .with("file", name_of(path))
            .with("limit", mebibytes),
        ));
    }
    Ok(bytes)
}

/// Reads a text file and parses it, naming the file in any error.
pub(crate) fn parse<T>(
    path: &Path,
    mebibytes: u64,
    parse: impl FnOnce(&str) -> Result<T, TextError>,
) -> Result<T> {
    let text = text_of(&read_bytes(path, mebibytes)?);
    text.and_then(|text| Ok(parse(&text)?)).map_err(|cause| in_file(&name_of(path), cause))
}

/// A bot file, or a model that `balok train` made. The contents say which.
pub(crate) fn bot(path: &Path, name: &str) -> Result<Bot> {
    let bytes = read_within(path, |start| {
        if Model::from_bytes(start) == Err(ModelError::Foreign) { SMALL } else { MODEL_LIMIT }
    })?;
    read_bot(&bytes, name).map_err(|cause| in_file(&name_of(path), cause))
}

pub(crate) fn read_text(path: &Path, mebibytes: u64) -> Result<String> {
    parse(path, mebibytes, |text| Ok(text.to_owned()))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
