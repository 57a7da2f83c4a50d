//! Logarithms to base 2 that are quick, the same on every machine, and right to a hundredth, which suits estimates.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

const MANTISSA: f64 = (1_u64 << 52) as f64;
const BIAS: f64 = 1023.0;
/// Between two powers of 2, a parabola that bulges this much is near the curve. It makes `exp2` exact halfway:
/// `4 × (1.5 - √2)`.
const BULGE: f64 = 0.3431;

pub(super) fn log2(number: f64) -> f64 {
    let bits = number.to_bits() as i64;
    let fraction = (bits & ((1 << 52) - 1)) as f64 / MANTISSA;
    bits as f64 / MANTISSA - BIAS + BULGE * fraction * (1.0 - fraction)
}

/// It stays finite and positive.
pub(super) fn exp2(power: f64) -> f64 {
    let biased = power.clamp(-900.0, 900.0) + BIAS;
    let fraction = biased - f64::from(biased as i32);
    f64::from_bits(((biased - BULGE * fraction * (1.0 - fraction)) * MANTISSA) as i64 as u64)
}

/// `log2(2^a + 2^b)`
pub(super) fn add(a: f64, b: f64) -> f64 {
    let low = a.min(b);
    let high = a.max(b);
    if low > high - 12.0 { high + log2(1.0 + exp2(low - high)) } else { high }
}

/// The logarithm of the magnitude; 0 for 0.
pub(super) fn log2_of(number: &BigInt) -> f64 {
    number.magnitude().to_u64().map_or_else(|| crate::general::graph::log2(number), |small| log2(small.max(1) as f64))
}
