//! A puzzle's conditions as integer arithmetic. Equal subexpressions are one node, and children precede parents.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{rc::Rc, vec::Vec};

use num_traits::{One, ToPrimitive, Zero};
use verbal_figure::limits::VALUE_BITS;

use super::budget::{Budget, Result, TooLarge, words};
use super::polynomial::Polynomial;
use super::sizes::Size;
use super::{Arithmetic, Test};
use crate::Big;

/// A longer polynomial is scaled as one node, so that scaling it again and again costs little.
const MAX_SCALED_TERMS: usize = 64;
/// Up to this exponent a power is written as products, whose residues can be followed.
const MAX_EXPANDED_POWER: u32 = 8;
/// The cap of a power whose size is not settled yet.
pub(super) const UNCAPPED: Arithmetic = Arithmetic::Pow { cap_bits: VALUE_BITS + 1 };

pub(super) type NodeId = usize;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Node {
    Sum(Rc<Polynomial>),
    /// Any operation but those that sums are made of.
    Binary(Arithmetic, NodeId, NodeId),
}

#[derive(Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub sizes: Vec<Size>,
    /// What a solution makes true of some `Sum` nodes: `Zero`, `NotZero`, `NotNegative`, `Prime` or `Power`.
    pub conditions: BTreeSet<(NodeId, Test)>,
    /// Whether some condition depends on each node. It is filled in once the graph is whole.
    pub is_used: Vec<bool>,
    pub highest_digit: u8,
    known: BTreeMap<Node, NodeId>,
}

impl Graph {
    pub fn new(base: u8) -> Self {
        Self { highest_digit: base - 1, ..Self::default() }
    }

    pub fn require(&mut self, value: Polynomial, test: Test, budget: &mut Budget) -> Result<()> {
        let node = self.intern(Node::Sum(Rc::new(value)), budget)?;
        self.conditions.insert((node, test));
        Ok(())
    }

    pub fn node(&mut self, value: Polynomial, budget: &mut Budget) -> Result<NodeId> {
        value.as_part().map_or_else(|| self.intern(Node::Sum(Rc::new(value)), budget), Ok)
    }

    /// The value of a node, as a constant if it is one.
    pub fn value(&self, node: NodeId) -> Polynomial {
        match &self.nodes[node] {
            Node::Sum(sum) if sum.terms.is_empty() => Polynomial::clone(sum),
            _ => Polynomial::part(node),
        }
    }

    pub fn multiply(&mut self, a: Polynomial, b: Polynomial, budget: &mut Budget) -> Result<Polynomial> {
        let (mut scaled, factor) = match (a.as_constant(), b.as_constant()) {
            (_, Some(_)) => (a, b.constant),
            (Some(_), _) => (b, a.constant),
            _ => {
                let (a, b) = (self.node(a, budget)?, self.node(b, budget)?);
                return self.intern(Node::Binary(Arithmetic::Mul, a.min(b), a.max(b)), budget).map(Polynomial::part);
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
    pub fn divide(&mut self, how: Arithmetic, a: Polynomial, b: Polynomial, budget: &mut Budget) -> Result<Polynomial> {
        if a.terms.is_empty() && b.terms.is_empty() {
            budget.work(words(&a.constant) * words(&b.constant))?;
            return Ok(Polynomial::constant(how.apply(&Big(a.constant), &Big(b.constant)).0));
        }
        let node = Node::Binary(how, self.node(a, budget)?, self.node(b, budget)?);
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
            return Ok(Polynomial::constant(UNCAPPED.apply(&Big(base.constant), &Big(exponent.constant)).0));
        }
        let base = self.node(base, budget)?;
        let is_small = |&times: &u32| times <= MAX_EXPANDED_POWER && bits < VALUE_BITS.into();
        if let Some(times) = exponent.as_constant().and_then(ToPrimitive::to_u32).filter(is_small) {
            let multiply = |power, _| self.multiply(power, Polynomial::part(base), budget);
            return (0..times).try_fold(Polynomial::constant(1), multiply);
        }
        let node = Node::Binary(UNCAPPED, base, self.node(exponent, budget)?);
        self.intern(node, budget).map(Polynomial::part)
    }

    /// An operation on one integer.
    pub fn call(&mut self, how: Arithmetic, value: Polynomial, budget: &mut Budget) -> Result<Polynomial> {
        let value = self.node(value, budget)?;
        self.intern(Node::Binary(how, value, value), budget).map(Polynomial::part)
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
            Node::Binary(..) => budget.store(0)?,
        }
        self.sizes.push(self.size_of_node(&node));
        self.nodes.push(node.clone());
        self.known.insert(node, self.nodes.len() - 1);
        Ok(self.nodes.len() - 1)
    }
}
