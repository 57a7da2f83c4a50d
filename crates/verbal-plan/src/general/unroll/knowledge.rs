//! Works out what is known of a node, when a check asks for it.

use alloc::{vec, vec::Vec};

use num_bigint::BigInt;
use num_traits::Signed;
use verbal_figure::conditions::Variables;
use verbal_figure::sort;

use super::known::{Argument, Known};
use super::ranges::{combine, pow_rem};
use super::running_sum::RunningSum;
use super::writer::Writer;
use crate::general::arithmetic::Arithmetic;
use crate::general::budget::Result;
use crate::general::graph::{Graph, Node, NodeId, Operation};
use crate::general::program::Operand;

/// How a node depends on the digit of the next loop.
#[derive(Clone, Copy)]
pub(super) enum Slope {
    Flat,
    /// For each 1 in the digit, its `low`, `high` and `value` grow by these.
    Straight(Known),
    Curved,
}

/// What the digit of the next loop counts as.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum NextDigit {
    Open,
    /// It is 0, and each node's [`Slope`] is worked out.
    Zero,
}

struct State<'a> {
    known: Known,
    slope: Slope,
    /// The range before any digit.
    range: [BigInt; 2],
    running_sum: Option<RunningSum<'a>>,
    /// When it was last worked out: the digits that there were, and what the next counted as.
    moment: Option<(usize, NextDigit)>,
}

pub(super) struct Knowledge<'a> {
    graph: &'a Graph,
    variables: Variables<'a>,
    level_of: Vec<usize>,
    /// For each node, the number of levels after which it is exact.
    pub exact_after: Vec<usize>,
    /// The digits of the loops that are open.
    pub digits: Vec<Operand>,
    /// The machine words of all that was worked out for nodes with parts that were not exact.
    pub early_work: u64,
    states: Vec<State<'a>>,
}

impl<'a> Knowledge<'a> {
    /// Every node must first be looked at before any loop is open.
    pub fn new(graph: &'a Graph, variables: Variables<'a>, order: &[u16]) -> Self {
        let mut level_of = vec![0; order.len()];
        order.iter().enumerate().for_each(|(level, &variable)| level_of[usize::from(variable)] = level);
        let mut exact_after: Vec<usize> = Vec::with_capacity(graph.nodes.len());
        for (id, node) in graph.nodes.iter().enumerate() {
            let own = graph.sum(id).and_then(|sum| sum.digits().map(|(at, _)| level_of[usize::from(at)] + 1).max());
            exact_after.push(node.children().map(|child| exact_after[child]).chain(own).max().unwrap_or(0));
        }
        let known = Known::exactly(Operand::Constant(0));
        let unseen =
            |_| State { known, slope: Slope::Flat, range: Default::default(), running_sum: None, moment: None };
        let states = graph.nodes.iter().map(unseen).collect();
        Self { graph, variables, level_of, exact_after, digits: Vec::new(), early_work: 0, states }
    }

    pub fn look(&mut self, root: NodeId, next: NextDigit, writer: &mut Writer) -> Result<(Known, Slope)> {
        let now = (self.digits.len(), next);
        let mut outdated = Vec::new();
        let mut waiting = vec![root];
        while let Some(node) = waiting.pop() {
            let state = &mut self.states[node];
            if state.moment.is_some_and(|then| then == now || then.0 >= self.exact_after[node]) {
                continue;
            }
            match &state.running_sum {
                Some(running_sum) => waiting.extend(running_sum.parts().map(|(part, _)| part)),
                None => waiting.extend(self.graph.nodes[node].children()),
            }
            outdated.push((node, state.moment.replace(now).is_none()));
        }
        sort::by(&mut outdated, Ord::cmp);
        for (node, is_new) in outdated {
            let words = writer.note_size(self.graph.sizes[node].bits);
            self.early_work += if is_new || node == root { 0 } else { words };
            let (known, slope) = self.work_out(node, next, writer)?;
            let state = &mut self.states[node];
            (state.known, state.slope) = (known, slope);
            if is_new {
                state.range = [known.low, known.high].map(|bound| writer.value_of(bound).cloned().unwrap_or_default());
            }
        }
        Ok((self.states[root].known, self.states[root].slope))
    }

