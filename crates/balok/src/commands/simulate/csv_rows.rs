//! A row for each game, written as the games end.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use balok_core::Size;
use balok_lab::Outcome;

use crate::files::Output;

const COLUMNS: [&str; 7] = ["bot", "size", "seed", "game", "pieces", "lines", "capped"];

/// Without an output, it writes nothing.
pub(super) struct CsvRows {
    target: Option<(Output, csv::Writer<Box<dyn Write>>)>,
    size: String,
    seed: Option<u64>,
    failure: Option<csv::Error>,
}

impl CsvRows {
    pub(super) fn open(output: Option<Output>, size: Size, seed: Option<u64>) -> Result<Self> {
        let mut rows = Self { target: None, size: size.to_string(), seed, failure: None };
        if let Some(output) = output {
            let mut writer = csv::Writer::from_writer(output.open()?);
            rows.failure = writer.write_record(COLUMNS).err();
            rows.target = Some((output, writer));
        }
        Ok(rows)
    }

    /// Breaks once a row could not be written. [`finish`](Self::finish) then says why.
    pub(super) fn write(&mut self, bot: &str, game: u64, outcome: Outcome) -> ControlFlow<()> {
        if let (Some((_, writer)), None) = (&mut self.target, &self.failure) {
            let row =
                (bot, &self.size, self.seed, game, outcome.pieces, outcome.lines, outcome.capped);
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
