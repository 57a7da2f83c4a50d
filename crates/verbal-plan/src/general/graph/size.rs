//! Bounds on the size of each node.
//!
//! These bound the graph's own integers, once capped, where `evaluate::ceiling` bounds the fractions of a figure.

use core::f64::consts::LOG2_E;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use verbal_core::steps::gcd;

use super::node::{Node, Operation};
use super::polynomial::{Polynomial, Summand};
use super::{Graph, UNCAPPED};

/// Covers the rounding of the logarithms, each of which errs by about 10⁻¹⁶ of its size.
///
/// That is thousands of times what is needed, and nothing depends on the last of it: a cap is a whole bit above the
/// size that it comes from, and a width has two bits to spare. So no test can tell it from a somewhat smaller margin.
const MARGIN: f64 = 1.0 + 1e-12;

/// A bound on a node's value, and on every partial value and range that is computed for it.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    /// The magnitude is at most 2 to this power, which is 0 or more and may be infinite.
    pub bits: f64,
    pub may_be_negative: bool,
    pub may_be_positive: bool,
}

impl Size {
    pub fn of(number: &BigInt) -> Self {
        Self { bits: log2(number), may_be_negative: number.is_negative(), may_be_positive: number.is_positive() }
    }

    fn positive(bits: f64) -> Self {
        Self { bits, may_be_negative: false, may_be_positive: true }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            bits: add_logarithms(self.bits, other.bits) * MARGIN,
            may_be_negative: self.may_be_negative || other.may_be_negative,
            may_be_positive: self.may_be_positive || other.may_be_positive,
        }
    }

    fn times(self, other: Self) -> Self {
        Self {
            bits: (self.bits + other.bits) * MARGIN,
            may_be_negative: self.may_be_negative && other.may_be_positive
                || self.may_be_positive && other.may_be_negative,
            may_be_positive: self.may_be_positive && other.may_be_positive
                || self.may_be_negative && other.may_be_negative,
        }
    }

    pub fn power(self, exponent: Self) -> Self {
        let bits = if self.bits == 0.0 { 0.0 } else { self.bits * libm::exp2(exponent.bits) * MARGIN };
        Self { bits, may_be_positive: true, ..self }
    }
}

/// The logarithm of the magnitude; 0 for 0.
pub fn log2(number: &BigInt) -> f64 {
    let dropped = number.bits().saturating_sub(64);
    let top = if dropped == 0 { number.magnitude().to_f64() } else { (number.magnitude() >> dropped).to_f64() };
    libm::log2(top.unwrap_or_default().max(1.0)) + dropped as f64
}

/// `log2(2^a + 2^b)`
pub fn add_logarithms(a: f64, b: f64) -> f64 {
    let low = a.min(b);
    let high = a.max(b);
    if high.is_infinite() { high } else { high + libm::log2(1.0 + libm::exp2(low - high)) }
}

impl Graph {
    pub fn size_of(&self, sum: &Polynomial) -> Size {
        let terms = sum.terms.iter().map(|(&term, weight)| self.size_of_term(term, weight));
        let constant = (sum.constant.bits() > 0).then(|| Size::of(&sum.constant));
        terms.chain(constant).reduce(Size::plus).unwrap_or(Size::of(&BigInt::ZERO))
    }

    pub(super) fn size_of_node(&self, node: &Node) -> Size {
        let (how, a, b) = match *node {
            Node::Sum(ref sum) => return self.size_of(sum),
            Node::PowRem { divisor, .. } => return self.sizes[divisor],
            Node::Apply(how, a, b) => (how, self.sizes[a], self.sizes[b]),
        };
        let capped = |bits: f64, cap_bits: u32| if cap_bits == UNCAPPED { bits } else { bits.min(cap_bits.into()) };
        match how {
            Operation::Mul => a.times(b),
            Operation::FloorDiv => Size { bits: a.bits, ..a.times(b) },
            Operation::FloorRem | Operation::FactorialRem => b,
            Operation::Pow { cap_bits } => Size { bits: capped(a.power(b).bits, cap_bits), ..a.power(b) },
            Operation::Factorial { cap_bits } => {
                let bits = libm::lgamma(libm::exp2(a.bits) * MARGIN + 1.0) * LOG2_E * MARGIN;
                Size::positive(capped(bits, cap_bits))
            }
            Operation::DigitSum { base } => {
                // Each digit is at most `base - 1`, so counting it as `base` leaves room for any rounding.
                let places = a.bits / libm::log2(base.into()) + 1.0;
                Size::positive(libm::log2(places * f64::from(base)))
            }
            // It has no more places than the number itself.
            Operation::Reverse { base } => Size::positive((a.bits + libm::log2(base.into())) * MARGIN),
            Operation::Min => Size {
                bits: a.bits.max(b.bits),
                may_be_negative: a.may_be_negative || b.may_be_negative,
                may_be_positive: a.may_be_positive && b.may_be_positive,
            },
            Operation::Max => Size {
                bits: a.bits.max(b.bits),
                may_be_negative: a.may_be_negative && b.may_be_negative,
                may_be_positive: a.may_be_positive || b.may_be_positive,
            },
            Operation::Gcd => Size::positive(a.bits.max(b.bits)),
            Operation::Passes(_) => Size::positive(0.0),
        }
    }

    pub(super) fn size_of_term(&self, term: Summand, weight: &BigInt) -> Size {
        Size::of(weight).times(match term {
            Summand::Digit(_) => Size::positive(libm::log2(self.highest_digit.into())),
            Summand::Part(node) => self.sizes[node],
        })
    }
}

/// What `number` has in common with the largest power of `base` below 2³¹.
pub fn base_divisor(number: &BigInt, base: u8) -> u64 {
    let power = u64::from(base).pow(i32::MAX.ilog(base.into()));
    gcd((number.magnitude() % power).to_u64().unwrap_or_default(), power)
}
