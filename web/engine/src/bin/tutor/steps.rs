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
    /// Each as its row and its position in the row. If there are none, it is the variables, within any columns.
    cells: Vec<(usize, usize)>,
    variables: Vec<usize>,
}

/// The cases of a step, or the digits that it tries.
#[derive(Serialize, Tsify)]
pub struct Table {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

/// A step, or the paragraph that opens a case.
#[derive(Serialize, Tsify)]
pub struct Line {
    /// How many cases it is within.
    depth: usize,
    /// The opening of a case has none.
    number: Option<usize>,
    text: String,
    table: Option<Table>,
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

    /// Those that have a digit, each with it.
    pub fn filled(&self, digits: &[Option<u8>]) -> impl Iterator<Item = (Name, u8)> {
        self.0.iter().zip(digits).filter_map(|(&name, &digit)| Some((name, digit?)))
    }

    pub fn focus(&self, columns: &[usize], names: impl IntoIterator<Item = Name>) -> Focus {
        let variables = names.into_iter().filter_map(|name| self.number(name)).collect();
        Focus { columns: columns.into(), cells: Vec::new(), variables }
    }

    pub fn focus_of(&self, step: &Step) -> Focus {
        Focus { cells: step.cells().collect(), ..self.focus(step.columns(), step.names().iter().copied()) }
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
            digits = self.after(step, digits);
            lines.push(Line {
                depth,
                number: Some(number),
                text: step.text().into(),
                table: step.table().map(|table| Table {
                    headings: table.headings().into(),
                    rows: table.rows().map(Into::into).collect(),
                }),
                focus: self.focus_of(step),
                contradiction: *step.outcome() == Outcome::Contradiction,
                digits: digits.clone(),
            });
            for case in step.cases() {
                let Some(lead) = case.lead() else { continue };
                let covered = &case.steps()[..case.steps().len() - case.rest().len()];
                let supposed = self.fill(digits.clone(), &[case.suppose()]);
                let reached = covered.iter().fold(supposed, |digits, step| self.after(step, digits));
                lines.push(Line {
                    depth: depth + 1,
                    number: None,
                    text: lead.into(),
                    table: None,
                    focus: covered
                        .last()
                        .map_or_else(|| self.focus(&[], [case.suppose().name()]), |last| self.focus_of(last)),
                    contradiction: covered.last().is_some_and(|last| *last.outcome() == Outcome::Contradiction),
                    digits: reached.clone(),
                });
                self.add_lines(case.rest(), reached, depth + 1, lines);
            }
        }
    }

    fn after(&self, step: &Step, digits: Digits) -> Digits {
        match step.outcome() {
            Outcome::Leaves(found) | Outcome::Solution(found) => self.fill(digits, found),
            _ => digits,
        }
    }

    /// A carry has none.
    fn number(&self, name: Name) -> Option<usize> {
        self.0.iter().position(|&other| other == name)
    }
}
