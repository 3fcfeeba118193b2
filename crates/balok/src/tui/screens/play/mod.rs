//! Playing a game, with a coach at hand.

mod draw;

use balok_bots::{Bot, Decision};
use balok_coach::{Grade, Judgement};
use balok_core::{Board, Input, Replay, Rules};

use super::stage::Stage;
use super::{Review, fresh_seed};
use crate::store::keys::{Action, Mode};
use crate::store::scores::Score;
use crate::tui::app::{Context, Flow, Screen};
use crate::tui::board_view::{FLASH, Lens};
use crate::tui::canvas::Canvas;

/// What a new game is made from.
#[derive(Clone)]
pub(crate) struct PlaySetup {
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    /// Without one, every game has new pieces.
    pub(crate) seed: Option<u64>,
    pub(crate) coach: Bot,
    pub(crate) practice: bool,
}

pub(crate) struct Play {
    setup: PlaySetup,
    replay: Replay,
    state: State,
    /// The coach's choice for the piece in play, once asked for.
    hint: Option<Decision>,
    pub(super) lens: Lens,
    /// Whether it is a turn in a bot's game, which goes back to the bot.
    is_guest: bool,
    /// Whether a piece has locked since the game was last saved.
    is_unsaved: bool,
    best_score: Option<u64>,
    /// The game's place among the high scores.
    place: Option<usize>,
}

enum State {
    Running,
    /// Held while the player reads or gets ready. Any move goes on.
    Waiting,
    Paused,
    /// The coach has stopped the game over the last move.
    Objection(Box<Judgement>),
}

impl Play {
    pub(crate) fn new(setup: PlaySetup, context: &mut Context) -> Self {
        let mut replay =
            Replay::new(setup.rules, &setup.board, setup.seed.unwrap_or_else(fresh_seed));
        if setup.board.stack_height() > 0 {
            // A prepared board could be a prepared score.
            replay.mark_assisted();
        }
        Self { state: State::Running, ..Self::resuming(replay, setup, context) }
    }

    /// Goes on with a game from where its replay stands.
    fn resuming(replay: Replay, setup: PlaySetup, context: &mut Context) -> Self {
        let scores = context.reported(context.store.scores()).unwrap_or_default();
        let rivals = scores.iter().filter(|score| score.is_under(setup.rules) && !score.assisted);
        let best_score = rivals.map(|score| score.score).max();
        let (state, lens) = (State::Waiting, Lens::default());
        Self {
            setup,
            replay,
            state,
            hint: None,
            lens,
            is_guest: false,
            is_unsaved: false,
            best_score,
            place: None,
        }
    }

    /// Plays on from a position out of a review, or out of a bot's game as its guest.
    pub(super) fn taking_over(
        mut replay: Replay,
        coach: Bot,
        is_guest: bool,
        context: &mut Context,
    ) -> Self {
        replay.mark_assisted();
        let (rules, board) = (replay.start().rules(), *replay.start().board());
        let setup = PlaySetup { rules, board, seed: None, coach, practice: false };
        Self { is_guest, ..Self::resuming(replay, setup, context) }
    }

    pub(super) fn replay(&self) -> &Replay {
        &self.replay
    }

    fn is_running(&self) -> bool {
        matches!(self.state, State::Running) && !self.replay.game().is_over()
    }

    fn steer(&mut self, input: Input, context: &mut Context) {
        if matches!(self.state, State::Waiting) {
            self.state = State::Running;
        }
        if self.is_running() && self.replay.input(input).is_some() {
            self.after_lock(context);
        }
    }

    fn after_lock(&mut self, context: &mut Context) {
        (self.hint, self.is_unsaved) = (None, true);
        let last = self.replay.moves().last().filter(|_| self.setup.practice);
        let judgement = last.map(|last| Judgement::new(&self.setup.coach, last));
        if let Some(judgement) = judgement.filter(|judgement| judgement.grade >= Grade::Mistake) {
            self.replay.mark_assisted();
            self.state = State::Objection(Box::new(judgement));
        } else if self.replay.game().is_over() {
            self.save(context);
        }
    }

    fn give_hint(&mut self) {
        let game = self.replay.game();
        if !game.is_over() && !matches!(self.state, State::Objection(_)) {
            self.hint = Some(self.setup.coach.decide(game.board(), game.upcoming().draw()));
            self.replay.mark_assisted();
            self.state = State::Waiting;
        }
    }

    fn undo(&mut self) {
        let Some(kept) = self.replay.moves().len().checked_sub(1) else { return };
        self.replay.rewind(kept);
        self.place = None;
        // After an objection, the coach's move stays in view as a hint.
        self.hint = match std::mem::replace(&mut self.state, State::Waiting) {
            State::Objection(judgement) => Some(judgement.decision),
            _ => None,
        };
    }

    fn go_on(&mut self, context: &mut Context) {
        self.state = State::Running;
        if self.replay.game().is_over() {
            self.save(context);
        }
    }

    fn save(&mut self, context: &mut Context) {
        if !std::mem::take(&mut self.is_unsaved) || self.replay.moves().is_empty() {
            return;
        }
        let file = context.reported(context.store.save_replay(&self.replay));
        if !self.is_guest {
            let score = Score::of(&self.replay, file.as_deref());
            self.place = context.reported(context.store.add_score(&score)).flatten();
        }
    }
}

impl Screen for Play {
    fn mode(&self) -> Mode {
        Mode::Play
    }

    fn needs(&self) -> (u16, u16) {
        Stage::needs(self.setup.rules.size())
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        draw::screen(self, canvas);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let is_over = self.replay.game().is_over() && matches!(self.state, State::Running);
        match action {
            Action::Left => self.steer(Input::Left, context),
            Action::Right => self.steer(Input::Right, context),
            Action::Down => self.steer(Input::Down, context),
            Action::Turn => self.steer(Input::Turn, context),
            Action::Drop => self.steer(Input::Drop, context),
            Action::Hint => self.give_hint(),
            Action::Undo => self.undo(),
            Action::Confirm if is_over && !self.is_guest => {
                return Flow::Replace(Box::new(Review::new(
                    self.replay.clone(),
                    self.setup.coach.clone(),
                )));
            }
            Action::Pause if self.is_running() => self.pause(),
            Action::Pause | Action::Confirm => self.go_on(context),
            // One slip of a finger only pauses a game.
            Action::Restart if self.is_running() && !self.replay.moves().is_empty() => self.pause(),
            Action::Restart if !self.is_guest => {
                self.save(context);
                *self = Self { lens: self.lens, ..Self::new(self.setup.clone(), context) };
            }
            Action::Indices => self.lens.indices ^= true,
            Action::Matrix => self.lens.matrix ^= true,
            Action::TakeOver if self.is_guest => return Flow::Leave,
            Action::Quit => return Flow::Leave,
            _ => {}
        }
        Flow::Stay
    }

    fn advance(&mut self, milliseconds: u64, context: &mut Context) {
        let until = self.replay.game().time() + milliseconds;
        while self.is_running() && self.replay.advance(until - self.replay.game().time()).is_some()
        {
            self.after_lock(context);
        }
    }

    fn next_change(&self) -> Option<u64> {
        let game = self.replay.game();
        let change = game.next_change().filter(|_| self.is_running())?;
        let change =
            if game.active().is_none() { change.saturating_sub(1) % FLASH + 1 } else { change };
        Some(change.min(1000 - game.time() % 1000))
    }

    fn pause(&mut self) {
        if self.is_running() {
            self.state = State::Paused;
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.save(context);
    }
}
