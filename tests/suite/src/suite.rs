//! The tests of the library as a whole, but for those of `tests/macros`. They are one program, so that they link once.

mod answers;
mod cliffs;
mod columns;
mod conditions;
mod drawings;
mod engines;
mod evolve;
mod explain;
mod files;
mod generate;
mod integers;
mod interface;
mod language;
mod limits;
mod pasted;
mod planted;
mod properties;
mod reader;
mod results;
mod searches;
mod sheet;
mod stats;
mod worked;

use verbal::Puzzle;

#[track_caller]
fn parse(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}
