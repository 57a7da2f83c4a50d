//! What else a text may have meant.

use serde::Serialize;
use tsify::Tsify;
use verbal::text::Splitter;
use verbal::{Puzzle, Warning};
use verbal_web::{Place, Source};

/// The most puzzles of a pasted file that are offered.
const MAX_OFFERED: usize = 100;

/// A puzzle that is close to one with no solution, and has one.
#[derive(Serialize, Tsify)]
pub struct NearMiss {
    /// What was changed, and a solution.
    message: String,
    /// The changed puzzle, with all its rules.
    puzzle: String,
}

impl NearMiss {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        puzzle.near_miss().map(|miss| Self { message: miss.to_string(), puzzle: miss.puzzle().to_string() })
    }
}

/// A warning, and the text that it is about.
#[derive(Serialize, Tsify)]
pub struct Doubt {
    #[tsify(type = "{ message: string; reading: string }")]
    warning: Warning,
    place: Place,
}

pub fn of(puzzle: &Puzzle, source: &Source) -> Vec<Doubt> {
    let doubt = |warning: &Warning| Doubt { warning: warning.clone(), place: source.place(warning.span()) };
    puzzle.warnings().iter().map(doubt).collect()
}

/// The first puzzles that the text would have as a file, if they are several.
pub fn collection(source: &Source) -> Vec<String> {
    let mut splitter = Splitter::default();
    let mut entries = Vec::new();
    splitter.push(&source.text, &mut entries);
    splitter.finish(&mut entries);
    let (Ok(builder), 2..) = (source.builder(), entries.len()) else { return Vec::new() };
    let puzzles = entries.iter().filter(|entry| builder.parse_entry(entry).is_ok());
    let texts: Vec<String> = puzzles.take(MAX_OFFERED).map(|entry| entry.text().trim_end().into()).collect();
    if texts.len() > 1 { texts } else { Vec::new() }
}
