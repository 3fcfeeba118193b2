//! A game that a person plays, with its pauses, hints, undo and opponent.

mod drill;
mod held_keys;
mod opponent;
mod playing;

use balok_bots::NoMove;
use balok_coach::{Grade, Judgement, Mark};
use balok_core::{Game, Input, Landing, Mode, Move, Position, Randomizer, Replay};

use self::drill::Drill;
pub use self::drill::DrillProgress;
use self::held_keys::HeldKeys;
pub use self::held_keys::KeyTiming;
pub use self::opponent::Opponent;

/// A person's game, and all that goes on around it.
#[derive(Clone, Debug)]
pub struct Session {
    replay: Replay,
    /// How many of its moves were made before the player last took the game up.
    earlier_moves: usize,
    opponent: Option<Opponent>,
    phase: Phase,
    keys: HeldKeys,
    /// Whether the front end has shown that it knows a held key from many taps.
    sees_held_keys: bool,
    hint: Option<Hint>,
    /// In practice, a coach stops the game after a mistake.
    is_practice: bool,
    objection: Option<Box<Judgement>>,
    /// While the coach has not judged the last move: the keys that have been pressed since.
    awaiting_judgement: Option<Vec<Input>>,
    drill: Option<Box<Drill>>,
    is_unsaved: bool,
}

/// Whether the game's clock runs, and what would start it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Nothing has happened yet. Any move begins the game.
    Ready,
    /// Time passes.
    Running,
    /// It is held while the player reads a hint, or after an undo. Any move goes on.
    Waiting,
    /// Moves do nothing until the pause is ended.
    Paused,
    /// The coach has stopped it over the last move, which the player may undo or let stand.
    Objection,
    /// It has ended, as the [`Status`] says.
    Over,
}

/// How the game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It goes on.
    Playing,
    /// The player ran out of room.
    ToppedOut,
    /// The mode's goal is reached.
    Finished,
    /// The opponent has lost.
    Won,
    /// Every position of a drill is solved.
    Solved,
}

#[derive(Clone, Copy, Debug)]
struct Hint {
    position: Position,
    /// The coach's move, once the front end has it.
    advice: Option<Landing>,
}

/// Beginning.
impl Session {
    /// A new game on the pieces of a seed. In versus it has an opponent.
    pub fn start(position: &Position, seed: u64) -> Self {
        let mut replay = Replay::from_position(position, seed);
        if position.board().stack_height() > 0
            || !position.queue().is_empty()
            || position.hold().is_some()
        {
            // A prepared board could be a prepared score.
            replay.mark_assisted();
        }
        Self::resume(replay)
    }

    /// Goes on with a game from where its replay stands. In versus a new opponent starts afresh,
    /// so a game that has begun then counts as assisted. An imported game has no opponent, since the
    /// garbage of its recording comes again.
    pub fn resume(mut replay: Replay) -> Self {
        let rules = replay.game().rules();
        if replay.is_imported() && replay.game().next_change().is_none() && !replay.game().is_over()
        {
            // Its clock does not run until a player has taken over.
            replay.rewind(replay.moves().len());
        }
        let is_versus = rules.mode() == Some(Mode::Versus) && !replay.is_imported();
        if is_versus && !replay.moves().is_empty() {
            replay.mark_assisted();
        }
        let pieces = replay.seed().map(|seed| Randomizer::under(rules, seed, 0));
        let pieces = pieces.unwrap_or_else(|| replay.start().upcoming());
        Self {
            opponent: is_versus.then(|| Opponent::new(rules, pieces)),
            earlier_moves: replay.moves().len(),
            replay,
            phase: Phase::Ready,
            keys: HeldKeys::default(),
            sees_held_keys: false,
            hint: None,
            is_practice: false,
            objection: None,
            awaiting_judgement: None,
            drill: None,
            is_unsaved: false,
        }
    }

    /// Plays on from a replay with its first so many moves kept. That counts as assisted.
    pub fn play_on(mut replay: Replay, moves: usize) -> Self {
        replay.rewind(moves);
        Self::resume(replay)
    }

    /// The same game with no opponent.
    pub fn alone(self) -> Self {
        Self { opponent: None, ..self }
    }

    /// The same game as practice: alone, and with each move to be [judged](Self::move_to_judge).
    pub fn as_practice(self) -> Self {
        Self { is_practice: true, ..self.alone() }
    }

    /// Sets how held keys repeat.
    pub fn set_key_timing(&mut self, timing: KeyTiming) {
        self.keys.timing = timing;
    }
}

