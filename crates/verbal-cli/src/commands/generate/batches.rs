//! A generator's batches, up to a deadline.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;
use std::{iter, thread};

use verbal::Puzzle;
use verbal::generate::Puzzles;

pub struct Batch {
    pub puzzles: Vec<Puzzle>,
    pub progress: Progress,
}

/// How far a generator had come.
pub struct Progress {
    pub terms: usize,
    pub share: f64,
    pub tried: u64,
    /// Why it has found nothing, or less than was asked for.
    pub warnings: Vec<String>,
}

pub enum Batches {
    Unlimited(Box<dyn Iterator<Item = Batch>>),
    /// One candidate may take any time, so they are tried on a thread that can be left behind.
    Until(Instant, Receiver<Batch>),
    TimedOut,
}

impl Progress {
    pub fn of(puzzles: &Puzzles) -> Self {
        Self {
            terms: puzzles.terms(),
            share: puzzles.share_done(),
            tried: puzzles.tried(),
            warnings: puzzles.why_none().into_iter().chain(puzzles.notes()).collect(),
        }
    }
}

impl Batches {
    pub fn new(puzzles: Puzzles, deadline: Option<Instant>) -> Self {
        let Some(deadline) = deadline else { return Self::Unlimited(Box::new(batches(puzzles))) };
        let (sender, receiver) = mpsc::sync_channel(0);
        thread::spawn(move || batches(puzzles).try_for_each(|batch| sender.send(batch)).is_ok());
        Self::Until(deadline, receiver)
    }

    pub fn timed_out(&self) -> bool {
        matches!(self, Self::TimedOut)
    }
}

impl Iterator for Batches {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        match self {
            Self::Unlimited(batches) => batches.next(),
            Self::Until(deadline, receiver) => {
                let left = deadline.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout);
                let batch = left.and_then(|left| receiver.recv_timeout(left));
                if matches!(batch, Err(RecvTimeoutError::Timeout)) {
                    *self = Self::TimedOut;
                }
                batch.ok()
            }
            Self::TimedOut => None,
        }
    }
}

/// The last has no puzzles, and says how the job ended.
fn batches(puzzles: Puzzles) -> impl Iterator<Item = Batch> {
    let mut running = Some(puzzles);
    iter::from_fn(move || {
        let puzzles = running.as_mut()?;
        let found = puzzles.next_batch();
        let progress = Progress::of(puzzles);
        running.take_if(|_| found.is_none());
        Some(Batch { puzzles: found.unwrap_or_default(), progress })
    })
}
