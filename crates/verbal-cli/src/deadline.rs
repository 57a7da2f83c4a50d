//! `--timeout`, also for work that never looks at a clock.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use verbal::Search;

/// The moment at which to give up, if there is one.
#[derive(Clone, Copy)]
pub struct Deadline(pub Option<Instant>);

impl Deadline {
    pub fn after(timeout: Option<Duration>) -> Self {
        Self(timeout.and_then(|timeout| Instant::now().checked_add(timeout)))
    }

    pub fn limit(self, search: Search<'_>) -> Search<'_> {
        match self.0 {
            Some(moment) => search.deadline(moment),
            None => search,
        }
    }

    /// The result of `job`, if that comes in time.
    ///
    /// This is for planning, which cannot be interrupted but has limits of its own. A late job is left to run out on
    /// its thread.
    pub fn meet<T: Send + 'static>(self, job: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        let Some(moment) = self.0 else { return Some(job()) };
        let (sender, receiver) = mpsc::channel();
        let worker = thread::spawn(move || _ = sender.send(job()));
        match receiver.recv_timeout(moment.saturating_duration_since(Instant::now())) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => std::panic::resume_unwind(worker.join().err()?),
        }
    }
}
