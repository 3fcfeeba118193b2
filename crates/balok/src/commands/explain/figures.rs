//! A decision as files of figures.

use std::path::{Path, PathBuf};

use anyhow::Result;
use balok_bots::Decision;
use balok_coach::WhyNot;
use clap::Args;

use crate::files::FolderUpdate;
use crate::files::{self, Output};
use crate::picture::{Format, series};
use crate::words::Words;

#[derive(Args, Debug)]
pub(super) struct FigureFlags {
    /// Draw the whole search as one figure: SVG or PNG, by the file's ending
    #[arg(long, value_name = "FILE")]
    figure: Option<PathBuf>,

    /// Draw the method step by step, as numbered figures for a report, each as SVG and PNG
    #[arg(long, value_name = "FOLDER")]
    figures: Option<PathBuf>,

    /// Draw the whole search as SVG whatever the ending, or - for standard output
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl FigureFlags {
    pub(super) fn draws(&self) -> bool {
        self.files().next().is_some() || self.figures.is_some()
    }

    /// Whether a figure goes to standard output, in place of the text.
    pub(super) fn is_printed(&self) -> bool {
        self.svg.as_deref().is_some_and(files::is_standard_stream)
    }

    /// Refuses what can be refused before the bot has thought.
    pub(super) fn check(&self, inputs: &[&Path], words: &Words) -> Result<()> {
        if let Some(file) = &self.figure {
            Format::of(file, words)?;
        }
        self.figures.as_deref().map(|folder| FolderUpdate::check(folder, words)).transpose()?;
        files::check_distinct(inputs.iter().copied(), self.files())
    }

    pub(super) fn write(
        &self,
        decision: &Decision,
        asked: Option<&WhyNot>,
        inputs: &[&Path],
        words: &Words,
    ) -> Result<()> {
        // The folder comes first, since the other files may be meant to go into it.
        if let Some(folder) = &self.figures {
            let spared: Vec<&Path> = inputs.iter().copied().chain(self.files()).collect();
            series::write(folder, &words.narrator.series(decision, asked), &spared, words)?;
        }
        let overview = || words.narrator.overview_svg(decision, asked);
        if let Some(file) = &self.figure {
            Output::prepare(file)?.write((Format::of(file, words)?.from_svg)(&overview())?)?;
        }
        if let Some(file) = &self.svg {
            Output::prepare_as("svg", file, words)?.write(overview())?;
        }
        Ok(())
    }

    fn files(&self) -> impl Iterator<Item = &Path> {
        self.figure.as_deref().into_iter().chain(self.svg.as_deref())
    }
}
