//! Makes puzzles with no words: each *draw* takes random `numbers`, and writes them in `cipher` or with `blanks`.

use std::collections::HashSet;

use verbal_core::Workers;
use verbal_figure::Figure;
use verbal_runtime::Puzzle;

use crate::candidates::Position;
use crate::examiner::Examiner;
use crate::findings::{Cost, Findings, Found};
use crate::job::Job;
use crate::random::{self, fingerprint};
use crate::{blanks, cipher, shape};

/// A job ends after this many draws, or once this many in a row have given nothing new.
const DRAWS: u32 = 1_000_000;
const MAX_MISSES: u64 = 2000;

pub(crate) struct FromNumbers {
    job: Job,
    pub examiner: Examiner,
    next_draw: u32,
    misses: u64,
    /// The fingerprints of the puzzles so far.
    found: HashSet<u64>,
}

impl FromNumbers {
    pub fn new(job: &Job, examiner: Examiner) -> Self {
        Self { job: job.clone(), examiner, next_draw: 0, misses: 0, found: HashSet::new() }
    }

    pub fn position(&self) -> Position {
        Position { terms: *self.job.terms.start(), share: f64::from(self.next_draw) / f64::from(DRAWS) }
    }

    /// The puzzles of up to `wanted` more draws. It is `None` at the end.
    pub fn next_findings(&mut self, wanted: usize, workers: &Workers) -> Option<Findings> {
        let draws = self.next_draw..DRAWS.min(self.next_draw + wanted as u32);
        if draws.is_empty() {
            return None;
        }
        self.next_draw = draws.end;
        let outcomes = workers.map(draws.start as usize..draws.end as usize, |draw| {
            let mut cost = Cost { candidates: 1, ..Cost::default() };
            (self.draw(draw as u32, &mut cost), cost)
        });
        let mut findings = Findings::default();
        for (drawn, cost) in outcomes {
            findings.cost += cost;
            let new = drawn.filter(|(_, fingerprint)| self.found.insert(*fingerprint));
            self.misses = if new.is_some() { 0 } else { self.misses + 1 };
            findings.found.extend(new.map(|(puzzle, _)| Found::from(puzzle)));
            if self.misses == MAX_MISSES.saturating_mul(self.job.shard.parts) {
                self.next_draw = DRAWS;
                break;
            }
        }
        Some(findings)
    }

    /// A sound puzzle, with its fingerprint.
    fn draw(&self, draw: u32, cost: &mut Cost) -> Option<(Puzzle, u64)> {
        let Self { job, examiner, .. } = self;
        let mut random = random::stream(job.seed_of_its_turn(), [draw]);
        let make = if job.blanks { blanks::figure } else { cipher::figure };
        let figure = make(job, examiner, &mut random, cost)?;
        // Two draws may give one puzzle, so it is the puzzle that belongs to a shard.
        let (fingerprint, lot) = if job.different_shapes {
            (shape::of_figure(&figure), shape::of_its_candidate(&figure))
        } else {
            let fingerprint = fingerprint_of_text(&figure);
            (fingerprint, fingerprint)
        };
        if job.shard.has(lot) { Some((examiner.examine(&figure, cost)?, fingerprint)) } else { None }
    }
}

fn fingerprint_of_text(figure: &Figure) -> u64 {
    fingerprint(figure.text().chars().map(u32::from))
}
