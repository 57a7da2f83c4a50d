//! Why a puzzle cannot go on a sheet.

use std::{error, fmt};

use verbal_core::Verdict;

/// A puzzle has no solution, or several, so an answer key cannot hold it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetError(pub(crate) Verdict);

impl SheetError {
    /// Whether the puzzle has no solution or many.
    pub fn verdict(&self) -> Verdict {
        self.0
    }
}

impl fmt::Display for SheetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = if self.0 == Verdict::None { "no solution" } else { "more than one solution" };
        write!(f, "this puzzle has {count}; a worksheet needs exactly one")
    }
}

impl error::Error for SheetError {}
