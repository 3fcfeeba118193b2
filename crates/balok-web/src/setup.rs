//! A position with a bot, as the page holds it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::rc::Rc;

use balok_bots::{Bot, Decision, Evaluator, Goal, LONGEST_PREVIEW, Limits, Method};
use balok_coach::usual_coach;
use balok_core::{Board, Page, Piece, Position, Rules, Size, read_pieces};
use balok_lab::Chooser;
use balok_requests::{Explain, GoalRequest, PiecesRequest, RulesRequest, Start};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bot_file;
use crate::bridge::Result;
use crate::words::{bad_link_part, problem};

/// That of a rule set by itself, and so of a link that names none.
pub(crate) const USUAL_GOAL: Goal = Goal::Attack;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BotChoice {
    Name(String),
    /// The usual coach for the rules.
    Coach,
    Priorities(Vec<String>),
    Weights(#[tsify(type = "Record<string, number>")] BTreeMap<String, f64>),
    /// The text of a bot file.
    File(String),
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    /// The rule set in its text form, such as `modern,hold=no`.
    pub(crate) rules: String,
    /// The name of a [`Goal`]. Rules that have no modes pass it over.
    pub(crate) goal: String,
    /// With none, the whole of the goal is ahead.
    #[tsify(type = "number | null")]
    pub(crate) rows_to_go: Option<u32>,
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Top first, in `.` and `#`. They sit on the floor, and while being painted one may be full.
    pub(crate) rows: Vec<String>,
    /// The piece in play, then the next ones.
    pub(crate) queue: String,
    pub(crate) hold: String,
    pub(crate) back_to_back: bool,
    pub(crate) combo: u8,
    /// The length of the back-to-back run, under rules that count it.
    pub(crate) chain: u8,
    /// The rows of garbage on their way.
    pub(crate) incoming: u32,
    /// What only a game knows: which rows from the floor are garbage, the pieces left in its bag,
    /// and whether its hold is spent.
    pub(crate) garbage_rows: Vec<u8>,
    pub(crate) bag: String,
    pub(crate) hold_used: bool,
    /// Its milliseconds, once attacks have begun to grow.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub(crate) late_time: Option<u32>,
    pub(crate) bot: BotChoice,
}

impl BotChoice {
    /// The bot that plays by some rules unless another is asked for.
    pub(crate) fn usual(rules: Rules) -> Self {
        Self::Name(Bot::usual(rules).name().into())
    }

    pub(crate) fn load(&self, rules: Rules) -> Result<Bot> {
        Ok(match self {
            Self::Name(name) => Bot::built_in(name)?,
            Self::File(text) => bot_file::read(text, rules.size())?,
            Self::Coach => usual_coach(rules),
            Self::Priorities(names) => {
                let evaluator = Evaluator::of_priorities(&names.join(",").parse()?);
                Bot::new("priority", Method::Evaluator(evaluator))
            }
            Self::Weights(table) => {
                let named = table.iter().map(|(name, &weight)| Ok((name.parse()?, weight)));
                let evaluator = Evaluator::of_weights(named.collect::<Result<Vec<_>>>()?)?;
                Bot::new("weighted", Method::Evaluator(evaluator))
            }
        })
    }
}

/// The rows whose bits are set. A number on the page cannot hold so many bits.
pub(crate) fn rows_in(bits: u64) -> Vec<u8> {
    (0..64).filter(|y| bits >> y & 1 == 1).collect()
}

/// Whether a game by these rules ends after so many rows.
pub(crate) fn counts_rows(rules: Rules) -> bool {
    Goal::of(rules).is_some_and(|goal| goal != Goal::Attack)
}

impl Setup {
    pub(crate) fn of(position: &Position, bot: BotChoice) -> Self {
        let (rules, streak) = (position.rules(), position.streak());
        Self {
            rules: rules.rule_set().to_string(),
            goal: Goal::of(rules).unwrap_or(USUAL_GOAL).name().into(),
            rows_to_go: position.rows_to_go().map(|rows| rows as u32),
            width: rules.size().width(),
            height: rules.size().height(),
            rows: position.board().stack_rows(),
            queue: Piece::letters(position.queue()),
            hold: Piece::letters(position.hold().as_slice()),
            back_to_back: streak.back_to_back,
            combo: streak.combo,
            chain: streak.chain,
            incoming: position.incoming(),
            garbage_rows: rows_in(position.garbage_rows()),
            bag: Piece::letters(&position.bag().unwrap_or_default()),
            hold_used: rules.has_hold() && !position.may_hold(),
            late_time: Some(position.late_time()).filter(|&time| time > 0),
            bot,
        }
    }

    pub(crate) fn rules(&self) -> Result<Rules> {
        let size = Size::new(self.width, self.height)?;
        let goal: Goal = self.goal.parse().map_err(|_| bad_link_part("goal"))?;
        Ok(goal.applied_to(self.rules.parse::<Rules>()?.with_size(size)?))
    }

    /// A bit for each row of garbage.
    pub(crate) fn garbage_bits(&self) -> u64 {
        self.garbage_rows.iter().fold(0, |bits, &y| bits | 1_u64.unbounded_shl(y.into()))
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
            .filter(|queue| (1..=1 + LONGEST_PREVIEW).contains(&queue.len()));
        let queue = queue.ok_or_else(|| problem("problem-queue", &[("most", &LONGEST_PREVIEW)]))?;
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
        let request = self.request(rules, &queue, hold);
        let mut position = request.position(&Start::of(Page::new(board), &request.rules)?)?;

        // Only a game knows the rest. Where no row is known as garbage, a dig is of every row.
        if !self.garbage_rows.is_empty() {
            position = position.with_garbage_rows(self.garbage_bits());
            if Goal::of(rules) == Some(Goal::Dig) && request.rows_to_go.is_none() {
                let rows = position.garbage_rows().count_ones();
                position = position.with_rows_to_go((rows > 0).then_some(rows.into()));
            }
        }
        if !self.bag.is_empty() {
            position = position.with_bag(read_pieces(&self.bag)?);
        }
        position = position.with_time(self.late_time.unwrap_or(0).into());
        Ok(if self.hold_used { position.with_hold_used() } else { position })
    }

    /// A setup keeps what waits for other rules, such as a held piece under classic ones. The request
    /// leaves that out.
    #[allow(clippy::needless_update, reason = "a new field needs no control on the page")]
    fn request(&self, rules: Rules, queue: &[Piece], hold: Option<Piece>) -> Explain {
        Explain {
            pieces: PiecesRequest {
                hold: hold.filter(|_| rules.has_hold()),
                ..PiecesRequest::of_queue(queue)
            },
            rules: RulesRequest { rule_set: rules, size: Some(rules.size()) },
            goal: GoalRequest { goal: Goal::of(rules) },
            rows_to_go: self.rows_to_go.and_then(NonZeroU32::new).filter(|_| counts_rows(rules)),
            back_to_back: self.back_to_back && rules.has_chains(),
            combo: rules.has_chains().then_some(self.combo),
            chain: rules.counts_runs().then_some(self.chain),
            incoming: rules.has_garbage().then_some(self.incoming),
            ..Explain::default()
        }
    }

    /// The last one is kept, since it can take seconds and each export needs it again.
    pub(crate) fn decide(&self) -> Result<Rc<Decision>> {
        thread_local!(static LAST: RefCell<Option<(Setup, Rc<Decision>)>> = RefCell::default());
        let kept = LAST.take().filter(|(setup, _)| setup == self).map(|(_, decision)| decision);
        let decision = kept.map_or_else(|| self.decide_afresh().map(Rc::new), Ok)?;
        LAST.set(Some((self.clone(), Rc::clone(&decision))));
        Ok(decision)
    }

    fn decide_afresh(&self) -> Result<Decision> {
        let position = self.position()?;
        let bot = self.bot.load(position.rules())?;
        // A coach judges as in a review, where a bot of straight drops sees no next piece.
        match self.bot {
            BotChoice::Coach => Ok(bot.think(&position, Limits::default())),
            _ => Ok(bot.explain(&position, &mut || false)?),
        }
    }
}

/// Throws if a setup cannot stand, such as for a size past the limits.
#[wasm_bindgen(js_name = checkSetup)]
pub fn check_setup(setup: Ts<Setup>) -> Result<()> {
    setup.to_rust()?.check().map(drop)
}

#[cfg(test)]
mod tests {
    use balok_core::{Input, Mode, Replay};

    use super::*;

    #[test]
    fn a_game_reaches_a_worker_with_its_goal() {
        for &mode in Mode::ALL {
            let rules = Rules::VERSUS.with_mode(mode);
            let mut replay = Replay::new(rules, &Board::empty(rules.size()), 3);
            replay.input(Input::Drop);
            let sent = replay.game().position();
            let come = Setup::of(&sent, BotChoice::Coach).position().unwrap();
            assert_eq!(Goal::of(come.rules()), Goal::of(rules));
            assert_eq!(come.garbage_rows(), sent.garbage_rows());
            // An ultra is played as a marathon is, whose end is out of any plan's sight.
            let rows =
                if mode == Mode::Ultra { Mode::Marathon.line_goal() } else { sent.rows_to_go() };
            assert_eq!(come.rows_to_go(), rows, "{mode:?}");
        }
    }
}
