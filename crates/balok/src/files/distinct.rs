//! Keeping a command from writing over a file that it needs.

use std::path::{Path, PathBuf};

use anyhow::Result;
use same_file::Handle;

use super::{folder_of, is_standard_stream};
use crate::failure::bad_input;

/// What a path leads to, whichever link or spelling is used.
#[derive(PartialEq)]
enum Identity {
    Existing(Handle),
    /// A file that is yet to be made, by its whole path.
    New(PathBuf),
}

/// Refuses an output that the same command reads, or writes under another flag.
pub(crate) fn check_distinct<'a>(
    inputs: impl IntoIterator<Item = &'a Path>,
    outputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    let of_input = |path: &Path| match is_standard_stream(path) {
        // The shell may have opened a file there.
        true => Handle::stdin().ok().map(Identity::Existing),
        false => existing(path),
    };
    let mut taken: Vec<Identity> = inputs.into_iter().filter_map(of_input).collect();
    for output in outputs.into_iter().filter(|path| !is_standard_stream(path)) {
        let Some(identity) = existing(output).or_else(|| new(output)) else { continue };
        if taken.contains(&identity) {
            return Err(bad_input!(
                "file-in-use",
                "{file} is a file that this command already reads or writes, and would be overwritten; choose another name",
                file = output.display()
            ));
        }
        taken.push(identity);
    }
    Ok(())
}

/// Only of an ordinary file: opening a named pipe would wait for its other end.
fn existing(path: &Path) -> Option<Identity> {
    path.is_file().then(|| Handle::from_path(path).ok().map(Identity::Existing))?
}

fn new(path: &Path) -> Option<Identity> {
    Some(Identity::New(folder_of(path).canonicalize().ok()?.join(path.file_name()?)))
}
