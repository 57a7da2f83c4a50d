//! The worksheet.

use std::fmt;
use std::time::Instant;

use askama::Template;
use verbal_core::{SearchError, Solution, Verdict};
use verbal_runtime::Puzzle;

use crate::card::{Card, Symbol};
use crate::error::SheetError;
use crate::picture::{self, Picture};
use crate::reveal::Help;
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
    /// That of the first few puzzles, if it has been worked out already.
    help: Vec<Help>,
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
        Self { title: "Verbal arithmetic".into(), reveal: 0, explain: false, puzzles: Vec::new(), help: Vec::new() }
    }

    /// The heading. It is text, not HTML.
    pub fn title(self, title: &str) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Fills in this many letters of each puzzle: one after another, the letter that leaves the easiest explanation.
    pub fn reveal(self, letters: usize) -> Self {
        Self { reveal: letters, help: Vec::new(), ..self }
    }

    /// Whether the answers come with the steps that lead to them, starting from any revealed letters.
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, help: Vec::new(), ..self }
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

    /// Chooses the letters to reveal and finds the steps now, for the puzzles added so far, unless the time runs out.
    /// Those that it does not get to are then taken off the sheet.
    #[doc(hidden)]
    pub fn __work_out(&mut self, deadline: Instant) -> Result<(), SearchError> {
        while let Some((puzzle, solution)) = self.puzzles.get(self.help.len()) {
            let help = Help::new(puzzle, solution, self.reveal, self.explain, Some(deadline));
            let help = help.inspect_err(|_| self.puzzles.truncate(self.help.len()))?;
            self.help.push(help);
        }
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
        let card = |(at, is_wide): (usize, bool)| {
            let (puzzle, solution) = &self.puzzles[at];
            let work_out = || Help::new(puzzle, solution, self.reveal, self.explain, None).unwrap_or_default();
            Card::new(puzzle, solution, is_wide, self.help.get(at).cloned().unwrap_or_else(work_out))
        };
        let cards = self.widths().into_iter().enumerate().map(card).collect();
        Document { title: &self.title, instructions: notes::instructions(&figures), explain: self.explain, cards }
            .fmt(f)
    }
}
