//! Watching bots play, and think. The [`Lesson`] decides what is shown when.

mod draw;
mod thinking;

use std::time::{Duration, Instant};

use balok_bots::DropPlan;
use balok_core::{Game, Position, Randomizer, Replay};
use balok_lab::{Background, Contender};
use balok_play::{Lane, Lesson, Stride};

use super::{Play, fresh_seed};
use crate::store::keys::{Action, KeySet};
use crate::tui::app::{Context, Flow, Screen};
use crate::tui::board_view::Lens;
use crate::tui::canvas::Canvas;

/// The longest that bots play, or are waited for, before keys are looked at again.
const BURST: Duration = Duration::from_millis(8);

#[derive(Clone)]
pub(crate) struct WatchSetup {
    pub(crate) start: Position,
    pub(crate) seed: Option<u64>,
    /// One to watch, or two to race.
    pub(crate) bots: Vec<Contender>,
    /// An index into [`balok_play::Pace::ALL`].
    pub(crate) pace: Option<usize>,
    pub(crate) paused: bool,
    pub(crate) preview: usize,
    /// A plan for the queue with its name, to be played beside the bot until the queue ends.
    pub(crate) best: Option<(String, DropPlan)>,
}

pub(crate) struct Watch {
    setup: WatchSetup,
    seed: u64,
    lesson: Lesson,
    /// For each lane whose player may take long, the thread that it thinks on.
    players: Vec<Option<Background>>,
    lens: Lens,
    /// The user's own turn in the first lane.
    own_turn: Option<Play>,
}

impl Watch {
    pub(crate) fn new(setup: WatchSetup) -> Self {
        let seed = setup.seed.unwrap_or_else(fresh_seed);
        let rules = setup.start.rules();
        let game = Game::from_position(&setup.start, Randomizer::under(rules, seed, 0));
        let lane = |contender: &Contender| match contender.bot().filter(|_| rules.drops_only()) {
            Some(bot) if setup.start.queue().len() > 1 => {
                (Lane::new(bot, game.clone(), setup.preview).starting_in_full(), None)
            }
            Some(bot) => (Lane::new(bot, game.clone(), setup.preview), None),
            None => (
                Lane::answered_elsewhere(&contender.name(), game.clone(), setup.preview),
                Some(contender.in_background()),
            ),
        };
        let (mut lanes, mut players): (Vec<_>, Vec<_>) = setup.bots.iter().map(lane).unzip();
        if let Some((name, plan)) = setup.best.clone() {
            lanes.push(Lane::following(&name, plan, game));
            players.push(None);
            let length = setup.start.queue().len() as u64;
            lanes = lanes.into_iter().map(|lane| lane.ending_after(length)).collect();
        }
        let mut lesson = Lesson::new(lanes);
        lesson.set_pace(setup.pace.unwrap_or(lesson.pace()));
        lesson.set_paused(setup.paused);
        let lens = Lens { indices: true, matrix: false };
        Self { setup, seed, lesson, players, lens, own_turn: None }
    }

    /// Puts the lesson's questions to the players, and brings back the answers that come before a
    /// deadline. Says whether any came.
    fn exchange_until(&mut self, deadline: Instant, context: &mut Context) -> bool {
        let mut has_answers = false;
        for (lane, player) in self.players.iter_mut().enumerate() {
            if let Some((player, position)) = player.as_mut().zip(self.lesson.take_question(lane)) {
                player.ask(&position);
            }
        }
        for (lane, player) in self.players.iter_mut().enumerate() {
            let player = player.as_mut().filter(|_| self.lesson.lanes()[lane].waited().is_some());
            let patience = deadline.saturating_duration_since(Instant::now());
            if let Some(answer) = player.and_then(|player| player.answer(patience)) {
                context.keep_any_forfeit(&self.setup.bots[lane].name(), &answer);
                self.lesson.answer(lane, answer);
                has_answers = true;
            }
        }
        has_answers
    }

