//! Weighted sums of digits. Each operation gives `None` where an `i64` would overflow.

use alloc::{vec, vec::Vec};

use verbal_core::steps::gcd;

use crate::expression::Place;

/// `constant + Σ weight × digit`. A variable's weight is its place values added up.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Linear {
    /// One for each variable.
    pub weights: Vec<i64>,
    pub constant: i64,
}

impl Linear {
    /// 0, in so many variables.
    pub fn zero(variables: usize) -> Self {
        Self { weights: vec![0; variables], constant: 0 }
    }

    /// Adds `factor` times a word.
    #[inline]
    pub fn add_word(&mut self, places: &[Place], base: u8, factor: i64) -> Option<()> {
        let mut value = Some(factor);
        for &place in places.iter().rev() {
            match place {
                Place::Digit(digit) => self.constant = self.constant.checked_add(value?.checked_mul(digit.into())?)?,
                Place::Variable(variable) => {
                    let weight = &mut self.weights[usize::from(variable)];
                    *weight = weight.checked_add(value?)?;
                }
            }
            value = value?.checked_mul(base.into());
        }
        Some(())
    }

    /// Adds `factor` times `other`.
    pub fn add_scaled(&mut self, other: &Self, factor: i64) -> Option<()> {
        for (number, other) in self.numbers_mut().zip(other.numbers()) {
            *number = number.checked_add(other.checked_mul(factor)?)?;
        }
        Some(())
    }

    /// Its value, if no variable has a weight.
    pub fn as_constant(&self) -> Option<i64> {
        self.weights.iter().all(|&weight| weight == 0).then_some(self.constant)
    }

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

    /// Divides it so that it has no common divisor and its first number is positive. Gives the divisor; 0 for 0.
    pub(super) fn take_out_factor(&mut self) -> Option<i64> {
        // The last weights are usually the lightest, and soon show that there is no divisor.
        let divide = |common, number: i64| Some(gcd(number.unsigned_abs(), common)).filter(|&common| common != 1);
        let common = i64::try_from(self.numbers().rev().try_fold(0, divide).unwrap_or(1)).ok()?;
        let factor = common * self.numbers().find(|&number| number != 0).map_or(0, i64::signum);
        for number in self.numbers_mut().filter(|_| factor != 0 && factor != 1) {
            *number = if factor == -1 { number.checked_neg() } else { number.checked_div(factor) }?;
        }
        Some(factor)
    }

    fn numbers(&self) -> impl DoubleEndedIterator<Item = i64> {
        self.weights.iter().copied().chain([self.constant])
    }

    fn numbers_mut(&mut self) -> impl Iterator<Item = &mut i64> {
        self.weights.iter_mut().chain([&mut self.constant])
    }
}
