//! What `tune` and `train` share: an output that is not overwritten by mistake, and a checkpoint.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use balok_lab::CheckpointError;
use clap::Args;

use crate::failure::{Interrupted, bad_input};
use crate::files::{self, Draft, Output};
use crate::flags::{self, RulesRequest};
use crate::print;
use crate::words::{Words, say};

/// The most mebibytes in a checkpoint. One for the largest board has about a third of that.
const CHECKPOINT_LIMIT: u64 = 32;

#[derive(Args, Debug)]
pub(super) struct LongRunFlags {
    #[command(flatten)]
    pub(super) rules: RulesRequest,

    /// Fixes the whole run, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) seed: u64,

    /// Where the result goes [default: named after the size]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Replace that file if it is there
    #[arg(long)]
    force: bool,

    /// Where progress is kept. The same command resumes from it [default: the result's name + .checkpoint]
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// How many threads work [default: one for each core]
    #[arg(long, value_name = "N", value_parser = flags::threads)]
    threads: Option<NonZeroUsize>,

    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
}

pub(super) struct LongRun {
    pub(super) out: PathBuf,
    checkpoint: PathBuf,
    may_replace: bool,
}

impl LongRunFlags {
    /// Checks every file before any work is done.
    pub(super) fn begin(&self, usual_name: String, also_written: Option<&Path>) -> Result<LongRun> {
        flags::use_threads(self.threads)?;
        let out = self.out.clone().unwrap_or(usual_name.into());
        let checkpoint = self.checkpoint.clone().unwrap_or_else(|| {
            let mut name = out.clone().into_os_string();
            name.push(".checkpoint");
            name.into()
        });
        for path in [&out, &checkpoint] {
            if files::is_standard_stream(path)
                || path.metadata().is_ok_and(|found| !found.is_file())
            {
                return Err(bad_input!(
                    "file-not-ordinary",
                    "{file} is not an ordinary file; name one",
                    file = path.display()
                ));
            }
            Output::prepare(path)?;
        }
        files::check_distinct([], [&*out, &*checkpoint].into_iter().chain(also_written))?;
        if out.exists() && !self.force {
            return Err(bad_input!(
                "out-exists",
                "{file} is there already; choose another --out, or add --force",
                file = out.display()
            ));
        }
        Ok(LongRun { out, checkpoint, may_replace: self.force })
    }
}

impl LongRun {
    /// The work in the checkpoint if there is one, or else `fresh`. `flags` says what work it is, and
    /// `check` may refuse the saved work beside the fresh for any other cause.
    pub(super) fn resume_or<T>(
        &self,
        fresh: T,
        read: fn(&[u8]) -> Result<T, CheckpointError>,
        flags: fn(&T) -> String,
        check: impl FnOnce(&T, &T) -> Result<(), &'static str>,
        words: &Words,
    ) -> Result<T> {
        if !self.checkpoint.exists() {
            return Ok(fresh);
        }
        let name = self.checkpoint.display();
        let saved = read(&files::read_bytes(&self.checkpoint, CHECKPOINT_LIMIT)?);
        let saved = saved.map_err(|cause| {
            bad_input!(
                "checkpoint-unreadable",
                "{name}: {cause}; move it away to start again",
                name = name,
                cause = cause
            )
        })?;
        if flags(&saved) != flags(&fresh) {
            return Err(bad_input!(
                "checkpoint-other-flags",
                "{name} is of a run with `{flags}`; give those flags, or move it away to start again",
                flags = flags(&saved),
                name = name
            ));
        }
        check(&saved, &fresh).map_err(|cause| {
            bad_input!(
                "checkpoint-other-start",
                "{name} {cause}, or move it away to start again",
                name = name,
                cause = cause
            )
        })?;
        print::note(say!(words, "run-resumed", file = name));
        Ok(saved)
    }

    pub(super) fn save(&self, checkpoint: &[u8]) -> Result<()> {
        let draft = Draft::of(&self.checkpoint);
        std::fs::write(draft.path(), checkpoint)
            .with_context(|| files::cannot_write(draft.path()))?;
        draft.commit()
    }

    pub(super) fn stopped(&self, words: &Words) -> anyhow::Error {
        print::note(say!(words, "run-stopped", file = self.checkpoint.display()));
        Interrupted.into()
    }

    /// Writes the result, and only then lets go of the checkpoint.
    pub(super) fn finish(&self, result: &[u8]) -> Result<()> {
        let write =
            if self.may_replace { files::replace_atomically } else { files::create_atomically };
        write(&self.out, result)?;
        std::fs::remove_file(&self.checkpoint)
            .with_context(|| format!("cannot remove {}", self.checkpoint.display()))
    }
}
