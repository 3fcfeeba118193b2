//! Time that leaves out any while in which the process was suspended.

use std::time::{Duration, Instant};

/// Whoever holds a stopwatch looks at it many times a second. So a longer gap than this between two
/// looks means that the process was stopped, as by Ctrl-Z, or that the machine slept.
const LONGEST_GAP: Duration = Duration::from_millis(250);

pub(crate) struct Stopwatch {
    last_look: Instant,
    counted: Duration,
}

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self { last_look: Instant::now(), counted: Duration::ZERO }
    }

    pub(crate) fn elapsed(&mut self) -> Duration {
        let now = Instant::now();
        let gap = now - self.last_look;
        self.last_look = now;
        if gap <= LONGEST_GAP {
            self.counted += gap;
        }
        self.counted
    }
}
