//! The values that rules take, and how they are written.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

/// Which words may start with 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Zeros {
    /// Only a word of one place.
    #[default]
    Single,
    /// No word.
    None,
    /// Any word.
    Any,
}

impl fmt::Display for Zeros {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["single", "none", "any"][*self as usize])
    }
}

/// An order of all the digits, named by its ends in base 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum KeyOrder {
    ZeroToNine,
    NineToZero,
    OneToZero,
    ZeroToOne,
}

impl KeyOrder {
    pub(super) const ALL: [Self; 4] = [Self::ZeroToNine, Self::NineToZero, Self::OneToZero, Self::ZeroToOne];

    pub(super) fn name(self) -> &'static str {
        ["0-9", "9-0", "1-0", "0-1"][self as usize]
    }

    pub(super) fn numerals(self, base: u8) -> String {
        let base = u32::from(base);
        let nth = |at| match self {
            Self::ZeroToNine => at,
            Self::NineToZero => base - 1 - at,
            Self::OneToZero => (at + 1) % base,
            Self::ZeroToOne => (base - at) % base,
        };
        (0..base).map(nth).map(digit).collect()
    }
}

/// Letters, each with a mask of digits. It displays as the value of the rule `classes`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Classes(Vec<(char, u64)>);

impl Classes {
    /// Each letter as it was written, with its mask.
    pub fn iter(&self) -> impl Iterator<Item = (char, u64)> {
        self.0.iter().copied()
    }

    /// Reads `O=13579 E=02468`. A set may have spaces, so it ends at the letter before the next `=`.
    pub(super) fn read(text: &str) -> Option<Self> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
        let mut rest = text;
        let mut classes = Vec::new();
        while let Some((before, set)) = rest.rsplit_once('=') {
            let before = before.trim_end();
            let (earlier, name) = before.rsplit_once(is_gap).unwrap_or(("", before));
            let letter = name.parse().ok().filter(|&c: &char| c.is_ascii_alphabetic() || c == '?' || c > '\u{A0}')?;
            if has_two_digit_end(set) || classes.iter().any(|&(other, _)| other == letter) {
                return None;
            }
            classes.push((letter, digit_set(set.trim_end_matches(is_gap))?));
            rest = earlier;
        }
        classes.reverse();
        (rest.trim().is_empty() && !classes.is_empty()).then_some(Self(classes))
    }
}

impl fmt::Display for Classes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let classes: Vec<String> =
            self.iter().map(|(letter, set)| format!("{letter}={}", written_digit_set(set))).collect();
        f.write_str(&classes.join(" "))
    }
}

/// The value of the rule `decode`, in capitals, if it is numerals with spaces and punctuation among them.
pub(super) fn code(text: &str) -> Option<String> {
    let is_code = text.chars().all(|c| c.is_ascii_alphanumeric() || " .,:;!?-/".contains(c));
    (is_code && text.contains(|c: char| c.is_ascii_alphanumeric())).then(|| text.trim().to_ascii_uppercase())
}

/// The value of the rule `blank`, without the spaces or commas between its marks, if each could be a place.
pub(super) fn marks(text: &str) -> Option<String> {
    let narrow = |c: char| if ('！'..='～').contains(&c) { char::from((u32::from(c) - 0xFEE0) as u8) } else { c };
    let marks: String = text.chars().map(narrow).filter(|&c| !c.is_whitespace() && c != ',').collect();
    let fits = |c: char| c.is_ascii_alphabetic() || "_#$@&~.?".contains(c) || c > '\u{A0}' && !"“”‘’←".contains(c);
    (!marks.is_empty() && marks.chars().all(fits)).then_some(marks)
}

pub(super) fn digit(value: u32) -> char {
    char::from_digit(value, 36).unwrap_or('?').to_ascii_uppercase()
}

/// Whether a range such as `1-12` may be meant to reach a digit above 9.
pub(super) fn has_two_digit_end(set: &str) -> bool {
    let mut ends =
        set.split('-').skip(1).filter_map(|rest| rest.trim_start().split(|c: char| !c.is_ascii_digit()).next());
    ends.any(|end| matches!(end.parse(), Ok(10..=36)))
}

/// The mask of a set written like `1-9`, `2357` or `0-9A-C`.
pub(super) fn digit_set(text: &str) -> Option<u64> {
    let mut chars = text.chars().filter(|c| !c.is_whitespace()).peekable();
    let mut mask = 0;
    while let Some(first) = chars.next() {
        let last = if chars.next_if_eq(&'-').is_some() { chars.next()? } else { first };
        let (first, last) = (first.to_digit(36)?, last.to_digit(36)?);
        mask |= (first <= last).then(|| (2 << last) - (1 << first))?;
    }
    (mask != 0).then_some(mask)
}

pub(super) fn written_digit_set(mut mask: u64) -> String {
    let mut text = String::new();
    while mask != 0 {
        let first = mask.trailing_zeros();
        let run = Some((mask >> first).trailing_ones()).filter(|&run| run > 3).unwrap_or(1);
        text.push(digit(first));
        if run > 1 {
            text.extend(['-', digit(first + run - 1)]);
        }
        mask &= u64::MAX << (first + run);
        if run > 1 && mask != 0 {
            text.push(' ');
        }
    }
    text
}

/// The start of a word of the user's, short enough for a message.
pub fn abridged(text: impl IntoIterator<Item = char>) -> String {
    let mut chars = text.into_iter();
    let start: String = chars.by_ref().take(24).collect();
    if chars.next().is_some() { start + "…" } else { start }
}
