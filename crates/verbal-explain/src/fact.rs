//! The typed parts that sentences are built from.
//!
//! "The total is at most 9 + 1 = 10" is printed from one [`Fact`], and the step keeps that fact beside its text. So a
//! test can evaluate what a step says, and the words cannot drift from it.
//!
//! This module is public only for those tests, and is no part of any stable interface.

use alloc::{boxed::Box, string::String, vec::Vec};

use crate::name::Name;

/// A whole number that a sentence speaks of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// It is written in decimal.
    Number(u128),
    /// The digit of a letter, an unknown digit or a carry, and what that is called.
    Variable(Name, String),
    /// A base, and digits side by side.
    Word(u8, Vec<Quantity>),
    /// `a + b`, or 0 if it is empty.
    Sum(Vec<Quantity>),
    /// `a × b`, or 1 if it is empty.
    Product(Vec<Quantity>),
    /// One that is only referred to, as "the total" or "which".
    Called(String, Box<Quantity>),
    /// `9 + 1 = 10`: some working, and what it is claimed to come to.
    Worked(Box<Quantity>, Box<Quantity>),
}

/// What is said of a [`Quantity`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Predicate {
    /// `= 12`
    Equals(Quantity),
    /// "is 12"
    Is(Quantity),
    /// "not 13"
    Not(Quantity),
    AtMost(Quantity),
    AtLeast(Quantity),
    LessThan(Quantity),
    MoreThan(Quantity),
    /// They leave the same remainder when divided by this power of the base.
    EndsIn(Quantity, u128),
    /// "does not end in 3"
    EndsOtherwise(Quantity, u128),
    OneOf(Vec<u128>),
    NoneOf(Vec<u128>),
    /// "carries 0 or 1", of a carry that is called by its column.
    Carries(Vec<u128>),
    /// "would be 4 or 9"
    WouldBe(Vec<u128>),
    Even,
    Odd,
    /// Other letters are known to have these digits.
    Taken(Vec<u128>),
}

/// Why a [`Fact`] is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// It is read from the puzzle.
    Read,
    /// It holds for any choice of the digits that are left, whatever the puzzle says.
    Plain,
    /// It holds for any such choice that meets what the step has read.
    Follows,
    /// The same, even if its subject could be any digit at all.
    Needed,
}

/// One thing that a step says, or relies on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Fact {
    pub subject: Quantity,
    pub predicate: Predicate,
    pub ground: Ground,
    /// It is only claimed of choices with these digits.
    pub supposing: Vec<(Name, u8)>,
}

impl Quantity {
    pub(crate) fn called(self, name: impl Into<String>) -> Self {
        Self::Called(name.into(), Box::new(self))
    }

    /// Its value, if it has no variable and that fits.
    pub(crate) fn value(&self) -> Option<u128> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Variable(..) => None,
            Self::Word(base, digits) => digits
                .iter()
                .try_fold(0_u128, |all, digit| all.checked_mul((*base).into())?.checked_add(digit.value()?)),
            Self::Sum(parts) => parts.iter().try_fold(0_u128, |all, part| all.checked_add(part.value()?)),
            Self::Product(parts) => parts.iter().try_fold(1_u128, |all, part| all.checked_mul(part.value()?)),
            Self::Called(_, inner) | Self::Worked(_, inner) => inner.value(),
        }
    }

    /// The bare arithmetic, with these digits in place of their variables.
    pub(crate) fn filled(&self, digits: &[(Name, u8)]) -> Self {
        let each = |parts: &[Self]| parts.iter().map(|part| part.filled(digits)).collect();
        match self {
            Self::Number(_) => self.clone(),
            Self::Variable(name, _) => {
                digits.iter().find(|(own, _)| own == name).map_or_else(|| self.clone(), |&(_, digit)| digit.into())
            }
            Self::Word(base, parts) => Self::Word(*base, each(parts)),
            Self::Sum(parts) => Self::Sum(each(parts)),
            Self::Product(parts) => Self::Product(each(parts)),
            Self::Called(_, inner) | Self::Worked(_, inner) => inner.filled(digits),
        }
    }

    /// Whether it is written in symbols, and so goes with `≤` rather than "is at most".
    pub(crate) fn is_formula(&self) -> bool {
        match self {
            Self::Variable(_, name) => !name.starts_with("the "),
            Self::Called(..) => false,
            _ => true,
        }
    }

    /// Whether it has an operator.
    pub(crate) fn is_compound(&self) -> bool {
        matches!(self, Self::Sum(parts) | Self::Product(parts) if parts.len() > 1 || parts.iter().any(Self::is_compound))
    }

    /// Followed by its value in `base`, if there is something to work out and that can be done.
    pub(crate) fn worked(self, base: u8) -> Self {
        match self.value().filter(|_| self.is_compound()) {
            Some(value) => Self::Worked(Box::new(self), Box::new(Self::numeral(value, base))),
            None => self,
        }
    }

    /// A number, written in `base`.
    pub(crate) fn numeral(mut value: u128, base: u8) -> Self {
        if base == 10 || value == 0 {
            return Self::Number(value);
        }
        let mut digits = Vec::new();
        while value > 0 {
            digits.insert(0, Self::Number(value % u128::from(base)));
            value /= u128::from(base);
        }
        Self::Word(base, digits)
    }
}

impl From<u8> for Quantity {
    fn from(digit: u8) -> Self {
        Self::Number(digit.into())
    }
}
