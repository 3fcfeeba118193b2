//! What the player's keys and the passing of time do to a session.

use balok_core::{Input, Lock};

use super::{Hint, Phase, Session};

/// Playing.
impl Session {
    /// Makes a move once. It starts a game that is ready or waiting, and does nothing in a pause.
    pub fn press(&mut self, input: Input) {
        if matches!(self.phase(), Phase::Ready | Phase::Waiting) {
            self.phase = Phase::Running;
        }
        if self.phase() != Phase::Running {
            return;
        }
        if let Some(pressed) = &mut self.awaiting_judgement {
            return pressed.push(input);
        }
        let could_hold = self.game().may_hold();
        self.replay.set_tells_repeats(self.sees_held_keys);
        if let Some(lock) = self.replay.press(input) {
            self.after_lock(lock);
        } else if could_hold && !self.game().may_hold() {
            self.after_hold();
        }
    }

    /// Says that a key which was just pressed is being kept down. A shift or a fall then repeats until
    /// it is [released](Self::release), or the game stops. Until this is first called, any press may be a
    /// terminal's own repeat, and finesse allows for that.
    pub fn keep_down(&mut self, input: Input) {
        self.sees_held_keys = true;
        if self.phase() == Phase::Running {
            self.replay.set_tells_repeats(true);
            self.keys.hold(input);
        }
    }

    /// Says that a key has come up.
    pub fn release(&mut self, input: Input) {
        self.keys.release(input);
    }

    /// Lets time pass, with held keys repeating at their exact moments.
    pub fn advance(&mut self, mut milliseconds: u64) {
        while self.clock_runs() {
            let step = self.keys.next_repeat().map_or(milliseconds, |wait| wait.min(milliseconds));
            self.advance_games(step);
            for input in self.keys.advance(step) {
                // A shift or a fall locks no piece, so nothing follows from it.
                if self.clock_runs() {
                    self.replay.repeat(input);
                }
            }
            milliseconds -= step;
            if milliseconds == 0 {
                return;
            }
        }
    }

    /// The milliseconds until something happens by itself, while the game runs. It is 0 while the
    /// opponent's move is due and has not come.
    pub fn next_change(&self) -> Option<u64> {
        let own = self.game().next_change().filter(|_| self.phase() == Phase::Running)?;
        let others = [self.keys.next_repeat(), self.opponent().map(|it| it.next_move())];
        Some(others.into_iter().flatten().fold(own, u64::min))
    }

    /// Stops the clock, so that no move starts it again by accident.
    pub fn pause(&mut self) {
        if matches!(self.phase(), Phase::Running | Phase::Waiting) {
            self.stop(Phase::Paused);
        }
    }

    /// The player has looked away. A game that stands still already is left as it is.
    pub fn interrupt(&mut self) {
        if self.phase() == Phase::Running {
            self.stop(Phase::Paused);
        }
    }

    /// Starts the clock, and lets a move stand that the coach objects to. After a pause in a hint, the
    /// piece goes on waiting. In a drill, the next position follows an objection.
    pub fn go_on(&mut self) {
        if self.drill.is_some() && self.phase == Phase::Objection {
            return self.put_position_off();
        }
        let is_reading = self.phase == Phase::Paused && self.hint.is_some();
        self.phase = if is_reading { Phase::Waiting } else { Phase::Running };
        self.objection = None;
    }

    /// What a key for pausing does: it pauses a game in play, and goes on with any other.
    pub fn pause_or_go_on(&mut self) {
        match self.phase() {
            Phase::Running | Phase::Waiting => self.pause(),
            _ => self.go_on(),
        }
    }

    /// Whether the front end should begin a new game now that the player asks for one. One slip of a
    /// finger only pauses a game that has begun.
    pub fn ask_to_restart(&mut self) -> bool {
        if self.drill.is_some() {
            return false;
        }
        let has_stopped = matches!(self.phase(), Phase::Paused | Phase::Over);
        if has_stopped || self.replay.moves().is_empty() {
            return true;
        }
        self.objection = None;
        self.stop(Phase::Paused);
        false
    }

    /// Holds the piece for a [hint](Self::hint). The game then counts as assisted.
    pub fn ask_for_hint(&mut self) {
        // Until an attempt in a drill is marked, the next piece is not the player's to play.
        let is_between_attempts = self.drill.is_some() && self.awaiting_judgement.is_some();
        if matches!(self.phase(), Phase::Over | Phase::Objection) || is_between_attempts {
            return;
        }
        self.finish_clearing();
        // The next piece may have had no room to enter.
        if self.game().is_over() {
            self.is_unsaved = true;
            return;
        }
        self.hint = Some(Hint { position: self.game().position(), advice: None });
        self.replay.mark_assisted();
        self.drill.iter_mut().for_each(|drill| drill.is_shown = true);
        self.stop(Phase::Waiting);
    }

    /// Takes back the last piece, if it [can](Self::can_undo). After an objection it gives a hint.
    pub fn undo(&mut self) {
        if self.can_undo() {
            match self.drill.as_ref().and_then(|drill| drill.position()) {
                Some(position) => self.replay = position.clone(),
                None => self.replay.rewind(self.replay.moves().len() - 1),
            }
            self.earlier_moves = self.replay.moves().len();
            (self.hint, self.awaiting_judgement) = (None, None);
            let was_objected_to = self.phase == Phase::Objection;
            self.objection = None;
            self.stop(Phase::Waiting);
            if was_objected_to {
                self.ask_for_hint();
            }
        }
    }

    /// Keys may come up unseen while the game stands still, so all are let go.
    pub(super) fn stop(&mut self, phase: Phase) {
        self.phase = phase;
        self.keys.release_all();
    }

    /// While full rows are in view there is no piece to hold, and a stopped clock would leave it so.
    fn finish_clearing(&mut self) {
        while self.game().active().is_none()
            && let Some(wait) = self.game().next_change()
        {
            self.replay.advance(wait);
        }
    }

    fn clock_runs(&self) -> bool {
        self.phase() == Phase::Running && self.awaiting_judgement.is_none()
    }

    fn advance_games(&mut self, milliseconds: u64) {
        // A drill is about the choice, so no piece falls and no time runs out.
        if self.drill.is_some() {
            return;
        }
        let until = self.game().time().saturating_add(milliseconds);
        while self.clock_runs()
            && let Some(lock) = self.replay.advance(until - self.game().time())
        {
            self.after_lock(lock);
        }
        if let Some(opponent) = self.opponent.as_mut().filter(|_| !self.replay.game().is_over()) {
            let lock = opponent.advance(milliseconds);
            lock.iter().flat_map(Lock::attacks).for_each(|rows| self.replay.receive(rows));
        }
        self.is_unsaved |= self.phase() == Phase::Over;
    }

    fn after_lock(&mut self, lock: Lock) {
        (self.hint, self.is_unsaved) = (None, true);
        self.awaiting_judgement = self.is_practice.then(Vec::new);
        if let Some(opponent) = &mut self.opponent {
            lock.attacks().for_each(|rows| opponent.receive(rows));
        }
    }

    fn after_hold(&mut self) {
        // A hint stands only if it was for the piece that the hold has brought in.
        let in_play = self.game().active().map(|active| active.piece());
        self.hint = self.hint.filter(|hint| hint.advice.map(|advice| advice.piece()) == in_play);
        // That piece may have had no room to enter.
        self.is_unsaved |= self.game().is_over();
        if self.game().is_over() {
            self.put_position_off();
        }
    }
}
