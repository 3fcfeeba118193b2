//! The board that a command starts from: a file, standard input or a fumen.

use std::path::{Path, PathBuf};

use anyhow::Result;
use balok_core::{Message, is_fumen};
use balok_requests::{Refusal, RulesRequest, Start};
use clap::Args;

use crate::failure::{in_file, refusal};
use crate::words::{Words, say};
use crate::{files, print};

#[derive(Args, Debug)]
pub(crate) struct StartFlags {
    /// A board file with one line a row, - for standard input, or a fumen [default: an empty board]
    board: Option<PathBuf>,

    /// The page of a fumen [default: 1]
    #[arg(long, value_name = "N", requires = "board", value_parser = super::count)]
    page: Option<u64>,
}

impl StartFlags {
    pub(crate) fn path(&self) -> Option<&Path> {
        self.board.as_deref()
    }

    /// Notes about the board go to standard error.
    pub(crate) fn read(&self, rules: &RulesRequest, words: &Words) -> Result<Start> {
        let Some(path) = &self.board else { return Ok(Start::empty(rules)?) };
        let (name, text) = match path.to_str().filter(|_| !path.exists()) {
            Some(fumen) if is_fumen(fumen) => (say!(words, "the-fumen"), fumen.to_owned()),
            Some(typed) if typed.contains("://") || typed.contains("115") => {
                let message = Message::new(
                    "start-no-fumen",
                    "{text} is no file and no fumen. A fumen has `v115@` in it; open a short link first, and copy the long one",
                );
                return Err(refusal(message.with("text", typed)));
            }
            _ => (files::name_of(path), files::read_text(path, files::SMALL)?),
        };
        let start =
            Start::read(&text, self.page, rules, &words.narrator).map_err(|it| match it {
                Refusal { field: "board", cause } => in_file(&name, cause),
                other => other.into(),
            })?;
        start.notes.iter().for_each(|note| print::note(format!("{name}: {note}")));
        Ok(start)
    }
}
