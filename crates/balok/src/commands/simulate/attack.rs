//! A simulation's table under rules with garbage, where a bot is judged by the rows that it sends.

use balok_lab::{Contender, Summary};

use crate::words::{Words, say};

pub(super) const HEADINGS: [&str; 8] =
    ["bot", "budget", "games", "top-outs", "pieces", "mean", "attack", "interval"];

pub(super) fn row(contender: &Contender, summary: &Summary, words: &Words) -> Vec<String> {
    let rows = |rows: f64| words.decimal(rows, 3);
    let interval = summary
        .attack_interval()
        .map(|ends| say!(words, "span", low = rows(*ends.start()), high = rows(*ends.end())));
    vec![
        contender.name(),
        words.budget(contender.budget()),
        words.count(summary.games()),
        words.count(summary.games() - summary.capped()),
        words.count(summary.pieces()),
        words.measure(summary.lines().mean()),
        rows(summary.attack_per_piece()),
        interval.unwrap_or_else(|| "-".into()),
    ]
}
