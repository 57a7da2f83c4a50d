//! A puzzle's conditions as integer arithmetic. Equal subexpressions are one node, and children precede parents.
//!
//! `AB * C = DE` has four nodes: the sums `10A + B` and `C`, their product, and that product less `10D + E`. Its one
//! condition is that the last is 0.

mod caps;
mod node;
mod polynomial;
mod remainders;
mod size;

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{rc::Rc, vec::Vec};

use num_traits::{One, ToPrimitive, Zero};
use verbal_figure::limits::VALUE_BITS;

pub use self::node::{Condition, Demand, Node, Operation, Predicate};
pub use self::polynomial::{NodeId, Polynomial, Summand, weighted_range};
use self::size::Size;
pub use self::size::{base_divisor, log2};
use super::arithmetic::Arithmetic;
use super::budget::{Budget, Result, TooLarge, words};
use crate::Big;

/// A longer polynomial is scaled as one node, so that scaling it again and again costs little.
const MAX_SCALED_TERMS: usize = 64;
/// Up to this exponent a power is written as products, whose residues can be followed.
const MAX_EXPANDED_POWER: u32 = 8;
/// The cap of a power or a factorial whose size is not settled yet.
pub const UNCAPPED: u32 = VALUE_BITS + 1;

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub sizes: Vec<Size>,
    pub conditions: BTreeSet<Condition>,
    pub highest_digit: u8,
    known: BTreeMap<Node, NodeId>,
}

impl Graph {
    pub fn new(base: u8) -> Self {
        Self { highest_digit: base - 1, ..Self::default() }
    }

    pub fn require(&mut self, value: Polynomial, predicate: Predicate, budget: &mut Budget) -> Result<()> {
        if predicate == Predicate::Zero && self.require_remainder(&value, budget)? {
            return Ok(());
        }
        let condition = self.condition(value, Demand::Is(predicate), budget)?;
        self.conditions.insert(condition);
        Ok(())
    }

    pub fn condition(&mut self, value: Polynomial, demand: Demand, budget: &mut Budget) -> Result<Condition> {
        Ok(Condition { node: self.intern(Node::Sum(Rc::new(value)), budget)?, demand })
    }

    /// The sums that must be 0.
    pub fn equations(&self) -> impl Iterator<Item = (NodeId, Rc<Polynomial>)> {
        let equations = self.conditions.iter().filter(|condition| condition.demand == Demand::Is(Predicate::Zero));
        equations.filter_map(|condition| Some((condition.node, self.sum(condition.node)?)))
    }

    pub fn sum(&self, node: NodeId) -> Option<Rc<Polynomial>> {
        if let Node::Sum(sum) = &self.nodes[node] { Some(Rc::clone(sum)) } else { None }
    }

    /// `roots` and all the nodes below them, children first.
    pub fn below(&self, roots: impl IntoIterator<Item = NodeId>) -> Vec<NodeId> {
        let mut waiting = BTreeSet::from_iter(roots);
        let mut nodes = Vec::new();
        while let Some(node) = waiting.pop_last() {
            waiting.extend(self.nodes[node].children());
            nodes.push(node);
        }
        nodes.reverse();
        nodes
    }

    /// The variables that `roots` depend on.
    pub fn variables_in(&self, roots: impl IntoIterator<Item = NodeId>) -> BTreeSet<u16> {
        let mut variables = BTreeSet::new();
        for sum in self.below(roots).into_iter().filter_map(|node| self.sum(node)) {
            variables.extend(sum.digits().map(|(variable, _)| variable));
        }
        variables
    }

    pub fn node(&mut self, value: Polynomial, budget: &mut Budget) -> Result<NodeId> {
        value.as_part().map_or_else(|| self.intern(Node::Sum(Rc::new(value)), budget), Ok)
    }

    /// The value of a node, as a constant if it is one.
    pub fn value(&self, node: NodeId) -> Polynomial {
        self.sum(node).filter(|sum| sum.terms.is_empty()).map_or_else(|| Polynomial::part(node), Rc::unwrap_or_clone)
    }

