//! The worksheet.

use std::fmt;

use askama::Template;
use verbal_core::{Solution, Verdict};
use verbal_runtime::Puzzle;

use crate::card::{Card, Symbol};
use crate::error::SheetError;
use crate::picture::{self, Picture};
use crate::{fit, notes};

/// Numbered puzzles with room to work, and then their answers on a new page.
///
/// It displays as one HTML document that needs no other file, and prints on A4 or Letter.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sheet {
    title: String,
    reveal: usize,
    explain: bool,
    puzzles: Vec<(Puzzle, Solution)>,
}

#[derive(Template)]
#[template(path = "sheet.html")]
struct Document<'a> {
    title: &'a str,
    instructions: String,
    explain: bool,
    cards: Vec<Card>,
}

impl Sheet {
    /// A sheet with no puzzles yet.
    pub fn new() -> Self {
        Self { title: "Verbal arithmetic".into(), reveal: 0, explain: false, puzzles: Vec::new() }
    }

    /// The heading. It is text, not HTML.
    pub fn title(self, title: &str) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Fills in this many letters of each puzzle: one after another, the letter that leaves the easiest explanation.
    pub fn reveal(self, letters: usize) -> Self {
        Self { reveal: letters, ..self }
    }

    /// Whether the answers come with the steps that lead to them, starting from any revealed letters.
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }

    /// Solves `puzzle`, and adds it after the others.
    ///
    /// # Errors
    ///
    /// If it does not have exactly one solution. The sheet then stays as it was.
    pub fn add(&mut self, puzzle: &Puzzle) -> Result<(), SheetError> {
        let mut solutions = puzzle.solutions();
        let solution = solutions.next().ok_or(SheetError(Verdict::None))?;
        if solutions.next().is_some() {
            return Err(SheetError(Verdict::Many));
        }
        self.puzzles.push((puzzle.clone(), solution));
        Ok(())
    }

    /// For each puzzle, whether it takes the page's whole width. Small neighbours go in pairs, which leaves no holes.
    fn widths(&self) -> Vec<bool> {
        let is_small = |(puzzle, _): &(Puzzle, Solution)| {
            fit::suits_half(Picture::of(puzzle.drawing()).size(), &picture::lines(puzzle.drawing()))
        };
        let are_small: Vec<bool> = self.puzzles.iter().map(is_small).collect();
        let pairs = are_small.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(2));
        pairs.flat_map(|pair| pair.iter().map(move |_| pair != [true, true])).collect()
    }
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let figures: Vec<_> = self.puzzles.iter().map(|(puzzle, _)| verbal_runtime::figure_of(puzzle)).collect();
        let card = |((puzzle, solution), is_wide): (&(Puzzle, Solution), bool)| {
            Card::new(puzzle, solution, is_wide, self.reveal, self.explain)
        };
        let cards = self.puzzles.iter().zip(self.widths()).map(card).collect();
        Document { title: &self.title, instructions: notes::instructions(&figures), explain: self.explain, cards }
            .fmt(f)
    }
}
