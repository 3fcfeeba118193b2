//! What a player's fingers did, and the figures that they train by.

use super::{Event, Move, Replay};
use crate::finesse::Press;
use crate::{Input, Lock, Rules};

/// Finesse is a skill of games in which pieces turn both ways.
fn has_finesse(rules: Rules) -> bool {
    rules.turns_both_ways()
}

/// Finesse. Under classic rules it is not counted, and each of these is `None`.
impl Move {
    /// How often a key was pressed to shift or turn the piece, whether or not it moved. A half turn
    /// counts as two, and what was pressed before a hold does not count.
    ///
    /// Unless the replay [tells repeats from presses](Replay::set_tells_repeats), a run of one shift
    /// that ends at a wall or the stack counts as one press.
    pub fn presses(&self) -> Option<u32> {
        has_finesse(self.position.rules()).then_some(self.tally.presses)
    }

    /// The fewest such presses that take the piece above its place on an empty board. For a piece that
    /// was soft dropped, they are those among the
    /// [fewest on its own board](crate::Position::presses_to), which takes a search.
    pub fn presses_needed(&self) -> Option<u32> {
        has_finesse(self.position.rules())
            .then(|| self.tally.needed(&self.position, self.lock.landing()))
    }

    /// The presses beyond those needed. A piece that was soft dropped has none.
    pub fn finesse_faults(&self) -> Option<u32> {
        let rules = self.position.rules();
        has_finesse(rules).then(|| self.tally.faults(rules, self.lock.placement))
    }
}

/// Recording keys. Without finesse these are plain inputs, so that a classic game stays in the
/// first version of the format.
impl Replay {
    /// Like [`input`](Self::input), but a press that moves nothing is recorded too.
    pub fn press(&mut self, input: Input) -> Option<Lock> {
        self.try_press(input).flatten()
    }

    /// Like [`press`](Self::press), but `None` if it did nothing.
    pub(crate) fn try_press(&mut self, input: Input) -> Option<Option<Lock>> {
        let outcome = self.try_input(input);
        if outcome.is_none() {
            self.press_idly(input);
        }
        outcome
    }

    /// Like [`input`](Self::input), for the repeat of a key that is kept down.
    pub fn repeat(&mut self, input: Input) -> Option<Lock> {
        match has_finesse(self.game.rules()) {
            true => self.input_without_a_press(input).flatten(),
            false => self.input(input),
        }
    }

    /// Says whether, from now on, each repeat of a held key is given as a [`repeat`](Self::repeat).
    /// A new replay takes it that they look like presses.
    pub fn set_tells_repeats(&mut self, tells: bool) {
        if tells != self.tells_repeats && has_finesse(self.game.rules()) && !self.game.is_over() {
            self.tells_repeats = tells;
            self.record(Event::TellsRepeats(tells));
        }
    }

    /// Records a press that does not move the piece, if it bears on finesse.
    pub(crate) fn press_idly(&mut self, input: Input) {
        let rules = self.game.rules();
        let counts = match input {
            Input::HalfTurn => rules.has_half_turn(),
            _ => input == Input::Down || Press::Tap(input).cost() > 0,
        };
        if counts && has_finesse(rules) && self.game.falling().is_some() {
            self.record(Event::Idle(input));
        }
    }

    /// Keeps an event that has just happened.
    pub(super) fn record(&mut self, event: Event) {
        self.inputs.push((self.game.time(), event));
        if let Event::Input(input) | Event::Idle(input) = event {
            let may_be_a_repeat = !self.tells_repeats && !self.game.is_recording();
            self.tally.count(input, &self.game, may_be_a_repeat);
        }
    }
}

/// The figures so far. None of them goes through the moves.
impl Replay {
    /// The sum of the moves' [faults](Move::finesse_faults), or `None` under classic rules.
    pub fn finesse_faults(&self) -> Option<u64> {
        has_finesse(self.game.rules()).then_some(self.faults)
    }

    /// The pieces placed for each second played. It is 0 until time has passed.
    pub fn pieces_per_second(&self) -> f64 {
        self.rate(self.game.pieces(), 1000.0)
    }

    /// The rows of [attack](crate::Game::attack) for each minute played. It is 0 until time has passed.
    pub fn attack_per_minute(&self) -> f64 {
        self.rate(self.game.attack(), 60_000.0)
    }

    fn rate(&self, count: u64, milliseconds: f64) -> f64 {
        match self.game.time() {
            0 => 0.0,
            time => count as f64 * milliseconds / time as f64,
        }
    }
}
