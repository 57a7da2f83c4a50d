//! Looks briefly for what may have been meant, where a puzzle has no solution or far too many.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use verbal::{Puzzle, Search};

use crate::display;
use crate::given::{self, Given};

const MAX_STEPS: u64 = 1 << 19;
/// Steps on huge numbers are slow, and a hint is not worth waiting for.
const MAX_TIME: Duration = Duration::from_millis(500);
/// A longer file is a collection.
const MAX_SYSTEM_LINES: u64 = 50;
/// Puzzles with this many solutions on average were hardly set to be solved alone.
const FAR_FROM_UNIQUE: u64 = 10;

/// A solution of something close to `puzzle`, which has none.
pub fn find(puzzle: &Puzzle, givens: &[Given]) -> Option<String> {
    [likelier, unexclaimed, relaxed].into_iter().find_map(|hint| hint(puzzle, givens))
}

/// A solution without a final `!`, which may have been punctuation.
fn unexclaimed(puzzle: &Puzzle, givens: &[Given]) -> Option<String> {
    let plain = puzzle.to_builder().parse(puzzle.text().strip_suffix('!')?).ok()?;
    let solution = brief_search(&plain, givens)?.max_steps(MAX_STEPS).solve().ok()??;
    Some(format!("There is one if the final `!` is no factorial:{}", set_off(&solution.to_string())))
}

/// A solution under one rule less.
fn relaxed(puzzle: &Puzzle, givens: &[Given]) -> Option<String> {
    let relaxations = [
        ("zeros", "single", "a word of one place may be 0"),
        ("zeros", "any", "a word may start with 0"),
        ("distinct", "false", "letters may share a digit"),
    ];
    relaxations.into_iter().find_map(|(rule, value, change)| {
        let builder = puzzle.to_builder().rule(rule, value).ok()?;
        builder.overruled_by(puzzle).next()?;
        let relaxed = builder.parse(puzzle.text()).ok()?;
        let solution = brief_search(&relaxed, givens)?.max_steps(MAX_STEPS).solve().ok()??;
        Some(format!("There is one if {change} ({rule} = {value}):{}", set_off(&solution.to_string())))
    })
}

/// The answer to the first likelier reading that has a solution.
fn likelier(puzzle: &Puzzle, givens: &[Given]) -> Option<String> {
    puzzle.warnings().iter().find_map(|warning| {
        let meant: Puzzle = warning.reading().parse().ok()?;
        let search = brief_search(&meant, givens)?;
        let solution = search.solve().ok()??;
        let has = match search.count() {
            Ok(1) => "a unique solution".into(),
            Ok(count) => format!("{count} solutions, such as"),
            Err(_) => "a solution".into(),
        };
        let (reading, spellings) = (meant.to_string(), display::spellings(&solution));
        let joint = if reading.contains('\n') { "\n" } else { " " };
        let solution = [solution.to_string()].into_iter().chain(spellings).collect::<Vec<_>>().join("\n");
        Some(format!("The likelier reading{joint}{reading}{joint}has {has}:{}", set_off(&solution)))
    })
}

fn brief_search(puzzle: &Puzzle, givens: &[Given]) -> Option<Search<'static>> {
    given::apply(givens, puzzle, puzzle.search().deadline(Instant::now() + MAX_TIME)).ok()
}

fn set_off(text: &str) -> String {
    format!("{}{text}", if text.contains('\n') { "\n" } else { " " })
}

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
