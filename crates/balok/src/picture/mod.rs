//! The kinds of file that a figure can be saved as.

#[cfg(feature = "png")]
mod png;

use std::path::Path;

use anyhow::Result;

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
    pub(crate) fn of(file: &Path) -> Option<Self> {
        let ending = file.extension()?;
        Self::ALL.iter().copied().find(|format| ending.eq_ignore_ascii_case(format.ending))
    }
}
