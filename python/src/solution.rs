//! Solutions, one at a time.

use pyo3::prelude::*;
use verbal::text::PlainWord;
use verbal::{Name, Search, SearchError};

use crate::errors::search_error;
use crate::names;
use crate::worker::{Deadline, Worker};

#[pyclass(frozen, module = "verbal._native")]
pub struct Solution(pub verbal::Solution);

#[pymethods]
impl Solution {
    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn drawing(&self) -> String {
        self.0.drawing().to_string()
    }

    /// The letters in order of first appearance, and then the unknown digits.
    fn names(&self) -> Vec<String> {
        let letters = self.0.iter().map(|(letter, _)| Name::Letter(letter));
        letters.chain((0..self.0.unknowns().len()).map(Name::Unknown)).map(|name| name.to_string()).collect()
    }

    fn digit(&self, name: String) -> Option<u8> {
        match names::name(&name).ok()? {
            Name::Letter(letter) => self.0.get(letter),
            Name::Unknown(index) => self.0.unknowns().get(index).copied(),
            _ => None,
        }
    }

    fn spelled_by(&self, word: String) -> Option<Vec<u8>> {
        self.0.digits(PlainWord::new(&word)?.as_str()).map(Iterator::collect)
    }

    fn key(&self) -> Option<String> {
        self.0.key().map(|key| key.to_string())
    }

    fn decoded(&self) -> Option<String> {
        self.0.decoded().map(|decoded| decoded.to_string())
    }
}

/// The worker sends `None` after the last solution, which tells the end of a search from the failure of its thread.
#[pyclass(frozen, module = "verbal._native")]
pub struct Solutions(Worker<Option<Result<verbal::Solution, SearchError>>>);

impl Solutions {
    pub fn start(search: Search<'static>, deadline: Deadline) -> PyResult<Self> {
        // A search for no solutions finds any fault in the givens at once.
        search.clone().limit(0).count().map_err(search_error)?;
        let worker = Worker::start(deadline, move |flag, sender| {
            let solutions = search.cancel_flag(flag).solutions();
            _ = solutions.map(Some).chain([None]).try_for_each(|item| sender.send(item).ok());
        });
        worker.map(Self)
    }
}

#[pymethods]
impl Solutions {
    fn next(&self, py: Python<'_>) -> PyResult<Option<Solution>> {
        Ok(self.0.next(py)?.transpose().map_err(search_error)?.map(Solution))
    }
}
