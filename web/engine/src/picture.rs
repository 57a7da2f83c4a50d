//! A drawing, as the page takes it.

use serde::Serialize;
use tsify::Tsify;
use verbal::{Cell, Puzzle};

/// Each cell becomes an element of the page, and more than this would freeze it.
const MAX_CELLS: usize = 5000;

/// The cells of a puzzle's drawing. It has none if there would be too many.
#[derive(Default, Serialize, Tsify)]
pub struct Picture {
    rows: Vec<Vec<Square>>,
    lines: Vec<Vec<Square>>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Square {
    Blank,
    Rule,
    Sign { text: String },
    Digit { text: String },
    Place { variable: usize },
}

impl Picture {
    /// The picture of `puzzle`. Its variables are numbered from 0: the letters, and then the unknown digits.
    pub fn of(puzzle: &Puzzle) -> Self {
        let drawing = puzzle.drawing();
        let letters: Vec<char> = puzzle.letters().collect();
        if drawing.rows().flatten().count() + drawing.lines().flatten().count() > MAX_CELLS {
            return Self::default();
        }
        let square = |cell| match cell {
            Cell::Blank => Square::Blank,
            Cell::Rule => Square::Rule,
            Cell::Digit(_) => Square::Digit { text: cell.to_string() },
            Cell::Letter { letter, .. } => {
                Square::Place { variable: letters.iter().take_while(|&&other| other != letter).count() }
            }
            Cell::Unknown { index, .. } => Square::Place { variable: letters.len() + index },
            _ => Square::Sign { text: cell.to_string() },
        };
        Self {
            rows: drawing.rows().map(|row| row.map(square).collect()).collect(),
            lines: drawing.lines().map(|line| line.map(square).collect()).collect(),
        }
    }
}
