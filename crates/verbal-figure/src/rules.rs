//! The rules of a puzzle, under the names that brackets, macro arguments, the builder and flags all use.

use alloc::{format, string::String, string::ToString, vec::Vec};
use core::{fmt, str::FromStr};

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

/// The rules in force for a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// From 2 to 36.
    pub base: u8,
    /// Which words may start with 0.
    pub zeros: Zeros,
    /// Letters differ.
    pub distinct: bool,
    /// Unknown digits differ.
    pub distinct_unknowns: bool,
    /// The digits that letters and unknown digits may take, as a mask within the base.
    pub digits: u64,
    /// Unknown digits differ from letters, and both from the digits printed beside them.
    pub exclusive: bool,
    /// `a` and `A` are different letters.
    pub case_sensitive: bool,
    /// The expected count.
    pub solutions: Option<u64>,
}

impl Rules {
    /// Those that are not the defaults.
    pub fn settings(&self) -> Settings {
        Settings {
            base: Some(self.base).filter(|&base| base != 10),
            zeros: Some(self.zeros).filter(|&zeros| zeros != Zeros::Single),
            distinct: (!self.distinct).then_some(false),
            distinct_unknowns: self.distinct_unknowns.then_some(true),
            digits: Some(self.digits).filter(|&digits| digits != (1 << self.base) - 1),
            exclusive: self.exclusive.then_some(true),
            case_sensitive: self.case_sensitive.then_some(true),
            solutions: self.solutions,
        }
    }
}

/// The rules that one source states. It displays as they are written in brackets, or as nothing if there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    base: Option<u8>,
    zeros: Option<Zeros>,
    distinct: Option<bool>,
    distinct_unknowns: Option<bool>,
    digits: Option<u64>,
    exclusive: Option<bool>,
    case_sensitive: Option<bool>,
    solutions: Option<u64>,
}

impl Settings {
    /// The names of all the rules, for a message.
    pub const NAMES: &str = "base, zeros, distinct, distinct_unknowns, digits, exclusive, case_sensitive and solutions";

