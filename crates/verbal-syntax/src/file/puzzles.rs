//! Makes a puzzle of each run of a file's blocks that are tied together.

use alloc::{boxed::Box, vec::Vec};

use verbal_figure::limits;

use super::entry::Entry;
use super::title;
use crate::group::{Block, Lines, Tie};

#[derive(Debug, Default)]
pub(super) struct Puzzles {
    /// The earlier blocks of the puzzle at hand.
    unfinished: Option<Entry>,
    /// Puzzles that may all have been meant as one with the puzzle at hand.
    doubtful: Vec<Entry>,
    doubtful_bytes: usize,
    /// The heading for the next puzzle, after a line such as `12.` has turned out to be a label.
    heading: Option<Box<str>>,
}

impl Puzzles {
    /// Takes a `block`, which has this `tie` to the next if there is one.
    pub fn take(&mut self, block: Block<Entry>, tie: Option<Tie>, out: &mut impl Extend<Entry>) {
        let is_label = block.may_be_label() && tie == Some(Tie::Apart) && self.unfinished.is_none();
        let mut puzzle = match self.unfinished.take() {
            Some(mut puzzle) => {
                puzzle.append(block.lines);
                puzzle
            }
            None => block.lines,
        };
        if let Some(heading) = self.heading.take() {
            puzzle.heading.get_or_insert(heading);
        }
        match tie {
            Some(Tie::Together) => self.unfinished = Some(puzzle),
            Some(Tie::Doubtful) if self.doubtful_bytes + puzzle.text().len() <= limits::TEXT_BYTES => {
                self.doubtful_bytes += puzzle.text().len();
                self.doubtful.push(puzzle);
            }
            _ if self.doubtful.is_empty() && is_label => self.heading = Some(title::of_lone_number(puzzle)),
            _ if self.doubtful.is_empty() => out.extend([puzzle]),
            _ => {
                self.doubtful.push(puzzle);
                if let [first, later @ ..] = &mut self.doubtful[..] {
                    first.set_sequel(later);
                }
                self.doubtful_bytes = 0;
                out.extend(self.doubtful.drain(..));
            }
        }
    }

    pub fn unfinished(&self) -> Option<&Entry> {
        self.unfinished.as_ref()
    }
}
