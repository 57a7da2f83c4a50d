//! Any text is refused or read. What is read prints as text that reads the same, and has one count under any plan.
#![no_main]

use verbal::Puzzle;
use verbal_plan::general::Program;
use verbal_plan::{Effort, Plan};
use verbal_syntax::{Settings, Splitter};

const MAX_STEPS: u64 = 2000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let (mut splitter, mut entries) = (Splitter::default(), Vec::new());
    splitter.push(&text, &mut entries);
    splitter.finish(&mut entries);
    entries.iter().take(3).map(|entry| entry.text.as_str()).chain([&*text]).for_each(check);
});

fn check(text: &str) {
    let puzzle = match text.parse::<Puzzle>() {
        Ok(puzzle) => puzzle,
        Err(error) => return assert!(error.to_string().chars().all(|c| c == '\n' || !c.is_control())),
    };
    let statement = puzzle.__statement();
    assert_eq!(verbal_syntax::read(&puzzle.to_string(), &Settings::default()).as_ref(), Ok(statement), "{puzzle}");

    let count = |puzzle: &Puzzle| puzzle.search().max_steps(MAX_STEPS).count().ok();
    let Some(expected) = count(&puzzle) else { return };
    let plans = [Plan::new(statement, Effort::Compiled), Program::new(statement, Effort::Glance).map(Plan::General)];
    for plan in plans.into_iter().flatten() {
        assert!(count(&Puzzle::__follow(statement.clone(), plan)).is_none_or(|count| count == expected), "{puzzle}");
    }
}
