//! A file that grows by whole rows while bots play.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;

use super::{Draft, Output};
use crate::print;
use crate::words::{Words, say};

/// So many bytes are gathered for one write.
const BATCH: usize = 1 << 16;

pub(crate) struct RowFile {
    output: Output,
    /// An old file that stays until the run is whole, and the draft that the rows go to meanwhile.
    spared: Option<(PathBuf, Draft)>,
    /// Whole rows that have not been handed to the output yet.
    unwritten: Vec<u8>,
    has_a_row: bool,
    failure: Option<anyhow::Error>,
}

impl RowFile {
    pub(crate) fn new(mut output: Output, heading: Vec<u8>) -> Self {
        let (path, draft) = (output.path().to_owned(), Draft::of(output.path()));
        let mut spared = None;
        // In a folder that takes no new file, the old one can only be written through.
        if let (true, Ok(beside)) = (output.would_replace(), Output::prepare(draft.path())) {
            (output, spared) = (beside, Some((path, draft)));
        }
        Self { output, spared, unwritten: heading, has_a_row: false, failure: None }
    }

    pub(crate) fn add(&mut self, row: &[u8]) {
        self.unwritten.extend(row);
        self.has_a_row = true;
        if self.unwritten.len() > BATCH {
            self.write();
        }
    }

    /// Writes the rows so far. It breaks once that has failed, and [`finish`](Self::finish) says why.
    pub(crate) fn save(&mut self) -> ControlFlow<()> {
        self.write();
        if self.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// `is_whole` says that the run has played all that it was asked for.
    pub(crate) fn finish(&mut self, is_whole: bool, words: &Words) -> Result<()> {
        self.write();
        match &self.spared {
            Some((_, draft)) if is_whole && self.failure.is_none() => draft.commit()?,
            Some((old, draft)) => {
                let id = if draft.path().exists() && self.has_a_row {
                    "file-kept-beside"
                } else {
                    "file-kept"
                };
                print::note(say!(words, id, file = old.display(), draft = draft.path().display()));
            }
            None => {}
        }
        self.failure.take().map_or(Ok(()), Err)
    }

    fn write(&mut self) {
        if self.failure.is_none() && (self.has_a_row || self.spared.is_none()) {
            self.failure = self.output.write(std::mem::take(&mut self.unwritten)).err();
        }
    }
}
