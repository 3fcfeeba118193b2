//! A line of JSON for each move, written as the games go on.

use std::sync::{Mutex, MutexGuard, PoisonError};

use balok_lab::{Contender, TracedMove};
use balok_requests::Games;
use serde_json::{Value, json};

use crate::commands::json_parts;
use crate::files::{Output, RowFile};
use crate::print;

/// The thread that plays adds to it, and the one that listens saves it.
pub(super) struct Trace {
    names: Vec<String>,
    previews: Vec<usize>,
    file: Mutex<RowFile>,
}

impl Trace {
    pub(super) fn new(output: Output, bots: &[Contender], games: &Games) -> Self {
        let file = Mutex::new(RowFile::new(output, Vec::new()));
        Self {
            names: bots.iter().map(|bot| bot.name()).collect(),
            previews: games.previews.clone(),
            file,
        }
    }

    pub(super) fn add(&self, traced: &TracedMove) {
        // A lineup has each bot once for each preview.
        let (bot, preview) = (traced.bot / self.previews.len(), traced.bot % self.previews.len());
        let line =
            print::escaped(&to_json(&self.names[bot], self.previews[preview], traced).to_string());
        self.file().add((line + "\n").as_bytes());
    }

    pub(super) fn file(&self) -> MutexGuard<'_, RowFile> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Every key here is promised to stay.
fn to_json(
    bot: &str,
    preview: usize,
    TracedMove { game, number, position, lock, .. }: &TracedMove,
) -> Value {
    let (rules, placement) = (position.rules(), lock.placement);
    let mut object = json!({
        "bot": bot,
        "preview": preview,
        "game": game,
        "move": number,
        "board": json_parts::rows(position.board(), rules.size()),
        "piece": placement.piece().letter(),
        "rotation": placement.rotation().turns(),
        "column": placement.column(),
        "lines": lock.lines,
    });
    if !rules.drops_only() {
        object["cells"] = json_parts::placement(placement, rules.size())["cells"].take();
        json_parts::add_clear(&mut object, lock.clear, rules);
    }
    object
}
