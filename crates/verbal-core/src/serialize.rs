//! Compiled puzzles and solutions as data, without allocating.

use core::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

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
        for (letter, digit) in self.iter() {
            map.serialize_entry(&Key(format_args!("{letter}")), &digit)?;
        }
        for (at, digit) in self.unknowns().iter().enumerate() {
            map.serialize_entry(&Key(format_args!("?{}", at + 1)), digit)?;
        }
        map.end()
    }
}

/// Every key is a string, so that formats which do not describe themselves can read the map back.
struct Key<'a>(fmt::Arguments<'a>);

impl Serialize for Key<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}