    pub fn multiply(&mut self, a: Polynomial, b: Polynomial, budget: &mut Budget) -> Result<Polynomial> {
        let (mut scaled, factor) = match (a.as_constant(), b.as_constant()) {
            (_, Some(_)) => (a, b.constant),
            (Some(_), _) => (b, a.constant),
            _ => {
                let a = self.node(a, budget)?;
                let b = self.node(b, budget)?;
                return self.intern(Node::Apply(Operation::Mul, a.min(b), a.max(b)), budget).map(Polynomial::part);
            }
        };
        if factor.is_one() {
            return Ok(scaled);
        }
        if scaled.terms.len() > MAX_SCALED_TERMS {
            scaled = Polynomial::part(self.node(scaled, budget)?);
        }
        budget.work(scaled.numbers().map(words).sum::<u64>() * words(&factor))?;
        scaled.scale(&factor);
        let is_too_large = scaled.numbers().any(|number| number.bits() > u64::from(VALUE_BITS) + 1);
        if is_too_large { Err(TooLarge::Value) } else { Ok(scaled) }
    }

    /// `FloorDiv` or `FloorRem`.
    pub fn divide(&mut self, how: Operation, a: Polynomial, b: Polynomial, budget: &mut Budget) -> Result<Polynomial> {
        if a.terms.is_empty() && b.terms.is_empty() {
            budget.work(words(&a.constant) * words(&b.constant))?;
            return Ok(Polynomial::constant(Arithmetic::from(how).apply(&Big(a.constant), &Big(b.constant)).0));
        }
        let divisor = self.node(b, budget)?;
        if how == Operation::FloorRem {
            return self.remainder(a, divisor, budget);
        }
        let node = Node::Apply(how, self.node(a, budget)?, divisor);
        self.intern(node, budget).map(Polynomial::part)
    }

    /// `base ^ max(exponent, 0)`
    pub fn power(&mut self, base: Polynomial, exponent: Polynomial, budget: &mut Budget) -> Result<Polynomial> {
        if base.as_constant().is_some_and(One::is_one) || !self.size_of(&exponent).may_be_positive {
            return Ok(Polynomial::constant(1));
        }
        let bits = self.size_of(&base).power(self.size_of(&exponent)).bits;
        if base.terms.is_empty() && exponent.terms.is_empty() && bits < VALUE_BITS.into() {
            budget.work((bits as u64 / 64 + 1).pow(2))?;
            return Ok(Polynomial::constant(
                Arithmetic::Pow { cap_bits: UNCAPPED }.apply(&Big(base.constant), &Big(exponent.constant)).0,
            ));
        }
        let base = self.node(base, budget)?;
        let is_small = |&times: &u32| times <= MAX_EXPANDED_POWER && bits < VALUE_BITS.into();
        if let Some(times) = exponent.as_constant().and_then(ToPrimitive::to_u32).filter(is_small) {
            let with_bit = |power: Polynomial, bit: u32| {
                let square = self.multiply(power.clone(), power, budget)?;
                if times >> bit & 1 == 1 { self.multiply(square, Polynomial::part(base), budget) } else { Ok(square) }
            };
            return (0..u32::BITS - times.leading_zeros()).rev().try_fold(Polynomial::constant(1), with_bit);
        }
        let node = Node::Apply(Operation::Pow { cap_bits: UNCAPPED }, base, self.node(exponent, budget)?);
        self.intern(node, budget).map(Polynomial::part)
    }

    /// An operation on one integer.
    pub fn call(&mut self, how: Operation, value: Polynomial, budget: &mut Budget) -> Result<Polynomial> {
        let value = self.node(value, budget)?;
        self.intern(Node::Apply(how, value, value), budget).map(Polynomial::part)
    }

    /// An operation on two integers whose order does not matter.
    pub fn join(&mut self, how: Operation, a: Polynomial, b: Polynomial, budget: &mut Budget) -> Result<Polynomial> {
        let [a, b] = [self.node(a, budget)?, self.node(b, budget)?];
        self.intern(Node::Apply(how, a.min(b), a.max(b)), budget).map(Polynomial::part)
    }

    /// Whether `value` is plainly never 0.
    pub fn is_never_zero(value: &Polynomial) -> bool {
        value.as_constant().is_some_and(|constant| !constant.is_zero())
    }

    fn intern(&mut self, node: Node, budget: &mut Budget) -> Result<NodeId> {
        if let Some(&known) = self.known.get(&node) {
            return Ok(known);
        }
        match &node {
            Node::Sum(sum) => sum.numbers().try_for_each(|number| budget.store(words(number)))?,
            Node::Apply(..) | Node::PowRem { .. } => budget.store(0)?,
        }
        self.sizes.push(self.size_of_node(&node));
        self.nodes.push(node.clone());
        self.known.insert(node, self.nodes.len() - 1);
        Ok(self.nodes.len() - 1)
    }
}
