//! High scores, for each rule set, mode and size.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use balok_core::{Game, Mode, Replay, Rules, decode_text, printable};
use serde::{Deserialize, Serialize};

use super::Store;
use crate::words::{Words, clock, exact_clock, say};
use crate::{files, print};

const VERSION: u64 = 1;

/// How many games a table keeps. Assisted games have places of their own, and push no others out.
const PLACES: usize = 10;

const LIMIT_MEBIBYTES: u64 = 16;

/// The names of the fields are the keys of the stored format.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub(crate) struct Score {
    pub(crate) rules: String,
    /// Under modern rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) mode: Option<String>,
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
            mode: rules.mode().map(|mode| mode.name().into()),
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

    /// A race has no time unless it was finished, and versus has only a winner.
    pub(crate) fn is_earned_by(game: &Game) -> bool {
        game.rules()
            .mode()
            .is_none_or(|mode| mode != Mode::Versus && (!mode.is_race() || game.is_finished()))
    }

    pub(crate) fn is_under(&self, rules: Rules) -> bool {
        self.contest() == (rules.name(), rules.mode().map(Mode::name), &rules.size().to_string())
    }

    /// The rules, the mode and the size.
    pub(crate) fn contest(&self) -> (&str, Option<&str>, &str) {
        (&self.rules, self.mode.as_deref(), &self.size)
    }

    fn table(&self) -> impl Ord {
        (self.contest(), self.assisted)
    }

    fn is_race(&self) -> bool {
        self.mode.as_deref().and_then(Mode::from_name).is_some_and(Mode::is_race)
    }

    /// Less is better.
    fn rank(&self) -> u64 {
        if self.is_race() { self.ms } else { u64::MAX - self.score }
    }
}

impl Store {
    /// Every table, each with its unassisted games first and from the best down.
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
            .filter(|other| other.table() == score.table() && other.rank() <= score.rank());
        let place = ahead.count() + 1;
        scores.push(score.clone());
        scores.sort_by(|a, b| a.table().cmp(&b.table()).then(a.rank().cmp(&b.rank())));
        let tables = scores.chunk_by(|a, b| a.table() == b.table());
        let scores = tables.flat_map(|table| table.iter().take(PLACES)).cloned().collect();
        files::replace_atomically(
            &path,
            &serde_json::to_vec_pretty(&ScoresFile { version: VERSION, scores })?,
        )?;
        Ok((place <= PLACES).then_some(place))
    }
}

pub(crate) fn title(mode: Option<&str>, size: &str, words: &Words) -> String {
    match mode {
        Some(mode) => say!(words, "scores-title-modern", mode = mode, size = size),
        None => say!(words, "scores-title", size = size),
    }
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
            if score.is_race() { exact_clock(score.ms) } else { clock(score.ms) },
            score.speed.to_string(),
            printable(&score.date),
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
    fn a_race_is_ranked_by_time_and_has_a_table_of_its_own() {
        let (_folder, store) =
            store_with(include_str!("../../tests/samples/scores-v1-modern.json"));
        let sprint = store.scores().unwrap().remove(1);
        assert_eq!((sprint.mode.as_deref(), sprint.ms), (Some("sprint"), 61_230));
        assert_eq!(
            store.add_score(&Score { ms: 60_000, score: 1, ..sprint.clone() }).unwrap(),
            Some(1)
        );
        assert_eq!(
            store.add_score(&Score { ms: 70_000, score: 99_999, ..sprint }).unwrap(),
            Some(3)
        );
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
