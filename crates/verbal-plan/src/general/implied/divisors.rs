//! Where a product is a printed number, each factor is one of that number's divisors.

use alloc::{vec, vec::Vec};

use num_integer::Integer as _;
use num_traits::ToPrimitive;
use verbal_core::steps::{Integer, is_prime};

use crate::general::budget::{Budget, Result};
use crate::general::graph::{Condition, Demand, Graph, Node, Operation, Polynomial};

/// The most bits in a factor, so that it fits a table.
const MAX_FACTOR_BITS: f64 = 61.0;
/// The steps after which a number is left unsplit: one for so many entries of a table, and at least a few thousand.
/// Both are rough guesses, not fitted.
const ENTRIES_PER_STEP: usize = 8;
const MIN_STEPS: usize = 1 << 11;

/// A condition for each factor, if `equation` sets a product equal to a number whose divisors are few and found.
pub(super) fn divisors(
    equation: &Polynomial,
    graph: &mut Graph,
    entries_left: &mut usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Condition>>> {
    let product = equation
        .parts()
        .next()
        .filter(|&(part, _)| equation.terms.len() == 1 && matches!(graph.nodes[part], Node::Apply(Operation::Mul, ..)));
    let number = equation.constant.magnitude().to_i128().filter(|&number| number != 0 && number < 1 << 120);
    let Some(((product, _), number)) = product.zip(number) else { return Ok(None) };
    let Some(divisors) = prime_factors(number, MIN_STEPS.max(*entries_left / ENTRIES_PER_STEP))
        .and_then(|primes| divisors_from(&primes, *entries_left))
    else {
        return Ok(None);
    };
    let mut waiting = vec![product];
    let mut factors = Vec::new();
    while let Some(node) = waiting.pop().filter(|_| factors.len() + waiting.len() < 16) {
        if let Node::Apply(Operation::Mul, a, b) = graph.nodes[node] {
            waiting.extend([a, b]);
        } else {
            factors.push(node);
        }
    }
    let mut conditions = Vec::new();
    for factor in factors {
        let size = graph.sizes[factor];
        let fitting = divisors.iter().copied().take_while(|&divisor| divisor >> (size.bits as u32 + 1).min(127) == 0);
        let positive: Vec<_> = fitting.map(|divisor| divisor as i64).collect();
        let negative = positive.iter().rev().filter(|_| size.may_be_negative).map(|divisor| divisor.wrapping_neg());
        let table: Vec<_> = negative.chain(positive.iter().copied()).collect();
        if size.bits < MAX_FACTOR_BITS && table.len() <= *entries_left {
            *entries_left -= table.len();
            conditions.push(graph.condition(graph.opened(factor), Demand::Among(table.into()), budget)?);
        }
    }
    Ok(Some(conditions))
}

/// The ascending divisors of the product of the ascending `primes`, unless there are more than `limit`.
fn divisors_from(primes: &[i128], limit: usize) -> Option<Vec<i128>> {
    let mut divisors = vec![1];
    for equal in primes.chunk_by(|a, b| a == b) {
        let coprime = divisors.len();
        (coprime * (equal.len() + 1) <= limit).then_some(())?;
        (0..coprime * equal.len()).for_each(|at| divisors.push(divisors[at] * equal[0]));
    }
    divisors.sort_unstable();
    Some(divisors)
}

/// The ascending primes whose product is `number`. Each is below 2⁶⁴, where it is proven to be prime.
fn prime_factors(number: i128, steps: usize) -> Option<Vec<i128>> {
    let mut waiting = vec![number];
    let mut primes = Vec::new();
    while let Some(number) = waiting.pop() {
        if is_prime(&number) {
            primes.push(Some(number).filter(|prime| prime >> 64 == 0)?);
        } else if number > 1 {
            let small = (2..100).find(|divisor| number % divisor == 0);
            let divisor = small.or_else(|| {
                (1..8).map_while(|increment| rho(number, increment, steps)).find(|&divisor| divisor < number)
            })?;
            waiting.extend([divisor, number / divisor]);
        }
    }
    primes.sort_unstable();
    Some(primes)
}

/// A divisor above 1, which is seldom the number itself, by Pollard's method with Brent's way of finding the cycle.
fn rho(number: i128, increment: i128, steps: usize) -> Option<i128> {
    let mut marker = 2_i128;
    let mut walker = 2_i128;
    for step in 1..steps {
        walker = (walker.pow_rem(&2, &number) + increment) % number;
        let divisor = (walker - marker).gcd(&number);
        if divisor > 1 {
            return Some(divisor);
        }
        if step.is_power_of_two() {
            marker = walker;
        }
    }
    None
}
