//! The tests of the library as a whole, in one program so that they link once.

mod compiled;
mod consumers;
mod engines;
mod evolve;
mod files;
mod generate;
mod interface;
mod language;
mod limits;
mod properties;
mod searches;
mod worked;

use verbal::Puzzle;

#[track_caller]
fn parse(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}
