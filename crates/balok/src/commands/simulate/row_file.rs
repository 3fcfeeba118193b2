//! A file that grows by whole rows while bots play.

use std::ops::ControlFlow;

use anyhow::Result;

use crate::files::Output;
use crate::print;
use crate::words::{Words, say};

/// So many bytes are gathered for one write.
const BATCH: usize = 1 << 16;
/// An old file is not spared at the price of more memory than this.
const MOST_HELD_BACK: usize = 16 << 20;

pub(super) struct RowFile {
    output: Output,
    /// Whole rows that have not been handed to the output yet.
    unwritten: Vec<u8>,
    has_row: Vec<bool>,
    failure: Option<anyhow::Error>,
}

impl RowFile {
    pub(super) fn new(output: Output, bots: usize, heading: Vec<u8>) -> Self {
        Self { output, unwritten: heading, has_row: vec![false; bots], failure: None }
    }

    pub(super) fn add(&mut self, bot: usize, row: &[u8]) {
        self.unwritten.extend(row);
        self.has_row[bot] = true;
        if self.unwritten.len() > BATCH && !self.is_held_back() {
            self.write();
        }
    }

    /// Writes the rows so far. It breaks once that has failed, and [`finish`](Self::finish) says why.
    pub(super) fn save(&mut self) -> ControlFlow<()> {
        if !self.is_held_back() {
            self.write();
        }
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// `is_sound` says that no bot has failed.
    pub(super) fn finish(&mut self, is_sound: bool, words: &Words) -> Result<()> {
        if self.is_held_back() && !(is_sound && self.has_row.contains(&true)) {
            print::note(say!(words, "file-kept", file = self.output.path().display()));
        } else {
            self.write();
        }
        self.failure.take().map_or(Ok(()), Err)
    }

    /// An old file stays until every bot has shown that it can give a row.
    fn is_held_back(&self) -> bool {
        self.has_row.contains(&false)
            && self.unwritten.len() < MOST_HELD_BACK
            && self.output.would_replace()
    }

    fn write(&mut self) {
        let rows = std::mem::take(&mut self.unwritten);
        if self.failure.is_none() {
            self.failure = self.output.write(rows).err();
        }
    }
}
