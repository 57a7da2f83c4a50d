//! Compiled puzzles and solutions as data, without allocating.

use core::fmt;

use serde::ser::{Serialize, SerializeMap, SerializeStruct, Serializer};

use crate::{Compiled, Solution};

/// As a string: its text with its rules, from which a `Puzzle` can be deserialized. Needs the feature `serde`.
impl Serialize for Compiled {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// As a map from each letter to its digit, followed by the unknown digits as `?1`, `?2` and so on. Needs the feature
/// `serde`.
impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.iter().len() + self.unknowns().len()))?;
        // Every key is a string, so that formats which do not describe themselves can read the map back.
        for (letter, digit) in self {
            map.serialize_entry(&Text(&letter), &digit)?;
        }
        for (at, digit) in self.unknowns().iter().enumerate() {
            map.serialize_entry(&Text(&format_args!("?{}", at + 1)), digit)?;
        }
        map.end()
    }
}

impl Solution {
    /// Serializes as `verbal solve --json` prints a solution. Needs the feature `serde`.
    ///
    /// That is its `text` and the `digits` of its letters, and then its `key`, `decoded` and `unknowns` if it has them.
    pub fn in_full(&self) -> impl Serialize {
        InFull(self)
    }
}

struct InFull<'a>(&'a Solution);

impl Serialize for InFull<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let solution = self.0;
        let spellings = [solution.key().is_some(), solution.decoded().is_some()];
        let optional = spellings.into_iter().filter(|&has| has).count() + usize::from(!solution.unknowns().is_empty());
        let mut fields = serializer.serialize_struct("Solution", 2 + optional)?;
        fields.serialize_field("text", &Text(solution))?;
        fields.serialize_field("digits", &DigitsOfLetters(solution))?;
        if let Some(key) = solution.key() {
            fields.serialize_field("key", &Text(&key))?;
        }
        if let Some(decoded) = solution.decoded() {
            fields.serialize_field("decoded", &Text(&decoded))?;
        }
        if !solution.unknowns().is_empty() {
            fields.serialize_field("unknowns", solution.unknowns())?;
        }
        fields.end()
    }
}

struct DigitsOfLetters<'a>(&'a Solution);

impl Serialize for DigitsOfLetters<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0)
    }
}

/// Serializes as the string that it displays as.
struct Text<'a>(&'a dyn fmt::Display);

impl Serialize for Text<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self.0)
    }
}
