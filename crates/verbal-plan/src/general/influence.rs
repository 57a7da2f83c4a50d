//! How much each variable sways a condition, as if the condition were a sum. All amounts are logarithms to base 2.

use alloc::{collections::BTreeMap, vec::Vec};

use num_bigint::BigInt;
use verbal_core::steps::{Integer, gcd};

use super::budget::{Budget, Result};
use super::graph::{Graph, Node, NodeId};
use super::polynomial::Term;
use super::running_sum::largest_modulus;
use super::sizes::{add_logarithms, log2};
use super::{Arithmetic, Test};
use crate::Big;

#[derive(Clone, Copy)]
pub(super) struct Influence {
    /// How far a change of 1 moves the condition.
    pub weight: f64,
    /// What divides every such move, counting only the primes of the base.
    pub divisor: f64,
    /// It works through a product, a quotient or a power, so the condition cannot be solved for it.
    pub is_inner: bool,
}

impl Influence {
    fn join(&mut self, other: Self) {
        self.weight = add_logarithms(self.weight, other.weight);
        self.divisor = self.divisor.min(other.divisor);
        self.is_inner |= other.is_inner;
    }
}

/// The variables of a condition, heaviest first.
pub(super) struct Profile {
    pub test: Test,
    pub variables: Vec<(u16, Influence)>,
}

impl Profile {
    pub fn new(graph: &Graph, (root, test): (NodeId, Test), budget: &mut Budget) -> Result<Self> {
        let mut reached =
            BTreeMap::from([(Term::Part(root), Influence { weight: 0.0, divisor: 0.0, is_inner: false })]);
        let mut variables = Vec::new();
        // Parents come after their children, and digits before both, so each term is whole when it is the last.
        while let Some((term, above)) = reached.pop_last() {
            let mut reach = |term, influence| {
                reached.entry(term).and_modify(|known| known.join(influence)).or_insert(influence);
                budget.work(256)
            };
            match term {
                Term::Digit(variable) => {
                    budget.store(0)?;
                    variables.push((variable, above));
                }
                Term::Part(node) => match graph.nodes[node] {
                    Node::Sum(ref sum) => {
                        for (&term, weight) in &sum.terms {
                            let divisor = above.divisor + base_part(weight, graph.highest_digit + 1);
                            reach(term, Influence { weight: above.weight + log2(weight), divisor, ..above })?;
                        }
                    }
                    Node::Binary(how, a, b) => {
                        let divisor = if how == Arithmetic::Mul { above.divisor } else { 0.0 };
                        for child in [a, b] {
                            let weight = above.weight + graph.sizes[node].bits - graph.sizes[child].bits - 1.0;
                            reach(Term::Part(child), Influence { weight, divisor, is_inner: true })?;
                        }
                    }
                },
            }
        }
        variables.sort_by(|a, b| b.1.weight.total_cmp(&a.1.weight));
        Ok(Self { test, variables })
    }

    /// The bits of choice that the condition has taken away, once the variables for which `is_open` fails have digits.
    pub fn pruning(&self, digit_bits: f64, is_open: impl Fn(u16) -> bool) -> f64 {
        let Some((_, heaviest)) = self.variables.first() else { return 0.0 };
        let (mut open_weight, mut divisor) = (None, f64::INFINITY);
        for (_, influence) in self.variables.iter().filter(|(variable, _)| is_open(*variable)) {
            open_weight = Some(match open_weight {
                Some(sum) if influence.weight < sum - 5.0 => sum,
                Some(sum) => add_logarithms(sum, influence.weight),
                None => influence.weight,
            });
            divisor = divisor.min(influence.divisor);
        }
        let from_the_left = open_weight.map_or(f64::INFINITY, |open| heaviest.weight - open + 0.5).max(0.0);
        match self.test {
            Test::Zero => (from_the_left + divisor).min(heaviest.weight + digit_bits).max(0.0),
            Test::NotZero => 0.0,
            Test::NotNegative | Test::NotPositive | Test::MultipleOf(_) | Test::Leaves { .. } => from_the_left.min(1.0),
            Test::Prime if open_weight.is_none() => libm::log2(heaviest.weight + digit_bits).max(1.0) - 0.5,
            Test::Prime => divisor.min(1.0),
            Test::Power { degree } => {
                let bits = heaviest.weight + digit_bits;
                (from_the_left.min(bits) - bits / f64::from(degree)).max(0.0)
            }
        }
    }
}

fn base_part(weight: &BigInt, base: u8) -> f64 {
    let modulus = largest_modulus(base);
    libm::log2(gcd(Big(weight.clone()).remainder(modulus), modulus) as f64)
}
