//! The board that a request starts from: typed, pasted, or a page of a fumen.

use balok_coach::Narrator;
use balok_core::{Board, Message, Page, Position, Rules, Size, is_fumen, read_board, read_fumen};

use crate::{Refusal, RulesRequest};

/// What a text holds, whatever the rules.
pub struct ReadPage {
    /// Its board, with the pieces of a fumen's quiz if there is one.
    pub page: Page,
    /// The pages of a fumen, or 1.
    pub pages: usize,
    /// What its reader should be told.
    pub notes: Vec<String>,
}

impl ReadPage {
    /// Reads a board, or the page of a fumen with this number, from 1. `field` is the size that a
    /// board is known to have.
    pub fn new(
        text: &str,
        number: Option<u64>,
        field: Option<Size>,
        narrator: &Narrator,
    ) -> Result<Self, Refusal> {
        let (mut pages, mut notes) = if is_fumen(text) {
            (read_fumen(text).map_err(|cause| Refusal::new("board", cause))?, Vec::new())
        } else {
            let read = read_board(text, field).map_err(|cause| Refusal::new("board", cause))?;
            let notes = read.notes.into_iter().map(|note| narrator.board_note(note));
            (vec![Page::new(read.board)], notes.collect())
        };
        let (count, wanted) = (pages.len(), number.unwrap_or(1));
        if !(1..=count as u64).contains(&wanted) {
            let cause = Message::new(
                "start-no-page",
                "there is no page {number}; the last is page {count}",
            );
            return Err(Refusal::new("page", cause.with("number", wanted).with("count", count)));
        }
        let page = pages.swap_remove(wanted as usize - 1);
        let mut note = |message: Message| notes.push(narrator.translate(message));
        if number.is_none() && count > 1 {
            note(
                Message::new("fumen-first-page", "this is page 1 of {count}").with("count", count),
            );
        }
        if page.full_rows > 0 {
            let removed = Message::new("fumen-full-rows", "full rows are removed ({rows})");
            note(removed.with("rows", page.full_rows));
        }
        if page.queue.len() > Position::LONGEST_QUEUE {
            let cut = Message::new(
                "fumen-long-quiz",
                "only the first {most} pieces of the quiz are used",
            );
            note(cut.with("most", Position::LONGEST_QUEUE));
        }
        Ok(Self { page, pages: count, notes })
    }
}

/// A board that fits its rules.
pub struct Start {
    /// The rules on the board's size, with no goal.
    pub rules: Rules,
    /// The board, with the pieces of a fumen's quiz if there is one.
    pub page: Page,
    /// What its reader should be told.
    pub notes: Vec<String>,
}

impl Start {
    /// An empty board.
    pub fn empty(asked: &RulesRequest) -> Result<Self, Refusal> {
        Self::of(
            Page::new(Board::empty(asked.size())),
            &RulesRequest { size: Some(asked.size()), ..*asked },
        )
    }

    /// The board of a text, as [`ReadPage::new`] reads it.
    pub fn read(
        text: &str,
        number: Option<u64>,
        asked: &RulesRequest,
        narrator: &Narrator,
    ) -> Result<Self, Refusal> {
        let field = asked.size.map(|size| asked.rules_on(size)).transpose()?.map(|it| it.field());
        let ReadPage { page, notes, .. } = ReadPage::new(text, number, field, narrator)?;
        Ok(Self { notes, ..Self::of(page, asked)? })
    }

    /// With no size asked for, the board gives it.
    pub fn of(mut page: Page, asked: &RulesRequest) -> Result<Self, Refusal> {
        let own = page.board.size();
        let size = match asked.size {
            Some(size) => size,
            None if asked.rule_set.hidden_rows() == 0 => own,
            // A stack may reach into the hidden rows, so its height says nothing of the board's.
            None => {
                Size::new(own.width(), asked.size().height()).expect("both are sides of a board")
            }
        };
        let (rules, stack) = (asked.rules_on(size)?, page.board.stack_height());
        page.board = page.board.resized(rules.field()).ok_or_else(|| {
            let cause = Message::new(
                "start-misfit",
                "the board is {width} wide with a stack {stack} high, which does not fit {size}",
            );
            Refusal::new(
                "size",
                cause.with("width", own.width()).with("stack", stack).with("size", size),
            )
        })?;
        Ok(Self { rules, page, notes: Vec::new() })
    }
}
