//! How much each variable sways a node, as if the node were a sum. All amounts are logarithms to base 2.

use alloc::{collections::BTreeMap, vec::Vec};

use num_bigint::BigInt;
use verbal_figure::conditions::Variables;

use super::rough::{add, exp2, log2, log2_of};
use crate::extremes;
use crate::general::budget::{Budget, Result};
use crate::general::graph::{Graph, Node, NodeId, Operation, Summand, base_divisor};

#[derive(Clone, Copy)]
pub(super) struct Influence {
    pub variable: u16,
    /// How far it can move the node.
    pub width: f64,
    /// What divides every such move, counting only the primes of the base.
    pub divisor: f64,
    /// The node is not linear in it, so a condition cannot be solved for it.
    pub is_curved: bool,
}

/// The influence of a term on the way down.
#[derive(Clone, Copy)]
struct Leverage {
    /// How far a change of 1 moves the root.
    weight: f64,
    /// The most that any change does.
    ceiling: f64,
    /// Below a quotient or the like, it is so far below 0 that no weight brings it back.
    divisor: f64,
    /// The most of that divisor that the remainders above let through.
    max_divisor: f64,
    is_factor: bool,
    is_curved: bool,
}

impl Leverage {
    fn join(&mut self, other: Self) {
        self.weight = add(self.weight, other.weight);
        self.ceiling = self.ceiling.max(other.ceiling);
        self.divisor = self.divisor.min(other.divisor);
        self.max_divisor = self.max_divisor.min(other.max_divisor);
        self.is_curved |= other.is_curved || self.is_factor && other.is_factor;
        self.is_factor |= other.is_factor;
    }
}

/// A graph, with the magnitude that each node has for middling digits.
pub(super) struct Typical<'a> {
    pub graph: &'a Graph,
    variables: Variables<'a>,
    pub bits: Vec<f64>,
}

impl<'a> Typical<'a> {
    pub fn new(graph: &'a Graph, variables: Variables<'a>) -> Self {
        let mut bits = Vec::<f64>::with_capacity(graph.nodes.len());
        let digit = log2(f64::from(variables.base) / 2.0);
        for (node, size) in graph.nodes.iter().zip(&graph.sizes) {
            let typical = match *node {
                Node::Sum(ref sum) => {
                    let digits = sum.digits().map(|(_, weight)| log2_of(weight) + digit);
                    digits
                        .chain(sum.parts().map(|(part, weight)| log2_of(weight) + bits[part]))
                        .fold(log2_of(&sum.constant), add)
                }
                Node::Apply(Operation::Mul, a, b) => bits[a] + bits[b],
                Node::Apply(Operation::FloorDiv, a, b) => bits[a] - bits[b],
                Node::Apply(Operation::FloorRem, a, b) => bits[a].min(bits[b] - 1.0),
                Node::Apply(Operation::Pow { .. }, a, b) => (bits[a] + 0.5) * exp2(bits[b]),
                Node::Apply(Operation::Min, a, b) => bits[a].min(bits[b]),
                Node::Apply(Operation::Max | Operation::Reverse { .. }, a, b) => bits[a].max(bits[b]),
                Node::Apply(Operation::Gcd, a, b) => bits[a].min(bits[b]) / 2.0,
                Node::PowRem { divisor, .. } | Node::Apply(Operation::FactorialRem, _, divisor) => bits[divisor] - 1.0,
                Node::Apply(Operation::Factorial { .. } | Operation::DigitSum { .. } | Operation::Passes(_), ..) => {
                    size.bits - 1.0
                }
            };
            bits.push(typical.min(size.bits).max(-1.0));
        }
        Self { graph, variables, bits }
    }

    /// About how widely the values of a sum are spread.
    pub fn spread(&self, node: NodeId) -> f64 {
        let Node::Sum(sum) = &self.graph.nodes[node] else { return self.bits[node] + 1.0 };
        let digits = sum.digits().map(|(variable, weight)| log2_of(weight) + self.span(variable));
        let widths = digits.chain(sum.parts().map(|(part, weight)| log2_of(weight) + self.bits[part] + 1.0));
        (widths.map(|width| 2.0 * width).fold(0.0, add) / 2.0 - 0.25).max(0.0)
    }

