//! When the piece in play next falls or locks.

use crate::rules::LockDelay;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Timer {
    /// In milliseconds of the game.
    pub(super) due: u64,
    /// The microseconds that `due` leaves out, so that fast levels keep their exact speed.
    remainder: u64,
    /// How often the lock delay has been started again since the piece was last lower than ever.
    resets: u8,
    lowest: usize,
    has_touched: bool,
    is_grounded: bool,
}

impl Timer {
    /// For a piece that enters at this height.
    pub(super) fn new(now: u64, row_time: u64, y: usize) -> Self {
        let mut timer = Self { lowest: y, ..Self::default() };
        timer.wait_a_row(now, row_time);
        timer
    }

    /// `row_time` is in microseconds.
    pub(super) fn wait_a_row(&mut self, now: u64, row_time: u64) {
        let wait = self.remainder + row_time;
        (self.due, self.remainder) = (now + wait / 1000, wait % 1000);
    }

    /// Follows a piece to a new place, where it may be on the ground.
    pub(super) fn follow(
        &mut self,
        delay: LockDelay,
        (now, row_time): (u64, u64),
        y: usize,
        is_grounded: bool,
        by_steering: bool,
    ) {
        let was_spent = self.resets == delay.resets;
        if y < self.lowest {
            (self.lowest, self.resets, self.has_touched) = (y, 0, false);
        } else if by_steering && self.has_touched {
            self.resets = (self.resets + 1).min(delay.resets);
        }
        if is_grounded {
            let may_wait = !was_spent || self.resets < delay.resets;
            self.due = now + if may_wait { delay.milliseconds.into() } else { 0 };
        } else if self.is_grounded {
            self.wait_a_row(now, row_time);
        }
        self.is_grounded = is_grounded;
        self.has_touched |= is_grounded;
    }
}
