//! Arithmetic modulo a number, in which nothing overflows.

use core::hint::select_unpredictable;
use core::ops::{Add, Div, Mul, Rem, Sub};

/// Any type of integer, of a fixed size or not.
pub trait Number:
    Clone
    + Ord
    + From<u8>
    + TryInto<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Rem<Output = Self>
{
}

impl<N> Number for N
where
    N: Clone + Ord + From<u8> + TryInto<u128>,
    N: Add<Output = N> + Sub<Output = N> + Mul<Output = N> + Div<Output = N> + Rem<Output = N>,
{
}

/// `base` raised to `exponent` under the product `times`, by squaring.
#[inline]
pub(super) fn power<T: Clone, N: Number>(mut base: T, mut exponent: N, one: T, times: impl Fn(&T, &T) -> T) -> T {
    let mut result = one;
    loop {
        if exponent.clone() % 2.into() == 1.into() {
            result = times(&result, &base);
        }
        exponent = exponent / 2.into();
        if exponent == 0.into() {
            return result;
        }
        base = times(&base, &base);
    }
}

/// `a + b`, for two remainders of `modulus`.
pub(super) fn plus<N: Number>(a: &N, b: &N, modulus: &N) -> N {
    let room = modulus.clone() - b.clone();
    if *a >= room { a.clone() - room } else { a.clone() + b.clone() }
}

/// `a × b`, for two remainders of `modulus`.
pub(super) fn machine_times(a: u128, b: u128, modulus: u128) -> u128 {
    a.checked_mul(b).map_or_else(|| power(a, b, 0, |a, b| plus(a, b, &modulus)), |product| product % modulus)
}

/// The remainder of `last!`, or 0 for a `modulus` of 0.
pub(super) fn machine_factorial(last: u64, modulus: u128) -> u128 {
    if modulus <= last.max(1).into() {
        return 0;
    }
    let roomy = u64::MAX / last.max(1);
    let Some(modulus) = u64::try_from(modulus).ok().filter(|&modulus| modulus <= roomy) else {
        return (2..=last).fold(1, |product, factor| machine_times(product, factor.into(), modulus));
    };
    // Several factors go in between one division and the next.
    let mut product = 1;
    for factor in 2..=last {
        if product > roomy {
            product %= modulus;
            if product == 0 {
                break;
            }
        }
        product *= factor;
    }
    (product % modulus).into()
}

/// `base ^ exponent`, for a remainder of `modulus`.
#[inline]
pub(super) fn machine_power(base: u128, exponent: u128, modulus: u128) -> u128 {
    match (u32::try_from(modulus), u64::try_from(exponent)) {
        (Ok(1), _) => 0,
        (Ok(modulus), Ok(exponent)) => {
            // With the reciprocal rounded down, the quotient falls short by at most 1. So one division serves for all.
            let modulus = u64::from(modulus);
            let reciprocal = u128::from(u64::MAX / modulus);
            let times = |a: u64, b: u64| {
                let rest = a * b - ((u128::from(a * b) * reciprocal) >> 64) as u64 * modulus;
                rest.min(rest.wrapping_sub(modulus))
            };
            // A product costs less than a branch that is mispredicted, so every bit gets one.
            let with_bit = |(result, base): (u64, u64), bit: u32| {
                (times(result, select_unpredictable(exponent >> bit & 1 == 1, base, 1)), times(base, base))
            };
            (0..u64::BITS - exponent.leading_zeros()).fold((1, base as u64), with_bit).0.into()
        }
        _ => power(base, exponent, 1, |&a, &b| machine_times(a, b, modulus)),
    }
}
