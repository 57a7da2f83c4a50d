//! The kinds of step.

use core::fmt;

/// The kind of reasoning that a step uses. It displays as its [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The first digit of a total has nothing above it but a carry.
    LeadingCarry,
    /// A column with at most one open letter is added up.
    Column,
    /// A letter stands both above and below the line, so the rest of its column adds 0 or ten.
    AddsNothing,
    /// A doubled letter is even, or other digits are known to be odd or even.
    Parity,
    /// One side can be only so large, or the other only so small.
    Size,
    /// The few ways to fill two or three open letters are tried.
    Trial,
    /// Two columns are put together, so that the letters which they share cancel.
    TwoColumns,
    /// The last digits of a product depend only on the last digits of its factors.
    LastDigit,
    /// A product or a remainder is worked out.
    Row,
    /// A row is, or is not, a copy of the number that was multiplied; or it is missing.
    RowShape,
    /// A digit is brought down in a long division or a root.
    BroughtDown,
    /// A side condition is checked.
    Condition,
    /// Every digit is needed, and only one letter can still have this one.
    OnlyPlace,
    /// Some letters use up as many digits, so no other letter can have those.
    Taken,
    /// The argument splits.
    Cases,
    /// Every letter has its digit.
    Solution,
    /// Two letters of a column would be the same digit, but for its carry.
    LettersDiffer,
    /// A number leaves the same remainder as the total of its digits, when divided by nine.
    Nines,
    /// A whole number, such as the divisor, is bounded by the rows that are multiples of it.
    Range,
    /// Only assignments that reach the best value of the puzzle's objective are looked for.
    BestValue,
}

impl Rule {
    /// Its name in the manual and in JSON, such as `leading carry`.
    pub fn name(self) -> &'static str {
        match self {
            Self::LeadingCarry => "leading carry",
            Self::Column => "column",
            Self::AddsNothing => "adds 0 or 9",
            Self::Parity => "parity",
            Self::Size => "size",
            Self::Trial => "trial",
            Self::TwoColumns => "two columns",
            Self::LastDigit => "last digit",
            Self::Row => "row",
            Self::RowShape => "row shape",
            Self::BroughtDown => "brought down",
            Self::Condition => "condition",
            Self::OnlyPlace => "only place",
            Self::Taken => "taken",
            Self::LettersDiffer => "letters differ",
            Self::Nines => "nines",
            Self::Range => "range",
            Self::BestValue => "best value",
            Self::Cases => "cases",
            Self::Solution => "solution",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