    /// Sets the rule called `name` from its value as written.
    ///
    /// # Errors
    ///
    /// A message, if there is no such rule or the value does not suit it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let value = value.trim_matches(['"', '\'', '“', '”', '‘', '’']).to_ascii_lowercase();
        let expects = |what: &str| format!("the rule `{name}` takes {what}, not `{}`", abridged(value.chars()));
        let flag = || bool::from_str(&value).map(Some).map_err(|_| expects("`true` or `false`"));
        match name.to_ascii_lowercase().replace('-', "_").as_str() {
            "base" => {
                let base = value.parse().ok().filter(|base| (2..=36).contains(base));
                self.base = Some(base.ok_or_else(|| expects("a number from 2 to 36"))?);
            }
            "zeros" => {
                let zeros = [Zeros::Single, Zeros::None, Zeros::Any].into_iter().find(|z| z.to_string() == value);
                self.zeros = Some(zeros.ok_or_else(|| expects("`single`, `none` or `any`"))?);
            }
            "distinct" => self.distinct = flag()?,
            "distinct_unknowns" => self.distinct_unknowns = flag()?,
            "digits" if has_two_digit_end(&value) => {
                let mend = "write digits above 9 as letters, as in \"1-F\", or put a space after a range";
                return Err(format!(
                    "the range in `{}` could end at one digit or at two; {mend}",
                    abridged(value.chars())
                ));
            }
            "digits" => {
                self.digits = Some(digit_set(&value).ok_or_else(|| expects("digits such as \"1-9\" or \"2357\""))?);
            }
            "exclusive" => self.exclusive = flag()?,
            "case_sensitive" => self.case_sensitive = flag()?,
            "solutions" => self.solutions = Some(value.parse().map_err(|_| expects("a count"))?),
            _ => return Err(format!("there is no rule `{}`; the rules are {}", abridged(name.chars()), Self::NAMES)),
        }
        Ok(())
    }

    /// These settings, with the rules that they leave open taken from `weaker`.
    #[must_use]
    pub fn over(&self, weaker: &Self) -> Self {
        Self {
            base: self.base.or(weaker.base),
            zeros: self.zeros.or(weaker.zeros),
            distinct: self.distinct.or(weaker.distinct),
            distinct_unknowns: self.distinct_unknowns.or(weaker.distinct_unknowns),
            digits: self.digits.or(weaker.digits),
            exclusive: self.exclusive.or(weaker.exclusive),
            case_sensitive: self.case_sensitive.or(weaker.case_sensitive),
            solutions: self.solutions.or(weaker.solutions),
        }
    }

    /// The names of the rules to which both give a value, and not the same one.
    pub fn conflicts(&self, other: &Self) -> Vec<&'static str> {
        if *self == Self::default() {
            return Vec::new();
        }
        let pairs = self.entries().into_iter().zip(other.entries());
        pairs.filter(|((_, a), (_, b))| a.is_some() && b.is_some() && a != b).map(|((name, _), _)| name).collect()
    }

    /// The names of the rules that these settings give another value than `rules` has.
    pub fn conflicts_with(&self, rules: &Rules) -> Vec<&'static str> {
        let own = rules.settings();
        match self.over(&own).resolve() {
            Ok(same) if same == *rules => Vec::new(),
            _ => {
                let (base, zeros, digits) = (Some(rules.base), Some(rules.zeros), Some(rules.digits));
                let [distinct, distinct_unknowns, exclusive, case_sensitive] =
                    [rules.distinct, rules.distinct_unknowns, rules.exclusive, rules.case_sensitive].map(Some);
                self.conflicts(&Self {
                    base,
                    zeros,
                    distinct,
                    distinct_unknowns,
                    digits,
                    exclusive,
                    case_sensitive,
                    ..own
                })
            }
        }
    }

    /// The rules in force, with defaults for those left open.
    ///
    /// # Errors
    ///
    /// A message, if `digits` names one outside the base.
    pub fn resolve(&self) -> Result<Rules, String> {
        let base = self.base.unwrap_or(10);
        let digits = self.digits.unwrap_or((1 << base) - 1);
        if digits >> base != 0 {
            return Err(format!(
                "the rule `digits` names {}, which is not a digit in base {base}",
                digit(digits.ilog2())
            ));
        }
        Ok(Rules {
            base,
            zeros: self.zeros.unwrap_or_default(),
            distinct: self.distinct.unwrap_or(true),
            distinct_unknowns: self.distinct_unknowns.unwrap_or(false),
            digits,
            exclusive: self.exclusive.unwrap_or(false),
            case_sensitive: self.case_sensitive.unwrap_or(false),
            solutions: self.solutions,
        })
    }

    fn entries(&self) -> [(&'static str, Option<String>); 8] {
        [
            ("base", self.base.map(|base| base.to_string())),
            ("zeros", self.zeros.map(|zeros| zeros.to_string())),
            ("distinct", self.distinct.map(|flag| flag.to_string())),
            ("distinct_unknowns", self.distinct_unknowns.map(|flag| flag.to_string())),
            ("digits", self.digits.map(written_digit_set)),
            ("exclusive", self.exclusive.map(|flag| flag.to_string())),
            ("case_sensitive", self.case_sensitive.map(|flag| flag.to_string())),
            ("solutions", self.solutions.map(|count| count.to_string())),
        ]
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lead = "[";
        for (name, value) in self.entries() {
            if let Some(value) = value {
                [lead, name, " = ", &value].into_iter().try_for_each(|part| f.write_str(part))?;
                lead = ", ";
            }
        }
        if lead == "[" { Ok(()) } else { f.write_str("]") }
    }
}

fn digit(value: u32) -> char {
    char::from_digit(value, 36).unwrap_or('?').to_ascii_uppercase()
}

/// Whether a range such as `1-12` may be meant to reach a digit above 9.
fn has_two_digit_end(set: &str) -> bool {
    let mut ends =
        set.split('-').skip(1).filter_map(|rest| rest.trim_start().split(|c: char| !c.is_ascii_digit()).next());
    ends.any(|end| matches!(end.parse(), Ok(10..=36)))
}

/// The mask of a set written like `1-9`, `2357` or `0-9A-C`.
fn digit_set(text: &str) -> Option<u64> {
    let mut chars = text.chars().filter(|c| !c.is_whitespace()).peekable();
    let mut mask = 0;
    while let Some(first) = chars.next() {
        let last = if chars.next_if_eq(&'-').is_some() { chars.next()? } else { first };
        let (first, last) = (first.to_digit(36)?, last.to_digit(36)?);
        mask |= (first <= last).then(|| (2 << last) - (1 << first))?;
    }
    (mask != 0).then_some(mask)
}

fn written_digit_set(mut mask: u64) -> String {
    let mut text = String::from('"');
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
    text + "\""
}

/// The start of a word of the user's, short enough for a message.
pub fn abridged(text: impl IntoIterator<Item = char>) -> String {
    let mut chars = text.into_iter();
    let start: String = chars.by_ref().take(24).collect();
    if chars.next().is_some() { start + "…" } else { start }
}
