//! The figures that can be set.

use std::{fmt, str::FromStr};

use verbal_figure::Operator;
use verbal_syntax::printable;

use crate::error::GenerateError;

/// The figure to set. It displays and parses as its [`name`](Self::name).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// `SEND + MORE = MONEY`
    #[default]
    Sum,
    /// `MONEY - MORE = SEND`
    Difference,
    /// `TWO * TWO = SQUARE`
    Product,
    /// A product of two words, with a row for each digit of the multiplier.
    LongMultiplication,
    /// A dividend, a divisor and a quotient, with every subtraction and perhaps a remainder.
    LongDivision,
    /// A word and its square root, with every subtraction and perhaps a remainder.
    Root,
    /// Three equations across and three down. With a list, the top row is words.
    Grid,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Sum,
        Self::Difference,
        Self::Product,
        Self::LongMultiplication,
        Self::LongDivision,
        Self::Root,
        Self::Grid,
    ];

    /// Its name on the command line, such as `long-division`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Difference => "difference",
            Self::Product => "product",
            Self::LongMultiplication => "long-multiplication",
            Self::LongDivision => "long-division",
            Self::Root => "root",
            Self::Grid => "grid",
        }
    }

    /// Its name in a sentence.
    pub(crate) fn noun(self) -> String {
        self.name().replace('-', " ")
    }

    /// About as many of its candidates as are tried in a few milliseconds.
    pub(crate) fn steady_batch(self) -> usize {
        match self {
            Self::Sum | Self::Difference => 1024,
            Self::Product => 128,
            Self::LongMultiplication | Self::LongDivision | Self::Root | Self::Grid => 8,
        }
    }

    /// How the terms of a candidate make up its whole.
    pub(crate) fn operator(self) -> Operator {
        match self {
            Self::Sum | Self::Difference | Self::Grid => Operator::Add,
            Self::Product | Self::LongMultiplication | Self::LongDivision | Self::Root => Operator::Mul,
        }
    }

    /// Whether it is one equation and no more, with any number of terms.
    pub(crate) fn is_plain(self) -> bool {
        match self {
            Self::Sum | Self::Difference | Self::Product => true,
            Self::LongMultiplication | Self::LongDivision | Self::Root | Self::Grid => false,
        }
    }

    /// Whether its result is one of the terms, and not the whole.
    pub(crate) fn is_inverse(self) -> bool {
        match self {
            Self::Difference | Self::LongDivision | Self::Root => true,
            Self::Sum | Self::Product | Self::LongMultiplication | Self::Grid => false,
        }
    }

    /// Whether it makes another puzzle to put another term last.
    pub(crate) fn singles_out_a_term(self) -> bool {
        self.is_inverse() || self == Self::LongMultiplication
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = GenerateError;

    fn from_str(name: &str) -> Result<Self, GenerateError> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|kind| kind.name()).collect();
            GenerateError(format!("there is no kind `{}`; the kinds are {}", printable(name), names.join(", ")))
        })
    }
}
