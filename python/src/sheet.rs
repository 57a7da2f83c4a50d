//! Worksheets.

use pyo3::prelude::*;
use verbal::sheet::Sheet;

use crate::errors::{search_error, value_error};
use crate::puzzle::Puzzle;
use crate::worker::{self, Deadline};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options {
    title: Option<String>,
    instructions: Option<String>,
    reveal: usize,
    explain: bool,
    part: String,
    timeout: Option<f64>,
}

#[pyfunction]
pub fn sheet(py: Python<'_>, puzzles: Vec<Py<Puzzle>>, options: Options) -> PyResult<String> {
    let write = match options.part.as_str() {
        "both" => Sheet::to_string,
        "questions" => Sheet::questions,
        "answers" => Sheet::answers,
        other => return Err(value_error(format!("the part is `both`, `questions` or `answers`, not {other:?}"))),
    };
    let sheet = Sheet::new().reveal(options.reveal).explain(options.explain);
    let sheet = options.title.as_deref().into_iter().fold(sheet, Sheet::title);
    let mut sheet = options.instructions.as_deref().into_iter().fold(sheet, Sheet::instructions);
    worker::run(py, Deadline::after(options.timeout)?, move |is_unwanted| {
        for (index, puzzle) in puzzles.iter().enumerate() {
            let puzzle = &puzzle.get().0;
            // This search can be stopped, and shows that the one in `add` will not take long.
            puzzle.search().limit(2).cancel_flag(is_unwanted).count().map_err(search_error)?;
            sheet.add(puzzle).map_err(|error| value_error(format!("puzzles[{index}]: {error}")))?;
        }
        Ok(write(&sheet))
    })
}