    /// A node, as it was last looked at.
    pub fn argument(&self, node: NodeId) -> Argument<'_> {
        let State { known, range: [floor, ceiling], .. } = &self.states[node];
        Argument { known: *known, floor, ceiling }
    }

    fn work_out(&mut self, node: NodeId, next: NextDigit, writer: &mut Writer) -> Result<(Known, Slope)> {
        let graph = self.graph;
        let known = match graph.nodes[node] {
            Node::Sum(ref sum) => {
                let start = || RunningSum::new(sum, self.variables, &self.level_of, &self.exact_after);
                let mut running_sum = self.states[node].running_sum.take().unwrap_or_else(start);
                running_sum.catch_up(&self.digits, |part| self.states[part].known.value, writer)?;
                let found = self.sum(&running_sum, next, writer);
                self.states[node].running_sum = Some(running_sum);
                return found;
            }
            Node::Apply(how, a, b) => combine(how, &self.argument(a), &self.argument(b), writer)?,
            Node::PowRem { base, exponent, divisor } => {
                pow_rem(self.states[base].known, self.states[exponent].known, self.states[divisor].known, writer)?
            }
        };
        let slope = if let Node::Apply(Operation::Mul, a, b) = graph.nodes[node] {
            self.product_slope(a, b, writer)?
        } else if graph.nodes[node].children().all(|child| matches!(self.states[child].slope, Slope::Flat)) {
            Slope::Flat
        } else {
            Slope::Curved
        };
        Ok((known, slope))
    }

    fn sum(&self, sum: &RunningSum, next: NextDigit, writer: &mut Writer) -> Result<(Known, Slope)> {
        let base = self.variables.base;
        let weight = sum.weight_at(self.digits.len()).filter(|_| next == NextDigit::Zero);
        let known = sum.known(weight.is_some(), |part| self.states[part].known, base, writer)?;
        let mut slope = weight.map(|weight| writer.constant(weight.clone()).map(Known::exactly)).transpose()?;
        for (part, weight) in sum.parts() {
            match self.states[part].slope {
                Slope::Flat => {}
                Slope::Curved => return Ok((known, Slope::Curved)),
                Slope::Straight(inner) => {
                    let outer = slope.map_or_else(|| writer.constant(0).map(Known::exactly), Ok)?;
                    slope = Some(outer.plus(weight, inner, base, writer)?);
                }
            }
        }
        Ok((known, slope.map_or(Slope::Flat, Slope::Straight)))
    }

    /// If its factors are exact or never negative, a product's `low` is that of their `low`s, and so on.
    fn product_slope(&self, a: NodeId, b: NodeId, writer: &mut Writer) -> Result<Slope> {
        let factors = [&self.states[a], &self.states[b]];
        let (slope, other) = match factors.map(|factor| factor.slope) {
            [Slope::Flat, Slope::Flat] => return Ok(Slope::Flat),
            [Slope::Straight(slope), Slope::Flat] => (slope, factors[1].known),
            [Slope::Flat, Slope::Straight(slope)] => (slope, factors[0].known),
            [Slope::Curved, _] | [_, Slope::Curved] | [Slope::Straight(_), Slope::Straight(_)] => {
                return Ok(Slope::Curved);
            }
        };
        let is_exact = factors.iter().all(|factor| factor.known.modulus == 0);
        if !is_exact && factors.iter().any(|factor| factor.range[0].is_negative()) {
            return Ok(Slope::Curved);
        }
        Ok(Slope::Straight(Known {
            low: writer.compute(Arithmetic::Mul, slope.low, other.low)?,
            high: writer.compute(Arithmetic::Mul, slope.high, other.high)?,
            value: writer.compute(Arithmetic::Mul, slope.value, other.value)?,
            modulus: u64::from(!is_exact),
        }))
    }
}
