//! Tries the candidates of one job, a batch at a time.

use verbal_core::Workers;
use verbal_runtime::Puzzle;

use crate::advice;
use crate::candidates::{Position, Request};
use crate::error::Result;
use crate::examiner::Examiner;
use crate::findings::{Cost, Findings};
use crate::from_numbers::FromNumbers;
use crate::from_words::FromWords;
use crate::grading::Grading;
use crate::job::Job;
use crate::obstacle::obstacle;

/// Batches grow or shrink to give each thread about this much work, so that puzzles come promptly and threads seldom
/// wait.
const PACE: u64 = 10_000_000;
const MAX_BATCH: usize = 1 << 14;

pub(crate) struct Stream {
    job: Job,
    source: Source,
    obstacle: Option<String>,
    grading: Option<Grading>,
    batch_size: usize,
    pub cost: Cost,
    has_found_any: bool,
    has_candidates: bool,
    has_ended: bool,
}

enum Source {
    Words(Box<FromWords>),
    Numbers(Box<FromNumbers>),
}

impl Source {
    fn examiner(&self) -> &Examiner {
        match self {
            Self::Words(words) => &words.maker.examiner,
            Self::Numbers(numbers) => &numbers.examiner,
        }
    }
}

impl Stream {
    pub fn new(job: &Job) -> Result<Self> {
        let examiner = Examiner::new(job)?;
        let (source, obstacle) = if job.is_from_numbers() {
            (Source::Numbers(FromNumbers::new(job, examiner).into()), None)
        } else {
            let words = FromWords::new(job, examiner)?;
            let obstacle = obstacle(job, &words.maker.lexicon, &words.maker.examiner);
            (Source::Words(words.into()), obstacle)
        };
        Ok(Self {
            job: job.clone(),
            source,
            has_ended: obstacle.is_some(),
            obstacle,
            grading: Grading::of(job),
            batch_size: if job.may_pad() { job.kind.steady_batch() } else { 1 },
            cost: Cost::default(),
            has_found_any: false,
            has_candidates: true,
        })
    }

    pub fn words_in_use(&self) -> usize {
        match &self.source {
            Source::Words(words) => words.maker.lexicon.words.len(),
            Source::Numbers(_) => 0,
        }
    }

    pub fn words_left_out(&self) -> usize {
        match &self.source {
            Source::Words(words) => words.maker.lexicon.unusable,
            Source::Numbers(_) => 0,
        }
    }

    pub fn position(&self) -> Position {
        match &self.source {
            Source::Words(words) => words.position(),
            Source::Numbers(numbers) => numbers.position(),
        }
    }

    /// Why no puzzle has been found, if none has. Before the end, it is `None` unless the cause is plain.
    pub fn why_none(&self) -> Option<String> {
        if self.has_found_any {
            return None;
        }
        let misgraded = || self.grading.as_ref().and_then(Grading::why_none);
        let advice =
            || advice::after_a_search(&self.job, self.source.examiner(), self.words_in_use(), self.cost.candidates);
        self.obstacle.clone().or_else(misgraded).or_else(|| self.has_ended.then(advice))
    }

    /// As many puzzles as a moment's work finds, which may be none. It is `None` at the end.
    pub fn next_batch(&mut self, workers: &Workers) -> Option<Vec<Puzzle>> {
        if self.has_ended {
            return None;
        }
        let puzzles = if self.grading.is_some() { self.next_graded(workers) } else { self.next_sound(workers) };
        self.has_ended = puzzles.is_none();
        self.has_found_any |= puzzles.as_ref().is_some_and(|puzzles| !puzzles.is_empty());
        puzzles
    }

    fn next_sound(&mut self, workers: &Workers) -> Option<Vec<Puzzle>> {
        let findings = self.try_candidates(Request { count: self.batch_size, contenders: 1 }, workers)?;
        Some(findings.found.into_iter().map(|found| found.puzzle).collect())
    }

    /// Either tries more candidates, or grades some of the puzzles that they gave.
    fn next_graded(&mut self, workers: &Workers) -> Option<Vec<Puzzle>> {
        let grading = self.grading.as_ref().filter(|grading| !grading.has_given_up())?;
        let request = grading.request(self.batch_size).filter(|_| self.has_candidates);
        let findings = request.and_then(|request| self.try_candidates(request, workers));
        let grading = self.grading.as_mut()?;
        match findings {
            Some(findings) => {
                grading.add(findings, workers);
                Some(Vec::new())
            }
            None => grading.grade_some(self.source.examiner(), workers, &mut self.cost),
        }
    }

    /// Tries more candidates, and sets the size of the next batch by their work. It is `None` at the end.
    fn try_candidates(&mut self, request: Request, workers: &Workers) -> Option<Findings> {
        let findings = match &mut self.source {
            Source::Words(words) => words.next_findings(request, workers),
            Source::Numbers(numbers) => numbers.next_findings(request.count, workers),
        };
        self.has_candidates = findings.is_some();
        let findings = findings?;
        self.cost += findings.cost;
        // If a job may give up on its words, the point at which it does must not depend on the threads.
        if self.job.may_pad() {
            return Some(findings);
        }
        let threads = workers.threads();
        if findings.cost.work >= PACE * threads as u64 {
            self.batch_size = threads.max(self.batch_size / 2);
        } else if findings.cost.candidates > 0 && request.count == self.batch_size {
            self.batch_size = MAX_BATCH.min(self.batch_size * 2);
        }
        Some(findings)
    }
}
