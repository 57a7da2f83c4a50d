//! Exact fractions that report overflow, and are never reduced, which would cost more than it saves.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{CheckedAdd, CheckedMul, CheckedSub, Signed, ToPrimitive, checked_pow};

use crate::expression::Operator;

/// Far past this, the error would not fit an `f64` anyway.
const MAX_BITS: u64 = 4096;

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// A division by zero, or an exponent that is a fraction.
    Undefined,
    /// The integers in use cannot hold it.
    TooLarge,
}

/// The integers of a fraction.
pub trait Whole: Clone + From<u8> + Integer + Signed + CheckedAdd + CheckedSub + CheckedMul + ToPrimitive {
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
    const MAX_SIZE: u64 = MAX_BITS;

    fn size(&self) -> u64 {
        self.bits()
    }
}

/// A numerator over a positive denominator.
pub struct Fraction<N>(N, N);

impl<N: Whole> Fraction<N> {
    /// The number with these digits.
    pub(crate) fn read(mut digits: impl Iterator<Item = u8>, base: u8) -> Result<Self, Failure> {
        let append = |value: N, digit: u8| fits(times(&value, &base.into())?.checked_add(&digit.into()));
        Ok(Self(digits.try_fold(N::zero(), append)?, N::one()))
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
        let (ad, bc) = (|| times(a, d), || times(b, c));
        Ok(match operator {
            Operator::Add => Self(fits(ad()?.checked_add(&bc()?))?, times(b, d)?),
            Operator::Sub => Self(fits(ad()?.checked_sub(&bc()?))?, times(b, d)?),
            Operator::Mul => Self(times(a, c)?, times(b, d)?),
            Operator::Pow => self.power(other)?,
            Operator::Div | Operator::FloorDiv | Operator::Rem if c.is_zero() => return Err(Failure::Undefined),
            Operator::FloorDiv => Self(ad()?.div_floor(&bc()?), N::one()),
            Operator::Rem => Self(ad()?.mod_floor(&bc()?), times(b, d)?),
            Operator::Div => Self(ad()? * c.signum(), bc()?.abs()),
        })
    }

    /// The nearest `f64` that is finite, and is only 0 if the fraction is.
    pub fn approximately(&self) -> f64 {
        let real = |number: &N| number.to_f64().map_or(f64::MAX, |real| real.abs().min(f64::MAX));
        let magnitude = (real(&self.0) / real(&self.1)).max(f64::MIN_POSITIVE);
        self.0.signum().to_f64().unwrap_or_default() * magnitude
    }

    fn power(&self, exponent: &Self) -> Result<Self, Failure> {
        let (times, rest) = exponent.0.div_rem(&exponent.1);
        if !rest.is_zero() || times.is_negative() && self.0.is_zero() {
            return Err(Failure::Undefined);
        }
        let raise = |base: &N| {
            let is_small = |&times: &u32| base.size().saturating_sub(1) * u64::from(times) <= N::MAX_SIZE;
            let times = times.abs().to_u32().filter(is_small).ok_or(Failure::TooLarge)?;
            fits(checked_pow(base.clone(), times as usize))
        };
        let (top, bottom) = (raise(&self.0)?, raise(&self.1)?);
        Ok(if times.is_negative() { Self(bottom * top.signum(), top.abs()) } else { Self(top, bottom) })
    }
}

fn times<N: Whole>(a: &N, b: &N) -> Result<N, Failure> {
    fits(a.checked_mul(b))
}

fn fits<N: Whole>(number: Option<N>) -> Result<N, Failure> {
    number.filter(|number| number.size() <= N::MAX_SIZE).ok_or(Failure::TooLarge)
}
