//! Exact fractions that report overflow, and are never reduced, which would cost more than it saves.

use alloc::vec::Vec;
use core::{cmp::Ordering, iter};

use num_bigint::BigInt;
use num_integer::Roots;
use num_traits::{CheckedAdd, CheckedMul, CheckedSub, Signed, ToPrimitive, checked_pow, pow};
use verbal_core::steps::{Number, is_prime};

use super::rational::Rational;
use crate::expression::{Aggregate, Function, Operator};
use crate::part::Property;

/// This is far past what an `f64` can hold, so an estimate needs no more.
const QUICK_BITS: u32 = 4096;

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// A division by zero, or an exponent or a function's argument that makes no sense.
    Undefined,
    /// The integers in use cannot hold it.
    TooLarge,
}

/// The integers of a fraction.
pub trait Whole: Number + Into<BigInt> + Roots + Signed + CheckedAdd + CheckedSub + CheckedMul + ToPrimitive {
    /// The bits of the magnitude.
    fn size(&self) -> u64;
    /// The most that is allowed, which leaves room to negate it.
    const MAX_SIZE: u64;
}

impl Whole for i128 {
    const MAX_SIZE: u64 = 127;

    fn size(&self) -> u64 {
        (Self::BITS - self.unsigned_abs().leading_zeros()).into()
    }
}

impl Whole for BigInt {
    const MAX_SIZE: u64 = u64::MAX;

    fn size(&self) -> u64 {
        self.bits()
    }
}

/// A numerator over a positive denominator, each of at most so many bits.
#[derive(Clone)]
pub struct Fraction<N, const BITS: u32 = QUICK_BITS>(N, N);

impl<N: Whole, const BITS: u32> Fraction<N, BITS> {
    /// The number with these digits. With a `base` of 1, it is their sum.
    pub(crate) fn read(mut digits: impl Iterator<Item = u8>, base: u8) -> Result<Self, Failure> {
        let append = |value: N, digit: u8| Self::fits(Self::times(&value, &base.into())?.checked_add(&digit.into()));
        Ok(Self(digits.try_fold(N::zero(), append)?, N::one()))
    }

    /// How many of `outcomes` are true.
    pub(crate) fn count(mut outcomes: impl Iterator<Item = Result<bool, Failure>>) -> Result<Self, Failure> {
        let holding = outcomes.try_fold(N::zero(), |so_far, holds| Ok(so_far + u8::from(holds?).into()))?;
        Ok(Self(holding, N::one()))
    }

    pub(crate) fn negated(self) -> Self {
        Self(-self.0, self.1)
    }

    /// The difference.
    ///
    /// # Errors
    ///
    /// If it is too large.
    pub fn minus(&self, other: &Self) -> Result<Self, Failure> {
        self.apply(Operator::Sub, other)
    }

    pub(crate) fn apply(&self, operator: Operator, other: &Self) -> Result<Self, Failure> {
        let (Self(a, b), Self(c, d)) = (self, other);
        let (ad, bc) = (|| Self::times(a, d), || Self::times(b, c));
        Ok(match operator {
            Operator::Add => Self(Self::fits(ad()?.checked_add(&bc()?))?, Self::times(b, d)?),
            Operator::Sub => Self(Self::fits(ad()?.checked_sub(&bc()?))?, Self::times(b, d)?),
            Operator::Mul => Self(Self::times(a, c)?, Self::times(b, d)?),
            Operator::Pow => self.power(other)?,
            Operator::Div | Operator::FloorDiv | Operator::Rem if c.is_zero() => return Err(Failure::Undefined),
            Operator::FloorDiv => Self(ad()?.div_floor(&bc()?), N::one()),
            Operator::Rem => Self(ad()?.mod_floor(&bc()?), Self::times(b, d)?),
            Operator::Div => Self(ad()? * c.signum(), bc()?.abs()),
        })
    }

    /// The same digits, with a decimal point before the last so many.
    pub(crate) fn with_point(self, decimals: u32) -> Result<Self, Failure> {
        Ok(Self(self.0, Self::fits(checked_pow(N::from(10), decimals as usize))?))
    }

    pub(crate) fn call(self, function: Function, base: u8) -> Result<Self, Failure> {
        let whole = || self.whole().ok_or(Failure::Undefined);
        let natural = || self.whole().filter(|number| !number.is_negative()).ok_or(Failure::Undefined);
        match function {
            Function::Abs => Ok(Self(self.0.abs(), self.1)),
            Function::DigitSum => Self::read(digits_from_units(whole()?, base), 1),
            Function::Reverse => Self::read(digits_from_units(natural()?, base), base),
            Function::Factorial => {
                let mut factor = natural()?;
                let mut product = N::one();
                while factor.is_positive() {
                    product = Self::times(&product, &factor)?;
                    factor = factor - N::one();
                }
                Ok(Self(product, N::one()))
            }
        }
    }

