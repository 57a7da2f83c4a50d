//! Any text is refused at a true place, or read. What is read prints as text that reads the same with no warning, alone
//! and in a file, and has one count under any plan. The text also seeds the oracle's writer, whose puzzles must come back.
#![no_main]

#[path = "../tests/suite/src/reader/properties.rs"]
mod properties;

use std::hash::{DefaultHasher, Hash, Hasher};

use verbal::Puzzle;
use verbal_figure::conditions::Conditions;
use verbal_plan::{Effort, Plan};
use verbal_runtime::{figure_of, follow, load};

const MAX_STEPS: u64 = 2000;
/// One input in so many seeds the writer, which is slower than the rest and learns nothing from the input.
const WRITTEN: u64 = 16;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    properties::holds_for_any_text(&text);
    for puzzle in [text.parse()].into_iter().chain(Puzzle::parse_all(&text).take(3)) {
        match puzzle {
            Ok(puzzle) => {
                assert!(puzzle.warnings().iter().all(|warning| text.get(warning.span()).is_some()), "{puzzle}");
                compare_plans(&puzzle);
            }
            Err(error) => assert!(text.get(error.span()).is_some(), "{error}"),
        }
    }
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    if hasher.finish().is_multiple_of(WRITTEN) {
        properties::written_puzzles_come_back(hasher.finish());
    }
});

fn compare_plans(puzzle: &Puzzle) {
    let count = |puzzle: &Puzzle| puzzle.search().max_steps(MAX_STEPS).count().ok();
    let Some(expected) = count(puzzle) else { return };
    let conditions = Conditions::of(figure_of(puzzle));
    for plan in Plan::new(&conditions, Effort::Compiled).into_iter().chain(Plan::all(&conditions, Effort::Glance)) {
        let replanned = follow(figure_of(puzzle).clone(), load(plan));
        assert!(count(&replanned).is_none_or(|count| count == expected), "{puzzle}");
    }
}
