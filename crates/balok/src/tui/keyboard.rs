//! From key events to actions, with our own repeat where the terminal reports releases.

use crossterm::event::KeyEventKind;

use crate::store::keys::{Action, Key};
use crate::store::settings::Timing;

/// Without releases, a drop this soon after the last is the terminal repeating a held key.
const SOONEST_SECOND_DROP: u64 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reporting {
    /// Only presses have been seen. The terminal's own repeat moves the piece.
    PressesOnly,
    /// The kitty protocol: presses, repeats and releases are told apart.
    Full,
    /// Windows: there are releases, and a repeat looks like a press.
    RepeatsAsPresses,
}

struct Held {
    key: Key,
    action: Action,
    /// When it next repeats, if it moves a piece.
    due: Option<u64>,
}

pub(super) struct Keyboard {
    reporting: Reporting,
    timing: Timing,
    now: u64,
    /// In the order pressed.
    held: Vec<Held>,
    last_drop: Option<u64>,
}

impl Keyboard {
    pub(super) fn new(reporting: Reporting, timing: Timing) -> Self {
        Self { reporting, timing, now: 0, held: Vec::new(), last_drop: None }
    }

    /// The terminal has said that it will tell when a key comes up.
    pub(super) fn expect_releases(&mut self) {
        if self.reporting == Reporting::PressesOnly {
            // Keys from before it agreed to may have come up unseen.
            self.release_all();
            self.reporting = Reporting::Full;
        }
    }

    /// Gives the action to perform now. `steers` says that a piece is being played.
    pub(super) fn event(
        &mut self,
        key: Key,
        kind: KeyEventKind,
        action: Option<Action>,
        steers: bool,
    ) -> Option<Action> {
        if kind != KeyEventKind::Press && self.reporting == Reporting::PressesOnly {
            self.reporting = Reporting::Full;
        }
        let was_held = self.held.iter().any(|held| held.key == key);
        let is_repeat = kind == KeyEventKind::Repeat
            || (was_held && self.reporting == Reporting::RepeatsAsPresses);
        if kind == KeyEventKind::Release {
            self.release(key);
            return None;
        }
        let action = action?;
        if is_repeat {
            return (!steers && is_stepping(action)).then_some(action);
        }
        let delay = match action {
            Action::Left | Action::Right if steers => Some(self.timing.repeat_delay),
            Action::Down if steers => Some(self.timing.soft_drop_interval),
            _ => None,
        };
        self.held.retain(|held| held.key != key);
        self.held.push(Held { key, action, due: delay.map(|delay| self.now + delay.max(1)) });
        if action == Action::Drop && self.reporting == Reporting::PressesOnly {
            let last = self.last_drop.replace(self.now);
            return last
                .is_none_or(|last| self.now - last >= SOONEST_SECOND_DROP)
                .then_some(action);
        }
        Some(action)
    }

    fn release(&mut self, key: Key) {
        let shift_before = self.shift().map(|at| self.held[at].key);
        // A key that went down as `?` comes up as `/` if Shift was let go first.
        let is_known = self.held.iter().any(|held| held.key == key);
        self.held.retain(|held| {
            if is_known {
                held.key != key
            } else {
                !held.key.is_punctuation() || held.due.is_some()
            }
        });
        // The arrow that is still held takes over, after one interval so that the tap is seen.
        if let Some(at) = self.shift().filter(|_| shift_before == Some(key)) {
            self.held[at].due = self.held[at].due.max(Some(self.now + self.timing.repeat_interval));
        }
    }

    /// Forgets every key, for when releases may go unseen.
    pub(super) fn release_all(&mut self) {
        self.held.clear();
    }

    /// Of two held arrows, the later one moves the piece.
    fn shift(&self) -> Option<usize> {
        self.held.iter().rposition(|held| held.due.is_some() && held.action != Action::Down)
    }

    fn repeating(&self) -> impl Iterator<Item = usize> + use<> {
        let down =
            self.held.iter().rposition(|held| held.due.is_some() && held.action == Action::Down);
        let is_ours = self.reporting != Reporting::PressesOnly;
        self.shift().into_iter().chain(down).filter(move |_| is_ours)
    }

    /// The milliseconds until a held key repeats.
    pub(super) fn next_repeat(&self) -> Option<u64> {
        self.repeating()
            .filter_map(|at| self.held[at].due)
            .min()
            .map(|due| due.saturating_sub(self.now))
    }

