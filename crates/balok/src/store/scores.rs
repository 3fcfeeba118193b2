//! High scores, for each rule set and size.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use balok_core::{Replay, Rules, decode_text};
use serde::{Deserialize, Serialize};

use super::{Store, replace_atomically};
use crate::words::{Words, clock, say};
use crate::{files, print};

const VERSION: u64 = 1;

/// How many games a table keeps. Assisted games have places of their own, and push no others out.
const PLACES: usize = 10;

const LIMIT_MEBIBYTES: u64 = 16;

/// The names of the fields are the keys of the stored format.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub(crate) struct Score {
    pub(crate) rules: String,
    pub(crate) size: String,
    pub(crate) score: u64,
    pub(crate) lines: u64,
    pub(crate) ms: u64,
    pub(crate) speed: f64,
    pub(crate) assisted: bool,
    pub(crate) date: String,
    /// The name of the game's file among the replays.
    pub(crate) replay: Option<String>,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Deserialize, Serialize)]
struct ScoresFile {
    version: u64,
    scores: Vec<Score>,
}

impl Score {
    pub(crate) fn of(replay: &Replay, file: Option<&Path>) -> Self {
        let (game, rules) = (replay.game(), replay.game().rules());
        Self {
            rules: rules.name().into(),
            size: rules.size().to_string(),
            score: game.score(),
            lines: game.lines(),
            ms: game.time(),
            speed: (rules.speed() * 10.0).round() / 10.0,
            assisted: replay.is_assisted(),
            date: jiff::Zoned::now().date().to_string(),
            replay: file.and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned()),
        }
    }

    pub(crate) fn is_under(&self, rules: Rules) -> bool {
        self.rules == rules.name() && self.size == rules.size().to_string()
    }

    fn table(&self) -> (&str, &str, bool) {
        (&self.rules, &self.size, self.assisted)
    }
}

impl Store {
    /// Every table, each with its unassisted games first and from the highest score down.
    pub(crate) fn scores(&self) -> Result<Vec<Score>> {
        let path = self.scores_path()?;
        if !path.exists() {
            return Ok(Vec::new());
        }
        let text = decode_text(&files::read_bytes(&path, LIMIT_MEBIBYTES)?);
        let name = path.display();
        let damaged =
            |cause| anyhow!("{name} is damaged ({cause}); it is kept as it is, so mend or move it");
        let version = serde_json::from_str::<Header>(&text).map_err(damaged)?.version;
        if version != VERSION {
            bail!("{name} has version {version}, which needs a newer Balok; it is kept as it is");
        }
        Ok(serde_json::from_str::<ScoresFile>(&text).map_err(damaged)?.scores)
    }

    /// Adds a game, and gives its place from 1 if it made the table.
    pub(crate) fn add_score(&self, score: &Score) -> Result<Option<usize>> {
        let path = self.scores_path()?;
        // Held from the read to the write, so that two games that end at once are both kept.
        let _lock =
            lock(&path.with_extension("lock")).with_context(|| files::cannot_write(&path))?;
        let mut scores = self.scores()?;
        let ahead = scores
            .iter()
            .filter(|other| other.table() == score.table() && other.score >= score.score);
        let place = ahead.count() + 1;
        scores.push(score.clone());
        scores.sort_by(|a, b| a.table().cmp(&b.table()).then(b.score.cmp(&a.score)));
        let tables = scores.chunk_by(|a, b| a.table() == b.table());
        let scores = tables.flat_map(|table| table.iter().take(PLACES)).cloned().collect();
        replace_atomically(
            &path,
            &serde_json::to_vec_pretty(&ScoresFile { version: VERSION, scores })?,
        )?;
        Ok((place <= PLACES).then_some(place))
    }
}

/// The scores of one rule set and size, for people.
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
            clock(score.ms),
            score.speed.to_string(),
            score.date.clone(),
            assisted,
        ]);
    }
    print::table(">>>>><<", &rows)
}

fn lock(path: &Path) -> std::io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file = File::create(path)?;
    file.lock()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../tests/samples/scores-v1.json");

    fn store_with(scores: &str) -> (tempfile::TempDir, Store) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("scores.json"), scores).unwrap();
        let store = Store::at(folder.path());
        (folder, store)
    }

    fn sample() -> Score {
        store_with(SAMPLE).1.scores().unwrap().remove(0)
    }

    #[test]
    fn version_1_opens() {
        let score = sample();
        assert_eq!(
            (score.size.as_str(), score.score, score.lines, score.assisted),
            ("15x20", 1840, 7, false)
        );
    }

    #[test]
    fn games_that_end_at_once_are_all_kept() {
        let (_folder, store) = store_with(SAMPLE);
        std::thread::scope(|scope| {
            for score in 1..=8 {
                let store = &store;
                scope.spawn(move || store.add_score(&Score { score, ..sample() }).unwrap());
            }
        });
        let kept: Vec<u64> = store.scores().unwrap().iter().map(|entry| entry.score).collect();
        assert_eq!(kept, [1840, 8, 7, 6, 5, 4, 3, 2, 1]);
    }

    #[test]
    fn assisted_games_push_no_others_out() {
        let (_folder, store) = store_with(SAMPLE);
        let assisted = Score { score: 9000, assisted: true, ..sample() };
        let places: Vec<_> = (0..11).map(|_| store.add_score(&assisted).unwrap()).collect();
        assert_eq!((places[0], places[9], places[10]), (Some(1), Some(10), None));
        assert_eq!(store.scores().unwrap()[0], sample());
    }

    #[test]
    fn a_damaged_or_newer_file_is_reported_and_kept() {
        for (text, cause) in [(&SAMPLE[..90], "damaged"), ("{\"version\": 2}", "newer Balok")] {
            let (_folder, store) = store_with(text);
            assert!(store.add_score(&sample()).unwrap_err().to_string().contains(cause));
            assert_eq!(fs::read_to_string(store.scores_path().unwrap()).unwrap(), text);
        }
    }
}
