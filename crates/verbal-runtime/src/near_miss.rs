//! What may have been meant by a puzzle that has no solution: `WRONG + RIGHT = WHITE` has one if a word may start
//! with 0.

use alloc::{format, string::ToString};
use core::fmt;

use verbal_core::{Search, Solution};

use crate::puzzle::Puzzle;

/// The steps that a search under other rules may take. Several are tried, and most find nothing.
const STEPS_FOR_A_GUESS: u64 = 1 << 19;
/// The steps for a reading that a warning offers, which is probably the puzzle that the user wants solved.
const STEPS_FOR_A_LIKELIER_READING: u64 = 1 << 24;

/// A rule made looser.
#[derive(Clone, Copy, Debug)]
struct Relaxation {
    rule: &'static str,
    value: &'static str,
    meaning: &'static str,
}

/// From the least change to the greatest.
const RELAXATIONS: [Relaxation; 3] = [
    Relaxation { rule: "zeros", value: "single", meaning: "a word of one place may be 0" },
    Relaxation { rule: "zeros", value: "any", meaning: "a word may start with 0" },
    Relaxation { rule: "distinct", value: "false", meaning: "letters may share a digit" },
];

/// A puzzle that has a solution, and is close to one that has none.
///
/// It displays as a sentence to follow "No solution.", which says what was changed and gives the solution.
#[derive(Clone, Debug)]
pub struct NearMiss {
    change: Change,
    puzzle: Puzzle,
    solution: Solution,
}

#[derive(Clone, Copy, Debug)]
enum Change {
    /// The reading that a warning offers, with its count if that was quick to find.
    LikelierReading {
        count: Option<u64>,
    },
    /// A final `!` is taken for punctuation.
    NoFactorial,
    Looser(Relaxation),
}

impl Puzzle {
    /// For a puzzle with no solution, the nearest one that has a solution, if a short search finds one.
    ///
    /// It tries the readings that the [warnings](Self::warnings) offer, then the text without a final `!`, and then
    /// allows leading zeros or shared digits. Each search is bounded by a count of steps.
    pub fn near_miss(&self) -> Option<NearMiss> {
        self.near_miss_with(|search| search)
    }

    /// The same, where `narrow` adds givens, a deadline or a cancel flag to each search that is tried.
    pub fn near_miss_with<'a>(&self, narrow: impl Fn(Search<'a>) -> Search<'a>) -> Option<NearMiss> {
        find(self, &narrow)
    }
}

fn find<'a>(original: &Puzzle, narrow: &dyn Fn(Search<'a>) -> Search<'a>) -> Option<NearMiss> {
    let likelier = |reading: &str| {
        let puzzle: Puzzle = reading.parse().ok()?;
        let search = narrow(puzzle.search()).max_steps(STEPS_FOR_A_LIKELIER_READING);
        let solution = search.solve().ok()??;
        Some(NearMiss { change: Change::LikelierReading { count: search.count().ok() }, puzzle, solution })
    };
    let guess = |change, puzzle: Puzzle| {
        let solution = narrow(puzzle.search()).max_steps(STEPS_FOR_A_GUESS).solve().ok()??;
        Some(NearMiss { change, puzzle, solution })
    };
    let unexclaimed =
        || guess(Change::NoFactorial, original.to_builder().parse(original.text().strip_suffix('!')?).ok()?);
    let relaxed = |relaxation: Relaxation| {
        let builder = original.to_builder().rule(relaxation.rule, relaxation.value).ok()?;
        // A rule that the puzzle has already is no change.
        builder.overruled_by(original).next()?;
        guess(Change::Looser(relaxation), builder.parse(original.text()).ok()?)
    };
    let offered = original.warnings().iter().find_map(|warning| likelier(warning.reading()));
    offered.or_else(unexclaimed).or_else(|| RELAXATIONS.into_iter().find_map(relaxed))
}

impl NearMiss {
    /// The puzzle with the change made.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// One of its solutions.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }
}

impl fmt::Display for NearMiss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Text of several lines starts on a line of its own.
        let gap = |text: &str| if text.contains('\n') { '\n' } else { ' ' };
        let mut answer = self.solution.to_string();
        match self.change {
            Change::NoFactorial => f.write_str("There is one if the final `!` is no factorial")?,
            Change::Looser(Relaxation { rule, value, meaning }) => {
                write!(f, "There is one if {meaning} ({rule} = {value})")?;
            }
            Change::LikelierReading { count } => {
                let reading = self.puzzle.to_string();
                write!(f, "The likelier reading{0}{reading}{0}has ", gap(&reading))?;
                match count {
                    Some(1) => f.write_str("a unique solution")?,
                    Some(count) => write!(f, "{count} solutions, such as")?,
                    None => f.write_str("a solution")?,
                }
                answer.extend(self.solution.key().map(|key| format!("\nKey: {key}")));
                answer.extend(self.solution.decoded().map(|decoded| format!("\nDecoded: {decoded}")));
            }
        }
        write!(f, ":{}{answer}", gap(&answer))
    }
}
