//! The board that a command starts from: a file, standard input or a fumen.

use std::path::{Path, PathBuf};

use anyhow::Result;
use balok_core::{Board, Message, Page, Position, Size, is_fumen, read_board, read_fumen};
use clap::Args;

use super::RulesFlags;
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

/// A board, with the pieces of a fumen's quiz if there is one.
pub(crate) struct Start {
    /// The dimensions in view. Under modern rules the stack may be higher.
    pub(crate) size: Size,
    pub(crate) page: Page,
}

impl StartFlags {
    pub(crate) fn path(&self) -> Option<&Path> {
        self.board.as_deref()
    }

    /// Notes about the board go to standard error.
    pub(crate) fn read(&self, flags: &RulesFlags, words: &Words) -> Result<Start> {
        let Some(path) = &self.board else {
            return Ok(Start { size: flags.size(), page: Page::new(Board::empty(flags.size())) });
        };
        let (name, text) = match path.to_str().filter(|typed| is_fumen(typed) && !path.exists()) {
            Some(fumen) => (say!(words, "the-fumen"), fumen.to_owned()),
            None if !path.exists()
                && path
                    .to_str()
                    .is_some_and(|typed| typed.contains("://") || typed.contains("115")) =>
            {
                return Err(refusal(Message::new("start-no-fumen", "{text} is no file and no fumen. A fumen has `v115@` in it; open a short link first, and copy the long one").with("text", path.display())));
            }
            None => (files::name_of(path), files::read_text(path, files::SMALL)?),
        };
        let room =
            flags.size.map(|size| flags.rules_on(size)).transpose()?.map(|rules| rules.field());
        let note = |note: String| print::note(format!("{name}: {note}"));
        let mut page = if is_fumen(&text) {
            self.page_of(&text, &note, words).map_err(|cause| in_file(&name, cause))?
        } else if self.page.is_some_and(|page| page > 1) {
            return Err(refusal(
                Message::new(
                    "start-no-pages",
                    "{file} is not a fumen, so it has no pages; leave out --page",
                )
                .with("file", name),
            ));
        } else {
            let read = read_board(&text, room).map_err(|cause| in_file(&name, cause))?;
            read.notes.into_iter().for_each(|found| note(words.narrator.board_note(found)));
            Page::new(read.board)
        };
        let own = page.board.size();
        let size = match flags.size {
            Some(size) => size,
            None if flags.rule_set.hidden_rows() == 0 => own,
            // A stack may reach into the hidden rows, so its height says nothing of the board's.
            None => Size::new(own.width(), flags.rule_set.size().height())?,
        };
        let (field, stack) = (flags.rules_on(size)?.field(), page.board.stack_height());
        page.board = page.board.resized(field).ok_or_else(|| {
            refusal(Message::new("start-misfit", "{file} is {width} wide with a stack {stack} high, which does not fit {size}; change or leave out --size").with("file", &name).with("width", own.width()).with("stack", stack).with("size", size))
        })?;
        Ok(Start { size, page })
    }

    fn page_of(&self, fumen: &str, note: &dyn Fn(String), words: &Words) -> Result<Page, Message> {
        let mut pages = read_fumen(fumen)?;
        let (number, count) = (self.page.unwrap_or(1), pages.len());
        if number > count as u64 {
            return Err(Message::new(
                "start-no-page",
                "there is no page {number}; its last is page {count}",
            )
            .with("number", number)
            .with("count", count));
        }
        let page = pages.swap_remove(number as usize - 1);
        if self.page.is_none() && count > 1 {
            note(say!(words, "fumen-first-page", pages = count));
        }
        if page.full_rows > 0 {
            note(say!(words, "fumen-full-rows", rows = page.full_rows));
        }
        if page.queue.len() > Position::LONGEST_QUEUE {
            note(say!(words, "fumen-long-quiz", most = Position::LONGEST_QUEUE));
        }
        Ok(page)
    }
}
