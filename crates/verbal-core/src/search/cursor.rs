//! Walks a region's solutions in order, in constant memory.
//!
//! A search cannot pause. So the cursor searches one part of the region at a time, and holds that part's solutions.
//! If a part is too large for that, what comes next depends on the search:
//!
//! - Nested loops find solutions in order. Theirs are handed out, and the next part starts after the last of them.
//! - Vectors find them in an order that depends on the lanes. Theirs are dropped, and the part is split.
//!
//! The result is lexicographic by level, however the region was split.

use super::Search;
use crate::error::SearchErrorKind;
use crate::holding::HeldSolutions;
use crate::list::List;
use crate::run::{Arrival, Batch, Stop};
use crate::{DigitSet, Run, Solution, solution_of};

/// The steps that a part may take in any case: under a millisecond on vectors. Later parts may take twice as many as
/// all before them, so that little work is dropped, and no solution waits much longer than it took to reach.
/// Both numbers are rough guesses.
const MIN_PART_STEPS: u64 = 1 << 17;
/// The first batch is small, so that a first solution comes cheaply; later ones double.
const FIRST_BATCH: u64 = 4;

pub(super) struct Cursor {
    region: List<u64>,
    /// The part to search next: one digit at each of the first few levels, a run of the region's digits at the next,
    /// and the region's masks after.
    part: List<u64>,
    held: HeldSolutions,
    /// How many solutions to ask for next, of a search that finds them in order.
    batch: usize,
    steps: u64,
    /// Set when no part is left to search, with the reason if it gave up.
    end: Option<Result<(), SearchErrorKind>>,
}

impl Cursor {
    /// A cursor from which at most so many solutions are `wanted`, though it can give more.
    #[inline]
    pub fn new(region: &[u64], wanted: u64) -> Self {
        Self {
            region: List::copy_of(region),
            part: List::copy_of(region),
            held: HeldSolutions::new(region.len()),
            batch: wanted.clamp(1, FIRST_BATCH) as usize,
            steps: 0,
            end: region.contains(&0).then_some(Ok(())),
        }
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
        while self.held.len() == 0 && self.end.is_none() {
            let (stop, arrival) = self.search_part(search, patience);
            match (stop, self.held.last().filter(|_| arrival == Arrival::Ascending)) {
                (Some(Stop::GaveUp(reason)), _) => self.end = Some(Err(reason)),
                (Some(Stop::Enough) | None, _) => self.advance(arrival),
                (Some(Stop::TooLarge), Some(last)) => {
                    self.part.iter_mut().zip(last).for_each(|(mask, &digit)| *mask = 1 << digit);
                    self.batch = self.batch.saturating_mul(2);
                    self.advance(arrival);
                }
                (Some(Stop::TooLarge), None) => {
                    self.held.clear();
                    if patience.is_some_and(|patience| self.steps > patience) {
                        return false;
                    }
                    self.split();
                }
            }
            self.held.sort();
        }
        true
    }

    fn search_part(&mut self, search: &Search<'_>, patience: Option<u64>) -> (Option<Stop>, Arrival) {
        if let Some(reason) = search.watch.alarm() {
            return (Some(Stop::GaveUp(reason)), Arrival::Mixed);
        }
        let batch = Batch { solutions: self.batch, steps: self.steps.saturating_mul(2).max(MIN_PART_STEPS) };
        let run = Run::counting(&self.part, u64::MAX).with_max_steps(search.max_steps.saturating_sub(self.steps));
        let run = run.with_patience(patience.map_or(u64::MAX, |patience| patience.saturating_sub(self.steps)));
        let mut run = run.watching(&search.watch).collecting(&mut self.held, batch);
        let _ = search.engine.search(&mut run);
        self.steps += run.steps();
        (run.stop(), run.arrival())
    }

    /// Narrows the part to the lowest digit of its first level that has several.
    fn split(&mut self) {
        if let Some(mask) = self.part.iter_mut().find(|mask| DigitSet::of(**mask).is_open()) {
            *mask = lowest_bit(*mask);
        }
    }

    /// Moves to the part after the one just searched. A search in order loses nothing by a large part, so it gets all
    /// that is left of a level at once.
    fn advance(&mut self, arrival: Arrival) {
        for (mask, &whole) in self.part.iter_mut().zip(self.region.iter()).rev() {
            let higher = (DigitSet::of(whole) - DigitSet::up_to(DigitSet::of(*mask).most().into())).mask();
            if higher != 0 {
                *mask = if arrival == Arrival::Ascending { higher } else { lowest_bit(higher) };
                return;
            }
            *mask = whole;
        }
        self.end = Some(Ok(()));
    }
}

fn lowest_bit(mask: u64) -> u64 {
    mask & mask.wrapping_neg()
}
