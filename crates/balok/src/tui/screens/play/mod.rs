//! Playing a game, with a coach at hand.

mod draw;
mod modern;
mod opponent;

use balok_bots::{Bot, Decision};
use balok_coach::{Grade, Judgement};
use balok_core::{Input, Position, Replay, Rules};

use self::opponent::Opponent;
pub(crate) use self::opponent::OpponentSetup;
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
    pub(crate) start: Position,
    /// Without one, every game has new pieces.
    pub(crate) seed: Option<u64>,
    pub(crate) coach: Bot,
    pub(crate) practice: bool,
    pub(crate) opponent: Option<OpponentSetup>,
}

pub(crate) struct Play {
    setup: PlaySetup,
    replay: Replay,
    opponent: Option<Opponent>,
    state: State,
    /// The coach's choice for the piece in play, once asked for.
    hint: Option<Decision>,
    pub(super) lens: Lens,
    /// Whether it is a turn in a bot's game, which goes back to the bot.
    is_guest: bool,
    /// Whether a piece has locked since the game was last saved.
    is_unsaved: bool,
    best: Option<Score>,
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
        let (start, seed) = (setup.start, setup.seed.unwrap_or_else(fresh_seed));
        let mut replay = Replay::from_position(&start, seed);
        if start.board().stack_height() > 0 || !start.queue().is_empty() || start.hold().is_some() {
            // A prepared board could be a prepared score.
            replay.mark_assisted();
        }
        let opponent =
            setup.opponent.as_ref().map(|setup| Opponent::new(setup, start.rules(), seed));
        // Against the clock or a bot, the game begins with the player's first move.
        let state = if start.rules().is_modern() { State::Waiting } else { State::Running };
        Self { state, opponent, ..Self::resuming(replay, setup, context) }
    }

    /// Goes on with a game from where its replay stands.
    fn resuming(replay: Replay, setup: PlaySetup, context: &mut Context) -> Self {
        let scores = context.reported(context.store.scores()).unwrap_or_default();
        let best =
            scores.into_iter().find(|score| score.is_under(setup.start.rules()) && !score.assisted);
        let (state, lens) = (State::Waiting, Lens::default());
        Self {
            setup,
            replay,
            state,
            hint: None,
            lens,
            is_guest: false,
            is_unsaved: false,
            opponent: None,
            best,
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
        let start = Position::new(replay.start().rules(), replay.start().board(), &[]);
        let setup = PlaySetup { start, seed: None, coach, practice: false, opponent: None };
        Self { is_guest, ..Self::resuming(replay, setup, context) }
    }

    pub(super) fn replay(&self) -> &Replay {
        &self.replay
    }

    fn rules(&self) -> Rules {
        self.setup.start.rules()
    }

    fn has_won(&self) -> bool {
        self.opponent.as_ref().is_some_and(Opponent::has_lost)
    }

    fn is_over(&self) -> bool {
        self.replay.game().is_over() || self.has_won()
    }

    fn is_running(&self) -> bool {
        matches!(self.state, State::Running) && !self.is_over()
    }

    fn steer(&mut self, input: Input, context: &mut Context) {
        if matches!(self.state, State::Waiting) {
            self.state = State::Running;
        }
        if !self.is_running() {
            return;
        }
        if self.replay.input(input).is_some() {
            self.after_lock(context);
        } else if self.is_over() {
            // A piece from the hold may have no room.
            self.save(context);
        }
    }

    fn after_lock(&mut self, context: &mut Context) {
        (self.hint, self.is_unsaved) = (None, true);
        if let Some((opponent, last)) = self.opponent.as_mut().zip(self.replay.moves().last()) {
            opponent.replay.receive(last.lock.sent);
        }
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
        if !self.is_over() && !matches!(self.state, State::Objection(_)) {
            self.hint = Some(self.setup.coach.decide_in(&game.position()));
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
        if !self.is_guest && Score::is_earned_by(self.replay.game()) {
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
        match self.rules().is_modern() {
            true => modern::needs(self.rules().size(), self.opponent.is_some()),
            false => Stage::needs(self.rules().size()),
        }
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::TurnBack | Action::Hold => self.rules().is_modern(),
            Action::Faster | Action::Slower => self.opponent.is_some(),
            Action::Undo | Action::TakeOver => self.opponent.is_none(),
            _ => true,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        draw::screen(self, canvas);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let is_over = self.is_over() && matches!(self.state, State::Running);
        match action {
            _ if !self.offers(action) => {}
            Action::TurnBack => self.steer(Input::TurnBack, context),
            Action::Hold => self.steer(Input::Hold, context),
            Action::Faster | Action::Slower => {
                if let Some((opponent, setup)) =
                    self.opponent.as_mut().zip(self.setup.opponent.as_mut())
                {
                    opponent.change_pace(action == Action::Faster);
                    setup.pace = opponent.pace;
                }
            }
            Action::Left => self.steer(Input::Left, context),
            Action::Right => self.steer(Input::Right, context),
            Action::Down => self.steer(Input::Down, context),
            Action::Turn => self.steer(Input::Turn, context),
            Action::Drop => self.steer(Input::Drop, context),
            Action::Hint => self.give_hint(),
            Action::Undo => self.undo(),
            Action::Confirm if is_over && !self.is_guest && !self.replay.moves().is_empty() => {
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
        if !self.is_running() {
            return;
        }
        let until = self.replay.game().time() + milliseconds;
        while self.is_running() && self.replay.advance(until - self.replay.game().time()).is_some()
        {
            self.after_lock(context);
        }
        if let Some(opponent) = self.opponent.as_mut().filter(|_| !self.replay.game().is_over()) {
            self.replay.receive(opponent.advance(milliseconds));
        }
        if self.is_over() && matches!(self.state, State::Running) {
            self.save(context);
        }
    }

    fn next_change(&self) -> Option<u64> {
        let game = self.replay.game();
        let change = game.next_change().filter(|_| self.is_running())?;
        let change =
            if game.active().is_none() { change.saturating_sub(1) % FLASH + 1 } else { change };
        let change =
            self.opponent.as_ref().map_or(change, |opponent| opponent.next_move().min(change));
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
