//! Remembers the puzzles so far, where a job could give one that is too like another.

use std::collections::HashSet;

use verbal_runtime::{Puzzle, figure_of};

use crate::job::Job;
use crate::random::fingerprint;
use crate::shape;

/// What stands between the words of a puzzle that the generator made.
const SIGNS: &str = "+-*/×÷=)√";

pub(crate) struct Repeats {
    has_several_turns: bool,
    /// The fingerprints of all that no later puzzle may have.
    seen: HashSet<u64>,
}

impl Repeats {
    pub fn new(job: &Job, has_several_turns: bool) -> Self {
        Self { has_several_turns, seen: job.known_words.iter().flatten().copied().collect() }
    }

    /// Whether `puzzle`, which `job` found, is new enough. If so, it is remembered.
    pub fn admit(&mut self, puzzle: &Puzzle, job: &Job) -> bool {
        let mut features = Vec::new();
        if job.different_shapes {
            features.push(shape::of_figure(figure_of(puzzle)));
        }
        if job.known_words.is_some() {
            features.push(of_words(puzzle.text()));
        }
        if self.has_several_turns && !job.different_shapes {
            // Two secrets may fit the same words.
            features.push(fingerprint(puzzle.text().chars().map(u32::from)));
        }
        if job.may_pad() && job.kind.is_plain() {
            // On one sheet, `LAMB + LLAMA` should come once, and `A + B = C` would answer `C - A = B`.
            features.extend(pairs_of_words(puzzle));
        }
        let is_new = !features.iter().any(|feature| self.seen.contains(feature));
        if is_new {
            self.seen.extend(features);
        }
        is_new
    }
}

/// A fingerprint of the words of a printed puzzle, in any order and case. Its rules do not count.
pub(crate) fn of_words(text: &str) -> u64 {
    let figure = text.split_once('[').map_or(text, |(figure, _rules)| figure).to_uppercase();
    let words = figure.split(|c: char| c.is_whitespace() || SIGNS.contains(c)).filter(|word| !word.is_empty());
    words.map(|word| fingerprint(word.chars().map(u32::from))).fold(0, u64::wrapping_add)
}

/// A fingerprint for each two words of an equation, in whichever order they stand.
fn pairs_of_words(puzzle: &Puzzle) -> Vec<u64> {
    let words = puzzle.text().split(' ').filter(|word| word.contains(char::is_alphabetic));
    let words: Vec<u64> = words.map(|word| fingerprint(word.chars().map(u32::from))).collect();
    let with_earlier = |(at, &word): (usize, &u64)| words[..at].iter().map(move |other| other.wrapping_add(word));
    words.iter().enumerate().flat_map(with_earlier).collect()
}
