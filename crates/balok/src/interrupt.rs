//! Ctrl-C during long work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::failure::INTERRUPTED;

const TIME_TO_WIND_UP: std::time::Duration = std::time::Duration::from_secs(5);

/// Turns Ctrl-C, and the SIGTERM of a job scheduler, into a request to wind up.
///
/// SIGHUP is left alone, since catching it would undo `nohup`. Like a kill it loses no finished
/// work, which is written as it comes.
pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub(crate) fn catch() -> Result<Self> {
        let requested = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            flag::register(signal, Arc::clone(&requested))?;
        }
        // Past a limit on the size of files, a write then fails, and does not kill us half way.
        #[cfg(unix)]
        flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
        // Output to a pipe that nobody reads would otherwise block for good.
        let watched = Arc::clone(&requested);
        std::thread::spawn(move || {
            while !watched.load(Ordering::Relaxed) {
                std::thread::sleep(TIME_TO_WIND_UP / 10);
            }
            std::thread::sleep(TIME_TO_WIND_UP);
            std::process::exit(INTERRUPTED.into());
        });
        Ok(Self(requested))
    }

    pub(crate) fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// What a listener answers to say whether the work should go on.
    pub(crate) fn flow(&self) -> std::ops::ControlFlow<()> {
        if self.is_requested() {
            std::ops::ControlFlow::Break(())
        } else {
            std::ops::ControlFlow::Continue(())
        }
    }
}
