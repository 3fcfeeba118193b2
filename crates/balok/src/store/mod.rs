//! What Balok keeps between runs: settings, high scores and replays.

pub(crate) mod keys;
pub(crate) mod scores;
pub(crate) mod settings;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use balok_core::{Replay, ReplayError, TetrioFile, decode_text};
use etcetera::BaseStrategy;

use crate::failure::{bad_input, in_file};
use crate::files;
use crate::imported::{self, Listed};

/// The most mebibytes in a replay: some weeks of play in Balok, or twenty matches in TETR.IO.
const REPLAY_LIMIT: u64 = TetrioFile::LIMIT as u64 >> 20;

/// Where the files are. Nothing is made until something is saved.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    /// The folders for settings and for data, if the user has a home.
    folders: Option<(PathBuf, PathBuf)>,
}

impl Store {
    /// The platform's usual places, or the one folder that `BALOK_HOME` names.
    pub(crate) fn locate() -> Self {
        if let Some(home) = std::env::var_os("BALOK_HOME").filter(|home| !home.is_empty()) {
            return Self::at(Path::new(&home));
        }
        let Ok(base) = etcetera::base_strategy::choose_native_strategy() else {
            return Self { folders: None };
        };
        // On macOS the folder for configuration is only meant for property lists.
        let settings = if cfg!(target_os = "macos") { base.data_dir() } else { base.config_dir() };
        Self { folders: Some((settings.join("balok"), base.data_dir().join("balok"))) }
    }

    pub(crate) fn at(folder: &Path) -> Self {
        Self { folders: Some((folder.to_owned(), folder.to_owned())) }
    }

    fn folders(&self) -> Result<&(PathBuf, PathBuf)> {
        self.folders
            .as_ref()
            .context("there is no home folder; set BALOK_HOME to a folder for Balok's files")
    }

    pub(crate) fn settings_path(&self) -> Result<PathBuf> {
        Ok(self.folders()?.0.join("settings.toml"))
    }

    pub(crate) fn scores_path(&self) -> Result<PathBuf> {
        Ok(self.folders()?.1.join("scores.json"))
    }

    pub(crate) fn replays_path(&self) -> Result<PathBuf> {
        Ok(self.folders()?.1.join("replays"))
    }

    /// Saves a game under a new name. Names sort by time.
    pub(crate) fn save_replay(&self, replay: &Replay) -> Result<PathBuf> {
        let time = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f");
        let path = self.replays_path()?.join(format!("{time}-{}.json", std::process::id()));
        files::create_atomically(&path, replay.to_json().as_bytes())?;
        Ok(path)
    }

    pub(crate) fn last_replay(&self) -> Result<PathBuf> {
        let folder = self.replays_path()?;
        let is_ours = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.ends_with(".json") && name.bytes().take(8).all(|byte| byte.is_ascii_digit())
        };
        let saved = fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
        saved.filter(is_ours).max().ok_or_else(|| {
            bad_input!(
                "replay-none",
                "no game is saved in {folder}; play one with `balok play`, or name a replay",
                folder = folder.display()
            )
        })
    }
}

/// What a replay file holds. Its contents say which.
pub(crate) enum Recording {
    Own(Box<Replay>),
    Tetrio(Vec<Listed>),
}

pub(crate) fn read_recording(path: &Path) -> Result<Recording> {
    let (text, name) = (decode_text(&files::read_bytes(path, REPLAY_LIMIT)?), files::name_of(path));
    let is_named_so = path
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("ttrm") || it.eq_ignore_ascii_case("ttr"));
    match Replay::from_json(&text) {
        Ok(replay) => Ok(Recording::Own(Box::new(with_a_move(replay, path)?))),
        Err(cause)
            if TetrioFile::is_one(&text) || (is_named_so && cause == ReplayError::Foreign) =>
        {
            let file = TetrioFile::read(&text).map_err(|cause| in_file(&name, cause))?;
            Ok(Recording::Tetrio(imported::list(&file)))
        }
        Err(ReplayError::Foreign) => Err(bad_input!(
            "replay-foreign",
            "{file}: this is not a Balok replay, nor one of TETR.IO",
            file = name
        )),
        Err(cause) => Err(in_file(&name, cause.to_string())),
    }
}

/// One of the games that Balok has saved.
pub(crate) fn read_replay(path: &Path) -> Result<Replay> {
    match read_recording(path)? {
        Recording::Own(replay) => Ok(*replay),
        Recording::Tetrio(_) => {
            Err(in_file(&files::name_of(path), ReplayError::Foreign.to_string()))
        }
    }
}

fn with_a_move(replay: Replay, path: &Path) -> Result<Replay> {
    if replay.moves().is_empty() {
        return Err(bad_input!(
            "replay-empty",
            "{file}: no piece was placed in this game",
            file = path.display()
        ));
    }
    Ok(replay)
}
