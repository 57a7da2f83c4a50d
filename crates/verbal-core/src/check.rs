//! What is said of a player's answer.

use core::fmt;

use crate::Name;

/// Whether some [`Digits`](crate::Digits) are right so far, and if not, why; and whether they are complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Check {
    pub(crate) is_complete: bool,
    pub(crate) reason: Option<Reason>,
}

impl Check {
    /// Whether some solution has all the digits. An unfinished answer can be right: see [`is_solved`](Self::is_solved).
    pub fn is_right(&self) -> bool {
        self.reason.is_none()
    }

    /// Whether every letter and unknown digit has a digit, right or wrong.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Whether the digits are a solution: both right and complete.
    pub fn is_solved(&self) -> bool {
        self.is_right() && self.is_complete
    }

    /// Why the digits are wrong, or `None` if they are right so far.
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }
}

/// Why some digits are wrong. It displays as a sentence for the player.
///
/// A broken rule comes before wrong arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// This starts a number, and so may not be 0.
    LeadingZero(Name),
    /// The rules do not allow this to have this digit.
    Forbidden(Name, u8),
    /// These two must differ, but both have this digit.
    Repeated(Name, Name, u8),
    /// The answer is complete and keeps the rules, but the puzzle does not hold for it.
    Untrue,
    /// The puzzle holds for the answer, but has a better value for its `maximize` or `minimize`.
    NotBest,
    /// No solution has all the digits so far. That is also said of two digits for one letter.
    DeadEnd,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LeadingZero(name) => write!(f, "{name} cannot be 0, because it starts a number."),
            Self::Forbidden(name, digit) => write!(f, "{name} cannot be {digit}, by the rules of this puzzle."),
            Self::Repeated(first, second, digit) => write!(f, "{first} and {second} cannot both be {digit}."),
            Self::Untrue => f.write_str("The puzzle does not hold with these digits."),
            Self::NotBest => f.write_str("The puzzle holds with these digits, but others give a better value."),
            Self::DeadEnd => f.write_str("No solution has all of these digits."),
        }
    }
}

/// What a check must know of a puzzle's rules in order to name the one that is broken.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Restrictions {
    /// Letters differ.
    pub distinct: bool,
    /// Unknown digits differ.
    pub distinct_unknowns: bool,
    /// Unknown digits differ from letters.
    pub exclusive: bool,
    /// Nothing keeps a digit from a variable but that it would be a leading 0.
    pub only_leading_zeros: bool,
}

impl Restrictions {
    pub(crate) fn must_differ(self, first: Name, second: Name) -> bool {
        match (first, second) {
            (Name::Letter(_), Name::Letter(_)) => self.distinct,
            (Name::Unknown(_), Name::Unknown(_)) => self.distinct_unknowns,
            _ => self.exclusive,
        }
    }
}
