//! The columns of a sum. With few addends a carry has few values, so any column says much by itself.

use alloc::vec::Vec;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;
use verbal_figure::conditions::Variables;

use crate::general::budget::{Budget, Result};
use crate::general::graph::{Condition, Demand, Graph, Polynomial, weighted_range};

// Both are rough guesses, not fitted.
/// A column is of use if its carry leaves no more than this share of its totals.
const MAX_SHARE: f64 = 0.4;
/// In a shorter sum, every column is near an end.
const MIN_COLUMNS: usize = 4;

/// A condition for each useful column of a linear equation, and the share of its pruning that they leave to it.
///
/// Each weight is written in the base, with digits near 0. In a solution, a column's total and the carry into it make
/// the base times the carry out. So the range of each carry follows from that of the last.
pub(super) fn columns(
    equation: &Polynomial,
    graph: &mut Graph,
    variables: Variables<'_>,
    budget: &mut Budget,
) -> Result<(Vec<Condition>, f64)> {
    let base = BigInt::from(variables.base);
    let modulus = graph.node(Polynomial::constant(base.clone()), budget)?;
    let mut upper = equation.clone();
    let mut carry = (BigInt::ZERO, BigInt::ZERO);
    let mut conditions = Vec::new();
    let mut columns = 0;
    let mut repeated = 0.0;
    // In base 2, -1 would stay -1 for ever; and no column would be of use.
    while !upper.terms.is_empty() && variables.base > 2 {
        let mut column = upper.clone().modulo(&base);
        upper = upper.minus(column.clone());
        upper.terms.values_mut().chain([&mut upper.constant]).for_each(|number| *number /= &base);
        let slack = &carry.1 - &carry.0;
        column.constant += &carry.0;
        let mut least = column.constant.clone();
        let mut most = &column.constant + &slack;
        for (variable, weight) in column.digits() {
            let range = weighted_range(weight, variables.domains[usize::from(variable)]);
            (least, most) = (least + range.0, most + range.1);
        }
        carry = (least.div_ceil(&base), most.div_floor(&base));
        let Some(slack) = slack.to_u64() else { break };
        let share = (slack + 1) as f64 / f64::from(variables.base);
        if share <= MAX_SHARE && !column.terms.is_empty() {
            conditions.push(graph.condition(column, Demand::Multiple { modulus, slack: slack.into() }, budget)?);
            repeated -= libm::log2(share) / libm::log2(variables.base.into());
        }
        columns += 1;
    }
    Ok(if conditions.len() < MIN_COLUMNS {
        (Vec::new(), 1.0)
    } else {
        (conditions, 1.0 - repeated / f64::from(columns))
    })
}
