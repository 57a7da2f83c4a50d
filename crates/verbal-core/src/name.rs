//! What a digit belongs to.

use core::{fmt, str::FromStr};

/// A letter, an unknown digit or a carry. It displays as `S`, `?1` or `carry1`, and parses from the same.
///
/// A lone `?` parses as `?1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Name {
    /// A letter. The library gives it in the case first seen.
    Letter(char),
    /// An unknown digit, counting from 0 in reading order. It displays counting from 1.
    Unknown(usize),
    /// What a column carries into the next. One of a puzzle's second sum displays as `carry1.2`, and so on.
    #[non_exhaustive]
    Carry {
        /// Which of the puzzle's sums and differences it belongs to, counting from 0.
        sum: usize,
        /// The column that it comes out of, counting from 1 at the right.
        column: usize,
    },
}

/// The name of a carry, which the library's users cannot make.
pub const fn carry_name(sum: usize, column: usize) -> Name {
    Name::Carry { sum, column }
}

impl From<char> for Name {
    fn from(letter: char) -> Self {
        Self::Letter(letter)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Letter(letter) => write!(f, "{letter}"),
            Self::Unknown(index) => write!(f, "?{}", index as u128 + 1),
            Self::Carry { sum: 0, column } => write!(f, "carry{column}"),
            Self::Carry { sum, column } => write!(f, "carry{column}.{}", sum + 1),
        }
    }
}

impl FromStr for Name {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        let index = |number: &str| number.parse::<usize>().ok().and_then(|n| n.checked_sub(1)).ok_or(ParseNameError);
        if text == "?" {
            Ok(Self::Unknown(0))
        } else if let Ok(letter) = text.parse() {
            Ok(Self::Letter(letter))
        } else if let Some(number) = text.strip_prefix('?') {
            index(number).map(Self::Unknown)
        } else {
            let numbers = text.strip_prefix("carry").ok_or(ParseNameError)?;
            let (column, sum) = numbers.split_once('.').unwrap_or((numbers, "1"));
            Ok(Self::Carry { sum: index(sum)?, column: index(column)? + 1 })
        }
    }
}

/// Some text was not a [`Name`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseNameError;

impl fmt::Display for ParseNameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected one letter, or ?1 for the first unknown digit")
    }
}

impl core::error::Error for ParseNameError {}
