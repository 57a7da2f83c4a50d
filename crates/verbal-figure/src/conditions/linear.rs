//! Weighted sums of digits. Each operation gives `None` where a weight would overflow.

use alloc::{vec, vec::Vec};

use num_integer::Integer;
use num_traits::{CheckedAdd, CheckedMul, CheckedNeg, Signed};

use crate::expression::Place;

/// The integers that weights are worked out in: `i64`, or `i128` for words too long for that.
pub trait Weight: Copy + From<u8> + Integer + Signed + CheckedAdd + CheckedMul + CheckedNeg {}

impl Weight for i64 {}
impl Weight for i128 {}

/// `constant + Σ weight × digit`. A variable's weight is its place values added up.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Linear<N = i64> {
    /// One for each variable.
    pub weights: Vec<N>,
    pub constant: N,
}

impl<N: Weight> Linear<N> {
    /// 0, in so many variables.
    pub fn zero(variables: usize) -> Self {
        Self { weights: vec![N::zero(); variables], constant: N::zero() }
    }

    /// Adds `factor` times a word.
    #[inline]
    pub fn add_word(&mut self, places: &[Place], base: u8, factor: N) -> Option<()> {
        let mut value = Some(factor);
        for &place in places.iter().rev() {
            match place {
                Place::Digit(digit) => {
                    self.constant = self.constant.checked_add(&value?.checked_mul(&digit.into())?)?;
                }
                Place::Variable(variable) => {
                    let weight = &mut self.weights[usize::from(variable)];
                    *weight = weight.checked_add(&value?)?;
                }
            }
            value = value?.checked_mul(&base.into());
        }
        Some(())
    }

    /// Adds `factor` times `other`.
    pub fn add_scaled(&mut self, other: &Self, factor: N) -> Option<()> {
        for (number, other) in self.numbers_mut().zip(other.numbers()) {
            *number = number.checked_add(&other.checked_mul(&factor)?)?;
        }
        Some(())
    }

    /// Its value, if no variable has a weight.
    pub fn as_constant(&self) -> Option<N> {
        self.weights.iter().all(N::is_zero).then_some(self.constant)
    }

    /// The weights, and then the constant.
    pub fn numbers(&self) -> impl DoubleEndedIterator<Item = N> {
        self.weights.iter().copied().chain([self.constant])
    }

    /// Divides it so that it has no common divisor and its first number is positive. Gives the divisor; 0 for 0.
    pub(super) fn take_out_factor(&mut self) -> Option<N> {
        let mut common = N::zero();
        // The last weights are usually the lightest, and soon show that there is no divisor.
        for number in self.numbers().rev() {
            common = common.gcd(&number.checked_neg()?);
            if common.is_one() {
                break;
            }
        }
        let is_negative = self.numbers().find(|number| !number.is_zero()).is_some_and(|first| first.is_negative());
        if common > N::one() {
            self.numbers_mut().for_each(|number| *number = *number / common);
        }
        if is_negative {
            self.numbers_mut().try_for_each(|number| number.checked_neg().map(|negated| *number = negated))?;
        }
        Some(if is_negative { -common } else { common })
    }

    fn numbers_mut(&mut self) -> impl Iterator<Item = &mut N> {
        self.weights.iter_mut().chain([&mut self.constant])
    }
}

impl Linear {
    /// The least and the most that it can be, if each variable takes any digit of its domain.
    pub fn range(&self, domains: &[u64]) -> (i128, i128) {
        let mut range = (self.constant.into(), self.constant.into());
        for (&weight, &domain) in self.weights.iter().zip(domains) {
            let [a, b] = [domain.trailing_zeros() % 64, domain.max(1).ilog2()];
            let [a, b] = [a, b].map(|digit| i128::from(weight) * i128::from(digit));
            range = (range.0 + a.min(b), range.1 + a.max(b));
        }
        range
    }
}

impl Linear<i128> {
    /// The same, if it fits 64 bits.
    pub(super) fn narrowed(&self) -> Option<Linear> {
        let weights = self.weights.iter().map(|&weight| weight.try_into().ok()).collect::<Option<_>>()?;
        Some(Linear { weights, constant: self.constant.try_into().ok()? })
    }
}
