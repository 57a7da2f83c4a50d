//! Meeting in the middle. Where an equation adds up terms in different variables, a table holds all that some of them
//! can come to, and the others must cancel one of its numbers.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use num_traits::ToPrimitive;
use verbal_core::DigitSet;
use verbal_core::steps::Integer;
use verbal_figure::conditions::Variables;
use verbal_figure::sort;

use crate::general::arithmetic::Arithmetic;
use crate::general::budget::{Budget, Result};
use crate::general::graph::{Condition, Demand, Graph, Node, Polynomial, Summand};

/// The most bits in any value on the way, so that it fits a table.
pub(super) const MAX_BITS: f64 = 61.0;
const MAX_TERMS: usize = 128;
/// The most nodes that are computed for one entry.
pub(super) const MAX_NODES: usize = 64;
/// A smaller table saves too little, and so does one that holds more than this share of the numbers in its range.
/// Both are rough guesses, not fitted.
const MIN_ENTRIES: usize = 32;
pub(super) const MAX_DENSITY: f64 = 0.25;

/// The terms that share variables with each other, and none with the rest.
#[derive(Default)]
struct Group {
    sum: Polynomial,
    variables: BTreeSet<u16>,
}

/// A condition for each table: that of the smallest group, that of the two smallest, and so on to about half.
pub(super) fn halves(
    equation: &Polynomial,
    graph: &mut Graph,
    variables: Variables<'_>,
    entries_left: &mut usize,
    budget: &mut Budget,
) -> Result<Vec<Condition>> {
    let nodes = graph.below(equation.parts().map(|(part, _)| part));
    let fits = nodes.iter().all(|&node| graph.sizes[node].bits < MAX_BITS) && graph.size_of(equation).bits < MAX_BITS;
    if !fits || equation.terms.len() > MAX_TERMS || nodes.len() > MAX_TERMS * 8 {
        return Ok(Vec::new());
    }
    let ways = |group: &Group| -> f64 {
        group.variables.iter().map(|&at| f64::from(variables.domains[usize::from(at)].count_ones())).product()
    };
    let mut groups = groups(equation, graph);
    let half = 2.0 * libm::sqrt(groups.iter().map(ways).product());
    // Digits alone come to nearly every number in their range, and are solved for anyway.
    groups.retain(|group| group.sum.parts().next().is_some());
    sort::by(&mut groups, |a, b| graph.size_of(&a.sum).bits.total_cmp(&graph.size_of(&b.sum).bits));
    let mut others = Polynomial::default().minus(equation.clone());
    let mut table = vec![0];
    let mut covered = 1.0;
    let mut conditions = Vec::new();
    for group in groups {
        if covered * ways(&group) > half || table.len() as f64 * ways(&group) > *entries_left as f64 {
            continue;
        }
        covered *= ways(&group);
        others.add(group.sum.clone());
        let Some(values) = values(group, graph, variables, budget)? else { break };
        table = values.iter().flat_map(|value| table.iter().map(move |sum| sum + value)).collect();
        *entries_left -= table.len();
        table.sort_unstable();
        table.dedup();
        let span = table.last().zip(table.first()).map_or(0, |(last, first)| last - first);
        if table.len() >= MIN_ENTRIES && table.len() as f64 <= MAX_DENSITY * span as f64 {
            conditions.push(graph.condition(others.clone(), Demand::Among(table[..].into()), budget)?);
        }
    }
    Ok(conditions)
}

fn groups(equation: &Polynomial, graph: &Graph) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for (&term, weight) in &equation.terms {
        let variables = match term {
            Summand::Digit(variable) => [variable].into(),
            Summand::Part(part) => graph.variables_in([part]),
        };
        let mut group =
            Group { sum: Polynomial { terms: [(term, weight.clone())].into(), ..Polynomial::default() }, variables };
        let joined: Vec<_> = groups.extract_if(.., |other| !other.variables.is_disjoint(&group.variables)).collect();
        for other in joined {
            group.sum.add(other.sum);
            group.variables.extend(other.variables);
        }
        groups.push(group);
    }
    groups
}

/// All that a group can come to, even with equal digits for different letters; or nothing, if it is too intricate.
fn values(
    group: Group,
    graph: &mut Graph,
    variables: Variables<'_>,
    budget: &mut Budget,
) -> Result<Option<BTreeSet<i64>>> {
    let root = graph.node(group.sum, budget)?;
    let nodes = graph.below([root]);
    if nodes.len() > MAX_NODES {
        return Ok(None);
    }
    let domain = |variable: u16| variables.domains[usize::from(variable)];
    let ways: usize = group.variables.iter().map(|&variable| domain(variable).count_ones() as usize).product();
    let mut digits = vec![0; variables.domains.len()];
    let mut values = vec![0_i64; root + 1];
    let value = |mut way: usize| {
        for &variable in &group.variables {
            let choices = domain(variable).count_ones() as usize;
            digits[usize::from(variable)] =
                DigitSet::of(domain(variable)).iter().nth(way % choices).map_or(0, i64::from);
            way /= choices;
        }
        for &node in &nodes {
            values[node] = evaluate(&graph.nodes[node], &values, &digits);
        }
        values[root]
    };
    Ok(Some((0..ways).map(value).collect()))
}

/// The value of `node`, given those of the nodes below it and the digit of each variable.
pub(super) fn evaluate(node: &Node, values: &[i64], digits: &[i64]) -> i64 {
    match *node {
        Node::Sum(ref sum) => {
            let digits = sum.digits().map(|(variable, weight)| (weight, digits[usize::from(variable)]));
            let terms =
                digits.chain(sum.parts().map(|(part, weight)| (weight, values[part]))).chain([(&sum.constant, 1)]);
            terms
                .map(|(weight, value)| {
                    weight.to_i64().expect("a node's size bounds its weights, and is under `MAX_BITS`") * value
                })
                .sum()
        }
        Node::Apply(how, a, b) => Arithmetic::from(how).apply(&values[a], &values[b]),
        Node::PowRem { base, exponent, divisor } => values[base].pow_rem(&values[exponent], &values[divisor]),
    }
}
