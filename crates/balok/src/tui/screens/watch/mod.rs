//! Watching bots play, and think.

mod draw;
mod lane;
mod thinking;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use balok_core::{Game, Position, Randomizer, Replay};

use self::lane::Lane;
use super::{Play, fresh_seed};
use crate::contender::Contender;
use crate::store::keys::{Action, Mode};
use crate::tui::app::{Context, Flow, Screen};
use crate::tui::board_view::Lens;
use crate::tui::canvas::Canvas;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// So many steps of the search a second.
    Trials(u64),
    /// So many whole pieces a second.
    Pieces(u64),
    Full,
}

pub(crate) const PACES: [Pace; 12] = [
    Pace::Trials(1),
    Pace::Trials(2),
    Pace::Trials(4),
    Pace::Trials(8),
    Pace::Trials(20),
    Pace::Trials(60),
    Pace::Pieces(3),
    Pace::Pieces(10),
    Pace::Pieces(50),
    Pace::Pieces(1000),
    Pace::Pieces(100_000),
    Pace::Full,
];

/// The longest that the engine plays before keys are looked at again.
const BURST: Duration = Duration::from_millis(8);

/// The most steps by hand that are remembered while a bot keeps the screen waiting.
const MOST_STEPS_AHEAD: usize = 32;

#[derive(Clone)]
pub(crate) struct WatchSetup {
    pub(crate) start: Position,
    pub(crate) seed: Option<u64>,
    /// One to watch, or two to race.
    pub(crate) bots: Vec<Contender>,
    /// An index into [`PACES`].
    pub(crate) pace: Option<usize>,
    pub(crate) paused: bool,
    pub(crate) preview: usize,
}

pub(crate) struct Watch {
    setup: WatchSetup,
    seed: u64,
    lanes: Vec<Lane>,
    pace: usize,
    is_paused: bool,
    /// Thousandths of a step that are due.
    owed: u64,
    /// Steps by hand that wait for a bot's move.
    steps_ahead: VecDeque<Action>,
    lens: Lens,
    /// The user's own turn in the first lane.
    guest: Option<Play>,
}

impl Watch {
    pub(crate) fn new(setup: WatchSetup) -> Self {
        let seed = setup.seed.unwrap_or_else(fresh_seed);
        let game =
            Game::from_position(&setup.start, Randomizer::under(setup.start.rules(), seed, 0));
        let lane = |bot| Lane::new(bot, game.clone(), setup.preview);
        let lanes: Vec<Lane> = setup.bots.iter().map(lane).collect();
        // With the hold and tucks, modern rules have far more trials to a piece.
        let usual = if setup.start.rules().is_modern() { 4 } else { 2 };
        // A race is about who lasts, so it starts at whole pieces.
        let pace = setup.pace.unwrap_or(if lanes.len() > 1 { 7 } else { usual });
        let lens = Lens { indices: true, matrix: false };
        let (is_paused, steps_ahead) = (setup.paused, VecDeque::new());
        Self { seed, lanes, pace, is_paused, owed: 0, steps_ahead, lens, guest: None, setup }
    }

    fn is_waiting(&self) -> bool {
        self.lanes.iter().any(|lane| lane.waited().is_some())
    }

    /// Gives the bots until a deadline to answer, and says whether all have.
    fn has_answers_by(&mut self, deadline: Instant) -> bool {
        self.lanes.iter_mut().for_each(|lane| lane.listen_until(deadline));
        !self.is_waiting()
    }

    /// Takes the steps by hand that the bots have answers for, and says whether nothing is left to
    /// wait for.
    fn catch_up(&mut self) -> bool {
        let deadline = Instant::now() + BURST;
        while self.has_answers_by(deadline) {
            let Some(step) = self.steps_ahead.pop_front() else { return true };
            self.step_by_hand(step);
        }
        false
    }

    fn show_choices(&mut self) {
        self.lanes.iter_mut().for_each(|lane| lane.when_decided(Lane::show_choice));
    }

    fn is_moving(&self) -> bool {
        !self.is_paused && !self.lanes.iter().all(Lane::is_over)
    }

    /// The pieces placed by the lanes that are furthest on. The others have topped out.
    fn pieces(&self) -> u64 {
        self.lanes.iter().map(Lane::pieces).max().unwrap_or(0)
    }

    fn leading(&mut self) -> impl Iterator<Item = &mut Lane> {
        let pieces = self.pieces();
        self.lanes.iter_mut().filter(move |lane| lane.pieces() == pieces)
    }

    fn go_to_piece(&mut self, pieces: u64) {
        self.lanes.iter_mut().for_each(|lane| lane.go_to(pieces));
    }

    /// Moves every lane on within its piece. Once all are through, they take the next together.
    fn forward(&mut self, step: fn(&mut Lane) -> bool) {
        if self.leading().map(step).filter(|&moved| moved).count() == 0 {
            self.go_to_piece(self.pieces() + 1);
        }
    }

    fn back(&mut self, step: fn(&mut Lane) -> bool, arrive: fn(&mut Lane)) {
        let pieces = self.pieces();
        if self.leading().map(step).filter(|&moved| moved).count() == 0 {
            self.go_to_piece(pieces.saturating_sub(1));
            if self.pieces() < pieces {
                self.leading().for_each(|lane| lane.when_decided(arrive));
            }
        }
    }

