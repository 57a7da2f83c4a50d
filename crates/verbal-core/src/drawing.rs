//! A puzzle or a solution as a grid of cells.

use core::fmt::{self, Write};

use unicode_width::UnicodeWidthChar;

use crate::templates::{self, RULE, Templates, numeral};

/// How far above an ASCII character its full-width form is.
const FULL_WIDTH: u32 = 0xFEE0;

/// A puzzle set out as on paper, perhaps with its digits filled in.
///
/// It has [`rows`](Self::rows) of cells that line up in columns, and below them [`lines`](Self::lines) for whatever
/// does not suit columns. Either may be empty. It displays as both, without the puzzle's rules. If a letter in
/// the rows is two columns wide, as `祥` and `🐙` are, every cell of them is displayed so.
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
        let next =
            |(widest, row): (usize, usize), c| if c == '\n' { (widest, 0) } else { (widest.max(row + 1), row + 1) };
        self.templates.grid.chars().fold((0, 0), next).0
    }

    /// The rows that line up in columns, from the top. Each has [`width`](Self::width) cells, from the left.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + use<'a>> + use<'a> {
        let drawing = *self;
        let width = self.width();
        let padded = move |row| drawing.row(row).chain(core::iter::repeat(Cell::Blank)).take(width);
        self.templates.grid.lines().map(padded)
    }

    /// The conditions that are not set in columns, one to a line.
    pub fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + use<'a>> + use<'a> {
        let drawing = *self;
        self.templates.lines.lines().map(move |line| line.chars().map(move |c| drawing.cell(c)))
    }

    /// The cells of a row of the grid, where a letter may stand for itself.
    fn row(self, template: &'a str) -> impl Iterator<Item = Cell> {
        template.chars().map(move |c| {
            let letters = self.templates.signs[..self.letters].iter();
            let variable = c.is_ascii_alphabetic().then(|| letters.clone().position(|&letter| letter == c)).flatten();
            variable.map_or_else(|| self.cell(c), |variable| self.place(variable))
        })
    }

    fn cell(&self, c: char) -> Cell {
        match (templates::variable(c), c) {
            (Some(variable), _) => self.place(variable),
            (None, ' ') => Cell::Blank,
            (None, RULE) => Cell::Rule,
            (None, '0'..='9') => Cell::Digit(c as u8 - b'0'),
            (None, _) => Cell::Sign(c),
        }
    }

    fn place(&self, variable: usize) -> Cell {
        let sign = self.templates.signs[variable];
        let digit = self.digits.get(variable).copied();
        match variable.checked_sub(self.letters) {
            Some(index) => Cell::Unknown { index, sign, digit },
            None => Cell::Letter { letter: sign, digit },
        }
    }

    /// Only the sign of a variable can be wide, which rules out most drawings at a glance.
    fn has_wide_cells(&self) -> bool {
        self.templates.signs.iter().any(|&sign| is_wide(sign))
            && self.row(self.templates.grid).any(|cell| is_wide(cell.char()))
    }

    /// Writes the grid with two columns for each cell.
    fn write_wide_grid(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.row(self.templates.grid).try_for_each(|cell| match cell.char() {
            c if c == '\n' || is_wide(c) => f.write_char(c),
            c if cell == Cell::Rule => write!(f, "{c}{c}"),
            c @ '!'..='~' => f.write_char(char::from_u32(u32::from(c) + FULL_WIDTH).unwrap_or(c)),
            c => write!(f, "{c} "),
        })
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Templates { grid, lines, signs, .. } = self.templates;
        let show = |variable| self.place(variable).char();
        if self.has_wide_cells() {
            self.write_wide_grid(f)?;
        } else {
            let letters = signs[..self.letters].iter().copied().zip(self.digits.iter().copied());
            templates::fill(f, grid, letters, show)?;
        }
        if lines.is_empty() {
            return Ok(());
        }
        f.write_str(if grid.is_empty() { "" } else { "\n" })?;
        templates::fill(f, lines, [], show)
    }
}

/// Whether a terminal gives `c` two columns, as it does East Asian letters and emoji.
fn is_wide(c: char) -> bool {
    !c.is_ascii() && c.width() == Some(2)
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.char())
    }
}

impl Cell {
    fn char(self) -> char {
        match self {
            Self::Blank => ' ',
            Self::Rule => '-',
            Self::Sign(sign) => sign,
            Self::Digit(digit) => numeral(digit),
            Self::Letter { letter: sign, digit } | Self::Unknown { sign, digit, .. } => digit.map_or(sign, numeral),
        }
    }
}
