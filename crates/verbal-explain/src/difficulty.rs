//! How hard an argument is.

use core::{fmt, str::FromStr};

/// How hard a puzzle is for a person, from the argument that solves it. It displays as its grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty {
    score: u32,
}

/// A band of [`Difficulty`] scores. It displays and parses as `easy`, `medium`, `hard` or `fiendish`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// One deduction leads to the next, as in `SEND + MORE = MONEY`.
    Easy,
    /// It takes a longer chain, or a few short cases.
    Medium,
    /// It takes many cases.
    Hard,
    /// It takes cases within cases, at length.
    Fiendish,
}

/// The least score of each grade after the first.
const THRESHOLDS: [u32; 3] = [26, 60, 180];

impl Difficulty {
    /// That of a puzzle whose argument is too long to find.
    pub(crate) const BEYOND_REACH: Self = Self { score: 9999 };

    /// `effort` is that of all the steps, and `hardest` that of the hardest one, in tenths of a plain step.
    pub(crate) fn new(effort: u32, hardest: u32, depth: u32) -> Self {
        Self { score: ((effort + hardest) / 10 + 3 * depth).min(Self::BEYOND_REACH.score) }
    }

    /// About the number of plain steps that the argument is worth. It may change between releases.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The band that the score falls in.
    pub fn grade(&self) -> Grade {
        Grade::ALL[THRESHOLDS.partition_point(|&least| least <= self.score)]
    }
}

impl Grade {
    /// All four, from the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];

    /// The least score that is too high for it.
    pub(crate) fn ceiling(self) -> Option<u32> {
        THRESHOLDS.get(self as usize).copied()
    }

    /// How it is printed.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "fiendish"][self as usize]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grade().fmt(f)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Grade {
    type Err = ParseGradeError;

    fn from_str(text: &str) -> Result<Self, ParseGradeError> {
        Self::ALL.into_iter().find(|grade| grade.name().eq_ignore_ascii_case(text.trim())).ok_or(ParseGradeError)
    }
}

/// Some text was not the name of a [`Grade`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseGradeError;

impl fmt::Display for ParseGradeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected `easy`, `medium`, `hard` or `fiendish`")
    }
}

impl core::error::Error for ParseGradeError {}
