//! The tally of the runs.

use std::collections::BTreeMap;

use verbal_core::{Sealed, Solution, solution_of};
use verbal_figure::sort;
use verbal_runtime::Puzzle;

use super::population::{End, TimedOut};

/// What the runs of an [`Evolution`](super::Evolution) found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    found: BTreeMap<Vec<u8>, (Solution, u64)>,
    failures: u64,
    generations: u64,
    timed_out: bool,
}

impl Outcome {
    /// Each distinct solution and the number of runs that found it, the most frequent first.
    pub fn found(&self) -> impl ExactSizeIterator<Item = (&Solution, u64)> {
        let mut found: Vec<_> = self.found.values().map(|(solution, times)| (solution, *times)).collect();
        sort::by_key(&mut found, |&(_, times)| std::cmp::Reverse(times));
        found.into_iter()
    }

    /// The number of runs that found nothing.
    pub fn failures(&self) -> u64 {
        self.failures
    }

    /// The generations that all the runs used together.
    pub fn generations(&self) -> u64 {
        self.generations
    }

    /// Whether the deadline passed before the last run ended. Only the runs that did end are tallied.
    pub fn timed_out(&self) -> bool {
        self.timed_out
    }

    pub(super) fn add(&mut self, puzzle: &Puzzle, end: Result<End, TimedOut>) {
        let Ok(End { solution, generations }) = end else {
            self.timed_out = true;
            return;
        };
        self.generations += generations;
        if let Some(digits) = solution {
            let first_time =
                |digits: &Vec<u8>| (solution_of(&puzzle.__handle(), digits.iter().copied().enumerate()), 0);
            let (_, times) = self.found.entry(digits).or_insert_with_key(first_time);
            *times += 1;
        } else {
            self.failures += 1;
        }
    }
}
