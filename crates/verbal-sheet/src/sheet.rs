//! The worksheet.

use std::fmt;

use askama::Template;
use verbal_core::{Solution, Verdict};
use verbal_runtime::Puzzle;

use crate::card::{Card, Symbol};
use crate::error::SheetError;
use crate::notes;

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
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let figures = Vec::from_iter(self.puzzles.iter().map(|(puzzle, _)| verbal_runtime::figure_of(puzzle)));
        let cards =
            self.puzzles.iter().map(|(puzzle, solution)| Card::new(puzzle, solution, self.reveal, self.explain));
        let (title, instructions) = (&self.title, notes::instructions(&figures));
        Document { title, instructions, explain: self.explain, cards: cards.collect() }.fmt(f)
    }
}