/// Looking.
impl Session {
    /// The player's game, with its history.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The moves that the player has just made. A clear from before an undo, or from the game that a
    /// drill is drawn from, is not theirs to celebrate.
    pub fn fresh_moves(&self) -> &[Move] {
        &self.replay.moves()[self.earlier_moves..]
    }

    /// The player's game as it stands.
    pub fn game(&self) -> &Game {
        self.replay.game()
    }

    /// The other side, in versus.
    pub fn opponent(&self) -> Option<&Opponent> {
        self.opponent.as_ref()
    }

    /// Whether the clock runs.
    pub fn phase(&self) -> Phase {
        match self.phase {
            Phase::Objection => Phase::Objection,
            _ if self.status() != Status::Playing => Phase::Over,
            phase => phase,
        }
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        if let Some(drill) = &self.drill {
            if drill.is_solved() { Status::Solved } else { Status::Playing }
        } else if self.game().is_topped_out() {
            Status::ToppedOut
        } else if self.game().is_finished() {
            Status::Finished
        } else if self.opponent().is_some_and(Opponent::has_lost) {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// What the coach objects to, during [`Phase::Objection`].
    pub fn objection(&self) -> Option<&Judgement> {
        self.objection.as_deref()
    }

    /// Whether there is a move to take back. Against an opponent there never is, and in a drill only
    /// one that the coach objects to.
    pub fn can_undo(&self) -> bool {
        if self.drill.is_some() {
            return self.phase == Phase::Objection;
        }
        self.opponent.is_none() && !self.replay.moves().is_empty()
    }

    /// Whether a piece has locked, or the game has ended, since this was last asked. The front end
    /// should then save the replay. A drill is no game to keep.
    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
            && !self.replay.moves().is_empty()
            && self.drill.is_none()
    }
}

/// What bots are asked. The front end has them think wherever it likes.
impl Session {
    /// The position that a hint was asked for, for as long as the hint holds.
    pub fn hint(&self) -> Option<&Position> {
        self.hint.as_ref().map(|hint| &hint.position).filter(|_| self.phase() != Phase::Over)
    }

    /// Takes the coach's move for the [hint](Self::hint), which then outlasts a hold that it calls for.
    pub fn advise(&mut self, landing: Landing) {
        if let Some(hint) = &mut self.hint {
            hint.advice = Some(landing);
        }
    }

    /// In practice, the last move, until it is [judged](Self::take_judgement) or taken back. Meanwhile
    /// the clock stands and keys are put by, so that a slow coach misses no move.
    pub fn move_to_judge(&self) -> Option<&Move> {
        self.replay.moves().last().filter(|_| self.awaiting_judgement.is_some())
    }

    /// Takes the coach's view of the [move to judge](Self::move_to_judge), if it has one. A mistake
    /// stops the game.
    pub fn take_judgement(&mut self, judgement: Option<Judgement>) {
        if self.awaiting_judgement.is_some() {
            self.take_mark(judgement.as_ref().map(Mark::from));
            self.objection = judgement.filter(|_| self.phase == Phase::Objection).map(Box::new);
        }
    }

    /// The same, for a front end that keeps the rest of the judgement itself.
    pub fn take_mark(&mut self, mark: Option<Mark>) {
        let Some(pressed) = self.awaiting_judgement.take() else { return };
        if self.drill.is_some() {
            self.mark_attempt(mark);
        } else if mark.is_some_and(|mark| mark.grade >= Grade::Mistake) {
            self.replay.mark_assisted();
            self.stop(Phase::Objection);
        } else {
            pressed.into_iter().for_each(|input| self.press(input));
        }
    }

    /// The position that the opponent has to move in. Each is given once, and always has a move.
    pub fn take_opponents_question(&mut self) -> Option<Position> {
        self.opponent.as_mut()?.take_question()
    }

    /// Takes the opponent's move for the last question. After [`NoMove::Stopped`] it is asked again.
    pub fn answer_for_opponent(&mut self, answer: Result<Option<Landing>, NoMove>) {
        if let Some(opponent) = &mut self.opponent {
            opponent.answer(answer);
            self.is_unsaved |= opponent.has_lost();
        }
    }

    /// Sets the opponent's pieces a second, within the ends of [`Opponent::PACES`].
    pub fn set_opponents_pace(&mut self, pace: f64) {
        if let Some(opponent) = &mut self.opponent {
            opponent.set_pace(pace);
        }
    }
}
