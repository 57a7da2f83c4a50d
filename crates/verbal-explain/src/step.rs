//! One step of an argument, in words and as data.

use alloc::{string::String, vec::Vec};
use core::fmt;

use crate::fact::Fact;
use crate::name::{Candidates, Name};
use crate::rule::Rule;
use crate::table::Table;

/// One step of an [`Explanation`](crate::Explanation). It displays as its [`text`](Self::text).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) rule: Rule,
    pub(crate) text: String,
    /// Where to look, such as "column 4".
    pub(crate) place: String,
    /// What to notice there, without the answer.
    pub(crate) nudge: String,
    pub(crate) columns: Vec<usize>,
    pub(crate) cells: Vec<(usize, usize)>,
    pub(crate) names: Vec<Name>,
    pub(crate) outcome: Outcome,
    pub(crate) table: Option<Table>,
    pub(crate) facts: Vec<Fact>,
}

/// What a [`Step`] comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Only these digits stay open. A letter with one digit left also takes it from the others.
    Leaves(Vec<Candidates>),
    /// This line of the argument is impossible, and ends.
    Contradiction,
    /// Each case is followed to its end, and its digits are then struck out. Steps follow if any digit is left.
    Cases(Vec<Case>),
    /// Every letter and unknown digit has the one digit given here, and this line ends.
    Solution(Vec<Candidates>),
}

/// A supposition, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub(crate) suppose: Candidates,
    pub(crate) text: String,
    pub(crate) steps: Vec<Step>,
    pub(crate) lead: Option<String>,
    /// The index of the first step that neither a table nor the lead covers.
    pub(crate) rest_from: usize,
}

impl Step {
    /// One that has no words yet.
    pub(crate) fn new(rule: Rule, outcome: Outcome) -> Self {
        Self {
            rule,
            text: String::new(),
            place: String::new(),
            nudge: String::new(),
            columns: Vec::new(),
            cells: Vec::new(),
            names: Vec::new(),
            outcome,
            table: None,
            facts: Vec::new(),
        }
    }

    /// The kind of reasoning.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The reason and the conclusion, in a few plain sentences. It leaves out the steps of any cases.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The columns that it reads, counting from 1 at the right of the puzzle's drawing.
    ///
    /// There are none if it reads a grid or a side condition, or only uses that letters differ.
    pub fn columns(&self) -> &[usize] {
        &self.columns
    }

    /// The cells of the puzzle's drawing that it reads, each as its row and its position in that row.
    ///
    /// Both count from 0 at the top left, and the drawing's lines follow its rows. A step that has no cells is about
    /// its [`names`](Self::names), in its [`columns`](Self::columns) if it has any.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (usize, usize)> {
        self.cells.iter().copied()
    }

    /// The letters and unknown digits that it reads, known or not.
    pub fn names(&self) -> &[Name] {
        &self.names
    }

    /// What it comes to.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Its cases, which most steps lack.
    pub fn cases(&self) -> &[Case] {
        if let Outcome::Cases(cases) = &self.outcome { cases } else { &[] }
    }

    /// The table to show below its text: the digits that it tries, or else a row for each of its cases.
    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    #[doc(hidden)]
    pub fn __facts(&self) -> &[Fact] {
        &self.facts
    }
}

impl Case {
    /// What is supposed.
    pub fn suppose(&self) -> Candidates {
        self.suppose
    }

    /// The same as a sentence, such as `Suppose E = 5.`
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What follows. It ends in contradictions or solutions.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The short form of the case: one paragraph for the supposition and the first of its steps.
    ///
    /// It goes on from the case's row in the [`table`](Step::table), if there is one, and is `None` if that says it all.
    pub fn lead(&self) -> Option<&str> {
        self.lead.as_deref()
    }

    /// The last of its [`steps`](Self::steps): those to show in full, after the [`lead`](Self::lead).
    pub fn rest(&self) -> &[Step] {
        &self.steps[self.rest_from..]
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
