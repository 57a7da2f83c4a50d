//! The rows of a skeleton. Their *blanks*, the unknown digits that nothing else bears on, can wait until the end, if
//! each of their other places is checked by itself.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use num_bigint::{BigInt, Sign};
use num_traits::{One, Zero};
use verbal_figure::conditions::Variables;

use crate::general::budget::{Budget, Result};
use crate::general::graph::{Condition, Demand, Graph, Node, NodeId, Operation, Polynomial, Predicate, weighted_range};

/// How many products deep a factor loses its upper places.
const MAX_DEPTH: u32 = 3;

/// Whether each variable is a blank: an unknown that may be nearly any digit, and is in a row wherever it occurs.
pub(super) fn blanks(graph: &Graph, variables: Variables<'_>) -> Vec<bool> {
    let Variables { base, domains, letters, exclusive, distinct_unknowns, .. } = variables;
    let is_free = |(at, domain): (usize, &u64)| at >= letters && domain.count_ones() + 1 >= base.into();
    let mut blanks: Vec<_> =
        domains.iter().enumerate().map(|at| is_free(at) && !exclusive && !distinct_unknowns).collect();
    let mut elsewhere = Vec::new();
    for Condition { node, demand } in &graph.conditions {
        match demand {
            Demand::Is(Predicate::Zero) => elsewhere.extend(graph.nodes[*node].children()),
            Demand::Multiple { modulus, .. } => elsewhere.extend([node, modulus]),
            Demand::Is(_) | Demand::Among(_) => elsewhere.push(*node),
        }
    }
    graph.variables_in(elsewhere).into_iter().for_each(|variable| blanks[usize::from(variable)] = false);
    let mut rows = BTreeSet::new();
    for (_, equation) in graph.equations() {
        let mut in_row: Vec<_> = Row::of(&equation, &blanks, base).iter().flat_map(Row::blanks).collect();
        // A word that is in two equations ties them together.
        if !rows.insert(in_row.clone()) {
            in_row.clear();
        }
        equation.digits().filter(|(at, _)| !in_row.contains(at)).for_each(|(at, _)| blanks[usize::from(at)] = false);
    }
    blanks
}

/// An equation, one side of which is a word with blanks.
pub(super) struct Row<'a> {
    equation: &'a Polynomial,
    /// The sign of that side's weights.
    sign: Sign,
    /// The blank at each place, counted from the units, that has one.
    blanks: BTreeMap<u32, u16>,
}

impl<'a> Row<'a> {
    pub fn of(equation: &'a Polynomial, blanks: &[bool], base: u8) -> Option<Self> {
        let row = |sign| {
            let candidates = equation.digits().filter(|&(at, weight)| blanks[usize::from(at)] && weight.sign() == sign);
            let blanks = candidates.filter_map(|(at, weight)| Some((place_of(weight, base)?, at))).collect();
            Self { equation, sign, blanks }
        };
        let sides = [Sign::Plus, Sign::Minus]
            .into_iter()
            .filter(|&sign| equation.parts().all(|(_, weight)| weight.sign() != sign));
        sides.map(row).max_by_key(|row| row.blanks.len()).filter(|row| !row.blanks.is_empty())
    }

    /// From the left.
    pub fn blanks(&self) -> impl Iterator<Item = u16> {
        self.blanks.values().rev().copied()
    }

    /// A condition for each place between two blanks. The equation itself sees to those outside them.
    pub fn places(&self, graph: &mut Graph, variables: Variables<'_>, budget: &mut Budget) -> Result<Vec<Condition>> {
        let [first, last] = [self.blanks.keys().next(), self.blanks.keys().last()].map(|end| end.copied().unwrap_or(0));
        let places = (first..last).filter(|place| !self.blanks.contains_key(place));
        places.map(|place| self.place(place, graph, variables, budget)).collect()
    }

    /// The equation holds modulo the next place's value. What the row's lower places add is only known by its range.
    fn place(&self, place: u32, graph: &mut Graph, variables: Variables<'_>, budget: &mut Budget) -> Result<Condition> {
        let unit = BigInt::from(variables.base).pow(place);
        let modulus = &unit * variables.base;
        let mut slack = BigInt::ZERO;
        let mut value = truncated(self.equation, &modulus, MAX_DEPTH, graph, budget)?.modulo(&modulus);
        let on_row: Vec<_> = value
            .digits()
            .filter(|(_, weight)| weight.sign() == self.sign)
            .map(|(at, weight)| (at, weight % &unit))
            .collect();
        for (variable, lower) in on_row.into_iter().filter(|(_, lower)| !lower.is_zero()) {
            let (least, most) = weighted_range(&lower, variables.domains[usize::from(variable)]);
            slack += most - &least;
            value.constant += least;
            value = value.minus(Polynomial::digit(variable, lower));
        }
        let slack = slack.min(modulus.clone());
        let modulus = graph.node(Polynomial::constant(modulus), budget)?;
        graph.condition(value, Demand::Multiple { modulus, slack }, budget)
    }
}

/// `sum`, less a multiple of `modulus`: it and the factors of its products lose their upper places.
fn truncated(
    sum: &Polynomial,
    modulus: &BigInt,
    depth: u32,
    graph: &mut Graph,
    budget: &mut Budget,
) -> Result<Polynomial> {
    let mut result = Polynomial::constant(&sum.constant % modulus);
    sum.digits().for_each(|(variable, weight)| result.add(Polynomial::digit(variable, weight % modulus)));
    for (part, weight) in sum.parts() {
        let mut value = match graph.nodes[part] {
            Node::Apply(Operation::Mul, a, b) if depth > 0 && sum.parts().nth(2).is_none() => {
                let mut factor = |node: NodeId| truncated(&graph.opened(node), modulus, depth - 1, graph, budget);
                let a = factor(a)?;
                let b = factor(b)?;
                graph.multiply(a, b, budget)?
            }
            Node::Apply(..) | Node::Sum(_) | Node::PowRem { .. } => Polynomial::part(part),
        };
        value.scale(&(weight % modulus));
        result.add(value);
    }
    Ok(result)
}

/// The place whose value is the magnitude of `weight`.
fn place_of(weight: &BigInt, base: u8) -> Option<u32> {
    let digits = weight.magnitude().to_radix_le(base.into());
    let (first, zeros) = digits.split_last()?;
    (first.is_one() && zeros.iter().all(Zero::is_zero)).then_some(zeros.len() as u32)
}
