//! Compiled puzzles, solutions and a player's digits as data, without allocating.

use core::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use serde::ser::{Serialize, SerializeMap, SerializeStruct, Serializer};

use crate::{Compiled, Digits, INLINE_VARIABLES, Name, Solution};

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
            map.serialize_entry(&Name::Unknown(at), digit)?;
        }
        map.end()
    }
}

/// As the string that it displays as. Needs the feature `serde`.
impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// From a string such as `"S"` or `"?1"`. Needs the feature `serde`.
impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(NameVisitor)
    }
}

struct NameVisitor;

impl Visitor<'_> for NameVisitor {
    type Value = Name;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("one letter, or ?1 for the first unknown digit")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Name, E> {
        text.parse().map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}

/// As a map from each name to its digit, as a [`Solution`] is. Needs the feature `serde`.
impl Serialize for Digits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self)
    }
}

/// From a map of names to digits, which may be a stored [`Solution`]. Needs the feature `serde`.
impl<'de> Deserialize<'de> for Digits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(DigitsVisitor)
    }
}

struct DigitsVisitor;

impl<'de> Visitor<'de> for DigitsVisitor {
    type Value = Digits;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from letters to digits")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Digits, A::Error> {
        let mut digits = Digits::new();
        while let Some((name, digit)) = map.next_entry::<Name, u8>()? {
            if cfg!(not(feature = "alloc")) && digits.len() == INLINE_VARIABLES {
                return Err(de::Error::custom(format_args!("there are more than {INLINE_VARIABLES} names")));
            }
            if digits.insert(name, digit).is_some() {
                return Err(de::Error::custom(format_args!("{name} is in the map twice")));
            }
        }
        Ok(digits)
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