    /// The influence of each variable that `root` depends on.
    pub fn influences(&self, root: NodeId, budget: &mut Budget) -> Result<Vec<Influence>> {
        let whole = Leverage {
            weight: 0.0,
            ceiling: f64::MAX,
            divisor: 0.0,
            max_divisor: f64::MAX,
            is_factor: false,
            is_curved: false,
        };
        let mut reached = BTreeMap::from([(Summand::Part(root), whole)]);
        let mut influences = Vec::new();
        // Parents come after their children, and digits before both, so each term is whole when it is the last.
        while let Some((term, above)) = reached.pop_last() {
            let mut reach = |term, leverage| {
                reached.entry(term).and_modify(|known| known.join(leverage)).or_insert(leverage);
                budget.work(256)
            };
            match term {
                Summand::Digit(variable) => {
                    budget.store(0)?;
                    let width = (above.weight + self.span(variable)).min(above.ceiling);
                    influences.push(Influence {
                        variable,
                        width,
                        divisor: above.divisor.min(above.max_divisor).max(0.0),
                        is_curved: above.is_curved,
                    });
                }
                Summand::Part(node) => self.pass_down(node, above, &mut reach)?,
            }
        }
        Ok(influences)
    }

    fn pass_down(
        &self,
        node: NodeId,
        above: Leverage,
        mut reach: impl FnMut(Summand, Leverage) -> Result<()>,
    ) -> Result<()> {
        let bits = self.bits[node];
        let ceiling = above.ceiling.min(above.weight + self.bits[node] + 1.0);
        let curved =
            |weight| Leverage { weight: above.weight + weight, ceiling, divisor: f64::MIN, is_curved: true, ..above };
        // Through a remainder and the like, any change may do as much as any other.
        let erratic = curved(bits + 1.0);
        // Still, a remainder by 1000 ends in the same digits as its dividend.
        let under_remainder = |by: NodeId| {
            let kept = self.graph.value(by).as_constant().map_or(0.0, |by| self.divisor(by));
            let max_divisor = above.max_divisor.min(above.divisor + kept);
            if kept > 0.0 { Leverage { divisor: above.divisor, max_divisor, ..erratic } } else { erratic }
        };
        match self.graph.nodes[node] {
            Node::Sum(ref sum) => sum.terms.iter().try_for_each(|(&term, weight)| {
                let divisor = above.divisor + self.divisor(weight);
                reach(term, Leverage { weight: above.weight + log2_of(weight), divisor, ..above })
            }),
            Node::Apply(how, a, b) => {
                let [for_a, for_b] = match how {
                    Operation::Mul => [b, a].map(|other| Leverage {
                        weight: above.weight + self.bits[other],
                        ceiling,
                        is_factor: true,
                        ..above
                    }),
                    Operation::FloorDiv => [curved(-self.bits[b]), curved(bits - self.bits[b])],
                    Operation::Pow { .. } => [curved(bits - self.bits[a] + self.bits[b]), erratic],
                    Operation::Min | Operation::Max => [curved(0.0); 2],
                    Operation::FloorRem => [under_remainder(b), erratic],
                    Operation::FactorialRem
                    | Operation::Reverse { .. }
                    | Operation::Gcd
                    | Operation::Factorial { .. }
                    | Operation::DigitSum { .. }
                    | Operation::Passes(_) => [erratic; 2],
                };
                reach(Summand::Part(a), for_a).and_then(|()| reach(Summand::Part(b), for_b))
            }
            Node::PowRem { base, exponent, divisor } => {
                [(base, under_remainder(divisor)), (exponent, erratic), (divisor, erratic)]
                    .into_iter()
                    .try_for_each(|(child, leverage)| reach(Summand::Part(child), leverage))
            }
        }
    }

    pub fn divisor(&self, number: &BigInt) -> f64 {
        log2(base_divisor(number, self.variables.base) as f64)
    }

    fn span(&self, variable: u16) -> f64 {
        let (lowest, highest) = extremes(self.variables.domains[usize::from(variable)]);
        log2(f64::from(highest - lowest) + 0.01)
    }
}
