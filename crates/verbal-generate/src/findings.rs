//! The puzzles that a batch of candidates gave, and the work that it took.

use std::ops::AddAssign;

use verbal_runtime::Puzzle;

#[derive(Default)]
pub(crate) struct Findings {
    pub puzzles: Vec<Puzzle>,
    pub cost: Cost,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Cost {
    pub candidates: u64,
    /// Sound puzzles that were turned down for their grade.
    pub misgraded: u64,
    /// In steps of a search, or a rough equivalent. It only sets the size of the next batch.
    pub work: u64,
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.candidates += other.candidates;
        self.misgraded += other.misgraded;
        self.work = self.work.saturating_add(other.work);
    }
}

impl FromIterator<Self> for Findings {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        let mut whole = Self::default();
        for part in parts {
            whole.puzzles.extend(part.puzzles);
            whole.cost += part.cost;
        }
        whole
    }
}
