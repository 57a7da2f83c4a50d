//! Puzzles that are too large to solve naively, with a solution planted where a bound is tightest.

mod formulas;
mod probes;
mod words;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub use self::probes::Probe;
pub use self::words::WordPuzzle;

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZБГДЖЛП";

/// A repeatable source of puzzles.
pub struct Planter(Xoshiro256PlusPlus);

impl Planter {
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn below(&mut self, limit: u64) -> u64 {
        self.0.random_range(0..limit)
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u64) as usize]
    }

    /// So many letters with different digits. Often those are the highest, or the furthest from the middle.
    fn assign(&mut self, letters: usize, base: u8) -> Vec<(char, u8)> {
        let mut digits: Vec<u8> = (0..base).rev().collect();
        match self.below(4) {
            0 => {}
            1 => digits.sort_by_key(|&digit| digit.min(base - 1 - digit)),
            _ => digits.shuffle(&mut self.0),
        }
        digits[..letters].shuffle(&mut self.0);
        LETTERS.chars().zip(digits).take(letters).collect()
    }
}
