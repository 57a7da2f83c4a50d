//! Runs long work so that Ctrl-C and a timeout can end it.
//!
//! Python only acts on a signal when its own thread asks. So the work goes to another thread, and the caller waits
//! with the interpreter's lock released, and wakes now and then to ask.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use verbal::{Search, SearchError, SearchErrorKind};

use crate::errors::{search_error, timeout_error, value_error};

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);
/// Most searches are over long before this, and sooner than a thread would start.
const MOMENT: Duration = Duration::from_millis(5);
/// How many items a job may have ready before they are asked for.
const READ_AHEAD: usize = 64;

/// The moment at which to give up, if there is one.
#[derive(Clone, Copy)]
pub struct Deadline(pub Option<Instant>);

impl Deadline {
    pub fn after(seconds: Option<f64>) -> PyResult<Self> {
        if seconds.is_some_and(|seconds| seconds.is_nan() || seconds < 0.0) {
            return Err(value_error("a timeout is a number of seconds, from 0 up"));
        }
        // A time too far off for the clock never comes.
        let timeout = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Ok(Self(timeout.and_then(|timeout| Instant::now().checked_add(timeout))))
    }

    fn check(self) -> PyResult<()> {
        if self.0.is_some_and(|moment| Instant::now() >= moment) { Err(timeout_error()) } else { Ok(()) }
    }

    /// `wait`, or the time that is left if that is less.
    fn shorten(self, wait: Duration) -> Duration {
        self.0.map_or(wait, |moment| wait.min(moment.saturating_duration_since(Instant::now())))
    }
}

/// A job on another thread, which sends items. Its flag is raised when they are no longer wanted.
pub struct Worker<T> {
    items: Mutex<Receiver<T>>,
    is_unwanted: Arc<AtomicBool>,
    deadline: Deadline,
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(deadline: Deadline, job: impl FnOnce(&AtomicBool, SyncSender<T>) + Send + 'static) -> PyResult<Self> {
        let (sender, receiver) = mpsc::sync_channel(READ_AHEAD);
        let is_unwanted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_unwanted);
        thread::Builder::new().spawn(move || job(&flag, sender))?;
        Ok(Self { items: Mutex::new(receiver), is_unwanted, deadline })
    }

    /// Waits for the next item. An exception ends the job.
    pub fn next(&self, py: Python<'_>) -> PyResult<T> {
        self.wait(py).inspect_err(|_| self.is_unwanted.store(true, Ordering::Relaxed))
    }

    fn wait(&self, py: Python<'_>) -> PyResult<T> {
        loop {
            self.deadline.check()?;
            let wait = self.deadline.shorten(BETWEEN_SIGNAL_CHECKS);
            match py.detach(|| self.items.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(wait)) {
                Ok(item) => return Ok(item),
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
                Err(RecvTimeoutError::Disconnected) => return Err(PyRuntimeError::new_err("the work broke off")),
            }
        }
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.is_unwanted.store(true, Ordering::Relaxed);
    }
}

/// The result of `job`. One that pays no heed to its flag is left to run out on its thread.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    deadline: Deadline,
    job: impl FnOnce(&AtomicBool) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    Worker::start(deadline, |flag, sender| _ = sender.send(job(flag)))?.next(py)?
}

/// What `ask` gives for `search`. It is tried on this thread for a moment, and then from the start on all cores.
pub fn search<T: Send + 'static>(
    py: Python<'_>,
    deadline: Deadline,
    search: Search<'static>,
    ask: fn(Search<'_>) -> Result<T, SearchError>,
) -> PyResult<T> {
    match py.detach(|| ask(search.clone().deadline(Instant::now() + deadline.shorten(MOMENT)))) {
        Err(error) if error.kind() == SearchErrorKind::Deadline => {
            run(py, deadline, move |flag| ask(search.threads(0).cancel_flag(flag)).map_err(search_error))
        }
        result => result.map_err(search_error),
    }
}
