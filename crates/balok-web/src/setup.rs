//! A position with a bot, as the page holds it.

use std::collections::BTreeMap;

use balok_bots::{Bot, Engine, Method, Weights};
use balok_coach::usual_coach;
use balok_core::{
    Board, Mode, Piece, Position, Rules, Size, Streak, is_fumen, read_board, read_fumen,
    read_pieces,
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::words::{Words, problem};
use crate::{Result, send};

/// The most bytes of pasted text or of a link, as for a board file.
const LIMIT: usize = 1 << 20;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BotChoice {
    Name(String),
    /// The usual coach for the rules.
    Coach,
    Priorities(Vec<String>),
    Weights(#[tsify(type = "Record<string, number>")] BTreeMap<String, f64>),
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    pub(crate) modern: bool,
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Top first, in `.` and `#`. They sit on the floor, and while being painted one may be full.
    pub(crate) rows: Vec<String>,
    /// The piece in play, then the next ones.
    pub(crate) queue: String,
    pub(crate) hold: String,
    pub(crate) back_to_back: bool,
    pub(crate) combo: u8,
    /// What only a game knows: the pieces left in its bag, and whether its hold is spent.
    pub(crate) bag: String,
    pub(crate) hold_used: bool,
    pub(crate) bot: BotChoice,
}

impl BotChoice {
    pub(crate) fn load(&self, rules: Rules) -> Result<Bot> {
        Ok(match self {
            Self::Name(name) => Bot::built_in(name)?,
            Self::Coach => usual_coach(rules),
            Self::Priorities(names) => {
                Bot::new("priority", Method::Priorities(names.join(",").parse()?))
            }
            Self::Weights(table) => {
                let mut weights = Weights::default();
                for (name, &weight) in table {
                    weights.set(name.parse()?, weight)?;
                }
                Bot::new("weighted", Method::Weights(weights))
            }
        })
    }
}

impl Setup {
    pub(crate) fn of(position: &Position, bot: BotChoice) -> Self {
        let (rules, streak) = (position.rules(), position.streak());
        Self {
            modern: rules.is_modern(),
            width: rules.size().width(),
            height: rules.size().height(),
            rows: position.board().stack_rows(),
            queue: Piece::letters(position.queue()),
            hold: Piece::letters(position.hold().as_slice()),
            back_to_back: streak.back_to_back,
            combo: streak.combo,
            bag: Piece::letters(&position.bag().unwrap_or_default()),
            hold_used: rules.is_modern() && !position.may_hold(),
            bot,
        }
    }

    pub(crate) fn rules(&self) -> Result<Rules> {
        let size = Size::new(self.width, self.height)?;
        Ok(if self.modern { Rules::modern(size, Mode::Versus, 1)? } else { Rules::classic(size) })
    }

    /// Checks all but that no row is full.
    pub(crate) fn check(&self) -> Result<(Rules, Vec<Piece>, Option<Piece>)> {
        let rules = self.rules()?;
        let is_row =
            |row: &String| row.len() == self.width && row.chars().all(|mark| ".#".contains(mark));
        if self.rows.len() > rules.field().height() || !self.rows.iter().all(is_row) {
            return Err(problem("problem-rows", &[("size", &rules.size())]));
        }
        let queue = read_pieces(&self.queue)
            .ok()
            .filter(|queue| (1..=1 + Engine::LONGEST_PREVIEW).contains(&queue.len()));
        let queue =
            queue.ok_or_else(|| problem("problem-queue", &[("most", &Engine::LONGEST_PREVIEW)]))?;
        self.bot.load(rules)?;
        read_pieces(&self.bag)?;
        Ok((
            rules,
            queue,
            Some(&self.hold)
                .filter(|hold| !hold.is_empty())
                .map(|hold| hold.parse())
                .transpose()?,
        ))
    }

    pub(crate) fn position(&self) -> Result<Position> {
        let (rules, queue, hold) = self.check()?;
        if let Some(y) = self.rows.iter().rev().position(|row| !row.contains('.')) {
            return Err(problem(
                "problem-full-row",
                &[("row", &(self.height as isize - 1 - y as isize))],
            ));
        }
        let column = |x: usize| {
            self.rows
                .iter()
                .fold(0, |column, row| column << 1 | u64::from(row.as_bytes()[x] == b'#'))
        };
        let board = Board::from_columns(rules.field(), (0..self.width).map(column));
        let streak = Streak::new(self.back_to_back, self.combo);
        let mut position = Position::new(rules, &board, &queue).with_hold(hold).with_streak(streak);
        if !self.bag.is_empty() {
            position = position.with_bag(read_pieces(&self.bag)?);
        }
        Ok(if self.hold_used { position.with_hold_used() } else { position })
    }
}

/// What pasted text came to.
#[derive(Serialize, Tsify)]
pub struct Pasted {
    pub(crate) setup: Setup,
    /// The pages of a fumen, or 1.
    pages: usize,
    notes: Vec<String>,
}

pub(crate) fn check_length(text: &str) -> Result<()> {
    if text.len() > LIMIT { Err(problem("problem-too-long", &[])) } else { Ok(()) }
}

/// Puts a board's text, or a page of a fumen from 1, in place of a setup's board.
pub(crate) fn pasted_over(mut setup: Setup, text: &str, page: usize) -> Result<Pasted> {
    check_length(text)?;
    let words = Words::now();
    let (board, pages, notes) = if is_fumen(text) {
        let pages = read_fumen(text)?;
        let page = pages
            .get(page.wrapping_sub(1))
            .ok_or_else(|| problem("problem-page", &[("pages", &pages.len())]))?;
        if let Some(shown) = page.placement.filter(|_| page.queue.is_empty()) {
            setup.queue = shown.piece().to_string();
        } else if !page.queue.is_empty() {
            setup.queue = Piece::letters(&page.queue);
            setup.queue.truncate(1 + Engine::LONGEST_PREVIEW);
            setup.hold = Piece::letters(page.hold.as_slice());
        }
        let note =
            (page.full_rows > 0).then(|| words.say("note-full-rows", &[("rows", &page.full_rows)]));
        (page.board, pages.len(), Vec::from_iter(note))
    } else {
        let read = read_board(text, None)?;
        (
            read.board,
            1,
            read.notes.into_iter().map(|note| words.narrator.board_note(note)).collect(),
        )
    };
    let height = if setup.modern { Size::MODERN.height() } else { board.size().height() };
    (setup.width, setup.height, setup.rows) = (board.size().width(), height, board.stack_rows());
    setup.bag.clear();
    setup.check()?;
    Ok(Pasted { setup, pages, notes })
}

#[wasm_bindgen]
pub fn paste(setup: Ts<Setup>, text: &str, page: usize) -> Result<Ts<Pasted>> {
    send(&pasted_over(setup.to_rust()?, text, page)?)
}

/// Throws if a setup cannot stand, such as for a size past the limits.
#[wasm_bindgen(js_name = checkSetup)]
pub fn check_setup(setup: Ts<Setup>) -> Result<()> {
    setup.to_rust()?.check().map(drop)
}
