//! Keys that are kept down, repeated at the player's own timings and not at the system's.

use balok_core::Input;

/// An interval of 0 makes this many moves at once, which crosses any board, and does so this often.
const ALL_THE_WAY: usize = 64;
const ALL_THE_WAY_EVERY: u64 = 16;

/// How held keys repeat, in milliseconds. An interval of 0 goes all the way at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyTiming {
    /// From a shift to its first repeat.
    pub repeat_delay: u64,
    /// Between the repeats of a shift.
    pub repeat_interval: u64,
    /// Between the rows of a piece that is sent down.
    pub soft_drop_interval: u64,
}

impl Default for KeyTiming {
    fn default() -> Self {
        Self { repeat_delay: 167, repeat_interval: 33, soft_drop_interval: 33 }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct HeldKeys {
    pub(super) timing: KeyTiming,
    /// Each with the milliseconds until it repeats, in the order pressed.
    held: Vec<(Input, u64)>,
}

impl HeldKeys {
    pub(super) fn hold(&mut self, input: Input) {
        let delay = match input {
            Input::Left | Input::Right => self.timing.repeat_delay,
            Input::Down => self.timing.soft_drop_interval,
            _ => return,
        };
        self.held.retain(|&(other, _)| other != input);
        self.held.push((input, delay.max(1)));
    }

    pub(super) fn release(&mut self, input: Input) {
        let was_shifting = self.shift() == Some(input);
        self.held.retain(|&(other, _)| other != input);
        // The arrow that is still held takes over, after one interval so that the tap is seen.
        let other = self.held.iter_mut().find(|(other, _)| was_shifting && *other != Input::Down);
        if let Some((_, wait)) = other {
            *wait = self.timing.repeat_interval.max(*wait);
        }
    }

    pub(super) fn release_all(&mut self) {
        self.held.clear();
    }

    /// Of two held arrows, the later one moves the piece.
    fn shift(&self) -> Option<Input> {
        self.held.iter().map(|&(input, _)| input).rfind(|&input| input != Input::Down)
    }

    fn repeats(&self, input: Input) -> bool {
        input == Input::Down || self.shift() == Some(input)
    }

    /// The milliseconds until a key repeats.
    pub(super) fn next_repeat(&self) -> Option<u64> {
        self.held.iter().filter(|&&(input, _)| self.repeats(input)).map(|&(_, wait)| wait).min()
    }

    /// Lets time pass, no further than the next repeat, and gives the inputs that are then due.
    pub(super) fn advance(&mut self, milliseconds: u64) -> Vec<Input> {
        let mut due = Vec::new();
        for at in 0..self.held.len() {
            let (input, wait) = self.held[at];
            self.held[at].1 = wait.saturating_sub(milliseconds);
            if wait <= milliseconds && self.repeats(input) {
                let interval = match input {
                    Input::Down => self.timing.soft_drop_interval,
                    _ => self.timing.repeat_interval,
                };
                let (moves, wait) =
                    if interval == 0 { (ALL_THE_WAY, ALL_THE_WAY_EVERY) } else { (1, interval) };
                self.held[at].1 = wait;
                due.extend(std::iter::repeat_n(input, moves));
            }
        }
        // A shift goes first, so that a piece slides to the wall before it falls.
        due.sort_by_key(|&input| input == Input::Down);
        due
    }
}

#[cfg(test)]
mod tests {
    use Input::{Down, Left, Right, Turn};

    use super::*;

    /// Plays timed presses (`true`) and releases, and writes each repeat with its time.
    fn repeats(events: &[(u64, Input, bool)]) -> String {
        let timing = KeyTiming { repeat_delay: 100, repeat_interval: 30, soft_drop_interval: 40 };
        let (mut keys, mut log) = (HeldKeys { timing, held: Vec::new() }, Vec::new());
        for now in 0..=events[events.len() - 1].0 {
            log.extend(keys.advance(now.min(1)).iter().map(|input| format!("{now}{input:?}")));
            for &(_, input, is_press) in events.iter().filter(|event| event.0 == now) {
                if is_press { keys.hold(input) } else { keys.release(input) }
            }
        }
        log.join(" ")
    }

    #[test]
    fn turning_does_not_stop_a_held_shift() {
        let events = [(0, Left, true), (110, Turn, true), (120, Turn, false), (170, Left, false)];
        assert_eq!(repeats(&events), "100Left 130Left 160Left");
    }

    #[test]
    fn tapping_the_opposite_arrow_does_not_cancel_the_held_one() {
        let events = [(0, Left, true), (110, Right, true), (150, Right, false), (215, Left, false)];
        assert_eq!(repeats(&events), "100Left 180Left 210Left");
    }

    #[test]
    fn a_piece_goes_down_while_it_shifts() {
        let events = [(0, Down, true), (20, Left, true), (125, Left, false)];
        assert_eq!(repeats(&events), "40Down 80Down 120Left 120Down");
    }
}
