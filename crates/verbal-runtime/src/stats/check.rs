//! The kinds of check that rule digits out.

use alloc::{format, string::String};
use core::fmt;

/// A kind of check that rules digits out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Check {
    /// Another letter has the digit.
    Taken,
    /// The rules or a given do not allow the digit, as with a 0 at the start of a word.
    Rule,
    /// A column does not add up, with its carry.
    Carry,
    /// The total is too large or too small for the later digits to mend.
    Bound,
    /// The total has a remainder that the later digits cannot change.
    Remainder,
    /// The value is not in a table of those that are possible.
    Table,
    /// An equation has all its digits, and does not hold.
    Equation,
    /// Any other condition fails.
    Condition,
}

impl Check {
    /// Its name in lower case, as tables, trees and JSON have it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Taken => "taken",
            Self::Rule => "rule",
            Self::Carry => "carry",
            Self::Bound => "bound",
            Self::Remainder => "remainder",
            Self::Table => "table",
            Self::Equation => "equation",
            Self::Condition => "condition",
        }
    }

    /// What has gone wrong where it fails, in a few words.
    pub const fn meaning(self) -> &'static str {
        match self {
            Self::Taken => "another letter has the digit",
            Self::Rule => "the rules or a given do not allow the digit",
            Self::Carry => "a column does not add up",
            Self::Bound => "a total is out of range",
            Self::Remainder => "a total has the wrong remainder",
            Self::Table => "a total is not among those that can work",
            Self::Equation => "the two sides differ",
            Self::Condition => "a condition fails",
        }
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why a branch ends with no solution.
#[derive(Clone, Copy)]
pub(super) enum DeadEnd {
    /// The check failed on the digits so far.
    Fails(Check),
    /// Planning has shown that there is no solution, so there is no loop.
    Impossible,
    /// The check took the last digit that the variable could try.
    NoDigit(Check, u16),
    /// A column forces this digit on the variable, and the check rules it out.
    Barred(Check, u16, i32),
    /// The column does not add up. Columns count from 0, and so do equations, where there are several.
    Column { position: usize, equation: Option<usize> },
}

impl DeadEnd {
    pub fn check(self) -> Check {
        match self {
            Self::Fails(check) | Self::NoDigit(check, _) | Self::Barred(check, ..) => check,
            Self::Impossible => Check::Condition,
            Self::Column { .. } => Check::Carry,
        }
    }

    pub fn reason(self, names: &[String]) -> String {
        let name = |variable| &names[usize::from(variable)];
        match self {
            Self::Fails(check) => check.meaning().into(),
            Self::Impossible => "planning shows that no digits can work".into(),
            Self::NoDigit(_, variable) => format!("no digit is left for {}", name(variable)),
            Self::Barred(_, variable, digit) => format!("{} cannot be {digit}", name(variable)),
            Self::Column { position, equation } => {
                let of_equation = equation.map(|at| format!(" of equation {}", at + 1)).unwrap_or_default();
                format!("column {}{of_equation} does not add up", position + 1)
            }
        }
    }
}
