//! The puzzles of one kind, key and secret, which wait here until they are due.
//!
//! A beginner's theme may have too few. If so, the turn *pads* them with puzzles in cipher.

use std::collections::VecDeque;

use verbal_core::Workers;
use verbal_runtime::Puzzle;

use crate::error::{GenerateError, Result};
use crate::findings::Cost;
use crate::job::Job;
use crate::stream::Stream;

/// Words count as having run out after this many batches' worth of candidates in a row have given nothing.
const PATIENCE: u64 = 128;

pub(crate) struct Turn {
    pub job: Job,
    /// The search at hand, unless it could not start.
    pub stream: Result<Stream>,
    pub waiting: VecDeque<Puzzle>,
    /// How many of its puzzles have been handed out, and how many of those were padding.
    pub given: u64,
    pub given_in_cipher: u64,
    is_padding: bool,
    has_ended: bool,
    /// That of its words, once it is padding.
    earlier_cost: Cost,
    /// The candidates that had been tried when it last found a puzzle.
    tried_at_last_find: u64,
}

impl Turn {
    pub fn new(job: Job) -> Self {
        Self {
            stream: Stream::new(&job),
            job,
            waiting: VecDeque::new(),
            given: 0,
            given_in_cipher: 0,
            is_padding: false,
            has_ended: false,
            earlier_cost: Cost::default(),
            tried_at_last_find: 0,
        }
    }

    /// Whether it has no more to give. Padding is only for a job that `is_short` of puzzles.
    pub fn is_over(&self, is_short: bool) -> bool {
        self.has_ended && self.waiting.is_empty() || self.is_padding && !is_short
    }

    /// Does a moment's work, and has any puzzles wait.
    pub fn search(&mut self, workers: &Workers, is_short: bool) {
        let may_pad = self.job.may_pad() && is_short && !self.is_padding;
        let barren = self.cost().candidates - self.tried_at_last_find;
        let is_tired = may_pad && barren >= PATIENCE * self.job.kind.steady_batch() as u64;
        let stream = self.stream.as_mut().ok().filter(|_| !is_tired);
        match stream.and_then(|stream| stream.next_batch(workers)) {
            Some(puzzles) if puzzles.is_empty() => {}
            Some(puzzles) => {
                self.tried_at_last_find = self.cost().candidates;
                self.waiting.extend(puzzles);
            }
            None if may_pad => {
                self.earlier_cost = self.cost();
                self.stream = Stream::new(&Job { in_cipher: true, ..self.job.clone() });
                self.is_padding = true;
            }
            None => self.has_ended = true,
        }
    }

    /// Counts one of its puzzles as handed out.
    pub fn count_one(&mut self) {
        self.given += 1;
        self.given_in_cipher += u64::from(self.is_padding);
    }

    pub fn cost(&self) -> Cost {
        let mut cost = self.earlier_cost;
        cost += self.stream.as_ref().map(|stream| stream.cost).unwrap_or_default();
        cost
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Why its search has found nothing, if that is so and it can tell.
    pub fn why_none(&self) -> Option<String> {
        self.stream.as_ref().map_or_else(|GenerateError(cause)| Some(cause.clone()), Stream::why_none)
    }
}
