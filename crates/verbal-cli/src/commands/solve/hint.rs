//! For a puzzle with no solution, looks briefly for one rule that is in the way.

use std::time::{Duration, Instant};

use verbal::{Puzzle, PuzzleBuilder, Zeros};

use super::given::{self, Given};

const MAX_STEPS: u64 = 1 << 19;
/// Steps on huge numbers are slow, and a hint is not worth waiting for.
const MAX_TIME: Duration = Duration::from_millis(500);

pub fn find(puzzle: &Puzzle, givens: &[Given]) -> Option<String> {
    let statement = puzzle.__statement();
    let rules = statement.rules;
    let builder = || PuzzleBuilder::__from(rules.settings());
    let relaxations = [
        (rules.zeros == Zeros::None, builder().zeros(Zeros::Single), "a word of one place may be 0 (zeros = single)"),
        (rules.zeros != Zeros::Any, builder().zeros(Zeros::Any), "a word may start with 0 (zeros = any)"),
        (rules.distinct, builder().distinct(false), "letters may share a digit (distinct = false)"),
    ];
    relaxations.into_iter().filter(|(applies, ..)| *applies).find_map(|(_, builder, change)| {
        let relaxed = builder.parse(&statement.text).ok()?;
        let search = relaxed.search().max_steps(MAX_STEPS).deadline(Instant::now() + MAX_TIME);
        let solution = given::apply(givens, &relaxed, search).ok()?.solve().ok()??.to_string();
        Some(format!("There is one if {change}:{}{solution}", if solution.contains('\n') { "\n" } else { " " }))
    })
}
