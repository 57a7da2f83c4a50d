//! The puzzles of a whole text.

use alloc::collections::VecDeque;
use core::iter::{self, FusedIterator};

use verbal_syntax::{Entry, ParseError, Splitter, place_in_file, place_warnings_in_file};

use crate::builder::PuzzleBuilder;
use crate::puzzle::Puzzle;

impl Puzzle {
    /// Each puzzle of a text that is laid out like a puzzle file: a line or a layout for each, and `#` for comments.
    ///
    /// They are parsed as they are asked for, and a fault does not end them. An error's line, column and span, and
    /// a warning's span, are those in the whole of `text`.
    pub fn parse_all(text: &str) -> impl FusedIterator<Item = Result<Self, ParseError>> + use<'_> {
        Self::builder().parse_all(text)
    }
}

impl PuzzleBuilder {
    /// As [`Puzzle::parse_all`], under these rules.
    pub fn parse_all<'a>(&self, text: &'a str) -> impl FusedIterator<Item = Result<Puzzle, ParseError>> + use<'a> {
        let builder = self.clone();
        entries(text).map(move |entry| {
            let puzzle = builder.parse_entry_placing(&entry, |warnings| place_warnings_in_file(warnings, &entry, text));
            puzzle.map_err(|error| place_in_file(error, &entry, text))
        })
    }
}

fn entries(text: &str) -> impl FusedIterator<Item = Entry> {
    let mut lines = text.split_inclusive('\n');
    let mut splitter = Some(Splitter::default());
    let mut ready = VecDeque::new();
    let next = move || {
        while ready.is_empty() {
            match lines.next() {
                Some(line) => splitter.as_mut()?.push(line, &mut ready),
                None => splitter.take()?.finish(&mut ready),
            }
        }
        ready.pop_front()
    };
    iter::from_fn(next).fuse()
}
