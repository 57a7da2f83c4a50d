//! Letters and words that Python code names, read as a puzzle's text is: `E` with a combining accent is `É`.

use pyo3::PyResult;
use verbal::text::PlainWord;
use verbal::{Digits, Name, ParseNameError};

use crate::errors::value_error;

/// Names such as `S` and `?1`, each with its digit.
pub type Given = Vec<(String, u8)>;

pub fn name(text: &str) -> Result<Name, ParseNameError> {
    PlainWord::new(text).as_ref().map_or(text, PlainWord::as_str).parse()
}

pub fn digits(given: Given) -> PyResult<Digits> {
    let mut digits = Digits::new();
    for (text, digit) in given {
        let name = name(&text).map_err(|error| value_error(format!("{text:?}: {error}")))?;
        if digits.insert(name, digit).is_some() {
            return Err(value_error(format!("{name} is in the mapping twice")));
        }
    }
    Ok(digits)
}
