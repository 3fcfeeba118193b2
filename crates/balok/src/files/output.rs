//! Writing files so that an old one goes only when the new one is whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use balok_core::Message;
use same_file::Handle;

use super::{folder_of, is_standard_stream};
use crate::print;
use crate::words::{Words, say};

/// A name with one of these endings promises a format.
const FORMATS: [&str; 15] = [
    "svg", "csv", "tsv", "json", "xlsx", "xls", "ods", "png", "jpg", "jpeg", "gif", "webp", "bmp",
    "pdf", "eps",
];

pub(crate) fn promised_format(path: &Path) -> Option<&'static str> {
    let ending = path.extension()?;
    FORMATS.into_iter().find(|format| ending.eq_ignore_ascii_case(format))
}

/// A file that the user has asked for, or standard output for `-`.
pub(crate) struct Output {
    path: PathBuf,
    /// Where more goes, once something is written.
    opened: Option<Opened>,
}

enum Opened {
    StandardOutput,
    File(File),
}

impl Output {
    /// Tries the path and changes nothing, so that no work is lost to a mistyped one.
    pub(crate) fn prepare(path: &Path) -> Result<Self> {
        let tried = match path.metadata() {
            _ if is_standard_stream(path) => Ok(()),
            Ok(found) if found.is_file() || found.is_dir() => appending_to(path).map(drop),
            // Whoever reads a named pipe would take a trial for the whole output.
            Ok(_) => Ok(()),
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                tempfile::tempfile_in(folder_of(path)).map(drop)
            }
            Err(cause) => Err(cause),
        };
        tried.with_context(|| cannot_write(path))?;
        Ok(Self { path: path.to_owned(), opened: None })
    }

    /// The same for a file in a format such as `svg`, with a note if its name promises another.
    pub(crate) fn prepare_as(format: &str, path: &Path, words: &Words) -> Result<Self> {
        if let Some(ending) = promised_format(path).filter(|&ending| ending != format) {
            let (own, promised) = (format.to_uppercase(), ending.to_uppercase());
            let file = path.display();
            print::note(say!(words, "file-format", file = file, own = own, promised = promised));
        }
        Self::prepare(path)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Whether writing would take the place of something that is there.
    pub(crate) fn would_replace(&self) -> bool {
        self.opened.is_none()
            && !(is_standard_stream(&self.path) || is_standard_output(&self.path))
            && self.path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0)
    }

    /// The first part takes the place of an old file, and later ones are added to it. Each part is
    /// handed to the system before this returns, so a kill cannot lose it, and is written whole or not at all.
    pub(crate) fn write(&mut self, part: impl AsRef<[u8]>) -> Result<()> {
        self.try_write(part.as_ref()).with_context(|| cannot_write(&self.path))
    }

    fn try_write(&mut self, part: &[u8]) -> io::Result<()> {
        let path = &self.path;
        let opened = match &mut self.opened {
            Some(opened) => opened,
            None if is_standard_stream(path) || is_standard_output(path) => {
                self.opened.insert(Opened::StandardOutput)
            }
            None if replaced(path, part)? => {
                self.opened = Some(Opened::File(appending_to(path)?));
                return Ok(());
            }
            None => self.opened.insert(Opened::File(File::create(path)?)),
        };
        match opened {
            Opened::StandardOutput => {
                io::stdout().write_all(part).and_then(|()| io::stdout().flush())
            }
            Opened::File(file) => {
                let before = file.metadata()?.len();
                // A full disk takes as much as fits. A pipe cannot be cut back, and need not be.
                file.write_all(part).inspect_err(|_| _ = file.set_len(before))
            }
        }
    }
}

fn appending_to(path: &Path) -> io::Result<File> {
    File::options().append(true).open(path)
}

/// Such as `/dev/stdout`, where the shell has opened a file.
fn is_standard_output(path: &Path) -> bool {
    path.is_file() && Handle::from_path(path).is_ok_and(|own| Handle::stdout().ok() == Some(own))
}

/// Puts a new file at a path, or says that the path can only be written through: a device, a pipe,
/// a file that is mounted by itself, or one in a folder that we may not change.
fn replaced(path: &Path, contents: &[u8]) -> io::Result<bool> {
    if path.symlink_metadata().is_ok() && !path.is_file() {
        return Ok(false);
    }
    match replace(path, contents) {
        Err(cause)
            if matches!(cause.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy) =>
        {
            Ok(false)
        }
        written => written.map(|()| true),
    }
}

/// On Linux the new file has no name until it is whole, so a kill leaves nothing behind.
fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A symbolic link stays one.
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(contents)?;
    // Waiting for the disk is the slow part, so it is done while the file still has no name.
    file.sync_all()?;
    file.commit()
}

/// Writes one of Balok's own files whole or not at all, and makes its folder if need be.
pub(crate) fn replace_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let written = fs::create_dir_all(folder_of(path)).and_then(|()| replace(path, contents));
    written.with_context(|| cannot_write(path))
}

/// The same for a file that must not exist yet.
pub(crate) fn create_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    if path.exists() {
        return Err(io::Error::from(ErrorKind::AlreadyExists)).with_context(|| cannot_write(path));
    }
    replace_atomically(path, contents)
}

pub(crate) fn cannot_write(path: &Path) -> Message {
    Message::new("file-unwritable", "cannot write {file}").with("file", path.display())
}
