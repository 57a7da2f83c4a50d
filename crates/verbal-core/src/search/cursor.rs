//! Walks a region's solutions in order, in constant memory.
//!
//! Engines find solutions in an order that depends on their lanes, and cannot pause. So the cursor searches a whole
//! part of the region into a batch and sorts that; a part that overflows the batch is split on its next variable.
//! The result is lexicographic by level, however the region was split.

use super::Search;
use crate::error::SearchErrorKind;
use crate::holding::HeldSolutions;
use crate::list::List;
use crate::run::Stop;
use crate::{Run, Solution, solution_of};

pub(super) struct Cursor {
    region: List<u64>,
    /// The part to search next: one digit at each of the first `depth` levels, and the region's masks after.
    part: List<u64>,
    depth: usize,
    held: HeldSolutions,
    steps: u64,
    /// Set when no part is left to search, with the reason if it gave up.
    end: Option<Result<(), SearchErrorKind>>,
}

impl Cursor {
    pub fn new(region: &[u64]) -> Self {
        let end = region.contains(&0).then_some(Ok(()));
        let region = List::copy_of(region);
        Self { part: region.clone(), depth: 0, held: HeldSolutions::new(region.len()), steps: 0, end, region }
    }

    /// The next solution. What was found before giving up comes ahead of the error.
    pub fn next(&mut self, search: &Search<'_>) -> Result<Option<Solution>, SearchErrorKind> {
        self.fill(search, None);
        match self.held.take() {
            Some(digits) => {
                let variables = search.engine.order().iter().map(|&variable| usize::from(variable));
                Ok(Some(solution_of(&search.engine, variables.zip(digits.iter().copied()))))
            }
            None => self.end.unwrap_or(Ok(())).map(|()| None),
        }
    }

    /// Searches until it has a solution to give or is at its end. Gives `false` if that takes more than `patience` steps
    /// of a search that can be split.
    pub fn fill(&mut self, search: &Search<'_>, patience: Option<u64>) -> bool {
        while self.held.is_empty() && self.end.is_none() {
            match self.search_part(search, patience) {
                Some(Stop::TooLarge) if patience.is_some_and(|patience| self.steps > patience) => return false,
                Some(Stop::TooLarge) => {
                    self.held.clear();
                    self.part[self.depth] = lowest_bit(self.region[self.depth]);
                    self.depth += 1;
                }
                Some(Stop::GaveUp(reason)) => self.end = Some(Err(reason)),
                Some(Stop::Enough) | None => self.advance(),
            }
            self.held.sort();
        }
        true
    }

    fn search_part(&mut self, search: &Search<'_>, patience: Option<u64>) -> Option<Stop> {
        if let Some(reason) = search.watch.alarm() {
            return Some(Stop::GaveUp(reason));
        }
        let run = Run::counting(&self.part, u64::MAX).with_max_steps(search.max_steps.saturating_sub(self.steps));
        let run = run.with_patience(patience.map_or(u64::MAX, |patience| patience.saturating_sub(self.steps)));
        let mut run = run.watching(&search.watch).collecting(&mut self.held);
        let _ = search.engine.search(&mut run);
        self.steps += run.steps();
        run.stop()
    }

    /// Moves to the part after the one just searched.
    fn advance(&mut self) {
        while let Some(level) = self.depth.checked_sub(1) {
            let higher = self.region[level] & !(self.part[level] * 2 - 1);
            if higher != 0 {
                self.part[level] = lowest_bit(higher);
                return;
            }
            self.part[level] = self.region[level];
            self.depth = level;
        }
        self.end = Some(Ok(()));
    }
}

fn lowest_bit(mask: u64) -> u64 {
    mask & mask.wrapping_neg()
}
