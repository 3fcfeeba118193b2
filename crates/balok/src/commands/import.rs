//! `balok import`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use balok_core::TetrioTotals;
use clap::Args;
use serde_json::{Value, json};

use crate::failure::bad_input;
use crate::imported::{self, Listed};
use crate::store::{self, Recording};
use crate::words::{Words, say};
use crate::{files, print};

/// List and check the games in a TETR.IO replay, and save them as Balok's own
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok import match.ttrm
  balok import match.ttrm --out games

Balok is not affiliated with TETR.IO, and makes no request to it.")]
pub(super) struct Flags {
    /// A match (.ttrm) or a single game (.ttr), as TETR.IO saves it
    file: PathBuf,

    /// Write a Balok replay for each player and round into this folder
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        let Recording::Tetrio(games) = store::read_recording(&self.file)? else {
            return Err(bad_input!(
                "import-own-replay",
                "{file} is a Balok replay already; open it with `balok review`",
                file = files::name_of(&self.file)
            ));
        };
        let written = self.out.as_deref().map(|folder| self.write(&games, folder)).transpose()?;
        if self.json {
            return print_json(&games, written.as_deref().unwrap_or_default(), words);
        }
        print_table(&games, words)?;
        print::text(&match self.out.zip(written) {
            Some((folder, paths)) => {
                let folder = balok_core::printable(&folder.display().to_string());
                say!(
                    words,
                    "import-written",
                    count = paths.iter().flatten().count(),
                    folder = folder
                )
            }
            None => say!(words, "import-hint"),
        })
    }

    /// Gives the path of each game, but for those that are not as they were played. No file is
    /// written if one with other contents is in the way.
    fn write(&self, games: &[Listed], folder: &Path) -> Result<Vec<Option<PathBuf>>> {
        let stem = self.file.file_stem().unwrap_or_default().to_string_lossy();
        let mut planned: Vec<Option<(PathBuf, String)>> = Vec::new();
        for (number, listed) in games.iter().enumerate() {
            let seat = 1 + games[..number].iter().filter(|it| it.round == listed.round).count();
            let name = format!(
                "{}-round{:02}-{seat}-{}.json",
                tame(&stem),
                listed.round,
                tame(listed.game.player())
            );
            planned.push(listed.replay().ok().map(|replay| (folder.join(name), replay.to_json())));
        }
        let is_new = |path: &Path| path.symlink_metadata().is_err();
        let is_same = |path: &Path, text: &str| {
            path.metadata().is_ok_and(|it| it.len() == text.len() as u64)
                && fs::read(path).is_ok_and(|it| it == text.as_bytes())
        };
        if let Some((taken, _)) =
            planned.iter().flatten().find(|(path, text)| !is_new(path) && !is_same(path, text))
        {
            return Err(bad_input!(
                "import-in-the-way",
                "{file} is there already, with other contents; choose another folder",
                file = taken.display()
            ));
        }
        fs::create_dir_all(folder).with_context(|| files::cannot_write(folder))?;
        for (path, text) in planned.iter().flatten().filter(|(path, _)| is_new(path)) {
            files::create_atomically(path, text.as_bytes())?;
        }
        Ok(planned.into_iter().map(|file| Some(file?.0)).collect())
    }
}

/// Text from a file, as part of a name that is harmless on every system and in every shell.
fn tame(text: &str) -> String {
    let letters = text.trim_start_matches(['-', '.']).chars().take(40);
    let name: String =
        letters.map(|it| if it.is_ascii_alphanumeric() || it == '-' { it } else { '_' }).collect();
    if name.is_empty() { "_".into() } else { name }
}

pub(super) fn print_table(games: &[Listed], words: &Words) -> Result<()> {
    print::text(&format!("{}\n", imported::table(games, words)))?;
    note_differences(games, words);
    Ok(())
}

fn note_differences(games: &[Listed], words: &Words) {
    for cause in games.iter().filter_map(|it| it.replay().err()) {
        print::note(words.narrator.translate(cause));
    }
}

/// Every key here is promised to stay.
pub(super) fn print_json(games: &[Listed], files: &[Option<PathBuf>], words: &Words) -> Result<()> {
    let totals =
        |it: TetrioTotals| json!({ "pieces": it.pieces, "lines": it.lines, "attack": it.attack });
    let entry = |(number, Listed { round, game, .. }): (usize, &Listed)| {
        let own = game.totals();
        json!({
            "round": round,
            "player": game.player(),
            "pieces": own.pieces,
            "lines": own.lines,
            "attack": own.attack,
            "agrees": game.replay().is_ok(),
            "recorded": totals(game.recorded()),
            "cause": game.replay().err().map(|cause| words.narrator.translate(cause)),
            "won": game.has_won(),
            "seconds": game.time() as f64 / 1000.0,
            "rules": game.rules().rule_set().to_string(),
            "file": files.get(number).and_then(|path| Some(path.as_ref()?.display().to_string())),
        })
    };
    let entries: Vec<Value> = games.iter().enumerate().map(entry).collect();
    note_differences(games, words);
    print::json(
        &json!({ "rounds": entries.chunk_by(|a, b| a["round"] == b["round"]).collect::<Vec<_>>() }),
    )
}
