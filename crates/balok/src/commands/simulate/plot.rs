//! A simulation's results as a picture.

use balok_lab::{RankedMean, Summary, ranking_svg, survival_svg};

use super::{Findings, text};
use crate::words::{Words, say};

/// The curves of more bots than this are a tangle.
const MOST_CURVES: usize = 6;

pub(super) fn svg(findings: &Findings<'_>, words: &Words) -> String {
    let mut results = findings.in_table_order();
    results.retain(|&at| findings.results[at].forfeit.is_none());
    let names: Vec<String> =
        results.iter().map(|&at| findings.results[at].entrant.label.clone()).collect();
    let bots: Vec<(&str, &Summary)> = (names.iter().zip(results))
        .map(|(name, at)| (&name[..], &findings.results[at].summary))
        .collect();
    let games = words.count(bots.iter().map(|(_, it)| it.games()).min().unwrap_or(0));
    let conditions = text::title(findings.flags, findings.games, words);
    let title = say!(words, "simulate-plot-title", conditions = conditions, games = games);
    if bots.len() <= MOST_CURVES {
        let (lines, share) = (say!(words, "label-lines"), say!(words, "simulate-still-going"));
        return survival_svg(&title, [&lines, &share], &bots);
    }
    let standing = |(name, summary): (&str, &Summary)| RankedMean {
        name: name.to_owned(),
        mean: (summary.games() > 0).then(|| summary.lines().mean()),
        interval: summary.lines_interval(),
    };
    let standings: Vec<RankedMean> = bots.into_iter().map(standing).collect();
    ranking_svg(&title, &say!(words, "simulate-mean-axis"), &standings)
}
