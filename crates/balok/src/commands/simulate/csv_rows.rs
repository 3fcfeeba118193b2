//! A row for each game, written as the games end.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use balok_lab::Outcome;

use super::Flags;
use crate::files::Output;

const COLUMNS: [&str; 9] =
    ["bot", "size", "seed", "game", "pieces", "lines", "capped", "randomizer", "preview"];

/// Without an output, it writes nothing.
pub(super) struct CsvRows {
    target: Option<(Output, csv::Writer<Box<dyn Write>>)>,
    size: String,
    seed: Option<u64>,
    randomizer: &'static str,
    preview: usize,
    /// Modern rules have a last column, for the rows sent.
    has_attack: bool,
    failure: Option<csv::Error>,
}

impl CsvRows {
    pub(super) fn open(output: Option<Output>, flags: &Flags) -> Result<Self> {
        let mut rows = Self {
            target: None,
            size: flags.rules.size().to_string(),
            seed: flags.pieces.is_none().then_some(flags.seed),
            randomizer: flags.randomizer(),
            preview: flags.preview(),
            has_attack: flags.rules.is_modern(),
            failure: None,
        };
        if let Some(output) = output {
            let mut writer = csv::Writer::from_writer(output.open()?);
            rows.failure = writer
                .write_record(COLUMNS.into_iter().chain(rows.has_attack.then_some("attack")))
                .err();
            rows.target = Some((output, writer));
        }
        Ok(rows)
    }

    /// Breaks once a row could not be written. [`finish`](Self::finish) then says why.
    pub(super) fn write(&mut self, bot: &str, game: u64, outcome: Outcome) -> ControlFlow<()> {
        if let (Some((_, writer)), None) = (&mut self.target, &self.failure) {
            let row = (
                bot,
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
            self.failure = writer.serialize(row).err();
        }
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(super) fn finish(self) -> Result<()> {
        let Some((output, mut writer)) = self.target else { return Ok(()) };
        let written = match self.failure.map(csv::Error::into_kind) {
            Some(csv::ErrorKind::Io(cause)) => Err(cause),
            Some(other) => Err(io::Error::other(format!("{other:?}"))),
            None => writer.flush(),
        };
        written.with_context(|| output.failure())
    }
}
