//! Sets random puzzles of every kind in the styles that the manual documents, and says what each one means.
//!
//! A meaning has one string for each part of a puzzle, the same in every style:
//!
//! | Part | Meaning |
//! |---|---|
//! | A calculation or a condition | As on a line: `AB + C = DE` |
//! | A long multiplication | `AB * CD = EFG: HI@0 JK@1`, with the shift of each row after `@` |
//! | A long division or a root | `ABC / D = EF: G@1 HC HC@0 I`; `root2 ABC = DE: …` |
//! | A grid | Its three rows, then its operators down: `A + B = C, D - E = F, G * H = I: + - /` |

mod columns;
mod figures;
mod lines;
mod wrapping;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A puzzle as someone might type it.
#[derive(Clone, Debug)]
pub struct Written {
    pub text: String,
    pub meaning: Vec<String>,
    /// The style is one that the reader may take otherwise, if a warning offers the meaning.
    pub may_warn: bool,
    /// One empty line does not show where it ends.
    pub needs_two_empty_lines: bool,
}

/// A repeatable source of written puzzles.
pub struct Writer(Xoshiro256PlusPlus);

impl Writer {
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One puzzle, perhaps with conditions, a question and rules below it.
    pub fn puzzle(&mut self) -> Written {
        let figure = self.figure();
        let mut written = if figure.fits_a_line() && self.one_in(3) {
            self.on_a_line(&figure)
        } else {
            let rows = self.in_columns(&figure);
            self.wrap_rows(&figure, rows)
        };
        self.add_tail(&figure, &mut written);
        self.choose_marks(&mut written);
        written
    }

    /// A file of several puzzles, and those puzzles.
    pub fn file(&mut self) -> (String, Vec<Written>) {
        let puzzles: Vec<Written> = (0..2 + self.below(3)).map(|_| self.puzzle()).collect();
        let mut file = String::from(self.one_of(&["", "\u{feff}", "# Some puzzles\n", "\n\n"]));
        for puzzle in &puzzles {
            let gap =
                if puzzle.needs_two_empty_lines { "\n\n\n" } else { self.one_of(&["\n\n", "\n\n# Next\n", "\n\n\n"]) };
            file.extend([&puzzle.text, gap]);
        }
        (file.replace('\n', self.one_of(&["\n", "\n", "\r\n", "\r", " \n"])), puzzles)
    }

    fn below(&mut self, limit: u32) -> u32 {
        self.0.random_range(0..limit)
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.below(times) == 0
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }
}
