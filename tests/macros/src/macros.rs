//! The tests that build many macro calls or other crates, apart so that the rest build quickly.

mod cargo;
mod compiled;
mod consumers;
#[path = "../../suite/src/engines.rs"]
mod engines;

use verbal::Puzzle;

#[track_caller]
fn parse(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}
