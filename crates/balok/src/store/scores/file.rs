//! The file of high scores.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use balok_core::decode_text;
use balok_core::formats::Header;
use serde::{Deserialize, Serialize};

use super::Score;
use crate::files;
use crate::store::Store;

const VERSION: u64 = 1;

const LIMIT_MEBIBYTES: u64 = 16;

#[derive(Deserialize, Serialize)]
struct ScoresFile {
    version: u64,
    scores: Vec<Score>,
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
        let header: Header = serde_json::from_str(&text).map_err(damaged)?;
        if let Some(version) = header.version.filter(|&version| version != VERSION) {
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
        let (mut table, mut scores): (Vec<Score>, Vec<Score>) =
            self.scores()?.into_iter().partition(|other| other.table() == score.table());
        table.push(score.clone());
        let places = score.contest.places(table.iter().map(|it| (it.score, it.ms)));
        scores.extend(places.iter().map(|&index| table[index].clone()));
        scores.sort_by(|a, b| a.table().cmp(&b.table()));
        files::replace_atomically(
            &path,
            &serde_json::to_vec_pretty(&ScoresFile { version: VERSION, scores })?,
        )?;
        Ok(places.iter().position(|&index| index == table.len() - 1).map(|ahead| ahead + 1))
    }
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

    const SAMPLE: &str = include_str!("../../../tests/samples/scores-v1.json");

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
            (score.contest.size.as_str(), score.score, score.lines, score.assisted),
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
            store_with(include_str!("../../../tests/samples/scores-v1-modern.json"));
        let sprint = store.scores().unwrap().remove(1);
        assert_eq!((sprint.contest.mode.as_deref(), sprint.ms), (Some("sprint"), 61_230));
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
