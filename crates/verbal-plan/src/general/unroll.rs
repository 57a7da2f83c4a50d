//! Walks the levels in order, keeps up what is known of each node, and checks each condition as that grows.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use num_bigint::BigInt;
use num_traits::Signed;
use verbal_core::steps::{Integer, gcd};
use verbal_figure::conditions::Variables;

use super::budget::{Budget, Result};
use super::graph::{Graph, Node, NodeId};
use super::polynomial::{Polynomial, Term};
use super::properties::{check_power, check_prime};
use super::ranges::{Argument, combine};
use super::running_sum::{Known, Outlook, RunningSum, Waiting};
use super::writer::Writer;
use super::{Arithmetic, Level, Operand, Program, Step, Test};
use crate::{Big, extremes};

/// How many times in all, for each machine word of their values, nodes may be looked at before they are exact.
const EARLY_LOOKS: u64 = 50_000;

pub(super) fn unroll(variables: Variables<'_>, graph: &Graph, order: &[u16], budget: &mut Budget) -> Result<Program> {
    let mut level_of = vec![0; order.len()];
    for (level, &variable) in order.iter().enumerate() {
        level_of[usize::from(variable)] = level;
    }
    let writer = Writer::new(budget);
    let mut unroller = Unroller { variables, graph, level_of, writer, states: BTreeMap::new(), looks: EARLY_LOOKS };
    let (mut due, mut bits) = (vec![Vec::new(); order.len()], 0.0_f64);
    for node in (0..graph.nodes.len()).filter(|&node| graph.is_used[node]) {
        unroller.introduce(node)?;
        unroller.states[&node].changes.iter().for_each(|&level| due[level].push(node));
        bits = bits.max(graph.sizes[node].bits);
    }
    for (level, (&variable, nodes)) in order.iter().zip(due).enumerate() {
        let weights: Vec<_> = nodes.iter().map(|&node| unroller.narrow(node, level)).collect::<Result<_>>()?;
        let digit = unroller.open(variable);
        for (node, weight) in nodes.into_iter().zip(weights) {
            unroller.update(node, level, weight.map(|weight| (weight, digit)))?;
        }
    }
    Ok(unroller.writer.finish(bits))
}

struct State<'a> {
    known: Known,
    /// What was known before any digit, which is constant.
    at_first: Known,
    /// The levels at which more becomes known, in order.
    changes: Vec<usize>,
    running_sum: Option<RunningSum<'a>>,
    /// The modulus by which its condition was last checked.
    checked_modulus: u64,
}

struct Unroller<'a> {
    variables: Variables<'a>,
    graph: &'a Graph,
    level_of: Vec<usize>,
    writer: Writer<'a>,
    states: BTreeMap<NodeId, State<'a>>,
    looks: u64,
}

impl<'a> Unroller<'a> {
    fn introduce(&mut self, node: NodeId) -> Result<()> {
        self.focus(node);
        let (mut changes, running_sum) = match self.graph.nodes[node] {
            Node::Sum(ref sum) => {
                self.start_running_sum(sum).map(|(changes, running_sum)| (changes, Some(running_sum)))?
            }
            Node::Binary(_, a, b) => {
                let last = [a, b].iter().filter_map(|child| self.states[child].changes.last().copied()).max();
                (self.follow([a, b].into_iter()).unwrap_or_else(|| last.into_iter().collect()), None)
            }
        };
        changes.sort_unstable();
        changes.dedup();
        let known = self.evaluate(node, running_sum.as_ref())?;
        self.states.insert(node, State { known, at_first: known, changes, running_sum, checked_modulus: 1 });
        self.check(node, true)
    }

    /// The levels at which any of `children` changes, if looking at them all each time is affordable.
    fn follow(&mut self, children: impl Iterator<Item = NodeId> + Clone) -> Option<Vec<usize>> {
        let changes = children.clone().map(|child| &self.states[&child].changes);
        let times = changes.clone().map(Vec::len).sum::<usize>().min(self.level_of.len());
        self.looks = self.looks.checked_sub((times * children.count()) as u64 * self.writer.value_words)?;
        Some(changes.flatten().copied().collect())
    }

