//! Solves the candidates a batch at a time, and hands out the puzzles in order.

use std::time::{Duration, Instant};
use std::{fmt, iter::FusedIterator, vec};

use verbal_core::Workers;
use verbal_runtime::Puzzle;

use super::Generator;
use super::candidates::Candidates;
use super::judge::Judge;
use super::lexicon::Lexicon;

/// Batches grow or shrink to take about this long, so that puzzles come promptly and threads seldom wait.
const PACE: Duration = Duration::from_millis(20);
const MAX_BATCH: usize = 1 << 14;
/// A job that is over in this time starts no thread.
const SMALL_JOB: Duration = Duration::from_millis(3);
/// The tasks that a batch is cut into for each thread.
const TASKS: usize = 32;

/// The puzzles of a [`Generator`], found as they are asked for, in memory proportional to its list.
#[must_use = "iterators are lazy"]
pub struct Puzzles {
    lexicon: Lexicon,
    candidates: Candidates,
    ready: vec::IntoIter<Puzzle>,
    batch_size: usize,
    tried: u64,
    busy: Duration,
    workers: Workers,
    /// The threads that have yet to be started.
    threads: Option<usize>,
}

impl Puzzles {
    pub(super) fn new(lexicon: Lexicon, job: &Generator) -> Self {
        Self {
            candidates: Candidates::new(&lexicon, job),
            lexicon,
            ready: Vec::new().into_iter(),
            batch_size: 1,
            tried: 0,
            busy: Duration::ZERO,
            workers: Workers::new(1),
            threads: Some(job.threads),
        }
    }

    /// How many candidates have been solved so far.
    pub fn tried(&self) -> u64 {
        self.tried
    }

    /// How many different words are in use.
    pub fn words_in_use(&self) -> usize {
        self.lexicon.words.len()
    }

    /// How many words the settings leave out, for a digit outside the base or for want of a value.
    pub fn words_left_out(&self) -> usize {
        self.lexicon.unusable
    }

    /// The number of terms in the candidates at hand.
    pub fn terms(&self) -> usize {
        self.candidates.position().0
    }

    /// Roughly the share of the candidates with that many terms that have been tried, from 0 to 1.
    pub fn share_done(&self) -> f64 {
        self.candidates.position().1
    }

    /// The next puzzles, as many as a moment's work finds, which may be none. It is `None` at the end.
    ///
    /// Unlike `next`, this soon returns however barren the list is, so a caller can show progress or stop.
    pub fn next_batch(&mut self) -> Option<Vec<Puzzle>> {
        if self.ready.len() > 0 {
            return Some(self.ready.by_ref().collect());
        }
        let start = Instant::now();
        if let Some(threads) = self.threads.take_if(|_| self.busy > SMALL_JOB) {
            self.workers = Workers::new(threads);
        }
        let batch = self.candidates.next_batch(&self.lexicon, self.batch_size)?;
        let (stride, threads) = (batch.terms + 1, self.workers.threads());
        let candidates = batch.words.len() / stride;
        let tasks: Vec<_> = batch.words.chunks((candidates / (TASKS * threads) + 1) * stride).collect();
        let found = self.workers.map(0..tasks.len(), |task| {
            let mut judge = Judge::new(&self.lexicon);
            tasks[task].chunks(stride).filter_map(|words| judge.accept(words)).collect::<Vec<_>>()
        });
        let took = start.elapsed();
        self.batch_size =
            if took < PACE { MAX_BATCH.min(self.batch_size * 2) } else { threads.max(self.batch_size / 2) };
        self.tried += candidates as u64;
        self.busy += took;
        Some(found.concat())
    }
}

impl Iterator for Puzzles {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        while self.ready.len() == 0 {
            self.ready = self.next_batch()?.into_iter();
        }
        self.ready.next()
    }
}

impl FusedIterator for Puzzles {}

impl fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles").field("tried", &self.tried).finish_non_exhaustive()
    }
}
