//! Caps for the powers and factorials whose size is all that matters.
//!
//! In `ABC ^ DE = FG`, any power over 99 may as well be 128. So a node can be *loose from* some number of bits: it
//! must be exact below that magnitude, and beyond it need only keep its sign and stay beyond it.
//!
//! Each bound here is a bit higher than its argument needs. That bit covers the rounding of logarithms, which is far
//! less, and costs next to nothing. So these margins have room to spare, and a narrower one would give the same counts.

use alloc::{vec, vec::Vec};

use verbal_figure::limits::VALUE_BITS;

use super::Graph;
use super::node::{Condition, Demand, Node, Operation, Predicate};
use super::polynomial::{NodeId, Polynomial, Summand};
use super::size::{Size, add_logarithms};
use crate::general::budget::{PRIME_BITS, Result, TooLarge};
use num_bigint::BigInt;

const EXACT: f64 = f64::INFINITY;

impl Graph {
    /// Caps the nodes in use, and refuses a value that is still too large.
    pub fn settle_sizes(&mut self) -> Result<()> {
        for (id, loose_from) in self.looseness().into_iter().enumerate() {
            let Some(loose_from) = loose_from else { continue };
            let full = self.size_of_node(&self.nodes[id]).bits;
            if let Node::Apply(Operation::Pow { cap_bits } | Operation::Factorial { cap_bits }, ..) =
                &mut self.nodes[id]
            {
                // A cap at the full size already changes no value.
                *cap_bits = libm::ceil(loose_from.min(full + 1.0).min((*cap_bits).into())) as u32;
            }
            self.sizes[id] = self.size_of_node(&self.nodes[id]);
            if self.sizes[id].bits > VALUE_BITS.into() {
                return Err(TooLarge::Value);
            }
            if self.tested_for_prime(id).is_some_and(|value| self.sizes[value].bits > PRIME_BITS.into()) {
                return Err(TooLarge::Prime);
            }
        }
        Ok(())
    }

    fn tested_for_prime(&self, node: NodeId) -> Option<NodeId> {
        if let Node::Apply(Operation::Passes(Predicate::Prime), value, _) = self.nodes[node] {
            return Some(value);
        }
        self.conditions.contains(&Condition { node, demand: Demand::Is(Predicate::Prime) }).then_some(node)
    }

    /// For each node in use, the bits from which it is loose.
    fn looseness(&self) -> Vec<Option<f64>> {
        let mut loose_from = vec![None; self.nodes.len()];
        let need = |known: &mut Option<f64>, bits: f64| *known = Some(bits.max(known.unwrap_or_default()));
        for Condition { node, demand } in &self.conditions {
            need(
                &mut loose_from[*node],
                if let Demand::Is(predicate) = demand { bits_read_by(*predicate) } else { EXACT },
            );
            if let Demand::Multiple { modulus, .. } = demand {
                need(&mut loose_from[*modulus], EXACT);
            }
        }
        for id in (0..self.nodes.len()).rev() {
            let Some(bits) = loose_from[id] else { continue };
            let mut need = |child: NodeId, bits| need(&mut loose_from[child], bits);
            match self.nodes[id] {
                Node::Sum(ref sum) => self.loosen_parts(sum, bits, need),
                Node::PowRem { .. } => self.nodes[id].children().for_each(|child| need(child, EXACT)),
                Node::Apply(how, a, b) => {
                    let (for_a, for_b) = match how {
                        Operation::Mul => (bits, bits),
                        // A negative base needs the parity of its exponent.
                        Operation::Pow { .. } if self.sizes[a].may_be_negative => (bits, EXACT),
                        // A base of 2 or more reaches `bits` once its exponent does.
                        Operation::Pow { .. } => (bits, libm::log2(bits + 1.0) + 1.0),
                        // n! is at least 2 ^ (n - 1), so it reaches `bits` once n is one more.
                        Operation::Factorial { .. } => (libm::log2(bits + 2.0) + 1.0, 0.0),
                        Operation::Passes(predicate) => (bits_read_by(predicate), 0.0),
                        Operation::FloorDiv
                        | Operation::FloorRem
                        | Operation::FactorialRem
                        | Operation::DigitSum { .. }
                        | Operation::Reverse { .. }
                        | Operation::Min
                        | Operation::Max
                        | Operation::Gcd => (EXACT, EXACT),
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
        let parts =
            sum.parts().map(|(node, weight)| (Summand::Part(node), self.size_of_term(Summand::Part(node), weight)));
        let Some((leader, lead)) = parts.max_by(|a, b| a.1.bits.total_cmp(&b.1.bits)) else { return };
        let is_loose = |term: Summand, weight: &BigInt| {
            let size = self.size_of_term(term, weight);
            let pulls_along =
                if lead.may_be_negative { !lead.plus(size).may_be_positive } else { !size.may_be_negative };
            term == leader || matches!(term, Summand::Part(_)) && pulls_along
        };
        let others = sum.terms.iter().filter(|&(&term, weight)| !is_loose(term, weight));
        let others =
            others.map(|(&term, weight)| self.size_of_term(term, weight)).fold(Size::of(&sum.constant), Size::plus);
        // The sum is still loose after the others have taken all that they can from it.
        let outweighs = add_logarithms(others.bits, bits) + 1.0;
        for (node, weight) in sum.parts() {
            need(node, if is_loose(Summand::Part(node), weight) { outweighs } else { EXACT });
        }
    }
}

/// The bits from which a value is loose, if all that matters is whether it has `predicate`.
fn bits_read_by(predicate: Predicate) -> f64 {
    match predicate {
        // A magnitude of 1 is enough for a sign.
        Predicate::Zero | Predicate::NotZero | Predicate::NotNegative => 1.0,
        Predicate::Prime | Predicate::Power { .. } => EXACT,
    }
}
