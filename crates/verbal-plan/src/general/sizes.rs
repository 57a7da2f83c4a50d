//! Bounds on the size of each node, and caps for the powers whose size is all that matters.
//!
//! In `ABC ^ DE = FG`, any power over 99 may as well be 128. So a node can be *loose from* some number of bits: it
//! must be exact below that magnitude, and beyond it need only keep its sign and stay beyond it.

use alloc::{vec, vec::Vec};
use core::f64::consts::LOG2_E;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use verbal_figure::limits::VALUE_BITS;

use super::budget::{PRIME_BITS, Result, TooLarge};
use super::graph::{Graph, Node, NodeId};
use super::polynomial::{Polynomial, Term};
use super::{Arithmetic, Test};

/// Covers the rounding of the logarithms.
const MARGIN: f64 = 1.0 + 1e-12;
const EXACT: f64 = f64::INFINITY;

/// A bound on a node's value, and on every partial value and range that is computed for it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Size {
    /// The magnitude is at most 2 to this power, which is 0 or more and may be infinite.
    pub bits: f64,
    pub may_be_negative: bool,
    pub may_be_positive: bool,
}

impl Size {
    fn of(number: &BigInt) -> Self {
        Self { bits: log2(number), may_be_negative: number.is_negative(), may_be_positive: number.is_positive() }
    }

    fn positive(bits: f64) -> Self {
        Self { bits, may_be_negative: false, may_be_positive: true }
    }

