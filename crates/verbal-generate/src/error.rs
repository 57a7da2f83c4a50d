//! Why a job cannot start.

use std::{error, fmt};

pub(crate) type Result<T> = std::result::Result<T, GenerateError>;

/// Settings that make no sense, or a list with no word to use. It displays the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenerateError(pub(crate) String);

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for GenerateError {}
