//! How a key that is held shifts a piece again and again. All times are in frames.

use crate::Input;

/// A player's own settings.
#[derive(Clone, Copy, Debug)]
pub(super) struct Handling {
    /// From the press to the first repeat (DAS), and between repeats (ARR).
    pub(super) delay: f64,
    pub(super) interval: f64,
    /// How long repeats pause after a turn or a new piece, once the piece has met a wall (DCD).
    pub(super) cut: f64,
    /// Whether letting go of one side starts the other side's delay again.
    pub(super) release_restarts_delay: bool,
    /// How many times faster a piece falls in a soft drop (SDF).
    pub(super) soft_drop: f64,
    /// Whether an instant soft drop takes a piece down between two shifts.
    pub(super) drops_before_shifting: bool,
    /// Whether a hard drop does nothing just after a piece has locked by itself.
    pub(super) guards_hard_drop: bool,
    /// Whether these keys, if they are still down, act on a new piece (IRS and IHS).
    pub(super) held_turn_applies: bool,
    pub(super) held_hold_applies: bool,
}

/// The two keys that shift. Of two that are down, the later one counts.
pub(super) struct Repeat {
    handling: Handling,
    /// Left, then right.
    sides: [Option<Held>; 2],
    latest: usize,
}

#[derive(Clone, Copy)]
struct Held {
    /// How much of the delay has passed, and how much of the interval.
    charge: f64,
    since_repeat: f64,
}

const SHIFTS: [Input; 2] = [Input::Left, Input::Right];

impl Repeat {
    pub(super) fn new(handling: Handling) -> Self {
        Self { handling, sides: [None; 2], latest: 0 }
    }

    /// A key that was held before the game began has its delay behind it.
    pub(super) fn press(&mut self, shift: Input, was_held: bool) {
        let Handling { delay, cut, interval, .. } = self.handling;
        self.latest = usize::from(shift == Input::Right);
        let charge = if was_held { delay - cut } else { 0.0 };
        self.sides[self.latest] = Some(Held { charge, since_repeat: interval });
    }

    pub(super) fn release(&mut self, shift: Input) {
        let other = usize::from(shift != Input::Right);
        self.sides[1 - other] = None;
        if let Some(held) = &mut self.sides[other] {
            self.latest = other;
            if self.handling.release_restarts_delay {
                *held = Held { charge: 0.0, since_repeat: self.handling.interval };
            }
        }
    }

    pub(super) fn cut(&mut self) {
        let Handling { delay, cut, interval, .. } = self.handling;
        for held in self.sides.iter_mut().flatten().filter(|_| cut > 0.0) {
            *held = Held { charge: held.charge.min(delay - cut), since_repeat: interval };
        }
    }

    /// Lets time pass, and gives the shift with how often it is due.
    pub(super) fn advance(&mut self, frames: f64) -> Option<(Input, usize)> {
        let (held, Handling { delay, interval, .. }) =
            (self.sides[self.latest].as_mut()?, self.handling);
        let past_the_delay = (frames - (delay - held.charge).max(0.0)).max(0.0);
        held.charge = (held.charge + frames).min(delay);
        if held.charge < delay {
            return None;
        }
        held.since_repeat += past_the_delay;
        if interval == 0.0 {
            return Some((SHIFTS[self.latest], usize::MAX));
        }
        let repeats = (held.since_repeat / interval).floor();
        held.since_repeat -= interval * repeats;
        Some((SHIFTS[self.latest], repeats as usize))
    }
}
