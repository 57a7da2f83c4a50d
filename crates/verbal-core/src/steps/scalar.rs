//! The steps of a search that follows one assignment at a time, in exact integers.

use core::ops::{Add, Mul, Sub};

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

    /// Keeps the digits for which `weight × digit >= least`, where `weight` is positive.
    #[inline]
    pub fn at_least<N: Integer>(self, weight: &N, least: &N) -> Self {
        Self(self.0 & u64::MAX << least.ceiling_digit(weight))
    }

    /// Keeps the digits for which `weight × digit < limit`, where `weight` is positive.
    #[inline]
    pub fn below<N: Integer>(self, weight: &N, limit: &N) -> Self {
        Self(self.0 & !(u64::MAX << limit.ceiling_digit(weight)))
    }

    /// Keeps the digits that bring `total` to a multiple of the residue's period.
    #[inline]
    pub fn cancelling<N: Integer>(self, total: &N, residue: Residue) -> Self {
        let lowest = total.remainder(residue.period) * residue.factor % residue.period;
        Self(self.0 & residue.multiples.unbounded_shl(lowest as u32))
    }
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

/// An integer type in which the planner has shown that no step overflows.
pub trait Integer: Clone + Ord + From<u8> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    /// The quotient rounded down, or 0 for a divisor of 0, which another step rules out.
    #[must_use]
    fn floor_div(&self, divisor: &Self) -> Self;
    /// What [`floor_div`](Self::floor_div) leaves, or 0 for a divisor of 0.
    #[must_use]
    fn floor_rem(&self, divisor: &Self) -> Self;
    /// The power, with a negative exponent read as 0 and the magnitude held down to `2^cap_bits`.
    #[must_use]
    fn capped_pow(&self, exponent: &Self, cap_bits: u32) -> Self;
    /// The non-negative remainder.
    fn remainder(&self, modulus: u64) -> u64;
    /// The quotient by a positive `weight`, rounded up and held within 0 to 63.
    fn ceiling_digit(&self, weight: &Self) -> u32;
}

macro_rules! primitive_integer {
    ($type:ty) => {
        impl Integer for $type {
            #[inline]
            fn floor_div(&self, divisor: &Self) -> Self {
                let Some(quotient) = self.checked_div(*divisor) else { return 0 };
                quotient - Self::from(self % divisor != 0 && (*self < 0) != (*divisor < 0))
            }

            #[inline]
            fn floor_rem(&self, divisor: &Self) -> Self {
                let Some(rest) = self.checked_rem(*divisor) else { return 0 };
                if rest != 0 && (rest < 0) != (*divisor < 0) { rest + divisor } else { rest }
            }

            #[inline]
            fn capped_pow(&self, exponent: &Self, cap_bits: u32) -> Self {
                let cap = 1 << cap_bits;
                let times = (*exponent).clamp(0, Self::BITS.into()) as u32;
                let magnitude = self.abs().checked_pow(times).map_or(cap, |power| power.min(cap));
                if *self < 0 && *exponent > 0 && exponent % 2 == 1 { -magnitude } else { magnitude }
            }

            #[inline]
            fn remainder(&self, modulus: u64) -> u64 {
                self.rem_euclid(Self::from(modulus as u32)) as u64
            }

            #[inline]
            fn ceiling_digit(&self, weight: &Self) -> u32 {
                // Unsigned division is the cheaper one, above all by a constant.
                ((*self).max(0).cast_unsigned() + (weight - 1).cast_unsigned())
                    .div_euclid(weight.cast_unsigned())
                    .min(63) as u32
            }
        }
    };
}
primitive_integer!(i64);
primitive_integer!(i128);
