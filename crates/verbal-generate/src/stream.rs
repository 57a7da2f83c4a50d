//! Tries the candidates a batch at a time, and hands out the puzzles in order.

use std::{fmt, iter::FusedIterator, vec};

use verbal_core::Workers;
use verbal_runtime::Puzzle;

use crate::candidates::{Position, Request};
use crate::cipher::InCipher;
use crate::error::Result;
use crate::examiner::Examiner;
use crate::findings::{Cost, Findings};
use crate::from_words::FromWords;
use crate::grading::Grading;
use crate::job::Job;
use crate::obstacle::{obstacle, suspicion};

/// Batches grow or shrink to give each thread about this much work, so that puzzles come promptly and threads seldom
/// wait.
const PACE: u64 = 10_000_000;
const MAX_BATCH: usize = 1 << 14;
/// A job that is over within this much work starts no thread.
const SMALL_JOB: u64 = 3_000_000;

/// The puzzles of a [`Generator`](crate::Generator), found as they are asked for, in memory proportional to its list.
#[must_use = "iterators are lazy"]
pub struct Puzzles {
    source: Source,
    words: usize,
    obstacle: Option<String>,
    suspicion: Option<String>,
    grading: Option<Grading>,
    ready: vec::IntoIter<Puzzle>,
    batch_size: usize,
    cost: Cost,
    has_found_any: bool,
    has_candidates: bool,
    has_ended: bool,
    workers: Workers,
    /// The threads that have yet to be started.
    threads: Option<usize>,
}

enum Source {
    Words(Box<FromWords>),
    Cipher(Box<InCipher>),
}

impl Source {
    fn examiner(&self) -> &Examiner {
        match self {
            Self::Words(words) => &words.maker.examiner,
            Self::Cipher(cipher) => &cipher.examiner,
        }
    }
}

impl Puzzles {
    pub(crate) fn new(job: &Job) -> Result<Self> {
        let examiner = Examiner::new(job)?;
        let (source, obstacle, words) = if job.is_in_cipher() {
            (Source::Cipher(InCipher::new(job, examiner).into()), None, 0)
        } else {
            let words = FromWords::new(job, examiner)?;
            let obstacle = obstacle(job, &words.maker.lexicon, &words.maker.examiner);
            let in_use = words.maker.lexicon.words.len();
            (Source::Words(words.into()), obstacle, in_use)
        };
        Ok(Self {
            source,
            words,
            has_ended: obstacle.is_some(),
            obstacle,
            suspicion: suspicion(job, words),
            grading: Grading::of(job),
            ready: Vec::new().into_iter(),
            batch_size: 1,
            cost: Cost::default(),
            has_found_any: false,
            has_candidates: true,
            workers: Workers::new(1),
            threads: Some(job.threads),
        })
    }

    /// How many candidates have been solved so far.
    pub fn tried(&self) -> u64 {
        self.cost.candidates
    }

    /// How many different words are in use. It is 0 if the puzzles are in cipher.
    pub fn words_in_use(&self) -> usize {
        self.words
    }

    /// How many words the settings leave out, for a digit outside the base or for want of a value.
    pub fn words_left_out(&self) -> usize {
        match &self.source {
            Source::Words(words) => words.maker.lexicon.unusable,
            Source::Cipher(_) => 0,
        }
    }

    /// The number of terms in the candidates at hand, or the fewest while they are drawn at random.
    pub fn terms(&self) -> usize {
        self.position().terms
    }

    /// Roughly the share of the candidates with that many terms that have been tried, from 0 to 1.
    pub fn share_done(&self) -> f64 {
        self.position().share
    }

    /// Why no puzzle has been found, if none has and the cause is plain. It is one line, and its wording may change.
    pub fn why_none(&self) -> Option<String> {
        let misgraded = self.grading.as_ref().and_then(Grading::why_none);
        let suspicion = self.suspicion.clone().filter(|_| self.has_ended);
        self.obstacle.clone().or(misgraded).or(suspicion).filter(|_| !self.has_found_any)
    }

    /// The next puzzles, as many as a moment's work finds, which may be none. It is `None` at the end.
    ///
    /// Unlike `next`, this soon returns however barren the list is, so a caller can show progress or stop.
    pub fn next_batch(&mut self) -> Option<Vec<Puzzle>> {
        if self.ready.len() > 0 {
            return Some(self.ready.by_ref().collect());
        } else if self.has_ended {
            return None;
        }
        if let Some(threads) = self.threads.take_if(|_| self.cost.work > SMALL_JOB) {
            self.workers = Workers::new(threads);
        }
        let puzzles = if self.grading.is_some() { self.next_graded() } else { self.next_sound() };
        self.has_ended = puzzles.is_none();
        self.has_found_any |= puzzles.as_ref().is_some_and(|puzzles| !puzzles.is_empty());
        puzzles
    }

    fn next_sound(&mut self) -> Option<Vec<Puzzle>> {
        let findings = self.try_candidates(Request { count: self.batch_size, contenders: 1 })?;
        Some(findings.found.into_iter().map(|found| found.puzzle).collect())
    }

    /// Either tries more candidates, or grades some of the puzzles that they gave.
    fn next_graded(&mut self) -> Option<Vec<Puzzle>> {
        let grading = self.grading.as_ref().filter(|grading| !grading.has_given_up())?;
        let request = grading.request(self.batch_size).filter(|_| self.has_candidates);
        let findings = request.and_then(|request| self.try_candidates(request));
        let grading = self.grading.as_mut()?;
        match findings {
            Some(findings) => {
                grading.add(findings, &self.workers);
                Some(Vec::new())
            }
            None => grading.grade_some(self.source.examiner(), &self.workers, &mut self.cost),
        }
    }

    /// Tries more candidates, and sets the size of the next batch by their work. It is `None` at the end.
    fn try_candidates(&mut self, request: Request) -> Option<Findings> {
        let findings = match &mut self.source {
            Source::Words(words) => words.next_findings(request, &self.workers),
            Source::Cipher(cipher) => cipher.next_findings(request.count, &self.workers),
        };
        self.has_candidates = findings.is_some();
        let findings = findings?;
        let threads = self.workers.threads();
        if findings.cost.work >= PACE * threads as u64 {
            self.batch_size = threads.max(self.batch_size / 2);
        } else if findings.cost.candidates > 0 && request.count == self.batch_size {
            self.batch_size = MAX_BATCH.min(self.batch_size * 2);
        }
        self.cost += findings.cost;
        Some(findings)
    }

    fn position(&self) -> Position {
        match &self.source {
            Source::Words(words) => words.position(),
            Source::Cipher(cipher) => cipher.position(),
        }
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
        f.debug_struct("Puzzles").field("tried", &self.tried()).finish_non_exhaustive()
    }
}