    pub(crate) fn aggregate(self, aggregate: Aggregate, other: Self) -> Result<Self, Failure> {
        let wholes = || self.whole().zip(other.whole()).ok_or(Failure::Undefined);
        match aggregate {
            Aggregate::Min => Ok(if self.minus(&other)?.sign().is_le() { self } else { other }),
            Aggregate::Max => Ok(if self.minus(&other)?.sign().is_ge() { self } else { other }),
            Aggregate::Gcd => wholes().map(|(a, b)| Self(a.gcd(&b), N::one())),
            Aggregate::Lcm => {
                let (a, b) = wholes()?;
                let common = a.gcd(&b).max(N::one());
                Ok(Self(Self::times(&(a / common), &b)?.abs(), N::one()))
            }
        }
    }

    /// Whether it is a whole number with `property`, when written in `base`.
    ///
    /// # Errors
    ///
    /// If it is too large to tell.
    pub fn is(&self, property: Property, base: u8) -> Result<bool, Failure> {
        let Some(number) = self.whole() else { return Ok(false) };
        let is_power = |number: &N, degree: u32| pow(number.nth_root(degree), degree as usize) == *number;
        Ok(match property {
            Property::Odd => number.is_odd(),
            Property::Even => number.is_even(),
            Property::Palindrome if number.is_negative() => false,
            Property::Palindrome => {
                let digits: Vec<u8> = digits_from_units(number, base).collect();
                digits.iter().eq(digits.iter().rev())
            }
            Property::Cube => is_power(&number, 3),
            Property::Prime => is_prime::<BigInt>(&number.into()),
            Property::Square => !number.is_negative() && is_power(&number, 2),
            Property::Triangular => {
                !number.is_negative()
                    && is_power(&Self::fits(Self::times(&number, &8.into())?.checked_add(&N::one()))?, 2)
            }
        })
    }

    pub(crate) fn sign(&self) -> Ordering {
        self.0.cmp(&N::zero())
    }

    pub(crate) fn reduced(self) -> Rational {
        Rational::new(self.0.into(), self.1.into())
    }

    /// The nearest `f64` that is finite, and is only 0 if the fraction is.
    pub fn approximately(&self) -> f64 {
        let real = |number: &N| number.to_f64().map_or(f64::MAX, |real| real.abs().min(f64::MAX));
        let magnitude = (real(&self.0) / real(&self.1)).max(f64::MIN_POSITIVE);
        self.0.signum().to_f64().unwrap_or_default() * magnitude
    }

    fn power(&self, exponent: &Self) -> Result<Self, Failure> {
        let times = exponent.whole().ok_or(Failure::Undefined)?;
        if times.is_negative() && self.0.is_zero() {
            return Err(Failure::Undefined);
        }
        let raise = |base: &N| {
            if base.size() <= 1 && !times.is_zero() {
                return Ok(if times.is_even() { base.abs() } else { base.clone() });
            }
            let is_small = |&times: &u32| base.size().saturating_sub(1) * u64::from(times) <= BITS.into();
            let times = times.abs().to_u32().filter(is_small).ok_or(Failure::TooLarge)?;
            Self::fits(checked_pow(base.clone(), times as usize))
        };
        let (top, bottom) = (raise(&self.0)?, raise(&self.1)?);
        Ok(if times.is_negative() { Self(bottom * top.signum(), top.abs()) } else { Self(top, bottom) })
    }

    fn whole(&self) -> Option<N> {
        let (quotient, rest) = self.0.div_rem(&self.1);
        rest.is_zero().then_some(quotient)
    }

    fn times(a: &N, b: &N) -> Result<N, Failure> {
        Self::fits(a.checked_mul(b))
    }

    fn fits(number: Option<N>) -> Result<N, Failure> {
        number.filter(|number| number.size() <= N::MAX_SIZE.min(BITS.into())).ok_or(Failure::TooLarge)
    }
}

/// The digits of the magnitude of `number`, from the right. 0 has none.
fn digits_from_units<N: Whole>(mut number: N, base: u8) -> impl Iterator<Item = u8> {
    iter::from_fn(move || {
        let (higher, digit) = (!number.is_zero()).then(|| number.div_rem(&base.into()))?;
        number = higher;
        digit.abs().to_u8()
    })
}
