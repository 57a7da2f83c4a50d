//! What makes two puzzles the same, and how one is stored: its text with its rules.

use alloc::string::{String, ToString};
use core::hash::{Hash, Hasher};

use verbal_core::Sealed;
use verbal_syntax::ParseError;

use crate::builder::{PuzzleBuilder, settings_of};
use crate::puzzle::Puzzle;

/// Puzzles are equal when they display alike: the same text as read, and the same rules.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        identity(self) == identity(other)
    }
}

impl Eq for Puzzle {}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        identity(self).hash(state);
    }
}

fn identity(puzzle: &Puzzle) -> (&str, &str) {
    let shape = puzzle.__engine().shape();
    (shape.text, shape.rules)
}

impl PuzzleBuilder {
    /// Reads one puzzle without planning it, and gives it as a [`Puzzle`] would display it.
    ///
    /// That is the cheap way to check a text as it is typed, or to find repeats among many.
    ///
    /// # Errors
    ///
    /// As for [`parse`](Self::parse), but for the limits on arithmetic, which only planning meets.
    pub fn normalize(&self, text: &str) -> Result<String, ParseError> {
        if let Some((sum, rules)) = self.plain_sum(text) {
            return Ok([sum.text(), &rules.suffix].concat());
        }
        Ok(verbal_syntax::read(text, settings_of(self)?)?.figure.to_string())
    }
}

/// As a string: its text with its rules. Needs the feature `serde`.
#[cfg(feature = "serde")]
impl serde::Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// From a string, which is parsed. Needs the feature `serde`.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(serde::de::Error::custom)
    }
}
