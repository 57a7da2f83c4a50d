//! The rules that one source states: brackets, macro arguments, the builder or flags.

use alloc::{format, string::String, string::ToString, vec::Vec};
use core::{fmt, str::FromStr};

use super::Rules;
use super::values::{
    Classes, KeyOrder, Zeros, abridged, code, digit, digit_set, has_two_digit_end, marks, written_digit_set,
};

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
    worked: Option<bool>,
    literal: Option<bool>,
    blank: Option<String>,
    classes: Option<Classes>,
    key: Option<KeyOrder>,
    decode: Option<String>,
    solutions: Option<u64>,
}

impl Settings {
    /// The names of all the rules, for a message.
    pub const NAMES: &str = "base, zeros, distinct, distinct_unknowns, digits, exclusive, case_sensitive, worked, \
        literal, blank, classes, key, decode and solutions";

    /// Sets the rule called `name` from its value as written.
    ///
    /// # Errors
    ///
    /// A message, if there is no such rule or the value does not suit it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let typed = value.trim_matches(['"', '\'', '“', '”', '‘', '’']);
        let value = typed.to_ascii_lowercase();
        let expects = |what: &str| format!("the rule `{name}` takes {what}, not `{}`", abridged(typed.chars()));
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
                    abridged(typed.chars())
                ));
            }
            "digits" => {
                self.digits = Some(digit_set(&value).ok_or_else(|| expects("digits such as \"1-9\" or \"2357\""))?);
            }
            "exclusive" => self.exclusive = flag()?,
            "case_sensitive" => self.case_sensitive = flag()?,
            "worked" => self.worked = flag()?,
            "literal" => self.literal = flag()?,
            "blank" => {
                let what = "letters or symbols that are not operators, such as \"x\" or \"_\"";
                self.blank = Some(marks(typed).ok_or_else(|| expects(what))?);
            }
            "classes" => {
                let what = "letters with their digits, such as \"O=13579 E=02468\"";
                self.classes = Some(Classes::read(typed).ok_or_else(|| expects(what))?);
            }
            "key" => {
                let key = KeyOrder::ALL.into_iter().find(|order| order.name() == value.replace(['–', '−'], "-"));
                self.key = Some(key.ok_or_else(|| expects("\"0-9\", \"9-0\", \"1-0\" or \"0-1\""))?);
            }
            "decode" => self.decode = Some(code(typed).ok_or_else(|| expects("digits such as \"4231 96\""))?),
            "solutions" => self.solutions = Some(value.parse().map_err(|_| expects("a count"))?),
            _ => return Err(format!("there is no rule `{}`; the rules are {}", abridged(name.chars()), Self::NAMES)),
        }
        Ok(())
    }

    /// The marks of the rule `blank`; none if it is not set.
    pub fn blank(&self) -> &str {
        self.blank.as_deref().unwrap_or_default()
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
            worked: self.worked.or(weaker.worked),
            literal: self.literal.or(weaker.literal),
            blank: self.blank.as_ref().or(weaker.blank.as_ref()).cloned(),
            classes: self.classes.as_ref().or(weaker.classes.as_ref()).cloned(),
            key: self.key.or(weaker.key),
            decode: self.decode.as_ref().or(weaker.decode.as_ref()).cloned(),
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
        if *self == Self::default() {
            return Vec::new();
        }
        let own = rules.settings();
        match self.over(&own).resolve() {
            Ok(same) if same == *rules => Vec::new(),
            _ => self.conflicts(&Self {
                base: Some(rules.base),
                zeros: Some(rules.zeros),
                distinct: Some(rules.distinct),
                distinct_unknowns: Some(rules.distinct_unknowns),
                digits: Some(rules.digits),
                exclusive: Some(rules.exclusive),
                case_sensitive: Some(rules.case_sensitive),
                worked: Some(rules.worked),
                ..own
            }),
        }
    }

    /// The rules in force, with defaults for those left open.
    ///
    /// # Errors
    ///
    /// A message, if a rule names a digit outside the base.
    pub fn resolve(&self) -> Result<Rules, String> {
        let base = self.base.unwrap_or(10);
        let digits = self.digits.unwrap_or((1 << base) - 1);
        let in_classes = self.classes.iter().flat_map(Classes::iter).fold(0, |all, (_, set)| all | set);
        let to_decode = self.decode.iter().flat_map(|code| code.chars()).filter_map(|c| c.to_digit(36));
        let named =
            [("digits", digits), ("classes", in_classes), ("decode", to_decode.fold(0, |all, one| all | 1 << one))];
        if let Some((rule, set)) = named.into_iter().find(|(_, set)| set >> base != 0) {
            return Err(format!("the rule `{rule}` names {}, which is not a digit in base {base}", digit(set.ilog2())));
        }
        Ok(Rules {
            base,
            zeros: self.zeros.unwrap_or_default(),
            distinct: self.distinct.unwrap_or(true),
            distinct_unknowns: self.distinct_unknowns.unwrap_or(false),
            digits,
            exclusive: self.exclusive.unwrap_or(false),
            case_sensitive: self.case_sensitive.unwrap_or(false),
            worked: self.worked.unwrap_or(false),
            literal: self.literal.unwrap_or(false),
            blank: self.blank().into(),
            classes: self.classes.clone().unwrap_or_default(),
            key: self.key,
            decode: self.decode.clone().unwrap_or_default(),
            solutions: self.solutions,
        })
    }

    fn entries(&self) -> [(&'static str, Option<String>); 14] {
        let quoted = |value: &dyn fmt::Display| format!("\"{value}\"");
        [
            ("base", self.base.map(|base| base.to_string())),
            ("zeros", self.zeros.map(|zeros| zeros.to_string())),
            ("distinct", self.distinct.map(|flag| flag.to_string())),
            ("distinct_unknowns", self.distinct_unknowns.map(|flag| flag.to_string())),
            ("digits", self.digits.map(|set| quoted(&written_digit_set(set)))),
            ("exclusive", self.exclusive.map(|flag| flag.to_string())),
            ("case_sensitive", self.case_sensitive.map(|flag| flag.to_string())),
            ("worked", self.worked.map(|flag| flag.to_string())),
            ("literal", self.literal.map(|flag| flag.to_string())),
            ("blank", self.blank.as_ref().map(|marks| quoted(marks))),
            ("classes", self.classes.as_ref().map(|classes| quoted(classes))),
            ("key", self.key.map(|order| quoted(&order.name()))),
            ("decode", self.decode.as_ref().map(|code| quoted(code))),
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
            worked: self.worked.then_some(true),
            literal: self.literal.then_some(true),
            blank: (!self.blank.is_empty()).then(|| self.blank.clone()),
            classes: self.classes.iter().next().map(|_| self.classes.clone()),
            key: self.key,
            decode: (!self.decode.is_empty()).then(|| self.decode.clone()),
            solutions: self.solutions,
        }
    }
}
