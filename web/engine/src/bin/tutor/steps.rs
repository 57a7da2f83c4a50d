//! An argument's steps as one list, each with what the picture shows at that point.

use serde::Serialize;
use tsify::Tsify;
use verbal::Puzzle;
use verbal::explain::{Candidates, Name, Outcome, Step};

/// A digit for each variable of the picture, where it is known.
pub type Digits = Vec<Option<u8>>;

/// The part of the picture that something is about.
#[derive(Serialize, Tsify)]
pub struct Focus {
    /// From 1 at the right.
    columns: Vec<usize>,
    variables: Vec<usize>,
}

/// A step, or the supposition that starts a case.
#[derive(Serialize, Tsify)]
pub struct Line {
    /// How many cases it is within.
    depth: usize,
    /// A supposition has none.
    number: Option<usize>,
    text: String,
    focus: Focus,
    contradiction: bool,
    digits: Vec<Option<u8>>,
}

/// The numbering of a puzzle's letters and unknown digits that its picture uses.
pub struct Variables(Vec<Name>);

impl Variables {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self(puzzle.letters().map(Name::Letter).chain((0..puzzle.unknown_count()).map(Name::Unknown)).collect())
    }

    pub fn unfilled(&self) -> Digits {
        vec![None; self.0.len()]
    }

    pub fn focus(&self, columns: &[usize], names: impl IntoIterator<Item = Name>) -> Focus {
        Focus { columns: columns.into(), variables: names.into_iter().filter_map(|name| self.number(name)).collect() }
    }

    pub fn focus_of(&self, step: &Step) -> Focus {
        self.focus(step.columns(), step.names().iter().copied())
    }

    /// `digits`, with those of `found` that are settled.
    pub fn fill(&self, mut digits: Digits, found: &[Candidates]) -> Digits {
        for candidates in found {
            if let Some(at) = self.number(candidates.name()) {
                digits[at] = candidates.digit();
            }
        }
        digits
    }

    /// The lines of an argument that starts from `digits`.
    pub fn lines(&self, steps: &[Step], digits: Digits) -> Vec<Line> {
        let mut lines = Vec::new();
        self.add_lines(steps, digits, 0, &mut lines);
        lines
    }

    fn add_lines(&self, steps: &[Step], mut digits: Digits, depth: usize, lines: &mut Vec<Line>) {
        for (step, number) in steps.iter().zip(1..) {
            if let Outcome::Leaves(found) | Outcome::Solution(found) = step.outcome() {
                digits = self.fill(digits, found);
            }
            lines.push(Line {
                depth,
                number: Some(number),
                text: step.text().into(),
                focus: self.focus_of(step),
                contradiction: *step.outcome() == Outcome::Contradiction,
                digits: digits.clone(),
            });
            for case in step.cases() {
                let supposed = self.fill(digits.clone(), &[case.suppose()]);
                lines.push(Line {
                    depth: depth + 1,
                    number: None,
                    text: case.text().into(),
                    focus: self.focus(&[], [case.suppose().name()]),
                    contradiction: false,
                    digits: supposed.clone(),
                });
                self.add_lines(case.steps(), supposed, depth + 1, lines);
            }
        }
    }

    /// A carry has none.
    fn number(&self, name: Name) -> Option<usize> {
        self.0.iter().position(|&other| other == name)
    }
}
