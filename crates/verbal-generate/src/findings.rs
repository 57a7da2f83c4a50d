//! The puzzles that a batch of candidates gave, and the work that it took.

use std::ops::AddAssign;

use verbal_figure::Figure;
use verbal_runtime::Puzzle;

#[derive(Default)]
pub(crate) struct Findings {
    pub found: Vec<Found>,
    pub cost: Cost,
}

/// A candidate's puzzle, which is sound but has not been graded.
pub(crate) struct Found {
    pub puzzle: Puzzle,
    /// Figures of the same words that have not been examined, in case the puzzle has the wrong grade.
    pub spares: Vec<Figure>,
}

impl From<Puzzle> for Found {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, spares: Vec::new() }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Cost {
    pub candidates: u64,
    /// In steps of a search, or a rough equivalent. It only sets the size of the next batch.
    pub work: u64,
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.candidates += other.candidates;
        self.work = self.work.saturating_add(other.work);
    }
}

impl FromIterator<Self> for Findings {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        let mut whole = Self::default();
        for part in parts {
            whole.found.extend(part.found);
            whole.cost += part.cost;
        }
        whole
    }
}
