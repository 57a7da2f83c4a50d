//! Any text is refused at a true place, or read. What is read prints as text that reads the same, alone and in a file,
//! has warnings whose readings can be read, and has one count under any plan.
#![no_main]

use verbal::Puzzle;
use verbal::text::{Entry, Splitter};
use verbal_figure::conditions::Conditions;
use verbal_figure::{Figure, Settings};
use verbal_plan::{Effort, Plan};
use verbal_runtime::{figure_of, follow, load};
use verbal_syntax::{ParseError, Reading};

const MAX_STEPS: u64 = 2000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (text, rules) = (String::from_utf8_lossy(bytes), Settings::default());
    check(&text, verbal_syntax::read(&text, &rules));
    for entry in entries(&text).iter().take(3) {
        let read = verbal_syntax::read_entry(entry, &rules);
        if let Err(error) = &read {
            assert!(text.get(verbal_syntax::place_in_file(error.clone(), entry, &text).span()).is_some(), "{error}");
        }
        check(entry.text(), read);
    }
});

fn entries(text: &str) -> Vec<Entry> {
    let (mut splitter, mut entries) = (Splitter::default(), Vec::new());
    splitter.push(text, &mut entries);
    splitter.finish(&mut entries);
    entries
}

fn check(text: &str, read: Result<Reading, ParseError>) {
    let reading = match read {
        Ok(reading) => reading,
        Err(error) => {
            assert!(text.get(error.span()).is_some(), "{error}");
            return assert!(error.to_string().chars().all(|c| c == '\n' || !c.is_control()));
        }
    };
    assert_eq!(read_back(&reading.figure.to_string()), reading.figure, "{}", reading.figure);
    for warning in &reading.warnings {
        assert!(text.get(warning.span()).is_some(), "{warning}");
        assert_ne!(read_back(warning.reading()), reading.figure, "{warning}");
    }
    if let Ok(puzzle) = verbal_runtime::plan(reading) {
        compare_plans(&puzzle);
    }
}

/// The figure of a printed text, which a file must have as one puzzle.
fn read_back(printed: &str) -> Figure {
    assert!(entries(printed).iter().map(Entry::text).eq([printed]), "{printed}");
    verbal_syntax::read(printed, &Settings::default()).unwrap_or_else(|error| panic!("{printed}\n{error}")).figure
}

fn compare_plans(puzzle: &Puzzle) {
    let count = |puzzle: &Puzzle| puzzle.search().max_steps(MAX_STEPS).count().ok();
    let Some(expected) = count(puzzle) else { return };
    let conditions = Conditions::of(figure_of(puzzle));
    for plan in Plan::new(&conditions, Effort::Compiled).into_iter().chain(Plan::all(&conditions, Effort::Glance)) {
        let replanned = follow(figure_of(puzzle).clone(), load(plan));
        assert!(count(&replanned).is_none_or(|count| count == expected), "{puzzle}");
    }
}
