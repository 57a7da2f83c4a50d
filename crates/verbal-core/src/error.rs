//! Why a search has no answer.

use core::fmt;

/// A search that could not start or did not finish. It never means that there is no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchError {
    kind: SearchErrorKind,
    found: u64,
}

/// The cause of a [`SearchError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SearchErrorKind {
    /// A given names a letter that the puzzle lacks.
    NoSuchLetter(char),
    /// A given names an unknown digit past the puzzle's last.
    NoSuchUnknown(usize),
    /// A given has a digit outside the puzzle's base.
    NoSuchDigit(u8),
    /// The cap on steps was reached.
    StepLimit,
    /// The deadline passed.
    Deadline,
    /// The cancel flag was set.
    Cancelled,
    /// A given names a carry, which only follows from the digits.
    GivenCarry,
}

impl SearchError {
    pub(crate) fn new(kind: SearchErrorKind, found: u64) -> Self {
        Self { kind, found }
    }

    /// The cause.
    pub fn kind(&self) -> SearchErrorKind {
        self.kind
    }

    /// How many solutions were found before the search gave up. The puzzle has at least these.
    pub fn found(&self) -> u64 {
        self.found
    }
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            SearchErrorKind::NoSuchLetter(letter) => write!(f, "the puzzle has no letter {letter:?}"),
            SearchErrorKind::NoSuchUnknown(index) => write!(f, "the puzzle has no unknown digit at index {index}"),
            SearchErrorKind::NoSuchDigit(digit) => write!(f, "{digit} is not a digit in the puzzle's base"),
            SearchErrorKind::StepLimit => f.write_str("the search reached its limit of steps"),
            SearchErrorKind::Deadline => f.write_str("the search ran out of time"),
            SearchErrorKind::Cancelled => f.write_str("the search was cancelled"),
            SearchErrorKind::GivenCarry => f.write_str("only letters and unknown digits can be given, not a carry"),
        }
    }
}

impl core::error::Error for SearchError {}
