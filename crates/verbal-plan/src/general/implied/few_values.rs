//! Where one side of an equation has few values, the other is in a table of them.
//!
//! In `(A + B + C + D) ^ 3 = ABCD`, the sum in brackets is from 0 to 36 whatever the digits. So `ABCD` is one of 37 cubes.

use alloc::collections::BTreeSet;
use alloc::{vec, vec::Vec};
use core::ops::RangeInclusive;

use num_traits::ToPrimitive;
use verbal_figure::conditions::Variables;

use super::tables::{MAX_BITS, MAX_DENSITY, MAX_NODES, evaluate};
use crate::general::budget::{Budget, Result};
use crate::general::graph::{Condition, Demand, Graph, Node, NodeId, Operation, Polynomial, Summand, weighted_range};

/// The table is only made if its side has this many times fewer values than assignments. A rough guess, not fitted.
const MIN_SAVING: f64 = 8.0;

/// Added to a size in bits, so that a magnitude which is at its bound is not rounded down.
const ROUNDING: f64 = 1e-9;

/// A node that is tried as one number, with all that it may be.
struct Input {
    node: NodeId,
    range: RangeInclusive<i64>,
}

impl Input {
    fn len(&self) -> u64 {
        self.range.end().abs_diff(*self.range.start()) + 1
    }
}

/// The condition that the digits of `equation` cancel something that its other terms can add up to.
///
/// The inputs are tried as if they had nothing to do with each other, so the table can only have too much.
pub(super) fn few_values(
    equation: &Polynomial,
    graph: &mut Graph,
    variables: Variables<'_>,
    entries_left: &mut usize,
    budget: &mut Budget,
) -> Result<Option<Condition>> {
    let mut digits = equation.clone();
    digits.terms.retain(|term, _| matches!(term, Summand::Digit(_)));
    if digits.terms.is_empty() || graph.size_of(equation).bits >= MAX_BITS {
        return Ok(None);
    }
    let root = graph.node(digits.clone().minus(equation.clone()), budget)?;
    let Some((inputs, nodes)) = inputs_below(root, graph, variables) else { return Ok(None) };
    let Some(reach) = range_of(&digits, variables) else { return Ok(None) };
    let ways: f64 = inputs.iter().map(|input| input.len() as f64).product();
    let choices = |&variable: &u16| f64::from(variables.domains[usize::from(variable)].count_ones());
    let assignments: f64 = graph.variables_in([root]).iter().map(choices).product();
    if ways > *entries_left as f64 || ways * MIN_SAVING > assignments {
        return Ok(None);
    }
    *entries_left -= ways as usize;
    let mut values = vec![0; root + 1];
    let value = |mut way: u64| {
        for input in &inputs {
            values[input.node] = input.range.start() + (way % input.len()) as i64;
            way /= input.len();
        }
        for &node in &nodes {
            values[node] = evaluate(&graph.nodes[node], &values, &[]);
        }
        values[root]
    };
    let mut table: Vec<_> = (0..ways as u64).map(value).filter(|value| reach.contains(value)).collect();
    table.sort_unstable();
    table.dedup();
    if table.len() as f64 > MAX_DENSITY * (reach.end() - reach.start()) as f64 {
        return Ok(None);
    }
    graph.condition(digits, Demand::Among(table.into()), budget).map(Some)
}

/// The inputs that `root` is computed from, and the nodes above them, children first. None of those reads a digit.
fn inputs_below(root: NodeId, graph: &Graph, variables: Variables<'_>) -> Option<(Vec<Input>, Vec<NodeId>)> {
    let mut waiting = BTreeSet::from([root]);
    let mut inputs = Vec::new();
    let mut nodes = Vec::new();
    while let Some(node) = waiting.pop_last() {
        let size = graph.sizes[node];
        (size.bits < MAX_BITS && inputs.len() + nodes.len() < MAX_NODES).then_some(())?;
        let by_size = || {
            let most = libm::exp2(size.bits + ROUNDING) as i64;
            (if size.may_be_negative { -most } else { 0 })..=if size.may_be_positive { most } else { 0 }
        };
        match &graph.nodes[node] {
            Node::Sum(sum) if sum.parts().next().is_none() => {
                inputs.push(Input { node, range: range_of(sum, variables)? });
            }
            Node::Sum(sum) if sum.digits().next().is_some() => inputs.push(Input { node, range: by_size() }),
            Node::Apply(Operation::DigitSum { .. } | Operation::FloorRem, ..) => {
                inputs.push(Input { node, range: by_size() });
            }
            other => {
                waiting.extend(other.children());
                nodes.push(node);
            }
        }
    }
    nodes.reverse();
    Some((inputs, nodes))
}

/// From the least to the most that a sum of digits can be.
fn range_of(sum: &Polynomial, variables: Variables<'_>) -> Option<RangeInclusive<i64>> {
    let mut ends = [sum.constant.clone(), sum.constant.clone()];
    for (variable, weight) in sum.digits() {
        let (least, most) = weighted_range(weight, variables.domains[usize::from(variable)]);
        ends[0] += least;
        ends[1] += most;
    }
    Some(ends[0].to_i64()?..=ends[1].to_i64()?)
}
