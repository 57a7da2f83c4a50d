//! The library's errors as exceptions. None of these needs the interpreter's lock until it is raised.

use std::fmt::Display;

use pyo3::PyErr;
use pyo3::exceptions::{PyTimeoutError, PyValueError};
use verbal::{SearchError, SearchErrorKind};

pyo3::import_exception!(verbal._errors, ParseError);

/// `place` starts the message, to say which of several texts is at fault.
pub fn parse_error(place: &str, error: &verbal::ParseError) -> PyErr {
    ParseError::new_err((format!("{place}{error}"), error.line(), error.column()))
}

pub fn search_error(error: SearchError) -> PyErr {
    if error.kind() == SearchErrorKind::Deadline { timeout_error() } else { value_error(error) }
}

pub fn timeout_error() -> PyErr {
    PyTimeoutError::new_err("the time ran out")
}

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}
