//! Words and what is made of them.

use std::fmt;

use super::{Claim, joined};

#[derive(Clone, Debug)]
pub enum Expression {
    /// Capital letters, digits and `?`.
    Word(String),
    /// Decimal digits in quotes.
    Quoted(String),
    Negated(Box<Self>),
    Applied(Box<Self>, &'static str, Box<Self>),
    /// `!`, `digitsum`, `sqrt`, `cbrt`, `reverse`, `abs`, or `|` for the same between bars.
    Called(&'static str, Box<Self>),
    /// Printed digits with a decimal point.
    Point(&'static str),
    /// `min`, `max`, `gcd` or `lcm`; or no name, for the several values of `find`.
    Listed(&'static str, Vec<Self>),
    /// How many of these hold.
    Count(Vec<Claim>),
}

impl Expression {
    #[must_use]
    pub fn apply(self, operator: &'static str, right: Self) -> Self {
        Self::Applied(Box::new(self), operator, Box::new(right))
    }

    /// The words, in reading order.
    pub fn words(&self) -> Vec<&str> {
        match self {
            Self::Word(word) => vec![word],
            Self::Quoted(_) | Self::Point(_) => vec![],
            Self::Listed(_, items) => items.iter().flat_map(Self::words).collect(),
            Self::Count(claims) => claims.iter().flat_map(Claim::words).collect(),
            Self::Negated(inner) | Self::Called(_, inner) => inner.words(),
            Self::Applied(left, _, right) => [left.words(), right.words()].concat(),
        }
    }

    fn tightness(&self) -> u8 {
        match self {
            Self::Applied(_, "+" | "-", _) => 0,
            Self::Applied(_, "^", _) => 3,
            Self::Applied(..) => 1,
            Self::Negated(_) => 2,
            Self::Called("!", _) => 4,
            Self::Word(_) | Self::Quoted(_) | Self::Called(..) | Self::Point(_) | Self::Listed(..) | Self::Count(_) => {
                5
            }
        }
    }

    pub(super) fn bracketed_below(&self, tightness: u8) -> String {
        if self.tightness() < tightness { format!("({self})") } else { self.to_string() }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(word),
            Self::Quoted(digits) => write!(f, "'{digits}'"),
            Self::Negated(inner) => write!(f, "-{}", inner.bracketed_below(3)),
            Self::Called("!", inner) => write!(f, "{}!", inner.bracketed_below(5)),
            Self::Called("|", inner) => write!(f, "| {inner} |"),
            Self::Point(digits) => f.write_str(digits),
            Self::Listed(function, items) => write!(f, "{function}({})", joined(items, ", ")),
            Self::Count(claims) => write!(f, "count({})", joined(claims, ", ")),
            Self::Called(function, inner) => write!(f, "{function}({inner})"),
            Self::Applied(left, "^", right) => write!(f, "{} ^ {}", left.bracketed_below(4), right.bracketed_below(2)),
            Self::Applied(left, operator, right) => {
                let own = self.tightness();
                write!(f, "{} {operator} {}", left.bracketed_below(own), right.bracketed_below(own + 1))
            }
        }
    }
}
