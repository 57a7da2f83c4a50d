//! For a puzzle with no solution, looks briefly for one rule that is in the way.

use std::time::{Duration, Instant};

use verbal::Puzzle;

use super::given::{self, Given};

const MAX_STEPS: u64 = 1 << 19;
/// Steps on huge numbers are slow, and a hint is not worth waiting for.
const MAX_TIME: Duration = Duration::from_millis(500);

pub fn find(puzzle: &Puzzle, givens: &[Given]) -> Option<String> {
    let relaxations = [
        ("zeros", "single", "a word of one place may be 0"),
        ("zeros", "any", "a word may start with 0"),
        ("distinct", "false", "letters may share a digit"),
    ];
    relaxations.into_iter().find_map(|(rule, value, change)| {
        let builder = puzzle.to_builder().rule(rule, value).ok()?;
        builder.overruled_by(puzzle).next()?;
        let relaxed = builder.parse(puzzle.text()).ok()?;
        let search = relaxed.search().max_steps(MAX_STEPS).deadline(Instant::now() + MAX_TIME);
        let solution = given::apply(givens, &relaxed, search).ok()?.solve().ok()??.to_string();
        Some(format!(
            "There is one if {change} ({rule} = {value}):{}{solution}",
            if solution.contains('\n') { "\n" } else { " " }
        ))
    })
}
