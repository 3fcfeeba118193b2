//! A line of JSON for each move, written as the games go on.

use std::sync::{Mutex, MutexGuard, PoisonError};

use balok_lab::{Lineup, TracedMove};
use serde_json::{Value, json};

use crate::commands::json_parts;
use crate::files::{Output, RowFile};
use crate::print;

/// The thread that plays adds to it, and the one that listens saves it.
pub(super) struct Trace {
    /// Each one's name and preview.
    bots: Vec<(String, usize)>,
    file: Mutex<RowFile>,
}

impl Trace {
    pub(super) fn new(output: Output, lineup: &Lineup<'_>) -> Self {
        let file = Mutex::new(RowFile::new(output, Vec::new()));
        let bots = lineup.contenders().map(|(bot, preview)| (bot.name(), preview)).collect();
        Self { bots, file }
    }

    pub(super) fn add(&self, traced: &TracedMove) {
        let (name, preview) = &self.bots[traced.bot];
        let line = print::escaped(&to_json(name, *preview, traced).to_string());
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
