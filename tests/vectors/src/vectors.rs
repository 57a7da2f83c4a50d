//! The tests of the vector searches. They need no threads, files or clock, so they run on any target.

mod compiled;
mod margins;
mod order;

use verbal::Puzzle;

#[track_caller]
fn parse(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}