    fn start_running_sum(&mut self, sum: &'a Polynomial) -> Result<(Vec<usize>, RunningSum<'a>)> {
        let followed_changes = self.follow(sum.parts().map(|(part, _)| part));
        let (mut total, mut waiting, mut followed) =
            (self.writer.constant(sum.constant.clone())?, Vec::new(), Vec::new());
        for (&term, weight) in &sum.terms {
            match term {
                Term::Digit(variable) => {
                    let (lowest, highest) = extremes(self.variables.domains[usize::from(variable)]);
                    let level = self.level_of[usize::from(variable)];
                    waiting.push(Waiting { level, term, weight, range: (lowest.into(), highest.into()) });
                }
                Term::Part(part) => match self.states[&part].changes.last() {
                    None => total = self.writer.add_scaled(total, weight, self.states[&part].known.value)?,
                    Some(_) if followed_changes.is_some() => followed.push((part, weight)),
                    Some(&level) => waiting.push(Waiting { level, term, weight, range: self.widest_range(part) }),
                },
            }
        }
        let changes = waiting.iter().map(|term| term.level).chain(followed_changes.into_iter().flatten()).collect();
        Ok((changes, RunningSum::new(total, waiting, followed, self.variables.base)))
    }

    fn widest_range(&self, node: NodeId) -> (BigInt, BigInt) {
        let Known { low, high, .. } = self.states[&node].at_first;
        [low, high].map(|bound| self.writer.value_of(bound).cloned().unwrap_or_default()).into()
    }

    fn argument(&self, node: NodeId) -> Argument {
        let (floor, ceiling) = self.widest_range(node);
        Argument { known: self.states[&node].known, floor, ceiling }
    }

