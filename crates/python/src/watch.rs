//! Long work that leaves Python free, and stops on Ctrl-C or on an exception in a user's function.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

use pyo3::prelude::*;

const LOOK_EVERY: Duration = Duration::from_millis(50);

/// What the threads of one call share.
#[derive(Default)]
pub(crate) struct Watch {
    /// The first exception. It is raised, with its traceback, once the work has wound up.
    failure: Mutex<Option<PyErr>>,
    has_failed: AtomicBool,
    done: AtomicU64,
}

impl Watch {
    pub(crate) fn new() -> Arc<Self> {
        Arc::default()
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed.load(Relaxed)
    }

    pub(crate) fn flow(&self) -> ControlFlow<()> {
        if self.has_failed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(crate) fn set_done(&self, done: u64) {
        self.done.store(done, Relaxed);
    }

    /// Calls into Python, unless something has failed already, and keeps any exception.
    pub(crate) fn call<T>(&self, call: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        let result = (!self.has_failed()).then(|| Python::attach(call))?;
        let keep = |error| {
            self.failure.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error);
            self.has_failed.store(true, Relaxed);
        };
        result.map_err(keep).ok()
    }

    /// Raises what has failed.
    pub(crate) fn check(&self) -> PyResult<()> {
        let failure = self.failure.lock().unwrap_or_else(PoisonError::into_inner).take();
        self.has_failed.store(false, Relaxed);
        failure.map_or(Ok(()), Err)
    }

    /// Does work on another thread, since Python sees signals only on the one that called.
    pub(crate) fn over<T: Send>(
        &self,
        py: Python<'_>,
        progress: Option<&Py<PyAny>>,
        work: impl FnOnce() -> T + Send,
    ) -> PyResult<T> {
        let result = py.detach(|| {
            std::thread::scope(|scope| {
                let (working, has_ended) = mpsc::channel::<()>();
                let worker = scope.spawn(move || (work(), drop(working)).0);
                while has_ended.recv_timeout(LOOK_EVERY) == Err(mpsc::RecvTimeoutError::Timeout) {
                    self.call(|py| {
                        py.check_signals()?;
                        progress.map(|show| show.call1(py, (self.done.load(Relaxed),))).transpose()
                    });
                }
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        });
        self.check().map(|()| result)
    }
}
