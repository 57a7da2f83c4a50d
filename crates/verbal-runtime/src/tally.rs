//! What a search came to: how many solutions it found, whether that is all of them, and the answers to the goals.

use alloc::collections::BTreeSet;
use core::convert::Infallible;

use verbal_core::{Search, SearchErrorKind, Solution, limit_of};

use crate::goals::Value;
use crate::puzzle::Puzzle;

/// What a search came to, even one that gave up: its count, and the values that the puzzle's goals ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    count: u64,
    limit: u64,
    failure: Option<SearchErrorKind>,
    best: Option<Value>,
    /// It is `None` if nothing is sought.
    values: Option<BTreeSet<Value>>,
}

impl Tally {
    /// Counts the solutions of `search`, and asks for no values.
    pub fn counting(search: &Search<'_>) -> Self {
        match search.count() {
            Ok(count) => Self { count, ..Self::empty(search) },
            Err(error) => Self { count: error.found(), failure: Some(error.kind()), ..Self::empty(search) },
        }
    }

    /// Counts the solutions of `search`, which is one of `puzzle`, and answers the puzzle's goals.
    pub fn answering(puzzle: &Puzzle, search: &Search<'_>) -> Self {
        let look_at = |search: &Search<'_>| {
            let Ok(tally) = Self::visiting(puzzle, search, |_| Ok::<(), Infallible>(()));
            tally
        };
        // Only the values of `find` need each solution to be looked at. Counting is far quicker.
        if puzzle.sought().is_some() {
            return look_at(search);
        }
        let counted = Self::counting(search);
        if puzzle.objective().is_none() || counted.failure.is_some() || counted.count == 0 {
            return counted;
        }
        // Any solution has the best value.
        let Self { best, failure, .. } = look_at(&search.clone().limit(1));
        Self { failure, best, ..counted }
    }

    /// The same, and gives each solution to `visit` as it is found.
    ///
    /// # Errors
    ///
    /// The first error of `visit`, which ends the search.
    pub fn visiting<E>(
        puzzle: &Puzzle,
        search: &Search<'_>,
        mut visit: impl FnMut(Solution) -> Result<(), E>,
    ) -> Result<Self, E> {
        let mut tally = Self { values: puzzle.sought().map(|_| BTreeSet::new()), ..Self::empty(search) };
        for solution in search.solutions() {
            match solution {
                Ok(solution) => {
                    tally.note(puzzle, &solution);
                    visit(solution)?;
                }
                Err(error) => tally.failure = Some(error.kind()),
            }
        }
        Ok(tally)
    }

    /// The solutions found.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Whether those are all the solutions: the search neither failed nor reached its limit.
    pub fn is_complete(&self) -> bool {
        self.failure.is_none() && self.count < self.limit
    }

    /// Why the search could not start, or gave up.
    pub fn failure(&self) -> Option<SearchErrorKind> {
        self.failure
    }

    /// The value of `maximize` or `minimize`, if there is a solution.
    pub fn best(&self) -> Option<&Value> {
        self.best.as_ref()
    }

    /// The different values of `find` in the solutions found, from the lowest. It is `None` if none are asked for.
    pub fn values(&self) -> Option<impl ExactSizeIterator<Item = &Value>> {
        self.values.as_ref().map(BTreeSet::iter)
    }

    fn empty(search: &Search<'_>) -> Self {
        Self { count: 0, limit: limit_of(search), failure: None, best: None, values: None }
    }

    fn note(&mut self, puzzle: &Puzzle, solution: &Solution) {
        self.count += 1;
        if self.best.is_none() {
            self.best = puzzle.objective().and_then(|objective| objective.value_in(solution));
        }
        if let Some((values, sought)) = self.values.as_mut().zip(puzzle.sought()) {
            values.extend(sought.value_in(solution));
        }
    }
}
