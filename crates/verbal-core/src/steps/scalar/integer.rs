//! The arithmetic of general plans. Every operation has a value for all arguments; other steps rule out the wrong ones.

use core::ops::{Add, Mul, Sub};

use super::modular::{machine_factorial, machine_power};
use super::prime::is_prime;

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
    /// The factorial, with a negative number read as 0 and the value held down to `2^cap_bits`.
    #[must_use]
    fn capped_factorial(&self, cap_bits: u32) -> Self;
    /// The [`floor_rem`](Self::floor_rem) of the power, however large that is. A negative exponent is read as 0.
    #[must_use]
    fn pow_rem(&self, exponent: &Self, divisor: &Self) -> Self;
    /// The [`floor_rem`](Self::floor_rem) of the factorial, however large that is. A negative number is read as 0.
    #[must_use]
    fn factorial_rem(&self, divisor: &Self) -> Self;
    /// The root of the magnitude, rounded down, for a `degree` of 2 or more.
    #[must_use]
    fn floor_root(&self, degree: u32) -> Self;
    /// The sum of the magnitude's digits.
    #[must_use]
    fn digit_sum(&self, base: u8) -> Self;
    /// The number that has the magnitude's digits in the opposite order.
    #[must_use]
    fn reversed(&self, base: u8) -> Self;
    /// The greatest common divisor of the magnitudes; 0 if both are 0.
    #[must_use]
    fn common_divisor(&self, other: &Self) -> Self;
    /// Whether it is prime, as [`is_prime`] decides that.
    fn is_prime(&self) -> bool;
    /// Whether it is a whole number raised to `degree`, which is 2 or more.
    #[inline]
    fn is_power(&self, degree: u32) -> bool {
        let root = self.floor_root(degree);
        let zero = Self::from(0);
        let power = (1..degree).fold(root.clone(), |power, _| power * root.clone());
        power == *self || degree % 2 == 1 && power + self.clone() == zero
    }
    /// The nearest `i64`.
    fn saturated(&self) -> i64;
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
                if *divisor > 0 {
                    // With its bits flipped, a negative number needs no branch on its sign.
                    let flip = self >> (Self::BITS - 1);
                    // Wide integers mostly hold narrow numbers, which divide much faster.
                    return flip
                        ^ match (u64::try_from(self ^ flip), u64::try_from(*divisor)) {
                            (Ok(dividend), Ok(divisor)) => u128::from(dividend / divisor) as Self,
                            _ => (self ^ flip) / divisor,
                        };
                }
                let Some(quotient) = self.checked_div(*divisor) else { return 0 };
                quotient - Self::from(self % divisor != 0 && *self > 0)
            }

            #[inline]
            fn floor_rem(&self, divisor: &Self) -> Self {
                if *divisor == 0 { 0 } else { self.wrapping_sub(self.floor_div(divisor).wrapping_mul(*divisor)) }
            }

            #[inline]
            fn capped_pow(&self, exponent: &Self, cap_bits: u32) -> Self {
                let cap = 1 << cap_bits;
                let times = (*exponent).clamp(0, Self::BITS.into()) as u32;
                let magnitude = self.abs().checked_pow(times).map_or(cap, |power| power.min(cap));
                if *self < 0 && *exponent > 0 && exponent % 2 == 1 { -magnitude } else { magnitude }
            }

            #[inline]
            fn capped_factorial(&self, cap_bits: u32) -> Self {
                let cap = 1 << cap_bits;
                let times = |product: Self, factor| product.checked_mul(factor).filter(|&product| product < cap);
                (2..=*self).try_fold(1, times).unwrap_or(cap)
            }

            #[inline]
            fn pow_rem(&self, exponent: &Self, divisor: &Self) -> Self {
                let Some(base) = self.checked_rem_euclid(*divisor) else { return 0 };
                let [base, exponent, modulus] = [base, *exponent.max(&0), *divisor].map(|n| n.unsigned_abs().into());
                let rest = machine_power(base, exponent, modulus) as Self;
                if rest != 0 && *divisor < 0 { rest + divisor } else { rest }
            }

            #[inline]
            fn factorial_rem(&self, divisor: &Self) -> Self {
                let rest = machine_factorial(self.saturated().max(0) as u64, divisor.unsigned_abs().into()) as Self;
                if rest != 0 && *divisor < 0 { rest + divisor } else { rest }
            }

            #[inline]
            fn floor_root(&self, degree: u32) -> Self {
                let magnitude = self.abs();
                if degree == 2 || magnitude < 2 {
                    return magnitude.isqrt();
                }
                let with_bit = |root: Self, bit: u32| {
                    let larger = root | 1 << bit;
                    if larger.checked_pow(degree).is_some_and(|power| power <= magnitude) { larger } else { root }
                };
                (0..=magnitude.ilog2() / degree).rfold(0, with_bit)
            }

            #[inline]
            fn digit_sum(&self, base: u8) -> Self {
                let mut rest = self.abs();
                let mut sum = 0;
                while rest > 0 {
                    (rest, sum) = (rest / Self::from(base), sum + rest % Self::from(base));
                }
                sum
            }

            #[inline]
            fn reversed(&self, base: u8) -> Self {
                let mut rest = self.abs();
                let mut reversed = 0;
                while rest > 0 {
                    reversed = reversed * Self::from(base) + rest % Self::from(base);
                    rest /= Self::from(base);
                }
                reversed
            }

            #[inline]
            fn common_divisor(&self, other: &Self) -> Self {
                let [mut a, mut b] = [self.abs(), other.abs()];
                while b != 0 {
                    (a, b) = (b, a % b);
                }
                a
            }

            #[inline]
            fn is_prime(&self) -> bool {
                is_prime(self)
            }

            #[inline]
            fn saturated(&self) -> i64 {
                (*self).clamp(i64::MIN.into(), i64::MAX.into()) as i64
            }

            #[inline]
            fn remainder(&self, modulus: u64) -> u64 {
                self.floor_rem(&Self::from(modulus as u32)) as u64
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
