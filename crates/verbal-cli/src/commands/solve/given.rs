//! `--given S=9`

use std::{fmt, str::FromStr};

use verbal::text::PlainWord;
use verbal::{Puzzle, Search, SearchErrorKind};

#[derive(Clone, Copy)]
pub struct Given {
    variable: Variable,
    digit: u8,
}

#[derive(Clone, Copy)]
enum Variable {
    Letter(char),
    /// Counting from 0.
    Unknown(usize),
}

impl FromStr for Given {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, digit) = text.split_once('=').ok_or("expected a letter and its digit, as in S=9")?;
        let (name, digit) = (name.trim(), digit.trim());
        let variable = match name.strip_prefix('?') {
            Some("") => Some(Variable::Unknown(0)),
            Some(number) => number.parse().ok().and_then(|number: usize| number.checked_sub(1)).map(Variable::Unknown),
            None => PlainWord::new(name).and_then(|letter| letter.as_str().parse().ok()).map(Variable::Letter),
        };
        let digit = digit.parse().ok().or_else(|| Some(digit.parse::<char>().ok()?.to_digit(36)? as u8));
        Ok(Self {
            variable: variable.ok_or("before the `=`, expected one letter, or ?1 for the first unknown digit")?,
            digit: digit.ok_or("after the `=`, expected a digit, such as 9, or 12 or C in a larger base")?,
        })
    }
}

impl fmt::Display for Given {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.variable {
            Variable::Letter(letter) => write!(f, "{letter}={}", self.digit),
            Variable::Unknown(index) => write!(f, "?{}={}", index + 1, self.digit),
        }
    }
}

/// `search` with the givens, or why one of them does not suit the puzzle.
pub fn apply<'a>(givens: &[Given], puzzle: &Puzzle, search: Search<'a>) -> Result<Search<'a>, String> {
    givens.iter().try_fold(search, |search, given| {
        let search = match given.variable {
            Variable::Letter(letter) => search.given(letter, given.digit),
            Variable::Unknown(index) => search.given_unknown(index, given.digit),
        };
        match search.clone().limit(0).count() {
            Ok(_) => Ok(search),
            Err(error) if matches!(error.kind(), SearchErrorKind::NoSuchUnknown(_)) => Err(format!(
                "--given {given}: the puzzle has {}",
                crate::console::counted(puzzle.unknown_count(), "unknown digit")
            )),
            Err(error) => Err(format!("--given {given}: {error}")),
        }
    })
}
