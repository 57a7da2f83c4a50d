//! Words and what is made of them.

use std::fmt;

#[derive(Clone, Debug)]
pub enum Expression {
    /// Capital letters, digits and `?`.
    Word(String),
    /// Decimal digits in quotes.
    Quoted(String),
    Negated(Box<Self>),
    Applied(Box<Self>, &'static str, Box<Self>),
    /// `!`, `digitsum`, `sqrt` or `cbrt`.
    Called(&'static str, Box<Self>),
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
            Self::Quoted(_) => vec![],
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
            Self::Word(_) | Self::Quoted(_) | Self::Called(..) => 5,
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
            Self::Called(function, inner) => write!(f, "{function}({inner})"),
            Self::Applied(left, "^", right) => write!(f, "{} ^ {}", left.bracketed_below(4), right.bracketed_below(2)),
            Self::Applied(left, operator, right) => {
                let own = self.tightness();
                write!(f, "{} {operator} {}", left.bracketed_below(own), right.bracketed_below(own + 1))
            }
        }
    }
}