    fn take_over(&mut self, context: &mut Context) {
        let lane = &self.lesson.lanes()[0];
        let coach = self.setup.bots[0].clone();
        let mut play = Play::as_own_turn(Replay::continuing(&lane.now().game), coach, context);
        play.lens = self.lens;
        self.own_turn = Some(play);
    }

    fn hand_back(&mut self, context: &mut Context) {
        let Some(mut play) = self.own_turn.take() else { return };
        play.close(context);
        self.lesson.hand_back(0, play.replay());
        self.lens = play.lens;
    }
}

impl Screen for Watch {
    fn key_set(&self) -> KeySet {
        if self.own_turn.is_some() { KeySet::Play } else { KeySet::Watch }
    }

    fn offers(&self, action: Action) -> bool {
        match &self.own_turn {
            Some(play) => play.offers(action),
            None => action != Action::TakeOver || !has_an_end(&self.lesson),
        }
    }

    fn needs(&self) -> (u16, u16) {
        self.own_turn.as_ref().map_or_else(|| draw::needs(self), Play::needs)
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        match &self.own_turn {
            Some(play) => play.draw(canvas),
            None => draw::screen(self, canvas),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        if let Some(play) = &mut self.own_turn {
            if matches!(play.act(action, context), Flow::Leave) {
                self.hand_back(context);
            }
            return Flow::Stay;
        }
        let lesson = &mut self.lesson;
        match action {
            Action::Right => lesson.step_forward(Stride::Trial),
            Action::Left => lesson.step_back(Stride::Trial),
            Action::NextRotation => lesson.step_forward(Stride::Rotation),
            Action::PreviousRotation => lesson.step_back(Stride::Rotation),
            Action::NextPiece => lesson.step_forward(Stride::Piece),
            Action::PreviousPiece => lesson.step_back(Stride::Piece),
            Action::Pause => lesson.set_paused(!lesson.is_paused()),
            Action::Faster => lesson.set_pace(lesson.pace() + 1),
            Action::Slower => lesson.set_pace(lesson.pace().saturating_sub(1)),
            Action::Indices => self.lens.indices ^= true,
            Action::Matrix => self.lens.matrix ^= true,
            Action::TakeOver if !lesson.lanes()[0].is_over() && !has_an_end(lesson) => {
                self.take_over(context)
            }
            Action::Restart => {
                let setup = WatchSetup { pace: Some(lesson.pace()), ..self.setup.clone() };
                *self = Self { lens: self.lens, ..Self::new(setup) };
            }
            Action::Quit => return Flow::Leave,
            _ => {}
        }
        Flow::Stay
    }

    fn set_key_down(&mut self, action: Action, is_down: bool) {
        if let Some(play) = &mut self.own_turn {
            play.set_key_down(action, is_down);
        }
    }

    fn advance(&mut self, milliseconds: u64, context: &mut Context) {
        if let Some(play) = &mut self.own_turn {
            return play.advance(milliseconds, context);
        }
        let deadline = Instant::now() + BURST;
        let mut has_time = || Instant::now() < deadline;
        self.lesson.advance(milliseconds, &mut has_time);
        while self.exchange_until(deadline, context) && has_time() {
            self.lesson.advance(0, &mut has_time);
        }
    }

    fn next_change(&self) -> Option<u64> {
        match &self.own_turn {
            Some(play) => play.next_change(),
            // Waiting for the answer is what takes the time, a burst at once.
            None if self.lesson.is_waiting() => Some(0),
            None => self.lesson.next_change(),
        }
    }

    fn pause(&mut self) {
        match &mut self.own_turn {
            Some(play) => play.pause(),
            None => self.lesson.set_paused(true),
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.hand_back(context);
    }
}

/// The user's own turn is a game of its own, which would begin the count of rows again.
fn has_an_end(lesson: &Lesson) -> bool {
    lesson.lanes()[0].now().game.rows_to_go().is_some()
}
