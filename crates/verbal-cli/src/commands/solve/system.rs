//! Notices a file whose lines were probably meant as one puzzle, for `--system`.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use verbal::Puzzle;

/// A longer file is a collection.
const MAX_SYSTEM_LINES: u64 = 50;
/// Puzzles with this many solutions on average were hardly set to be solved alone.
const FAR_FROM_UNIQUE: u64 = 10;

/// Whether the lines of a file look like the conditions of one puzzle.
#[derive(Default)]
pub struct SystemClues {
    puzzles: AtomicU64,
    solutions: AtomicU64,
    /// Those that are unique, have no solution, or state their count.
    self_contained: AtomicU64,
}

impl SystemClues {
    pub fn note(&self, puzzle: &Puzzle, solutions: u64) {
        self.puzzles.fetch_add(1, Relaxed);
        self.solutions.fetch_add(solutions, Relaxed);
        self.self_contained.fetch_add((solutions < 2 || puzzle.expected_count().is_some()).into(), Relaxed);
    }

    pub fn suggest_a_system(self) -> bool {
        let puzzles = self.puzzles.into_inner();
        (2..=MAX_SYSTEM_LINES).contains(&puzzles)
            && self.self_contained.into_inner() == 0
            && self.solutions.into_inner() >= FAR_FROM_UNIQUE * puzzles
    }
}
