//! From key events to actions. Terminals differ in what they tell of a key that is kept down.

use crossterm::event::KeyEventKind;

use crate::store::keys::{Action, Key};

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

/// What a key event comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    /// Do this once.
    Tap(Action),
    /// Do this, and know that an [`Up`](Self::Up) will follow.
    Down(Action),
    Up(Action),
}

pub(super) struct Keyboard {
    reporting: Reporting,
    now: u64,
    held: Vec<(Key, Action)>,
    last_drop: Option<u64>,
}

impl Keyboard {
    pub(super) fn new(reporting: Reporting) -> Self {
        Self { reporting, now: 0, held: Vec::new(), last_drop: None }
    }

    /// The terminal has said that it will tell when a key comes up.
    pub(super) fn expect_releases(&mut self) {
        if self.reporting == Reporting::PressesOnly {
            // Keys from before it agreed to may have come up unseen.
            self.release_all();
            self.reporting = Reporting::Full;
        }
    }

    /// `steers` says that a piece is being played, which repeats its own keys.
    pub(super) fn event(
        &mut self,
        key: Key,
        kind: KeyEventKind,
        action: Option<Action>,
        steers: bool,
    ) -> Option<Stroke> {
        let shows_releases =
            kind != KeyEventKind::Press && self.reporting == Reporting::PressesOnly;
        if shows_releases {
            self.reporting = Reporting::Full;
        }
        if kind == KeyEventKind::Release {
            return self.release(key).map(Stroke::Up);
        }
        let action = action?;
        let was_held = self.held.iter().any(|&(held, _)| held == key);
        if kind == KeyEventKind::Repeat
            || (was_held && self.reporting == Reporting::RepeatsAsPresses)
        {
            return match (is_stepping(action), steers) {
                (true, false) => Some(Stroke::Tap(action)),
                // Its press was taken for a tap, so the game has yet to hear that it is down.
                (true, true) if shows_releases => Some(Stroke::Down(action)),
                _ => None,
            };
        }
        self.held.retain(|&(held, _)| held != key);
        self.held.push((key, action));
        if self.reporting != Reporting::PressesOnly {
            return Some(Stroke::Down(action));
        }
        let last_drop =
            if action == Action::Drop { self.last_drop.replace(self.now) } else { None };
        let is_meant = last_drop.is_none_or(|last| self.now - last >= SOONEST_SECOND_DROP);
        is_meant.then_some(Stroke::Tap(action))
    }

    fn release(&mut self, key: Key) -> Option<Action> {
        if let Some(at) = self.held.iter().position(|&(held, _)| held == key) {
            return Some(self.held.remove(at).1);
        }
        // A key that went down as `?` comes up as `/` if Shift was let go first.
        self.held.retain(|&(held, action)| !held.is_punctuation() || is_stepping(action));
        None
    }

    /// Forgets every key, for when releases may go unseen.
    pub(super) fn release_all(&mut self) {
        self.held.clear();
    }

    pub(super) fn advance(&mut self, milliseconds: u64) {
        self.now += milliseconds;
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
    use crate::store::keys::{KeySet, Keymap};

    /// Plays timed key events in a game, and writes each stroke with its time.
    fn strokes(reporting: Reporting, events: &[(u64, &str, KeyEventKind)]) -> String {
        let (mut keyboard, keys) = (Keyboard::new(reporting), Keymap::default());
        let stroke = |&(time, name, kind): &(u64, &str, KeyEventKind)| {
            keyboard.advance(time - keyboard.now);
            let key = name.parse().unwrap();
            let stroke = keyboard.event(key, kind, keys.action(KeySet::Play, key), true)?;
            Some(format!("{time}{stroke:?}"))
        };
        events.iter().filter_map(stroke).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_terminals_repeats_do_not_move_a_piece() {
        let events = [(0, "left", Press), (125, "left", Repeat), (170, "left", Release)];
        assert_eq!(strokes(Reporting::Full, &events), "0Down(Left) 170Up(Left)");
    }

    #[test]
    fn no_key_fires_twice_on_windows() {
        let events = [
            (0, "space", Press),
            (300, "space", Press),
            (310, "space", Release),
            (320, "space", Press),
        ];
        assert_eq!(
            strokes(Reporting::RepeatsAsPresses, &events),
            "0Down(Drop) 310Up(Drop) 320Down(Drop)"
        );
    }

    #[test]
    fn a_shifted_key_that_comes_up_unshifted_does_not_stick() {
        let events = [(0, "?", Press), (50, "/", Release), (90, "?", Press)];
        assert_eq!(strokes(Reporting::RepeatsAsPresses, &events), "0Down(Help) 90Down(Help)");
    }

    #[test]
    fn without_releases_nothing_is_kept_down_and_a_held_space_is_no_avalanche() {
        let events = [
            (0, "left", Press),
            (500, "space", Press),
            (530, "space", Press),
            (560, "space", Press),
            (900, "space", Press),
        ];
        assert_eq!(
            strokes(Reporting::PressesOnly, &events),
            "0Tap(Left) 500Tap(Drop) 900Tap(Drop)"
        );
    }

    #[test]
    fn the_first_repeat_shows_that_releases_will_come() {
        let events = [
            (0, "down", Press),
            (200, "down", Repeat),
            (230, "down", Repeat),
            (250, "down", Release),
        ];
        assert_eq!(
            strokes(Reporting::PressesOnly, &events),
            "0Tap(Down) 200Down(Down) 250Up(Down)"
        );
    }
}
