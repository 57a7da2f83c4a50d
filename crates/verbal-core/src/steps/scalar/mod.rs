//! The steps of a search that follows one assignment at a time, in exact integers.

mod integer;
mod modular;
mod prime;

use core::cmp::Ordering;
use core::hint::select_unpredictable;

pub use self::integer::Integer;
pub use self::modular::Number;
pub use self::prime::is_prime;

/// A set of digits, which iterates from the lowest.
#[derive(Clone, Debug)]
#[must_use]
pub struct Digits(u64);

impl Digits {
    /// The digits whose bits are set in `mask`.
    #[inline]
    pub const fn of(mask: u64) -> Self {
        Self(mask)
    }

    /// The set as a mask.
    #[inline]
    pub const fn mask(&self) -> u64 {
        self.0
    }

    /// Whether the set has the remainder of `value` by a `modulus` of at most 64.
    #[inline]
    pub fn has_remainder<N: Integer>(&self, value: &N, modulus: u8) -> bool {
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

    /// Keeps the digits for which `top + weight × digit` is at most `width` above a multiple of `modulus`.
    #[inline]
    pub fn near_multiple<N: Integer>(self, top: &N, weight: &N, modulus: &N, width: &N) -> Self {
        let (rest, step) = (top.floor_rem(modulus), weight.floor_rem(modulus));
        Self(
            self.0
                & match modulus.saturated() {
                    i64::MAX => self.wrapping(rest, &step, modulus, width),
                    modulus => self.wrapping_narrow(rest.saturated(), step.saturated(), modulus, width.saturated()),
                },
        )
    }

    /// A mask in which those of the digits are set for which `(rest + step × digit) % modulus <= width`.
    #[inline]
    fn wrapping<N: Integer>(&self, mut rest: N, step: &N, modulus: &N, width: &N) -> u64 {
        let (room, back, mut kept) = (modulus.clone() - step.clone(), step.clone() - modulus.clone(), 0);
        for digit in (0..u64::BITS - self.0.leading_zeros()).map(|digit| 1 << digit) {
            kept |= select_unpredictable(rest <= *width, digit, 0);
            let wraps = rest >= room;
            rest = rest + select_unpredictable(wraps, back.clone(), step.clone());
        }
        kept
    }

    /// The same. In a column of a sum the step is mostly 1 or -1, and then the digits are a run that may wrap round.
    #[inline]
    fn wrapping_narrow(&self, rest: i64, step: i64, modulus: i64, width: i64) -> u64 {
        let is_column = modulus < 64 && (0..modulus).contains(&width) && self.0 >> modulus == 0;
        if !is_column || step != 1 && step != modulus - 1 {
            return self.wrapping(rest, &step, &modulus, &width);
        }
        let (run, start) = ((2 << width) - 1, if step == 1 { -rest } else { rest - width });
        let start = start + select_unpredictable(start < 0, modulus, 0);
        run << start | run >> (modulus - start)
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

impl Iterator for Digits {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let digit = (self.0 != 0).then_some(self.0.trailing_zeros() as u8);
        self.0 &= self.0.wrapping_sub(1);
        digit
    }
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
        let (mut a, mut x, mut b, mut y) = (period, 0, weight.rem_euclid(period), 1);
        while b != 0 {
            (a, x, b, y) = (b, y, a % b, x - a / b * y);
        }
        let (mut multiples, mut span) = (1, period);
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
            let all = || Digits::of((1 << base) - 1);
            assert_eq!(all().at_least(&weight, &total).mask(), digits_where(base, |digit| weight * digit >= total));
            assert_eq!(all().below(&weight, &total).mask(), digits_where(base, |digit| weight * digit < total));
            assert_eq!(all().solving(&weight, &total).mask(), digits_where(base, |digit| weight * digit == total));
            for (modulus, width) in [(1, 0), (7, 0), (7, 2), (7, 6), (7, 7), (30, 1), (36, 1), (63, 62), (64, 3)] {
                let near = digits_where(base, |digit| (total + weight * digit).rem_euclid(modulus) <= width);
                assert_eq!(all().near_multiple(&total, &weight, &modulus, &width).mask(), near);
                let highest = 1 << (base - 1);
                assert_eq!(Digits::of(highest).near_multiple(&total, &weight, &modulus, &width).mask(), near & highest);
                let [total, weight, modulus, width] = [total, weight, modulus, width].map(|n| i128::from(n) << 70);
                assert_eq!(all().near_multiple(&total, &weight, &modulus, &width).mask(), near);
            }
        }
    }
}
