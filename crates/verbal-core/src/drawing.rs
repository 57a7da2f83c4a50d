//! A puzzle or a solution as a grid of cells.

use core::fmt::{self, Write};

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
        let rows = self.templates.grid.lines();
        let has_wide_cells = rows.clone().flat_map(|row| self.cells(row)).any(|cell| is_wide(cell.char()));
        let lines = rows.map(|row| (row, has_wide_cells)).chain(self.templates.lines.lines().map(|line| (line, false)));
        for (at, (line, widens)) in lines.enumerate() {
            f.write_str(if at == 0 { "" } else { "\n" })?;
            self.cells(line).try_for_each(|cell| match cell.char() {
                c if !widens || is_wide(c) => f.write_char(c),
                c if cell == Cell::Rule => write!(f, "{c}{c}"),
                c @ '!'..='~' => f.write_char(char::from_u32(u32::from(c) + FULL_WIDTH).unwrap_or(c)),
                c => write!(f, "{c} "),
            })?;
        }
        Ok(())
    }
}

/// Whether a terminal gives `c` two columns, as it does East Asian letters and emoji.
fn is_wide(c: char) -> bool {
    let is_east_asian = matches!(u32::from(c), 0x1100..=0x115F | 0x2E80..=0xA4CF | 0xAC00..=0xD7A3 | 0xF900..=0xFAFF | 0x2_0000..=0x3_FFFD);
    is_east_asian
        || matches!(u32::from(c), 0x1_F300..=0x1_F64F | 0x1_F680..=0x1_F6FF | 0x1_F7E0..=0x1_F7EB | 0x1_F90C..=0x1_F9FF | 0x1_FA70..=0x1_FAFF)
        || "⌚⌛⏰☔☕⚓⚡⚪⚫⚽⚾⛄⛅⛔⛵⛺✅✨❌⬛⭐⭕".contains(c)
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