    /// Lets time pass, no further than the next repeat, and gives the actions that are then due.
    pub(super) fn advance(&mut self, milliseconds: u64) -> Vec<Action> {
        /// An interval of 0 is this many moves at once, every so many milliseconds.
        const ALL_THE_WAY: (usize, u64) = (64, 16);
        self.now += milliseconds;
        let mut actions = Vec::new();
        for at in self.repeating() {
            let held = &mut self.held[at];
            if held.due <= Some(self.now) {
                let Timing { repeat_interval, soft_drop_interval, .. } = self.timing;
                let interval =
                    if held.action == Action::Down { soft_drop_interval } else { repeat_interval };
                let (moves, interval) = if interval == 0 { ALL_THE_WAY } else { (1, interval) };
                held.due = Some(self.now + interval);
                actions.extend(std::iter::repeat_n(held.action, moves));
            }
        }
        actions
    }
}

/// Whether holding the key should go on stepping through a list.
fn is_stepping(action: Action) -> bool {
    use Action::*;
    matches!(
        action,
        Left | Right
            | Up
            | Down
            | NextRotation
            | PreviousRotation
            | NextPiece
            | PreviousPiece
            | NextMistake
            | PreviousMistake
    )
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release, Repeat};

    use super::*;

    /// Plays timed key events, and writes each action with its time.
    fn actions(reporting: Reporting, events: &[(u64, &str, KeyEventKind)]) -> String {
        let timing = Timing { repeat_delay: 100, repeat_interval: 30, soft_drop_interval: 40 };
        let (mut keyboard, keys) =
            (Keyboard::new(reporting, timing), crate::store::keys::Keymap::default());
        let mut log = Vec::new();
        for now in 0..=events[events.len() - 1].0 {
            let mut due = keyboard.advance(now.min(1));
            for &(_, name, kind) in events.iter().filter(|event| event.0 == now) {
                let key = name.parse().unwrap();
                due.extend(keyboard.event(
                    key,
                    kind,
                    keys.action(crate::store::keys::Mode::Play, key),
                    true,
                ));
            }
            log.extend(due.iter().map(|action| format!("{now}{action:?}")));
        }
        log.join(" ")
    }

    #[test]
    fn turning_does_not_stop_a_held_shift() {
        let events = [
            (0, "left", Press),
            (110, "up", Press),
            (120, "up", Release),
            (125, "left", Repeat),
            (170, "left", Release),
        ];
        assert_eq!(actions(Reporting::Full, &events), "0Left 100Left 110Turn 130Left 160Left");
    }

    #[test]
    fn tapping_the_opposite_arrow_does_not_cancel_the_held_one() {
        let events = [
            (0, "left", Press),
            (110, "right", Press),
            (150, "right", Release),
            (215, "left", Release),
        ];
        assert_eq!(actions(Reporting::Full, &events), "0Left 100Left 110Right 180Left 210Left");
    }

    #[test]
    fn no_key_fires_twice_on_windows() {
        let events = [
            (0, "space", Press),
            (300, "space", Press),
            (310, "space", Release),
            (320, "space", Press),
            (330, "space", Release),
        ];
        assert_eq!(actions(Reporting::RepeatsAsPresses, &events), "0Drop 320Drop");
    }

    #[test]
    fn a_shifted_key_that_comes_up_unshifted_does_not_stick() {
        let events = [(0, "?", Press), (50, "/", Release), (90, "?", Press)];
        assert_eq!(actions(Reporting::RepeatsAsPresses, &events), "0Help 90Help");
    }

    #[test]
    fn without_releases_nothing_repeats_by_itself_and_a_held_space_is_no_avalanche() {
        let events = [
            (0, "left", Press),
            (500, "space", Press),
            (530, "space", Press),
            (560, "space", Press),
            (900, "space", Press),
        ];
        assert_eq!(actions(Reporting::PressesOnly, &events), "0Left 500Drop 900Drop");
    }

    #[test]
    fn the_first_repeat_shows_that_releases_will_come() {
        let events = [
            (0, "down", Press),
            (200, "down", Repeat),
            (250, "down", Release),
            (400, "x", Release),
        ];
        assert_eq!(actions(Reporting::PressesOnly, &events), "0Down 201Down 241Down");
    }
}