    fn step_by_hand(&mut self, action: Action) {
        match action {
            Action::Right => self.forward(Lane::next_frame),
            Action::Left => self.back(Lane::previous_frame, Lane::show_last_frame),
            Action::NextRotation => {
                let before = self.pieces();
                self.forward(Lane::next_stop);
                if self.pieces() > before {
                    self.leading().for_each(|lane| lane.when_decided(|lane| _ = lane.next_stop()));
                }
            }
            Action::PreviousRotation => self.back(Lane::previous_stop, Lane::show_choice),
            Action::NextPiece => self.go_to_piece(self.pieces() + 1),
            _ => self.go_to_piece(self.pieces().saturating_sub(1)),
        }
        if matches!(action, Action::NextPiece | Action::PreviousPiece) {
            self.show_choices();
        }
    }

    /// Plays whole pieces, for no longer than a burst.
    fn play_pieces(&mut self, mut count: u64) {
        let (start, mut batch) = (Instant::now(), 1);
        while count > 0 && self.is_moving() && start.elapsed() < BURST {
            let (before, pieces) = (start.elapsed(), batch.min(count));
            self.go_to_piece(self.pieces() + pieces);
            self.show_choices();
            if !self.has_answers_by(start + BURST) {
                return;
            }
            count -= pieces;
            if start.elapsed() - before < BURST / 8 {
                batch *= 2;
            }
        }
        self.show_choices();
    }

    /// How long the frame in view stays, in thousandths of a trial.
    fn frame_cost(&self) -> u64 {
        self.lanes.iter().filter(|lane| !lane.is_over()).map(Lane::frame_cost).max().unwrap_or(1000)
    }

    fn take_over(&mut self, context: &mut Context) {
        let lane = &self.lanes[0];
        let mut play = Play::taking_over(
            Replay::continuing(&lane.now().game),
            self.setup.bots[0].bot().unwrap_or(lane.bot()).clone(),
            true,
            context,
        );
        play.lens = self.lens;
        self.steps_ahead.clear();
        self.guest = Some(play);
    }

    fn hand_back(&mut self, context: &mut Context) {
        let Some(mut play) = self.guest.take() else { return };
        play.close(context);
        self.lanes[0].continue_from(play.replay());
        self.lens = play.lens;
        self.go_to_piece(self.pieces());
    }
}

impl Screen for Watch {
    fn mode(&self) -> Mode {
        if self.guest.is_some() { Mode::Play } else { Mode::Watch }
    }

    fn offers(&self, action: Action) -> bool {
        self.guest.as_ref().is_none_or(|play| play.offers(action))
    }

    fn needs(&self) -> (u16, u16) {
        self.guest.as_ref().map_or_else(|| draw::needs(self), Play::needs)
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        match &self.guest {
            Some(play) => play.draw(canvas),
            None => draw::screen(self, canvas),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        if let Some(play) = &mut self.guest {
            if matches!(play.act(action, context), Flow::Leave) {
                self.hand_back(context);
            }
            return Flow::Stay;
        }
        match action {
            Action::Pause => self.is_paused ^= true,
            Action::Faster => (self.pace, self.owed) = ((self.pace + 1).min(PACES.len() - 1), 0),
            Action::Slower => (self.pace, self.owed) = (self.pace.saturating_sub(1), 0),
            Action::Indices => self.lens.indices ^= true,
            Action::Matrix => self.lens.matrix ^= true,
            Action::TakeOver if self.lanes[0].is_over() => {}
            Action::TakeOver => self.take_over(context),
            Action::Restart => {
                *self = Self { pace: self.pace, lens: self.lens, ..Self::new(self.setup.clone()) }
            }
            Action::Quit => return Flow::Leave,
            stepping => {
                self.is_paused = true;
                self.steps_ahead.push_back(stepping);
                self.steps_ahead.truncate(MOST_STEPS_AHEAD);
                self.catch_up();
            }
        }
        Flow::Stay
    }

    fn advance(&mut self, milliseconds: u64, context: &mut Context) {
        if let Some(play) = &mut self.guest {
            return play.advance(milliseconds, context);
        }
        if !self.catch_up() || !self.is_moving() {
            return;
        }
        match PACES[self.pace] {
            Pace::Trials(rate) => {
                self.owed += milliseconds * rate;
                while let Some(left) = self.owed.checked_sub(self.frame_cost()) {
                    self.owed = left;
                    self.forward(Lane::next_frame);
                    if !self.catch_up() {
                        return;
                    }
                }
            }
            Pace::Pieces(rate) => {
                let owed = self.owed + milliseconds * rate;
                self.owed = owed % 1000;
                self.play_pieces(owed / 1000);
            }
            Pace::Full => self.play_pieces(u64::MAX),
        }
    }

    fn next_change(&self) -> Option<u64> {
        if let Some(play) = &self.guest {
            return play.next_change();
        }
        if self.is_waiting() {
            // Waiting for the answer is what takes the time, a burst at once.
            return Some(0);
        }
        self.is_moving().then(|| match PACES[self.pace] {
            Pace::Trials(rate) => self.frame_cost().saturating_sub(self.owed).div_ceil(rate),
            Pace::Pieces(rate) => 1000_u64.saturating_sub(self.owed).div_ceil(rate).max(20),
            Pace::Full => 0,
        })
    }

    fn pause(&mut self) {
        match &mut self.guest {
            Some(play) => play.pause(),
            None => self.is_paused = true,
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.hand_back(context);
    }
}
