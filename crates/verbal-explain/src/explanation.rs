//! A whole argument, in words.

use alloc::{string::String, vec::Vec};
use core::fmt;

use verbal_core::Verdict;

use crate::difficulty::Difficulty;
use crate::name::Candidates;
use crate::outline::{write_outline, write_paragraph};
use crate::step::Step;

/// A proof of a puzzle's verdict, in steps that a person can check by eye.
///
/// It displays as numbered steps, with their cases in short form, and the summary. A width, as in `{:80}`, wraps the lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub(crate) steps: Vec<Step>,
    pub(crate) summary: String,
    pub(crate) difficulty: Difficulty,
    pub(crate) verdict: Option<Verdict>,
    pub(crate) is_complete: bool,
    pub(crate) open: Vec<Candidates>,
    /// The digits open at the start, carries too, if its steps keep their facts.
    pub(crate) start: Vec<Candidates>,
}

impl Explanation {
    /// The steps, in order. Those within a case hang from the step that splits.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What the steps have shown, or else why they stop and what is still open.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// How hard the steps are. A puzzle whose argument is too long to find is fiendish.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Whether the steps reach every solution, and show that there is no other.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The solver's verdict, even where the steps stop short. It is `None` if that needs a long search too.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Where the steps stop short, the letters and unknown digits that they leave open.
    pub fn open(&self) -> &[Candidates] {
        &self.open
    }

    #[doc(hidden)]
    pub fn __start(&self) -> &[Candidates] {
        &self.start
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_outline(f, &self.steps, 0)?;
        f.write_str(if self.steps.is_empty() { "" } else { "\n" })?;
        write_paragraph(f, 0, "", &self.summary)
    }
}
