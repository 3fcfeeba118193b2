//! `balok scores` and `balok settings`.

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};

use crate::failure::bad_input;
use crate::print::{self, BOLD};
use crate::store::Store;
use crate::store::scores::Score;
use crate::store::settings::Settings;
use crate::words::{Words, say};
use crate::{files, score_table};

/// Print your high scores
#[derive(Args, Debug)]
pub(super) struct ScoresFlags {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Say where settings, scores and replays are kept, and check the settings
#[derive(Args, Debug)]
pub(super) struct SettingsFlags {
    /// Write a settings file to edit, unless there is one
    #[arg(long)]
    create: bool,
}

impl ScoresFlags {
    pub(super) fn run(self, store: &Store, words: &Words) -> Result<()> {
        let scores = store.scores()?;
        if self.json {
            return print::json(&json!({ "scores": scores.iter().map(score).collect::<Value>() }));
        }
        let tables = scores.chunk_by(|a, b| a.contest == b.contest).map(|table| {
            format!(
                "{BOLD}{}{BOLD:#}\n{}",
                score_table::title(&table[0].contest, words),
                score_table::table(table, words)
            )
        });
        let tables: Vec<String> = tables.collect();
        print::text(&if tables.is_empty() {
            score_table::table(&[], words)
        } else {
            tables.join("\n\n")
        })
    }
}

fn score(score: &Score) -> Value {
    json!({
        "rules": score.contest.rules,
        "mode": score.contest.mode,
        "size": score.contest.size,
        "score": score.score,
        "lines": score.lines,
        "seconds": score.ms as f64 / 1000.0,
        "speed": score.speed,
        "assisted": score.assisted,
        "date": score.date,
        "replay": score.replay,
    })
}

impl SettingsFlags {
    pub(super) fn run(self, store: &Store, words: &Words) -> Result<()> {
        let path = store.settings_path()?;
        if self.create {
            if path.exists() {
                return Err(bad_input!(
                    "settings-exist",
                    "{file} is there already; edit it, or move it away first",
                    file = path.display()
                ));
            }
            files::create_atomically(&path, Settings::template().as_bytes())?;
        }
        let (scores, replays) = (store.scores_path()?, store.replays_path()?);
        let places = say!(
            words,
            "settings-places",
            settings = path.display(),
            scores = scores.display(),
            replays = replays.display()
        );
        let advice = if path.exists() { String::new() } else { say!(words, "settings-none") };
        print::text(&format!("{places}\n\n{advice}"))?;
        store.settings().map(drop)
    }
}