    /// Takes the digit of `level` out of a sum, and solves the sum's conditions for it. Gives the digit's weight.
    fn narrow(&mut self, node: NodeId, level: usize) -> Result<Option<&'a BigInt>> {
        self.focus(node);
        let running_sum = self.states.get_mut(&node).and_then(|state| state.running_sum.as_mut());
        let Some((_, weight)) =
            running_sum.and_then(|running_sum| running_sum.take(level, |term| matches!(term, Term::Digit(_))))
        else {
            return Ok(None);
        };
        for test in self.tests(node).filter(|&test| is_solved(test)) {
            let Some(running_sum) = &self.states[&node].running_sum else { break };
            let others = running_sum.outlook(|part| self.states[&part].known, &mut self.writer)?;
            solve_for_digit(&others, weight, test, &mut self.writer)?;
            self.states.entry(node).and_modify(|state| state.checked_modulus = others.modulus);
        }
        Ok(Some(weight))
    }

    fn open(&mut self, variable: u16) -> Operand {
        let (rules, is_letter) = (self.variables, usize::from(variable) < self.variables.letters);
        let avoids_letters = if is_letter { rules.distinct } else { rules.exclusive };
        let avoids_unknowns = if is_letter { rules.exclusive } else { rules.distinct_unknowns };
        self.writer.open(|digit| Level {
            variable,
            is_letter,
            avoids_letters,
            avoids_unknowns,
            digit,
            steps: Vec::new(),
        })
    }

    fn update(&mut self, node: NodeId, level: usize, digit: Option<(&BigInt, Operand)>) -> Result<()> {
        self.focus(node);
        let Some(mut state) = self.states.remove(&node) else { return Ok(()) };
        let mut has_news = false;
        if let Some(running_sum) = &mut state.running_sum {
            if let Some((weight, digit)) = digit {
                running_sum.add(weight, digit, &mut self.writer)?;
            }
            while let Some((Term::Part(part), weight)) = running_sum.take(level, |_| true) {
                running_sum.add(weight, self.states[&part].known.value, &mut self.writer)?;
                has_news = true;
            }
            has_news |=
                running_sum.followed.iter().any(|(part, _)| self.states[part].changes.binary_search(&level).is_ok());
        }
        state.known = self.evaluate(node, state.running_sum.as_ref())?;
        self.states.insert(node, state);
        self.check(node, has_news)
    }

    fn evaluate(&mut self, node: NodeId, running_sum: Option<&RunningSum>) -> Result<Known> {
        match (&self.graph.nodes[node], running_sum) {
            (&Node::Binary(how, a, b), _) => combine(how, &self.argument(a), &self.argument(b), &mut self.writer),
            (Node::Sum(_), Some(running_sum)) => {
                let Outlook { low, high, value, modulus } =
                    running_sum.outlook(|part| self.states[&part].known, &mut self.writer)?;
                Ok(Known { low: low.plus(0, &mut self.writer)?, high: high.plus(0, &mut self.writer)?, value, modulus })
            }
            (Node::Sum(_), None) => unreachable!("every sum is followed"),
        }
    }

    /// Checks a node's conditions. Without news from its parts, solving for the digit has done that already.
    fn check(&mut self, node: NodeId, has_news: bool) -> Result<()> {
        let State { known: Known { low, high, value, modulus }, checked_modulus, .. } = self.states[&node];
        for test in self.tests(node).filter(|&test| has_news || !is_solved(test)) {
            match test {
                _ if modulus == 0 => self.writer.require(value, test),
                Test::Zero => {
                    if modulus > 1 && modulus != checked_modulus {
                        self.writer.require(value, Test::MultipleOf(modulus as u32));
                        self.states.entry(node).and_modify(|state| state.checked_modulus = modulus);
                    }
                    self.writer.require(low, Test::NotPositive);
                    self.writer.require(high, Test::NotNegative);
                }
                Test::NotNegative => self.writer.require(high, test),
                Test::Prime => check_prime(&self.argument(node), 1, &mut self.writer),
                Test::Power { degree } => check_power(&self.argument(node), degree, 1, &mut self.writer)?,
                Test::NotZero | Test::NotPositive | Test::MultipleOf(_) | Test::Leaves { .. } => {}
            }
        }
        Ok(())
    }

    fn tests(&self, node: NodeId) -> impl Iterator<Item = Test> + use<'a> {
        self.graph.conditions.range((node, Test::Zero)..(node + 1, Test::Zero)).map(|&(_, test)| test)
    }

    fn focus(&mut self, node: NodeId) {
        self.writer.value_words = self.graph.sizes[node].bits as u64 / 64 + 1;
    }
}

/// Whether a condition with this test is solved for its digits.
fn is_solved(test: Test) -> bool {
    matches!(test, Test::Zero | Test::NotNegative)
}

/// Narrows the next digit, so that `weight × digit + others` can be zero, or at least zero.
fn solve_for_digit(others: &Outlook, weight: &BigInt, test: Test, writer: &mut Writer) -> Result<()> {
    let magnitude = writer.constant(weight.abs())?;
    if weight.is_positive() || test == Test::Zero {
        let least = if weight.is_positive() { others.high.taken_from(0, writer) } else { others.low.plus(0, writer) }?;
        if writer.value_of(least).is_none_or(Signed::is_positive) {
            writer.push(Step::AtLeast { weight: magnitude, least });
        }
    }
    if weight.is_negative() || test == Test::Zero {
        let limit = if weight.is_positive() { others.low.taken_from(1, writer) } else { others.high.plus(1, writer) }?;
        writer.push(Step::Below { weight: magnitude, limit });
    }
    if test == Test::Zero && others.modulus > 1 {
        let weight = Big(weight.clone()).remainder(others.modulus);
        let common = gcd(weight, others.modulus);
        if common < others.modulus {
            let divisor = writer.constant(common)?;
            let total = writer.compute(Arithmetic::FloorDiv, others.value, divisor)?;
            writer.push(Step::Cancel {
                total,
                weight: (weight / common) as u32,
                period: (others.modulus / common) as u32,
            });
        }
    }
    Ok(())
}
