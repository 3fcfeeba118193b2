//! A line of JSON for each move, written as the games go on.

use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use balok_lab::TracedMove;
use serde_json::{Value, json};

use crate::commands::json_parts;
use crate::contender::Contender;
use crate::files::Output;
use crate::print;

/// So many bytes are gathered for one write.
const BATCH: usize = 1 << 16;

/// The thread that plays adds to it, and the one that listens saves it.
pub(super) struct Trace {
    names: Vec<String>,
    writer: Mutex<Writer>,
}

struct Writer {
    output: Output,
    /// Whole lines that have not been handed to the output yet.
    unwritten: String,
    failure: Option<anyhow::Error>,
}

impl Trace {
    pub(super) fn new(output: Output, bots: &[Contender]) -> Self {
        let writer = Mutex::new(Writer { output, unwritten: String::new(), failure: None });
        Self { names: bots.iter().map(Contender::name).collect(), writer }
    }

    pub(super) fn add(&self, traced: &TracedMove) {
        let line = print::escaped(&to_json(&self.names[traced.bot], traced).to_string());
        let mut writer = self.writer();
        writer.unwritten.extend([&*line, "\n"]);
        if writer.unwritten.len() > BATCH {
            writer.write();
        }
    }

    /// Writes the lines so far. It breaks once that has failed, and [`finish`](Self::finish) says why.
    pub(super) fn save(&self) -> ControlFlow<()> {
        let mut writer = self.writer();
        writer.write();
        if writer.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(super) fn finish(&self) -> Result<()> {
        let mut writer = self.writer();
        writer.write();
        writer.failure.take().map_or(Ok(()), Err)
    }

    fn writer(&self) -> MutexGuard<'_, Writer> {
        self.writer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Writer {
    /// An old file stays until there is a move to write.
    fn write(&mut self) {
        let lines = std::mem::take(&mut self.unwritten);
        if !lines.is_empty() && self.failure.is_none() {
            self.failure = self.output.write(lines).err();
        }
    }
}

/// Every key here is promised to stay.
fn to_json(bot: &str, TracedMove { game, number, position, lock, .. }: &TracedMove) -> Value {
    let (rules, placement) = (position.rules(), lock.placement);
    let mut object = json!({
        "bot": bot,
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
