//! Arithmetic under a remainder, where any value may be replaced by one that differs by a multiple of the divisor.

use alloc::rc::Rc;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};
use verbal_figure::limits::VALUE_BITS;

use super::Graph;
use super::node::{Demand, Node, Operation, Predicate};
use super::polynomial::{NodeId, Polynomial, Summand};
use crate::general::budget::{Budget, Result};

/// A value of up to this many bits fits the quickest integers.
const NARROW_BITS: f64 = 60.0;
/// One of up to this many fits the widest that emitted code has.
const WIDE_BITS: f64 = 124.0;
/// The most bits in the number of factors that are multiplied for the remainder of one factorial.
const FACTOR_COUNT_BITS: f64 = 17.0;
/// A factorial of more bits has hundreds of factors, which take longer than one long division.
const MANY_FACTORS_BITS: f64 = 2048.0;
/// One of fewer leaves room under the limit on values for what it is multiplied by.
const ROOMY_BITS: f64 = (VALUE_BITS - 4096) as f64;
/// The most nodes that are rewritten for one remainder, which also bounds the recursion.
const MAX_VISITS: u32 = 128;

impl Graph {
    /// `dividend % divisor`, with no large power, factorial or product on the way.
    pub(super) fn remainder(
        &mut self,
        dividend: Polynomial,
        divisor: NodeId,
        budget: &mut Budget,
    ) -> Result<Polynomial> {
        let dividend = self.node(dividend, budget)?;
        let mut visits = MAX_VISITS;
        let dividend = self.shrunk(dividend, divisor, &mut visits, budget)?;
        self.remainder_of(dividend, divisor, budget).map(Polynomial::part)
    }

    fn remainder_of(&mut self, node: NodeId, divisor: NodeId, budget: &mut Budget) -> Result<NodeId> {
        let is_one_already = matches!(self.nodes[node], Node::PowRem { divisor: by, .. } | Node::Apply(Operation::FloorRem | Operation::FactorialRem, _, by) if by == divisor);
        if is_one_already { Ok(node) } else { self.intern(Node::Apply(Operation::FloorRem, node, divisor), budget) }
    }

    /// A node that leaves the same remainder.
    fn shrunk(&mut self, node: NodeId, divisor: NodeId, visits: &mut u32, budget: &mut Budget) -> Result<NodeId> {
        if self.sizes[node].bits <= NARROW_BITS.max(self.sizes[divisor].bits) || *visits == 0 {
            return Ok(node);
        }
        *visits -= 1;
        let mut reduce = |graph: &mut Self, child, budget: &mut Budget| graph.shrunk(child, divisor, visits, budget);
        match self.nodes[node].clone() {
            Node::Sum(sum) => {
                let mut shrunk = Polynomial::clone(&sum);
                shrunk.terms.retain(|term, _| matches!(term, Summand::Digit(_)));
                for (part, weight) in sum.parts() {
                    let mut part = Polynomial::part(reduce(self, part, budget)?);
                    part.scale(weight);
                    shrunk.add(part);
                }
                self.node(shrunk, budget)
            }
            Node::Apply(Operation::Pow { .. }, base, exponent) => {
                let base = reduce(self, base, budget)?;
                self.intern(Node::PowRem { base, exponent, divisor }, budget)
            }
            // From the divisor on, every factorial is a multiple of it.
            Node::Apply(Operation::Factorial { .. }, last, _)
                if self.sizes[divisor].bits <= NARROW_BITS
                    && self.sizes[last].bits.min(self.sizes[divisor].bits) <= FACTOR_COUNT_BITS
                    && !self.is_better_computed_once(node, last, divisor) =>
            {
                self.intern(Node::Apply(Operation::FactorialRem, last, divisor), budget)
            }
            Node::Apply(Operation::Mul, a, b) => {
                let mut factors = [a, b];
                for factor in &mut factors {
                    *factor = reduce(self, *factor, budget)?;
                    if self.sizes[*factor].bits > self.sizes[divisor].bits {
                        *factor = self.remainder_of(*factor, divisor, budget)?;
                    }
                }
                self.intern(Node::Apply(Operation::Mul, factors[0], factors[1]), budget)
            }
            Node::Apply(..) | Node::PowRem { .. } => Ok(node),
        }
    }

    /// Whether `factorial`, that of `last`, is one number whose factors would be multiplied again for each divisor.
    fn is_better_computed_once(&self, factorial: NodeId, last: NodeId, divisor: NodeId) -> bool {
        let is_constant = |node| self.value(node).terms.is_empty();
        let bits = self.sizes[factorial].bits;
        is_constant(last) && !is_constant(divisor) && (MANY_FACTORS_BITS..ROOMY_BITS).contains(&bits)
    }

    /// If `equation` says that `a % b = r`, requires instead that `b` divides `a - r` and that `0 <= r < b`.
    pub(super) fn require_remainder(&mut self, equation: &Polynomial, budget: &mut Budget) -> Result<bool> {
        let found = equation.parts().find_map(|(part, weight)| {
            let Node::Apply(Operation::FloorRem, a, b) = self.nodes[part] else { return None };
            (weight.magnitude().is_one() && !self.sizes[b].may_be_negative).then_some((part, weight, a, b))
        });
        let Some((part, weight, a, modulus)) = found else { return Ok(false) };
        let mut rest = equation.clone();
        rest.terms.remove(&Summand::Part(part));
        rest.scale(&-weight);
        // A large `r` might have been capped, and could not be any more.
        if self.size_of(&rest).bits > NARROW_BITS || self.sizes[a].bits.max(self.sizes[modulus].bits) > WIDE_BITS {
            return Ok(false);
        }
        let [dividend, divisor] = [a, modulus].map(|node| self.opened(node));
        let mut multiple = dividend.minus(rest.clone());
        if let Some(divisor) = divisor.as_constant().filter(|divisor| divisor.is_positive()) {
            multiple = multiple.modulo(divisor);
        }
        let condition = self.condition(multiple, Demand::Multiple { modulus, slack: BigInt::ZERO }, budget)?;
        self.conditions.insert(condition);
        let room = divisor.minus(rest.clone()).minus(Polynomial::constant(1));
        for value in [rest, room] {
            if self.size_of(&value).may_be_negative {
                self.require(value, Predicate::NotNegative, budget)?;
            }
        }
        Ok(true)
    }

    /// The value of a node, as its terms if it is a sum.
    pub fn opened(&self, node: NodeId) -> Polynomial {
        self.sum(node).map_or_else(|| Polynomial::part(node), Rc::unwrap_or_clone)
    }
}

impl Polynomial {
    /// With each number as near to 0 as a multiple of the positive `modulus` can bring it.
    #[must_use]
    pub fn modulo(mut self, modulus: &BigInt) -> Self {
        for number in self.terms.values_mut().chain([&mut self.constant]) {
            let rest = number.mod_floor(modulus);
            *number = if &rest * 2 > *modulus { rest - modulus } else { rest };
        }
        self.terms.retain(|_, weight| !weight.is_zero());
        self
    }
}
