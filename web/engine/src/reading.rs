//! A puzzle as it was read.

use serde::Serialize;
use tsify::Tsify;
use verbal::Puzzle;

use crate::picture::Picture;

/// All that the page needs to draw a puzzle.
#[derive(Serialize, Tsify)]
pub struct Reading {
    /// It parses to the same puzzle.
    text: String,
    /// The part of the text that states the rules.
    rules: String,
    base: u32,
    letters: Vec<char>,
    unknowns: usize,
    picture: Picture,
}

impl Reading {
    /// How `puzzle` was read.
    pub fn of(puzzle: &Puzzle) -> Self {
        let text = puzzle.to_string();
        Self {
            rules: text.strip_prefix(puzzle.text()).unwrap_or_default().trim().into(),
            text,
            base: puzzle.base(),
            letters: puzzle.letters().collect(),
            unknowns: puzzle.unknown_count(),
            picture: Picture::of(puzzle),
        }
    }
}
