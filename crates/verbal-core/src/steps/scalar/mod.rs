//! The steps of a search that follows one assignment at a time, in exact integers.

mod integer;
mod modular;
mod multiples;
mod prime;

use core::cmp::Ordering;

pub use self::integer::Integer;
pub use self::modular::Number;
pub use self::prime::is_prime;
use crate::DigitSet;

impl DigitSet {
    /// Whether the set has the remainder of `value` by a `modulus` of at most 64.
    #[inline]
    pub fn has_remainder<N: Integer>(self, value: &N, modulus: u8) -> bool {
        self.0 >> value.remainder(modulus.into()) & 1 == 1
    }

    /// Keeps the digits for which `weight × digit >= least`.
    #[inline]
    pub fn at_least<N: Integer>(self, weight: &N, least: &N) -> Self {
        Self(self.0 & reaching(weight, least))
    }

    /// Keeps the digits for which `weight × digit < limit`.
    #[inline]
    pub fn below<N: Integer>(self, weight: &N, limit: &N) -> Self {
        Self(self.0 & !reaching(weight, limit))
    }

    /// Keeps the digits for which `weight × digit == product`.
    #[inline]
    pub fn solving<N: Integer>(self, weight: &N, product: &N) -> Self {
        if *weight == N::from(0) {
            return Self(if product == weight { self.0 } else { 0 });
        }
        let digit = product.floor_div(weight);
        let is_exact = digit.clone() * weight.clone() == *product;
        Self(self.0 & u64::from(is_exact) << digit.saturated().cast_unsigned().min(63))
    }

    /// Keeps the digits that bring `total` to a multiple of the residue's period.
    #[inline]
    pub fn cancelling<N: Integer>(self, total: &N, residue: Residue) -> Self {
        let lowest = total.remainder(residue.period) * residue.factor % residue.period;
        Self(self.0 & residue.multiples.unbounded_shl(lowest as u32))
    }
}

/// The digits for which `weight × digit >= least`.
#[inline]
fn reaching<N: Integer>(weight: &N, least: &N) -> u64 {
    let zero = N::from(0);
    match weight.cmp(&zero) {
        Ordering::Greater => u64::MAX << least.ceiling_digit(weight),
        Ordering::Less => !(u64::MAX << (N::from(1) - least.clone()).ceiling_digit(&(zero - weight.clone()))),
        Ordering::Equal => {
            if *least <= zero {
                u64::MAX
            } else {
                0
            }
        }
    }
}

/// Whether an ascending `table` has a number from `low` to `high`. It holds neither end of the range of `i64`.
#[inline]
pub fn has_between<N: Integer>(table: &[i64], low: &N, high: &N) -> bool {
    let low = low.saturated();
    table.get(table.partition_point(|&number| number < low)).is_some_and(|&number| number <= high.saturated())
}

/// The congruence `total + weight × digit ≡ 0 (mod period)`, solved for the digit.
#[derive(Clone, Copy, Debug)]
pub struct Residue {
    pub(super) period: u64,
    /// `digit ≡ total × factor`
    pub(super) factor: u64,
    pub(super) multiples: u64,
}

impl Residue {
    /// Solves it, for a `weight` that shares no divisor with a non-zero `period`.
    #[inline]
    pub const fn new(weight: i64, period: u32) -> Self {
        let period = period as i64;
        // Euclid's algorithm, keeping `a ≡ x × weight` and `b ≡ y × weight`.
        let mut a = period;
        let mut x = 0;
        let mut b = weight.rem_euclid(period);
        let mut y = 1;
        while b != 0 {
            (a, x, b, y) = (b, y, a % b, x - a / b * y);
        }
        let mut multiples = 1;
        let mut span = period;
        while span < 64 {
            multiples |= multiples << span;
            span *= 2;
        }
        Self { period: period as u64, factor: (-x).rem_euclid(period) as u64, multiples }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn digits_where(base: i64, holds: impl Fn(i64) -> bool) -> u64 {
        (0..base).filter(|&digit| holds(digit)).fold(0, |mask, digit| mask | 1 << digit)
    }

    #[test]
    fn solving_agrees_with_trying_each_digit() {
        for (base, weight, total) in
            (0..2 * 29 * 181).map(|n: i64| ([7, 36][n as usize % 2], n / 2 % 29 - 14, n / 58 - 90))
        {
            let all = || DigitSet::of((1 << base) - 1);
            assert_eq!(all().at_least(&weight, &total).mask(), digits_where(base, |digit| weight * digit >= total));
            assert_eq!(all().below(&weight, &total).mask(), digits_where(base, |digit| weight * digit < total));
            assert_eq!(all().solving(&weight, &total).mask(), digits_where(base, |digit| weight * digit == total));
        }
    }
}
