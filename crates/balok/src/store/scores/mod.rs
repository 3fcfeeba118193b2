//! High scores as the terminal keeps them. [`Leaderboard`] says which games earn one, and how they rank.

mod file;

use std::path::Path;

use balok_core::Replay;
use balok_play::Leaderboard;
use serde::{Deserialize, Serialize};

/// The names of the fields are keys of the stored format.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub(crate) struct Score {
    #[serde(flatten)]
    pub(crate) contest: Leaderboard,
    pub(crate) score: u64,
    pub(crate) lines: u64,
    pub(crate) ms: u64,
    pub(crate) speed: f64,
    pub(crate) assisted: bool,
    pub(crate) date: String,
    /// The name of the game's file among the replays.
    pub(crate) replay: Option<String>,
}

impl Score {
    pub(crate) fn of(replay: &Replay, file: Option<&Path>) -> Self {
        let (game, rules) = (replay.game(), replay.game().rules());
        Self {
            contest: Leaderboard::under(rules),
            score: game.score(),
            lines: game.lines(),
            ms: game.time(),
            speed: (rules.speed() * 10.0).round() / 10.0,
            assisted: replay.is_assisted(),
            date: jiff::Zoned::now().date().to_string(),
            replay: file.and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned()),
        }
    }

    /// The table that it stands in. Assisted games have places of their own, and push no others out.
    fn table(&self) -> impl Ord {
        (&self.contest, self.assisted)
    }
}
