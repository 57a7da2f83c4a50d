//! What is known of a node, part of the way through the search.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use verbal_core::steps::gcd;

use super::writer::Writer;
use crate::general::budget::Result;
use crate::general::graph::base_divisor;
use crate::general::program::Operand;

/// Whatever digits of their domains the open variables take, the node's value lies from `low` to `high`, and differs
/// from `value` by a multiple of `modulus`. All three are within the node's `Size`.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub low: Operand,
    pub high: Operand,
    pub value: Operand,
    /// Below 2³¹. It is 0 once the node is known exactly, and then the other three are the same.
    pub modulus: u64,
}

impl Known {
    pub fn exactly(value: Operand) -> Self {
        Self { low: value, high: value, value, modulus: 0 }
    }

    /// `self + weight × other`
    pub fn plus(self, weight: &BigInt, other: Self, base: u8, writer: &mut Writer) -> Result<Self> {
        if self.modulus == 0 && other.modulus == 0 {
            return writer.add_scaled(self.value, weight, other.value).map(Self::exactly);
        }
        let (least, most) = if weight.is_negative() { (other.high, other.low) } else { (other.low, other.high) };
        let modulus = gcd(self.modulus, small_divisor(weight, base) * other.modulus);
        Ok(Self {
            low: writer.add_scaled(self.low, weight, least)?,
            high: writer.add_scaled(self.high, weight, most)?,
            value: writer.add_scaled(self.value, weight, other.value)?,
            modulus: small_divisor(&modulus.into(), base),
        })
    }
}

/// A node, with the range that it has before any digit.
pub(super) struct Argument<'a> {
    pub known: Known,
    pub floor: &'a BigInt,
    pub ceiling: &'a BigInt,
}

/// A divisor of `number` below 2³¹: its magnitude if that is small, and otherwise its trailing zeros.
pub(super) fn small_divisor(number: &BigInt, base: u8) -> u64 {
    let small = number.to_i32().map(i32::unsigned_abs).filter(|&magnitude| magnitude < 1 << 31);
    small.map_or_else(|| base_divisor(number, base), u64::from)
}
