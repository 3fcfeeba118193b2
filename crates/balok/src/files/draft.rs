//! The next contents of a file, kept beside it until they are whole.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::cannot_write;

/// Its name is always the same, so the next run takes over whatever a kill has left.
pub(crate) struct Draft {
    path: PathBuf,
    of: PathBuf,
}

impl Draft {
    pub(crate) fn of(file: &Path) -> Self {
        // A symbolic link stays one.
        let of = if file.is_symlink() { file.canonicalize().ok() } else { None };
        let of = of.unwrap_or(file.to_owned());
        let mut path = of.clone().into_os_string();
        path.push(".partial");
        Self { path: path.into(), of }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Puts it in the place of the file.
    pub(crate) fn commit(&self) -> Result<()> {
        let Self { path, of } = self;
        let commit = || {
            File::options().append(true).open(path)?.sync_all()?;
            if let Ok(old) = of.metadata() {
                fs::set_permissions(path, old.permissions())?;
            }
            // A file that is mounted by itself, as in a container, can only be written through.
            fs::rename(path, of).or_else(|_| fs::copy(path, of).and_then(|_| fs::remove_file(path)))
        };
        commit().with_context(|| cannot_write(of))
    }
}