    fn plus(self, other: Self) -> Self {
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
pub(super) fn log2(number: &BigInt) -> f64 {
    let dropped = number.bits().saturating_sub(64);
    let top = if dropped == 0 { number.magnitude().to_f64() } else { (number.magnitude() >> dropped).to_f64() };
    libm::log2(top.unwrap_or_default().max(1.0)) + dropped as f64
}

/// `log2(2^a + 2^b)`
pub(super) fn add_logarithms(a: f64, b: f64) -> f64 {
    let (low, high) = (a.min(b), a.max(b));
    if high.is_infinite() { high } else { high + libm::log2(1.0 + libm::exp2(low - high)) }
}

/// The bits from which a value is loose, if all that matters is whether it passes `test`.
fn bits_read_by(test: Test) -> f64 {
    match test {
        Test::Zero | Test::NotZero | Test::NotNegative | Test::NotPositive => 1.0,
        Test::MultipleOf(_) | Test::Leaves { .. } | Test::Prime | Test::Power { .. } => EXACT,
    }
}

impl Graph {
    pub fn size_of(&self, sum: &Polynomial) -> Size {
        let terms = sum.terms.iter().map(|(&term, weight)| self.size_of_term(term, weight));
        let constant = (sum.constant.bits() > 0).then(|| Size::of(&sum.constant));
        terms.chain(constant).reduce(Size::plus).unwrap_or(Size::of(&BigInt::ZERO))
    }

    pub fn size_of_node(&self, node: &Node) -> Size {
        let (how, a, b) = match *node {
            Node::Sum(ref sum) => return self.size_of(sum),
            Node::Binary(how, a, b) => (how, self.sizes[a], self.sizes[b]),
        };
        match how {
            Arithmetic::FloorDiv => Size { bits: a.bits, ..a.times(b) },
            Arithmetic::FloorRem => b,
            Arithmetic::Pow { cap_bits } if cap_bits <= VALUE_BITS => {
                Size { bits: a.power(b).bits.min(cap_bits.into()), ..a.power(b) }
            }
            Arithmetic::Pow { .. } => a.power(b),
            Arithmetic::Factorial { cap_bits } => {
                let full = libm::lgamma(libm::exp2(a.bits) * MARGIN + 1.0) * LOG2_E * MARGIN;
                Size::positive(if cap_bits <= VALUE_BITS { full.min(cap_bits.into()) } else { full })
            }
            Arithmetic::DigitSum { base } => {
                let places = a.bits / libm::log2(base.into()) + 1.0;
                Size::positive(libm::log2(places * f64::from(base)))
            }
            Arithmetic::Root { .. } => Size::positive(a.bits),
            Arithmetic::Passes(_) => Size::positive(0.0),
            Arithmetic::Mul => a.times(b),
            Arithmetic::Add | Arithmetic::Sub | Arithmetic::Min | Arithmetic::Max => {
                Size { may_be_negative: true, may_be_positive: true, ..a.plus(b) }
            }
        }
    }

    fn size_of_term(&self, term: Term, weight: &BigInt) -> Size {
        Size::of(weight).times(match term {
            Term::Digit(_) => Size::positive(libm::log2(self.highest_digit.into())),
            Term::Part(node) => self.sizes[node],
        })
    }

    /// Finds the nodes in use, caps their powers, and refuses a value that is still too large.
    pub fn settle_sizes(&mut self) -> Result<()> {
        let loose_from = self.looseness();
        self.is_used = loose_from.iter().map(Option::is_some).collect();
        for (id, loose_from) in loose_from.into_iter().enumerate() {
            let Some(loose_from) = loose_from else { continue };
            let full = self.size_of_node(&self.nodes[id]).bits;
            if let Node::Binary(Arithmetic::Pow { cap_bits } | Arithmetic::Factorial { cap_bits }, ..) =
                &mut self.nodes[id]
            {
                *cap_bits = libm::ceil(loose_from.min(full + 1.0).min((*cap_bits).into())) as u32;
            }
            self.sizes[id] = self.size_of_node(&self.nodes[id]);
            if self.sizes[id].bits > VALUE_BITS.into() {
                return Err(TooLarge::Value);
            }
            let prime = match self.nodes[id] {
                Node::Binary(how, value, _) => (how == Arithmetic::Passes(Test::Prime)).then_some(value),
                Node::Sum(_) => self.conditions.contains(&(id, Test::Prime)).then_some(id),
            };
            if prime.is_some_and(|value| self.sizes[value].bits > PRIME_BITS.into()) {
                return Err(TooLarge::Prime);
            }
        }
        Ok(())
    }

    /// For each node in use, the bits from which it is loose.
    fn looseness(&self) -> Vec<Option<f64>> {
        let mut loose_from = vec![None; self.nodes.len()];
        for &(root, test) in &self.conditions {
            loose_from[root] = Some(bits_read_by(test).max(loose_from[root].unwrap_or_default()));
        }
        for id in (0..self.nodes.len()).rev() {
            let Some(bits) = loose_from[id] else { continue };
            let mut need = |child: NodeId, bits: f64| {
                loose_from[child] = Some(loose_from[child].map_or(bits, |other: f64| other.max(bits)));
            };
            match self.nodes[id] {
                Node::Sum(ref sum) => self.loosen_parts(sum, bits, need),
                Node::Binary(how, a, b) => {
                    let (for_a, for_b) = match how {
                        Arithmetic::Mul => (bits, bits),
                        // A negative base needs the parity of its exponent.
                        Arithmetic::Pow { .. } if self.sizes[a].may_be_negative => (bits, EXACT),
                        Arithmetic::Pow { .. } => (bits, libm::log2(bits + 1.0) + 1.0),
                        // n! is at least 2 ^ (n - 1).
                        Arithmetic::Factorial { .. } => (libm::log2(bits + 2.0) + 1.0, 0.0),
                        Arithmetic::Passes(test) => (bits_read_by(test), 0.0),
                        Arithmetic::Add
                        | Arithmetic::Sub
                        | Arithmetic::Min
                        | Arithmetic::Max
                        | Arithmetic::FloorDiv
                        | Arithmetic::FloorRem
                        | Arithmetic::DigitSum { .. }
                        | Arithmetic::Root { .. } => (EXACT, EXACT),
                    };
                    need(a, for_a);
                    need(b, for_b);
                }
            }
        }
        loose_from
    }

    /// The largest part, and any that always pull the same way, are loose once they outweigh all the rest.
    fn loosen_parts(&self, sum: &Polynomial, bits: f64, mut need: impl FnMut(NodeId, f64)) {
        let parts = sum.parts().map(|(node, weight)| (Term::Part(node), self.size_of_term(Term::Part(node), weight)));
        let Some((leader, lead)) = parts.max_by(|a, b| a.1.bits.total_cmp(&b.1.bits)) else { return };
        let is_loose = |term: Term, weight: &BigInt| {
            let size = self.size_of_term(term, weight);
            let pulls_along =
                if lead.may_be_negative { !lead.plus(size).may_be_positive } else { !size.may_be_negative };
            term == leader || matches!(term, Term::Part(_)) && pulls_along
        };
        let others = sum.terms.iter().filter(|&(&term, weight)| !is_loose(term, weight));
        let others =
            others.map(|(&term, weight)| self.size_of_term(term, weight)).fold(Size::of(&sum.constant), Size::plus);
        let outweighs = add_logarithms(others.bits, bits) + 1.0;
        for (node, weight) in sum.parts() {
            need(node, if is_loose(Term::Part(node), weight) { outweighs } else { EXACT });
        }
    }
}
