//! A row for each game, written as the games end.

use std::borrow::Cow;
use std::ops::ControlFlow;

use anyhow::Result;
use balok_lab::Outcome;

use super::Flags;
use crate::contender::Contender;
use crate::files::Output;
use crate::print;
use crate::words::{Words, say};

const COLUMNS: [&str; 9] =
    ["bot", "size", "seed", "game", "pieces", "lines", "capped", "randomizer", "preview"];

/// Without an output, it writes nothing.
pub(super) struct CsvRows {
    output: Option<Output>,
    /// Whole rows that have not been handed to the output yet.
    unwritten: csv::Writer<Vec<u8>>,
    names: Vec<String>,
    /// For each bot, whether it has finished a game.
    has_row: Vec<bool>,
    size: String,
    seed: Option<u64>,
    randomizer: &'static str,
    preview: usize,
    /// Rules with garbage have a last column, for the rows sent.
    has_attack: bool,
    failure: Option<anyhow::Error>,
}

impl CsvRows {
    pub(super) fn new(output: Option<Output>, bots: &[Contender], flags: &Flags) -> Result<Self> {
        let (mut unwritten, has_attack) = (new_writer(), flags.rules.rule_set.has_garbage());
        unwritten.write_record(COLUMNS.into_iter().chain(has_attack.then_some("attack")))?;
        Ok(Self {
            output,
            unwritten,
            names: bots.iter().map(|bot| as_text(&bot.name()).into_owned()).collect(),
            has_row: vec![false; bots.len()],
            size: flags.rules.size().to_string(),
            seed: flags.pieces.is_none().then_some(flags.seed()),
            randomizer: flags.randomizer(),
            preview: flags.preview(),
            has_attack,
            failure: None,
        })
    }

    pub(super) fn add(&mut self, bot: usize, game: u64, outcome: Outcome) {
        if self.output.is_none() {
            return;
        }
        let row = (
            &self.names[bot],
            &self.size,
            self.seed,
            game,
            outcome.pieces,
            outcome.lines,
            outcome.capped,
            self.randomizer,
            self.preview,
            &[outcome.attack][..usize::from(self.has_attack)],
        );
        self.unwritten.serialize(row).expect("every row has the same plain columns");
        self.has_row[bot] = true;
    }

    /// Writes the rows so far. It breaks once that has failed, and [`finish`](Self::finish) says why.
    pub(super) fn save(&mut self) -> ControlFlow<()> {
        if !self.is_held_back() {
            self.write();
        }
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// `is_sound` says that no bot has failed.
    pub(super) fn finish(mut self, is_sound: bool, words: &Words) -> Result<()> {
        let has_results = is_sound && self.has_row.contains(&true);
        match self.output.as_ref().filter(|_| self.is_held_back() && !has_results) {
            Some(old) => print::note(say!(words, "file-kept", file = old.path().display())),
            None => self.write(),
        }
        self.failure.map_or(Ok(()), Err)
    }

    /// An old file stays until every bot has shown that it can finish a game.
    fn is_held_back(&self) -> bool {
        self.has_row.contains(&false) && self.output.as_ref().is_some_and(Output::would_replace)
    }

    fn write(&mut self) {
        let Some(output) = self.output.as_mut().filter(|_| self.failure.is_none()) else { return };
        let rows = std::mem::replace(&mut self.unwritten, new_writer()).into_inner();
        self.failure = output.write(rows.expect("memory takes all that is written")).err();
    }
}

fn new_writer() -> csv::Writer<Vec<u8>> {
    csv::Writer::from_writer(Vec::new())
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(name: &str) -> Cow<'_, str> {
    let starts_formula =
        name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if starts_formula { format!("'{name}").into() } else { name.into() }
}
