//! Going through a game with a coach.

mod circumstances;
mod draw;
mod plot;
mod summary;

use std::time::{Duration, Instant};

use anyhow::Result;
use balok_coach::{Judgement, Mark, Narrator};
use balok_core::Move;
use balok_lab::Contender;
use balok_play::{ReviewCursor, ReviewStep, Reviewed};

use super::Play;
use super::reading::Reading;
use crate::adviser::Adviser;
use crate::store::keys::{Action, KeySet};
use crate::tui::app::{Context, Flow, Screen};
use crate::tui::board_view::{MARGIN, board_width};
use crate::tui::canvas::Canvas;
use crate::words::Words;

/// The longest that moves are graded before keys are looked at again.
const BURST: Duration = Duration::from_millis(20);

pub(crate) struct Review {
    game: Reviewed,
    narrator: Narrator,
    coach: Contender,
    adviser: Adviser,
    cursor: ReviewCursor,
    /// Of the move in view, once the coach has given it.
    judged: Option<(Judgement, Reading)>,
    /// The verdicts on the moves of the summary, as far as they have come.
    costliest: Vec<String>,
    shows_summary: bool,
    matrix: bool,
}

impl Review {
    /// It opens at the move of this index.
    pub(crate) fn new(game: Reviewed, index: usize, coach: Contender, words: &Words) -> Self {
        let (moves, narrator) = (game.replay.moves(), game.narrator(words.language()));
        let mut cursor = ReviewCursor::new(moves.len());
        cursor.step(ReviewStep::To(index));
        let judgement = coach.bot().map(|bot| Judgement::in_hindsight(bot, &moves[index..]));
        Self {
            judged: judgement.map(|it| with_reading(it, &narrator)),
            adviser: Adviser::new(&coach),
            game,
            narrator,
            coach,
            cursor,
            costliest: Vec::new(),
            shows_summary: false,
            matrix: false,
        }
    }

    fn move_in_view(&self) -> &Move {
        &self.game.replay.moves()[self.cursor.current()]
    }

    /// The next move of the summary that has no verdict yet.
    fn untold(&self) -> Option<usize> {
        self.cursor.summary()?.costliest.get(self.costliest.len()).copied()
    }

    fn has_work(&self) -> bool {
        let is_done = self.judged.is_some() && self.cursor.is_graded() && self.untold().is_none();
        !self.adviser.has_failed() && !is_done
    }

    fn grade_a_burst(&mut self) -> Result<()> {
        let start = Instant::now();
        while self.has_work() && start.elapsed() < BURST {
            if self.judged.is_none() {
                self.judge_move_in_view()?;
            } else if let Some(at) = self.untold() {
                let judgement = self.adviser.judge(&self.game.replay.moves()[at..])?;
                self.costliest.extend(judgement.map(|it| self.narrator.judgement(&it)));
            } else {
                let ungraded = &self.game.replay.moves()[self.cursor.marks().len()..];
                let found = self.adviser.judge_some(ungraded)?;
                self.with_cursor(|cursor| found.iter().for_each(|it| cursor.add(Mark::from(it))));
                self.judge_move_in_view()?;
            }
        }
        Ok(())
    }

    fn judge_move_in_view(&mut self) -> Result<()> {
        if self.judged.is_none() {
            let judgement =
                self.adviser.judge(&self.game.replay.moves()[self.cursor.current()..])?;
            self.judged = judgement.map(|it| with_reading(it, &self.narrator));
        }
        Ok(())
    }

    /// Changes the cursor, and forgets the judgement if another move is now in view.
    fn with_cursor(&mut self, change: impl FnOnce(&mut ReviewCursor)) {
        let before = self.cursor.current();
        change(&mut self.cursor);
        self.judged.take_if(|_| self.cursor.current() != before);
    }

    /// The summary follows the last move.
    fn step(&mut self, step: ReviewStep, context: &mut Context) {
        let is_back_from_the_end = self.shows_summary && step == ReviewStep::Previous;
        self.shows_summary =
            step == ReviewStep::Next && (self.shows_summary || self.cursor.target(step).is_none());
        if !self.shows_summary && !is_back_from_the_end {
            self.with_cursor(|cursor| cursor.step(step));
            let judged = self.judge_move_in_view();
            context.reported(judged);
        }
    }
}

fn with_reading(judgement: Judgement, narrator: &Narrator) -> (Judgement, Reading) {
    let reading = Reading::new(narrator.verdict(&judgement), &judgement.decision);
    (judgement, reading)
}

impl Screen for Review {
    fn key_set(&self) -> KeySet {
        KeySet::Review
    }

    fn needs(&self) -> (u16, u16) {
        ((2 * (MARGIN + board_width(self.game.replay.game().rules().size()) + 1)).max(78), 24)
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        if self.shows_summary { summary::screen(self, canvas) } else { draw::screen(self, canvas) }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Right => self.step(ReviewStep::Next, context),
            Action::Left => self.step(ReviewStep::Previous, context),
            Action::NextMistake => self.step(ReviewStep::NextMistake, context),
            Action::PreviousMistake => self.step(ReviewStep::PreviousMistake, context),
            Action::NextInaccuracy => self.step(ReviewStep::NextInaccuracy, context),
            Action::PreviousInaccuracy => self.step(ReviewStep::PreviousInaccuracy, context),
            Action::First => self.step(ReviewStep::First, context),
            Action::Last => self.step(ReviewStep::Last, context),
            Action::Summary => self.shows_summary ^= true,
            Action::Drill => {
                // Until there is a drill, the summary says why there is none.
                self.shows_summary = true;
                let moves = self.cursor.summary().map(|it| it.costliest).unwrap_or_default();
                let moves = moves.into_iter().map(|index| (&self.game.replay, index));
                return Play::drilling(moves, self.coach.clone(), context);
            }
            Action::Confirm if self.shows_summary => self.shows_summary = false,
            Action::Confirm => {
                let (replay, moves) = (self.game.replay.clone(), self.cursor.current());
                let play = Play::playing_on(replay, moves, self.coach.clone(), context);
                return Flow::Open(Box::new(play));
            }
            Action::Quit => return Flow::Leave,
            Action::Matrix => self.matrix ^= true,
            other => self.judged.iter_mut().for_each(|(_, reading)| reading.act(other)),
        }
        Flow::Stay
    }

    fn advance(&mut self, _: u64, context: &mut Context) {
        let graded = self.grade_a_burst();
        context.reported(graded);
    }

    fn next_change(&self) -> Option<u64> {
        self.has_work().then_some(0)
    }
}
