//! Exact values that are kept, compared and printed.
//!
//! They do no arithmetic, which is nearly all that `num-rational` would add to every build, and its `BigRational` is of
//! an older `num-bigint` than the one in use here.

use core::cmp::Ordering;
use core::{fmt, ops::Neg};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed};

use crate::part::Degree;

/// A fraction in its lowest terms. It displays in decimal, as `17` or `-3/4`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rational(BigInt, BigInt);

impl Rational {
    /// The denominator must be positive.
    pub fn new(numerator: BigInt, denominator: BigInt) -> Self {
        if denominator.is_one() {
            return Self(numerator, denominator);
        }
        let common = numerator.gcd(&denominator);
        Self(numerator / &common, denominator / common)
    }

    /// The numerator and the denominator.
    pub fn parts(&self) -> (&BigInt, &BigInt) {
        (&self.0, &self.1)
    }

    /// Its root, unless that is irrational or not real.
    pub fn root(&self, degree: Degree) -> Option<Self> {
        if degree == Degree::Square && self.0.is_negative() {
            return None;
        }
        // In lowest terms, a fraction is a power only if both of its numbers are.
        let degree = degree as u32;
        let exact = |number: &BigInt| Some(number.nth_root(degree)).filter(|root| root.pow(degree) == *number);
        Some(Self(exact(&self.0)?, exact(&self.1)?))
    }

    /// A number near the middle that is above this one and below `higher`. Its denominator is a power of 2, and is 1
    /// unless the two are close.
    #[must_use]
    pub fn towards(&self, higher: &Self) -> Self {
        let below = &self.1 * &higher.1;
        let (low, high) = (&self.0 * &higher.1, &higher.0 * &self.1);
        // In units of 2^-shift the gap is over 2, so rounding the middle down stays above the lower end.
        let shift = (below.bits() + 2).saturating_sub((&high - &low).bits());
        Self::new(((low + high) << shift).div_floor(&(below * 2)), BigInt::one() << shift)
    }
}

impl From<BigInt> for Rational {
    fn from(whole: BigInt) -> Self {
        Self(whole, BigInt::one())
    }
}

impl Neg for Rational {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0, self.1)
    }
}

impl Ord for Rational {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.1 == other.1 { self.0.cmp(&other.0) } else { (&self.0 * &other.1).cmp(&(&other.0 * &self.1)) }
    }
}

impl PartialOrd for Rational {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Rational {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.1.is_one() { self.0.fmt(f) } else { f.pad(&alloc::format!("{}/{}", self.0, self.1)) }
    }
}
