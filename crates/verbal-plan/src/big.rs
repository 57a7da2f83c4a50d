//! Integers of any size, for the scalar search.

use core::ops::{Add, Mul, Sub};

use num_bigint::{BigInt, BigUint};
use num_integer::Integer as _;
use num_traits::{One, Signed, ToPrimitive, Zero};
use verbal_core::steps::{Integer, is_prime};

/// An integer that cannot overflow.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Big(pub BigInt);

impl From<u8> for Big {
    fn from(digit: u8) -> Self {
        Self(digit.into())
    }
}

macro_rules! forward {
    ($($operator:ident::$method:ident),*) => {$(
        impl $operator for Big {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}
forward!(Add::add, Sub::sub, Mul::mul);

impl Integer for Big {
    fn floor_div(&self, divisor: &Self) -> Self {
        if divisor.0.is_zero() { Self::default() } else { Self(self.0.div_floor(&divisor.0)) }
    }

    fn floor_rem(&self, divisor: &Self) -> Self {
        if divisor.0.is_zero() { Self::default() } else { Self(self.0.mod_floor(&divisor.0)) }
    }

    fn capped_pow(&self, exponent: &Self, cap_bits: u32) -> Self {
        if !exponent.0.is_positive() {
            return Self::from(1);
        }
        let times = exponent.0.to_u32().map_or(cap_bits, |times| times.min(cap_bits)).max(1);
        let cap = || BigInt::one() << cap_bits;
        let surely_over = self.0.bits().saturating_sub(1) * u64::from(times) >= cap_bits.into() && !self.0.is_zero();
        let power = (!surely_over).then(|| self.0.abs().pow(times));
        let magnitude = power.filter(|power| power.bits() <= cap_bits.into()).unwrap_or_else(cap);
        Self(if self.0.is_negative() && exponent.0.is_odd() { -magnitude } else { magnitude })
    }

    fn capped_factorial(&self, cap_bits: u32) -> Self {
        let last = self.0.to_u64().unwrap_or(if self.0.is_negative() { 0 } else { u64::MAX });
        let times =
            |product: BigInt, factor: u64| Some(product * factor).filter(|product| product.bits() <= cap_bits.into());
        Self((2..=last).try_fold(BigInt::one(), times).unwrap_or_else(|| BigInt::one() << cap_bits))
    }

    fn pow_rem(&self, exponent: &Self, divisor: &Self) -> Self {
        if divisor.0.is_zero() || !exponent.0.is_positive() {
            return Self::from(1).floor_rem(divisor);
        }
        Self(self.0.modpow(&exponent.0, &divisor.0.abs())).floor_rem(divisor)
    }

    fn factorial_rem(&self, divisor: &Self) -> Self {
        if self.0 >= divisor.0.abs() {
            return Self::default();
        }
        let times = |product: Self, factor: i64| Self(product.0 * factor).floor_rem(divisor);
        (1..=self.saturated().max(1)).fold(Self::from(1), times)
    }

    fn floor_root(&self, degree: u32) -> Self {
        Self(self.0.magnitude().nth_root(degree).into())
    }

    fn digit_sum(&self, base: u8) -> Self {
        Self(self.0.magnitude().to_radix_le(base.into()).into_iter().map(u64::from).sum::<u64>().into())
    }

    fn reversed(&self, base: u8) -> Self {
        let from_units = self.0.magnitude().to_radix_le(base.into());
        Self(BigUint::from_radix_be(&from_units, base.into()).unwrap_or_default().into())
    }

    fn common_divisor(&self, other: &Self) -> Self {
        Self(self.0.gcd(&other.0))
    }

    fn is_prime(&self) -> bool {
        is_prime(&self.0)
    }

    fn saturated(&self) -> i64 {
        self.0.to_i64().unwrap_or(if self.0.is_negative() { i64::MIN } else { i64::MAX })
    }

    fn remainder(&self, modulus: u64) -> u64 {
        let rest = (self.0.magnitude() % modulus).to_u64().unwrap_or_default();
        if self.0.is_negative() && rest != 0 { modulus - rest } else { rest }
    }

    fn ceiling_digit(&self, weight: &Self) -> u32 {
        if !self.0.is_positive() {
            0
        } else if self.0.bits() > weight.0.bits() + 6 {
            63
        } else {
            self.0.div_ceil(&weight.0).to_u32().map_or(63, |digit| digit.min(63))
        }
    }
}
