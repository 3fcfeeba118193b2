//! High scores as a table for people, in `balok scores` and in the menu.

use balok_core::{Dealing, Rules, printable};
use balok_play::Leaderboard;

use crate::print;
use crate::store::scores::Score;
use crate::words::{Words, clock, rule_set_label, say};

pub(crate) fn title(contest: &Leaderboard, words: &Words) -> String {
    let (rules, size) = (rule_set_label(&contest.rules), &contest.size);
    printable(&match &contest.mode {
        Some(mode) => say!(words, "scores-title-modern", rules = rules, mode = mode, size = size),
        None => {
            let dealing = contest.rules.parse().map(Rules::dealing).ok();
            let unusual = dealing.filter(|&it| it != Dealing::UNIFORM);
            let named = unusual.map(|it| format!(", {}", words.narrator.dealing(it)));
            say!(words, "scores-title", size = size) + &named.unwrap_or_default()
        }
    })
}

/// The scores of one contest, for people.
pub(crate) fn table(scores: &[Score], words: &Words) -> String {
    if scores.is_empty() {
        return say!(words, "scores-none");
    }
    let headings = ["label-score", "label-lines", "label-time", "menu-speed", "label-date"]
        .map(|id| say!(words, id));
    let mut rows =
        vec![[String::new()].into_iter().chain(headings).chain([String::new()]).collect()];
    for (score, place) in
        scores.chunk_by(|a, b| a.assisted == b.assisted).flat_map(|table| table.iter().zip(1..))
    {
        if place == 1 && rows.len() > 1 {
            rows.push(vec![String::new(); 7]);
        }
        let (points, lines) = (words.count(score.score), words.count(score.lines));
        let assisted = if score.assisted { say!(words, "assisted") } else { String::new() };
        rows.push(vec![
            format!("{place}."),
            points,
            lines,
            if score.contest.is_race() { words.exact_clock(score.ms) } else { clock(score.ms) },
            score.speed.to_string(),
            printable(&score.date),
            assisted,
        ]);
    }
    print::table(">>>>><<", &rows)
}
