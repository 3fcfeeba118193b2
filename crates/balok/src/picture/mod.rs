//! The kinds of file that a figure can be saved as.

#[cfg(feature = "png")]
mod png;
pub(crate) mod series;

use std::path::Path;

use anyhow::Result;

use crate::failure::refusal;
use crate::files::{self, Output};
use crate::words::{Words, say};

#[derive(Clone, Copy)]
pub(crate) struct Format {
    pub(crate) ending: &'static str,
    pub(crate) from_svg: fn(&str) -> Result<Vec<u8>>,
}

impl Format {
    pub(crate) const SVG: Self = Self { ending: "svg", from_svg: |svg| Ok(svg.into()) };

    /// Those that this build can draw.
    pub(crate) const ALL: &[Self] = &[
        Self::SVG,
        #[cfg(feature = "png")]
        Self { ending: "png", from_svg: png::from_svg },
    ];

    /// The one that a file's name asks for.
    pub(crate) fn of(file: &Path, words: &Words) -> Result<Self> {
        let ending = files::promised_format(file);
        Self::ALL.iter().copied().find(|format| Some(format.ending) == ending).ok_or_else(|| {
            let id = if ending == Some("png") { "figure-no-png" } else { "figure-ending" };
            refusal(say!(words, id, file = file.display()))
        })
    }
}

/// The file of a `--plot`.
pub(crate) struct Plot(Output, Format);

impl Plot {
    /// A name that promises no format, such as `-`, gets SVG.
    pub(crate) fn prepare(path: &Path, words: &Words) -> Result<Self> {
        let format =
            files::promised_format(path).map_or(Ok(Format::SVG), |_| Format::of(path, words))?;
        Ok(Self(Output::prepare(path)?, format))
    }

    pub(crate) fn would_replace(&self) -> bool {
        self.0.would_replace()
    }

    pub(crate) fn write(mut self, svg: &str) -> Result<()> {
        self.0.write((self.1.from_svg)(svg)?)
    }
}
