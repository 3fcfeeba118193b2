//! Long work that leaves Python free, and stops on Ctrl-C or on an exception in a user's function.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

const LOOK_EVERY: Duration = Duration::from_millis(50);

/// A call into Python that a working thread wants made.
type Errand = Box<dyn FnOnce(&Watch) + Send>;

/// What the threads of one call share.
#[derive(Default)]
pub(crate) struct Watch {
    /// The first exception. It is raised, with its traceback, once the work has wound up.
    failure: Mutex<Option<PyErr>>,
    has_failed: AtomicBool,
    done: AtomicU64,
    /// The way to the thread that Python called us on, while it waits for some work.
    caller: Mutex<Option<mpsc::Sender<Errand>>>,
}

/// It lets the caller go on once the work has ended, even by a panic.
struct Working<'a>(&'a Watch);

impl Drop for Working<'_> {
    fn drop(&mut self) {
        *locked(&self.0.caller) = None;
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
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
    ///
    /// The user's own thread makes the call. Only there can Ctrl-C stop a function that hangs, and only
    /// there does a setting such as `torch.no_grad()` hold.
    pub(crate) fn call<T: Send + 'static>(
        &self,
        call: impl FnOnce(Python<'_>) -> PyResult<T> + Send + 'static,
    ) -> Option<T> {
        let Some(caller) = locked(&self.caller).clone() else { return self.call_here(call) };
        let (answer, answered) = mpsc::sync_channel(1);
        caller.send(Box::new(move |watch| _ = answer.send(watch.call_here(call)))).ok()?;
        answered.recv().ok()?
    }

    fn call_here<T>(&self, call: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        let result = (!self.has_failed()).then(|| Python::attach(call))?;
        result.map_err(|error| self.fail(error)).ok()
    }

    pub(crate) fn fail(&self, error: PyErr) {
        locked(&self.failure).get_or_insert(error);
        self.has_failed.store(true, Relaxed);
    }

    /// Raises what has failed.
    pub(crate) fn check(&self) -> PyResult<()> {
        let failure = locked(&self.failure).take();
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
                let (caller, errands) = mpsc::channel();
                *locked(&self.caller) = Some(caller);
                let worker = scope.spawn(move || {
                    let _working = Working(self);
                    work()
                });
                self.serve(errands, progress);
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        });
        self.check().map(|()| result)
    }

    /// Runs errands, looks for signals and shows progress, until the work has ended.
    fn serve(&self, errands: mpsc::Receiver<Errand>, progress: Option<&Py<PyAny>>) {
        let mut last_look = Instant::now();
        loop {
            match errands.recv_timeout(LOOK_EVERY) {
                Ok(errand) => errand(self),
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
            }
            if last_look.elapsed() >= LOOK_EVERY {
                last_look = Instant::now();
                self.call_here(|py| {
                    py.check_signals()?;
                    progress.map(|show| show.call1(py, (self.done.load(Relaxed),))).transpose()
                });
            }
        }
    }
}
