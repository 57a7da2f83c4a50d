//! Rules that were given as keywords, and puzzles read under them.

use pyo3::prelude::*;
use verbal::PuzzleBuilder;

use crate::errors::parse_error;
use crate::puzzle::Puzzle;

#[pyclass(frozen, module = "verbal._native")]
pub struct Rules(pub PuzzleBuilder);

#[pymethods]
impl Rules {
    /// Each value is spelled as in a puzzle's brackets.
    #[new]
    fn new(rules: Vec<(String, String)>) -> PyResult<Self> {
        let builder =
            rules.iter().try_fold(PuzzleBuilder::default(), |builder, (name, value)| builder.rule(name, value));
        builder.map(Self).map_err(|error| parse_error("", &error))
    }

    /// The puzzle, and the doubts about it.
    fn parse(&self, py: Python<'_>, text: String) -> PyResult<(Puzzle, Vec<String>)> {
        let puzzle = py.detach(|| self.0.parse(&text)).map_err(|error| parse_error("", &error))?;
        let doubts = doubts(&self.0, &puzzle);
        Ok((Puzzle(puzzle), doubts))
    }
}

/// Why `puzzle`, which `builder` has read, may not be the one that was meant.
pub fn doubts(builder: &PuzzleBuilder, puzzle: &verbal::Puzzle) -> Vec<String> {
    let warnings = puzzle.warnings().iter();
    let of_text =
        warnings.map(|warning| format!("{}\nThe likelier puzzle is:\n{}", warning.message(), warning.reading()));
    let of_rules =
        builder.overruled_by(puzzle).map(|rule| format!("the puzzle's brackets overrule the keyword `{rule}`"));
    of_text.chain(of_rules).collect()
}
