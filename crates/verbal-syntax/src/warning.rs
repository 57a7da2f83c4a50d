//! Doubts about how a text was read.

use alloc::string::String;
use core::fmt;

/// A text was read as a puzzle, but was probably meant as another. It displays as its message.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Warning {
    pub(crate) message: String,
    pub(crate) reading: String,
}

impl Warning {
    /// What the doubt is. It is one line, and its wording may change.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The likelier puzzle, as text that can be parsed.
    pub fn reading(&self) -> &str {
        &self.reading
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
