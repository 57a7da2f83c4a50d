//! Text as people post it.

mod doubts;
mod forms;
mod soup;

use verbal::text::Splitter;
use verbal::{ParseError, Puzzle};
use verbal_runtime::figure_of;

use crate::parse;

/// The puzzles of a file.
fn in_a_file(text: &str) -> Vec<Result<Puzzle, ParseError>> {
    let (mut splitter, mut entries) = (Splitter::default(), Vec::new());
    splitter.push(text, &mut entries);
    splitter.finish(&mut entries);
    entries.iter().map(|entry| Puzzle::builder().parse_entry(entry)).collect()
}

/// The puzzle, after checking that a file reads it alike, and that what it prints reads back in both ways.
#[track_caller]
fn everywhere(text: &str) -> Puzzle {
    let puzzle = parse(text);
    for same in [text, &puzzle.to_string()] {
        assert_eq!(figure_of(&parse(same)), figure_of(&puzzle), "{same}");
        let [Ok(entry)] = &in_a_file(same)[..] else { panic!("a file has {:?} for\n{same}", in_a_file(same)) };
        assert_eq!(figure_of(entry), figure_of(&puzzle), "{same}");
    }
    puzzle
}
