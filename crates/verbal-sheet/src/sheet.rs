//! The worksheet.

use std::fmt;
use std::sync::OnceLock;
use std::time::Instant;

use askama::Template;
use verbal_core::{SearchError, Solution, Verdict};
use verbal_runtime::Puzzle;

use crate::card::{Card, Symbol};
use crate::error::SheetError;
use crate::fit::Contents;
use crate::notes;
use crate::reveal::Help;

/// Numbered puzzles with room to work, and then their answers on a new page.
///
/// It displays as one HTML document that needs no other file, and prints on A4 or Letter.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sheet {
    title: String,
    reveal: usize,
    explain: bool,
    instructions: Option<String>,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    puzzle: Puzzle,
    solution: Solution,
    /// It is worked out when it is first needed.
    help: OnceLock<Help>,
}

/// What a document holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pages {
    All,
    Questions,
    Answers,
}

#[derive(Template)]
#[template(path = "sheet.html")]
struct Document<'a> {
    title: &'a str,
    pages: Pages,
    instructions: String,
    /// The instructions are the teacher's own, so the pupils may not read English.
    is_in_own_words: bool,
    explain: bool,
    cards: Vec<Card>,
}

impl Sheet {
    /// A sheet with no puzzles yet.
    pub fn new() -> Self {
        Self { title: "Verbal arithmetic".into(), reveal: 0, explain: false, instructions: None, entries: Vec::new() }
    }

    /// The heading. It is text, not HTML.
    pub fn title(self, title: &str) -> Self {
        Self { title: title.into(), ..self }
    }

    /// The words below the heading, in any language. They are text, not HTML, and keep their line breaks.
    ///
    /// They replace all the English on the pupils' pages, except for the [`title`](Self::title) and a note on a puzzle
    /// with unusual rules.
    pub fn instructions(self, text: &str) -> Self {
        Self { instructions: Some(text.into()), ..self }
    }

    /// Fills in this many letters of each puzzle: one after another, the letter that leaves the easiest explanation.
    ///
    /// It stops short of a whole answer. Two letters always stay hidden, and one of each result and of any secret.
    pub fn reveal(self, letters: usize) -> Self {
        Self { reveal: letters, ..self }.without_help()
    }

    /// Whether the answers come with the steps that lead to them, starting from any revealed letters.
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, ..self }.without_help()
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
        self.entries.push(Entry { puzzle: puzzle.clone(), solution, help: OnceLock::new() });
        Ok(())
    }

    /// The pupils' pages alone, as a document of HTML. Nothing in it gives an answer away.
    pub fn questions(&self) -> String {
        self.document(Pages::Questions).to_string()
    }

    /// The answer key alone, as a document of HTML.
    pub fn answers(&self) -> String {
        self.document(Pages::Answers).to_string()
    }

    /// Chooses the letters to reveal and finds the steps now, for the puzzles added so far, unless the time runs out.
    /// Those that it does not get to are then taken off the sheet.
    #[doc(hidden)]
    pub fn __work_out(&mut self, deadline: Instant) -> Result<(), SearchError> {
        for at in self.entries.partition_point(|entry| entry.help.get().is_some())..self.entries.len() {
            let Entry { puzzle, solution, .. } = &self.entries[at];
            let help = Help::new(puzzle, solution, self.reveal, self.explain, Some(deadline));
            self.entries[at].help = help.inspect_err(|_| self.entries.truncate(at))?.into();
        }
        Ok(())
    }

    fn without_help(mut self) -> Self {
        for entry in &mut self.entries {
            entry.help.take();
        }
        self
    }

    fn document(&self, pages: Pages) -> Document<'_> {
        let card = |(Entry { puzzle, solution, help }, is_wide): (&Entry, bool)| {
            let work_out = || Help::new(puzzle, solution, self.reveal, self.explain, None).unwrap_or_default();
            Card::new(puzzle, solution, is_wide, help.get_or_init(work_out))
        };
        let puzzles: Vec<&Puzzle> = self.entries.iter().map(|entry| &entry.puzzle).collect();
        Document {
            title: &self.title,
            pages,
            instructions: self.instructions.clone().unwrap_or_else(|| notes::instructions(&puzzles)),
            is_in_own_words: self.instructions.is_some(),
            explain: self.explain,
            cards: self.entries.iter().zip(self.widths()).map(card).collect(),
        }
    }

    /// For each puzzle, whether it takes the page's whole width. Small neighbours go in pairs, which leaves no holes.
    fn widths(&self) -> Vec<bool> {
        let are_small: Vec<bool> = self.entries.iter().map(|entry| Contents::of(&entry.puzzle).suits_half()).collect();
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
        self.document(Pages::All).fmt(f)
    }
}
