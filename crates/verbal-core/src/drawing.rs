//! A puzzle or a solution as a grid of cells.

use core::fmt::{self, Write};

use crate::templates::{self, RULE, Templates, numeral};

/// A puzzle set out as on paper, perhaps with its digits filled in.
///
/// It has [`rows`](Self::rows) of cells that line up in columns, and below them [`lines`](Self::lines) for whatever
/// does not suit columns. Either may be empty. It displays as both, without the puzzle's rules.
#[derive(Clone, Copy, Debug)]
pub struct Drawing<'a> {
    templates: Templates<'a>,
    letters: usize,
    /// One for each variable, or none at all.
    digits: &'a [u8],
}

/// What stands at one position of a [`Drawing`]. It displays as one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing.
    Blank,
    /// A stretch of a rule line.
    Rule,
    /// An operator, a bracket, or one character of a keyword.
    Sign(char),
    /// A digit that the puzzle prints.
    Digit(u8),
    /// A letter.
    #[non_exhaustive]
    Letter {
        /// The letter, in the case first seen.
        letter: char,
        /// Its digit, in the drawing of a solution.
        digit: Option<u8>,
    },
    /// An unknown digit.
    #[non_exhaustive]
    Unknown {
        /// Its number, counting from 0 in the reading order of the puzzle's text.
        index: usize,
        /// How it is printed, which is usually `?`.
        sign: char,
        /// Its digit, in the drawing of a solution.
        digit: Option<u8>,
    },
}

impl<'a> Drawing<'a> {
    pub(crate) fn new(templates: Templates<'a>, letters: usize, digits: &'a [u8]) -> Self {
        Self { templates, letters, digits }
    }

    /// The number of cells in each of the [`rows`](Self::rows).
    pub fn width(&self) -> usize {
        self.templates.grid.lines().map(|row| row.chars().count()).max().unwrap_or_default()
    }

    /// The rows that line up in columns, from the top. Each has [`width`](Self::width) cells, from the left.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + use<'a>> + use<'a> {
        let (drawing, width) = (*self, self.width());
        let padded = move |row| drawing.cells(row).chain(core::iter::repeat(Cell::Blank)).take(width);
        self.templates.grid.lines().map(padded)
    }

    /// The conditions that are not set in columns, one to a line.
    pub fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + use<'a>> + use<'a> {
        let drawing = *self;
        self.templates.lines.lines().map(move |line| drawing.cells(line))
    }

    fn cells(self, template: &'a str) -> impl Iterator<Item = Cell> {
        template.chars().map(move |c| match (templates::variable(c), c) {
            (Some(variable), _) => {
                let (sign, digit) = (self.templates.signs[variable], self.digits.get(variable).copied());
                match variable.checked_sub(self.letters) {
                    Some(index) => Cell::Unknown { index, sign, digit },
                    None => Cell::Letter { letter: sign, digit },
                }
            }
            (None, ' ') => Cell::Blank,
            (None, RULE) => Cell::Rule,
            (None, '0'..='9') => Cell::Digit(c as u8 - b'0'),
            (None, _) => Cell::Sign(c),
        })
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, line) in self.templates.grid.lines().chain(self.templates.lines.lines()).enumerate() {
            f.write_str(if at == 0 { "" } else { "\n" })?;
            self.cells(line).try_for_each(|cell| write!(f, "{cell}"))?;
        }
        Ok(())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(match *self {
            Self::Blank => ' ',
            Self::Rule => '-',
            Self::Sign(sign) => sign,
            Self::Digit(digit) => numeral(digit),
            Self::Letter { letter: sign, digit } | Self::Unknown { sign, digit, .. } => digit.map_or(sign, numeral),
        })
    }
}
