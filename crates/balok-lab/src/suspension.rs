//! Ctrl-Z stops Balok but not the programs that it runs, so they are told to rest first.
//!
//! The state here is global because suspension is: it stops the whole process at once.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// How often anything that waits for a program looks up to see whether it still should.
pub(crate) const TICK: Duration = Duration::from_millis(10);

/// A program that hangs is not waited for any longer than this.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);
static PROGRAMS_THINKING: AtomicUsize = AtomicUsize::new(0);

/// Has every program outside stop thinking, then calls `suspend`, and lets them go on after it.
pub fn while_programs_rest<T>(suspend: impl FnOnce() -> T) -> T {
    IS_REQUESTED.store(true, SeqCst);
    let start = Instant::now();
    while PROGRAMS_THINKING.load(SeqCst) > 0 && start.elapsed() < LONGEST_WAIT {
        sleep(TICK);
    }
    // The last messages are still on their way to the pipes.
    sleep(2 * TICK);
    let result = suspend();
    IS_REQUESTED.store(false, SeqCst);
    result
}

pub(crate) fn is_requested() -> bool {
    IS_REQUESTED.load(SeqCst)
}

/// Held for as long as a program has a game to think about.
pub(crate) struct Thinking(());

impl Thinking {
    pub(crate) fn begin() -> Self {
        PROGRAMS_THINKING.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Thinking {
    fn drop(&mut self) {
        PROGRAMS_THINKING.fetch_sub(1, SeqCst);
    }
}
