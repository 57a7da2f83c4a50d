//! A puzzle once it is read: digit variables, and conditions on them.

use alloc::{string::String, string::ToString, vec::Vec};
use core::{fmt, ops::Range};

use crate::{Rules, Settings};

/// One place of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A printed digit.
    Digit(u8),
    /// A letter or an unknown digit. Letters are numbered first, and each kind in reading order.
    Variable(u16),
}

/// An operator with two operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// `+`
    Add,
    /// `-`
    Sub,
    /// `*`
    Mul,
    /// `/`, which is exact.
    Div,
    /// `//`
    FloorDiv,
    /// `%`
    Rem,
    /// `^`
    Pow,
}

impl Operator {
    /// How it is printed.
    pub fn sign(self) -> &'static str {
        ["+", "-", "*", "/", "//", "%", "^"][self as usize]
    }
}

/// A comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// `=`
    Equal,
    /// `!=`
    NotEqual,
    /// `<`
    Less,
    /// `<=`
    AtMost,
    /// `>`
    Greater,
    /// `>=`
    AtLeast,
}

impl Relation {
    /// How it is printed.
    pub fn sign(self) -> &'static str {
        ["=", "!=", "<", "<=", ">", ">="][self as usize]
    }
}

/// One item of an expression in postfix order, which needs no recursion however long or deep it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Op {
    /// These [`places`](Statement::places), read in the puzzle's base.
    Word(Range<usize>),
    /// These places, which are printed digits, read in base 10.
    Decimal(Range<usize>),
    /// The negation of the last value.
    Negate,
    /// An operator on the last two values.
    Apply(Operator),
}

/// A comparison between two runs of [`ops`](Statement::ops).
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Condition {
    pub left: Range<usize>,
    pub relation: Relation,
    pub right: Range<usize>,
}

/// A puzzle that has been read. It displays as text that reads back the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    /// The text as read, without its rules.
    pub text: String,
    /// The rules in force.
    pub rules: Rules,
    /// The letters, in the case first seen.
    pub letters: Vec<char>,
    /// For each variable, the mask of the digits that the rules allow it.
    pub domains: Vec<u64>,
    /// The places of all the words, from the left.
    pub places: Vec<Place>,
    /// The expressions.
    pub ops: Vec<Op>,
    /// What a solution must satisfy.
    pub conditions: Vec<Condition>,
}

impl Statement {
    /// The number of unknown digits.
    pub fn unknowns(&self) -> usize {
        self.domains.len() - self.letters.len()
    }

    /// What follows the text when it is displayed: the rules that are not the defaults, if any.
    pub fn rules_suffix(&self) -> String {
        let settings = self.rules.settings();
        if settings == Settings::default() {
            return String::new();
        }
        let mut suffix = String::with_capacity(32);
        suffix.push(if self.text.contains('\n') { '\n' } else { ' ' });
        suffix + &settings.to_string()
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.text, self.rules_suffix())
    }
}
