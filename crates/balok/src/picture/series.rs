//! Numbered figures in a folder, each in every format.

use std::path::Path;

use anyhow::Result;
use balok_coach::Figure;

use super::Format;
use crate::files::FolderUpdate;
use crate::print;
use crate::words::{Words, say};

/// No file that is `spared` is replaced or removed.
pub(crate) fn write(
    folder: &Path,
    series: &[Figure],
    spared: &[&Path],
    words: &Words,
) -> Result<()> {
    let mut update = FolderUpdate::new(folder);
    for figure in series {
        for Format { ending, from_svg } in Format::ALL {
            update.add(format!("{}.{ending}", figure.name), from_svg(&figure.svg)?);
        }
    }
    update.apply(spared, words)?;
    if !cfg!(feature = "png") {
        print::note(say!(words, "figure-no-png"));
    }
    let (count, folder) = (series.len(), folder.display());
    print::note(say!(words, "explain-figures-written", count = count, folder = folder));
    Ok(())
}
