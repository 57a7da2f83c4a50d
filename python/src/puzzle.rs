//! One puzzle, and all that can be asked of it.

use pyo3::prelude::*;
use verbal::explain::Explainer;
use verbal::{Digits, Quantity, Reason, Search, SearchError};

use crate::errors::{search_error, value_error};
use crate::names::{Given, digits};
use crate::solution::{Solution, Solutions};
use crate::worker::{self, Deadline};

/// The width to which explanations and hints are wrapped.
const LINE_WIDTH: usize = 80;

/// The numerator and the denominator of each number in a list, in decimal.
type Fractions = Vec<(String, String)>;

#[pyclass(frozen, module = "verbal._native")]
pub struct Puzzle(pub verbal::Puzzle);

#[pymethods]
impl Puzzle {
    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn drawing(&self) -> String {
        self.0.drawing().to_string()
    }

    fn base(&self) -> u32 {
        self.0.base()
    }

    fn letters(&self) -> Vec<char> {
        self.0.letters().collect()
    }

    fn count(&self, py: Python<'_>, given: Given, limit: Option<u64>, timeout: Option<f64>) -> PyResult<u64> {
        worker::search(py, Deadline::after(timeout)?, self.search(given, limit)?, |search| search.count())
    }

    fn solve(&self, py: Python<'_>, given: Given, timeout: Option<f64>) -> PyResult<Option<Solution>> {
        let solution =
            worker::search(py, Deadline::after(timeout)?, self.search(given, None)?, |search| search.solve());
        Ok(solution?.map(Solution))
    }

    fn solutions(&self, given: Given, limit: Option<u64>, timeout: Option<f64>) -> PyResult<Solutions> {
        Solutions::start(self.search(given, limit)?, Deadline::after(timeout)?)
    }

    fn sought_in(&self, py: Python<'_>, solution: &Solution) -> Option<Fractions> {
        exact_value(py, self.0.sought(), solution)
    }

    fn objective_in(&self, py: Python<'_>, solution: &Solution) -> Option<Fractions> {
        exact_value(py, self.0.objective(), solution)
    }

    /// Whether the answer is complete, and the reason if it is wrong.
    fn check(&self, py: Python<'_>, given: Given, timeout: Option<f64>) -> PyResult<(bool, Option<String>)> {
        let digits = digits(given)?;
        let check = worker::search(py, Deadline::after(timeout)?, self.0.search().givens(&digits), |it| it.check())?;
        let reason = check.reason().map(|reason| py.detach(|| self.in_words(reason, &digits)));
        Ok((check.is_complete(), reason))
    }

    /// The program's JSON, and the text.
    fn explain(&self, py: Python<'_>, given: Given, timeout: Option<f64>) -> PyResult<(String, String)> {
        let explanation = self.ask_explainer(py, given, timeout, |explainer| explainer.explain())?;
        Ok((serde_json::to_string(&explanation).map_err(value_error)?, format!("{explanation:LINE_WIDTH$}")))
    }

    /// The program's JSON, and the text.
    fn hint(&self, py: Python<'_>, given: Given, timeout: Option<f64>) -> PyResult<(String, String)> {
        let hint = self.ask_explainer(py, given, timeout, |explainer| explainer.hint())?;
        Ok((serde_json::to_string(&hint).map_err(value_error)?, format!("{hint:LINE_WIDTH$}")))
    }
}

impl Puzzle {
    fn search(&self, given: Given, limit: Option<u64>) -> PyResult<Search<'static>> {
        Ok(limit.into_iter().fold(self.0.search().givens(&digits(given)?), Search::limit))
    }

    fn ask_explainer<T: Send + 'static>(
        &self,
        py: Python<'_>,
        given: Given,
        timeout: Option<f64>,
        ask: fn(Explainer<'_>) -> Result<T, SearchError>,
    ) -> PyResult<T> {
        let deadline = Deadline::after(timeout)?;
        let digits = digits(given)?;
        let puzzle = self.0.clone();
        worker::run(py, deadline, move |_| {
            let explainer = deadline.0.into_iter().fold(puzzle.explainer(), Explainer::deadline);
            ask(explainer.givens(&digits)).map_err(search_error)
        })
    }

    /// Where the arithmetic is wrong, the explainer can say which column or condition fails.
    fn in_words(&self, reason: Reason, digits: &Digits) -> String {
        let slips = match reason {
            Reason::Untrue | Reason::DeadEnd => self.0.explainer().givens(digits).slips().unwrap_or_default(),
            _ => Vec::new(),
        };
        slips.first().map_or_else(|| reason.to_string(), |slip| slip.text().into())
    }
}

fn exact_value(py: Python<'_>, quantity: Option<Quantity<'_>>, solution: &Solution) -> Option<Fractions> {
    py.detach(|| {
        let value = quantity?.value_in(&solution.0)?;
        Some(value.items().map(|item| (item.numerator().to_string(), item.denominator().to_string())).collect())
    })
}
