//! A decision as files of figures.

use std::path::{Path, PathBuf};

use anyhow::Result;
use balok_bots::Decision;
use balok_coach::WhyNot;
use clap::Args;

use crate::failure::refusal;
use crate::files::{self, FolderUpdate, Output};
use crate::picture::Format;
use crate::print;
use crate::words::{Words, say};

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
        if let Some(folder) = &self.figures
            && (files::is_standard_stream(folder) || (folder.exists() && !folder.is_dir()))
        {
            let message = say!(words, "explain-figures-folder", folder = folder.display());
            return Err(refusal(message));
        }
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
            write_series(folder, decision, asked, &spared, words)?;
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

fn write_series(
    folder: &Path,
    decision: &Decision,
    question: Option<&WhyNot>,
    spared: &[&Path],
    words: &Words,
) -> Result<()> {
    let series = words.narrator.series(decision, question);
    let mut update = FolderUpdate::new(folder);
    for figure in &series {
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
