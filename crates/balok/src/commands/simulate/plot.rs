//! A simulation's results as a picture.

use std::path::Path;

use anyhow::Result;
use balok_lab::{Summary, ranking_svg, survival_svg};

use super::{Findings, text};
use crate::files::Output;
use crate::picture::Format;
use crate::words::{Words, say};

/// The curves of more bots than this are a tangle.
const MOST_CURVES: usize = 6;

pub(super) struct Plot(Output, Format);

impl Plot {
    pub(super) fn prepare(path: &Path, words: &Words) -> Result<Self> {
        let format = Format::of(path).unwrap_or(Format::SVG);
        Ok(Self(Output::prepare_as(format.ending, path, words)?, format))
    }

    pub(super) fn write(self, findings: &Findings<'_>, words: &Words) -> Result<()> {
        let Self(mut output, format) = self;
        let results = findings.in_table_order();
        let names: Vec<String> =
            results.iter().map(|&at| findings.results[at].bot.name()).collect();
        let bots: Vec<(&str, &Summary)> = (names.iter().zip(results))
            .map(|(name, at)| (&name[..], &findings.results[at].summary))
            .collect();
        let games = words.count(bots.iter().map(|(_, it)| it.games()).min().unwrap_or(0));
        let conditions = text::title(findings.flags, words);
        let title = say!(words, "simulate-plot-title", conditions = conditions, games = games);
        let svg = if bots.len() > MOST_CURVES {
            ranking_svg(&title, &say!(words, "simulate-mean-axis"), &bots)
        } else {
            let (lines, share) = (say!(words, "label-lines"), say!(words, "simulate-still-going"));
            survival_svg(&title, [&lines, &share], &bots)
        };
        output.write((format.from_svg)(&svg)?)
    }
}
