//! Doubts about how a text was read.

use alloc::string::String;
use core::{fmt, ops::Range};

/// A text was read as a puzzle, but was probably meant as another. It displays as its message.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Warning {
    pub(crate) message: String,
    pub(crate) reading: String,
    pub(crate) span: Range<usize>,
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

    /// The first bytes in doubt, in the text that was parsed. They are all of it if the doubt is about the whole.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
