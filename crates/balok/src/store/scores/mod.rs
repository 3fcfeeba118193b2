//! High scores: which games earn one, and how they rank.

mod file;

use std::path::Path;

use balok_core::{Game, Mode, Replay, Rules};
use serde::{Deserialize, Serialize};

/// What games must share to be ranked together. The names of the fields are keys of the stored format.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Contest {
    pub(crate) rules: String,
    /// Under rules that have modes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) mode: Option<String>,
    pub(crate) size: String,
}

/// The names of the fields are keys of the stored format.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub(crate) struct Score {
    #[serde(flatten)]
    pub(crate) contest: Contest,
    pub(crate) score: u64,
    pub(crate) lines: u64,
    pub(crate) ms: u64,
    pub(crate) speed: f64,
    pub(crate) assisted: bool,
    pub(crate) date: String,
    /// The name of the game's file among the replays.
    pub(crate) replay: Option<String>,
}

impl Contest {
    pub(crate) fn under(rules: Rules) -> Self {
        Self {
            rules: rules.rule_set().to_string(),
            mode: rules.mode().map(|mode| mode.name().into()),
            size: rules.size().to_string(),
        }
    }

    pub(crate) fn is_race(&self) -> bool {
        self.mode.as_deref().and_then(Mode::from_name).is_some_and(Mode::is_race)
    }
}

impl Score {
    pub(crate) fn of(replay: &Replay, file: Option<&Path>) -> Self {
        let (game, rules) = (replay.game(), replay.game().rules());
        Self {
            contest: Contest::under(rules),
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

    /// The table that it stands in.
    fn table(&self) -> impl Ord {
        (&self.contest, self.assisted)
    }

    /// Less is better.
    fn rank(&self) -> u64 {
        if self.contest.is_race() { self.ms } else { u64::MAX - self.score }
    }
}
