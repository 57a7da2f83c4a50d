//! An expression as a sum of products of words, over one denominator.
//!
//! `AB / C + 2 * (D - E)` becomes `(AB + 2 * (D - E) * C) / C`. Words keep their places and their order, and a bracket
//! that only adds words stays one factor. So each reader can take what it needs: the weight of each letter, the
//! factors of a product, or the columns of the school method.
//!
//! It is only for what such readers can use. An expression with a factorial, say, or one that would grow much longer
//! than it was written, has no such form, and is left to the general search.

mod expand;

use alloc::{borrow::Cow, vec::Vec};

pub use self::expand::Expander;
use crate::expression::{Expression, Place};

/// The value of an expression, wherever none of its divisors is 0.
#[derive(Clone, Debug)]
pub struct Quotient<'a> {
    /// These are added up.
    pub numerator: Vec<Product<'a>>,
    /// If there are no divisors, it is a positive number, which a decimal point has brought in.
    pub denominator: Product<'a>,
    /// All that the expression divides by.
    pub divisors: Vec<Divisor<'a>>,
}

impl<'a> Quotient<'a> {
    /// The numerator, if that is all there is.
    pub fn into_whole(self) -> Option<Vec<Product<'a>>> {
        (self.divisors.is_empty() && self.denominator == Product::ONE).then_some(self.numerator)
    }
}

/// What stands after a `/`.
#[derive(Clone, Debug)]
pub struct Divisor<'a> {
    /// As it was written.
    pub expression: Expression,
    /// It is 0 exactly where this is.
    pub numerator: Product<'a>,
}

/// A number times some factors, in the order written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Product<'a> {
    /// The sign, and any number that is not written in the puzzle's base. Other printed numbers are words.
    pub coefficient: i128,
    /// There are none in a plain number.
    pub factors: Vec<Factor<'a>>,
}

impl Product<'_> {
    const ONE: Self = Self::number(1);

    const fn number(coefficient: i128) -> Self {
        Self { coefficient, factors: Vec::new() }
    }

    /// Whether it is a weighted sum of digits: one factor at most has variables, and none is a remainder.
    fn is_linear(&self) -> bool {
        self.factors.iter().filter(|factor| !factor.is_printed()).count() <= 1
            && !self.factors.iter().any(|factor| matches!(factor, Factor::Remainder(..)))
    }
}

/// One factor of a [`Product`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Factor<'a> {
    /// The places of a word in the puzzle's base, from the left.
    Word(Cow<'a, [Place]>),
    /// A bracket that comes to a weighted sum of digits, such as `(AB - 12 * C)`.
    Bracket(Vec<Product<'a>>),
    /// What a sum leaves when it is divided by a positive number.
    Remainder(Vec<Product<'a>>, i128),
}

impl Factor<'_> {
    fn is_printed(&self) -> bool {
        match self {
            Self::Word(places) => places.iter().all(|place| place.variable().is_none()),
            Self::Bracket(sum) | Self::Remainder(sum, _) => {
                sum.iter().flat_map(|product| &product.factors).all(Self::is_printed)
            }
        }
    }
}
