//! The letters as a sheet prints them: in capitals, so that `l` and `o` are not read as 1 and 0.

use verbal_core::Cell;
use verbal_figure::Figure;

/// Each letter of one puzzle, and how it is printed. They are those of its explanation.
pub(crate) struct Capitals(Vec<(char, char)>);

impl Capitals {
    pub fn of(figure: &Figure) -> Self {
        Self(figure.letters.iter().copied().zip(verbal_explain::capitals(&figure.letters)).collect())
    }

    /// A character that is none of the letters stays as it is.
    pub fn letter(&self, letter: char) -> char {
        self.0.iter().find(|&&(own, _)| own == letter).map_or(letter, |&(_, capital)| capital)
    }

    pub fn text(&self, text: &str) -> String {
        text.chars().map(|c| self.letter(c)).collect()
    }

    pub fn cell(&self, cell: Cell) -> String {
        match cell {
            Cell::Letter { letter, digit: None, .. } => self.letter(letter).into(),
            _ => cell.to_string(),
        }
    }
}
