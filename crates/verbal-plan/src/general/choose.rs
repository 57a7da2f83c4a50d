//! Decides how much planning a puzzle is worth, by how long its search is expected to be.

use alloc::vec;

use verbal_figure::conditions::Variables;

use super::budget::{Budget, Result};
use super::graph::Graph;
use super::implied::Implied;
use super::order::{Forecaster, LoopOrder, search};
use crate::Effort;

// These are rough guesses, not fitted. They can only make a search slower or quicker.
/// A search that tries fewer digits than this is over before implied conditions would pay.
const SHORT_SEARCH: f64 = 1000.0;
/// The work on orders, and the numbers in tables, that each expected digit may buy.
const WORK_PER_DIGIT: f64 = 0.75;
const ENTRIES_PER_DIGIT: f64 = 0.25;
/// How many times wider each search for an order is than the last.
const WIDENING: usize = 3;

/// What planning may spend. The numbers are limits, picked by hand.
struct Allowance {
    /// The work that one search for an order may take in any case.
    least_work: f64,
    /// The most that it may take.
    most_work: f64,
    /// The most numbers in tables.
    entries: usize,
    /// The most implied conditions.
    conditions: usize,
}

const INTERPRETED: Allowance = Allowance { least_work: 0.0, most_work: 8e6, entries: 1 << 20, conditions: 1 << 10 };
/// The macro plans without optimisation, and writes its tables and its checks out.
const COMPILED: Allowance = Allowance { least_work: 1e5, most_work: 2e6, entries: 1 << 11, conditions: 1 << 6 };

/// The searches for an order under one set of conditions.
struct Attempt<'a> {
    forecaster: Forecaster<'a>,
    /// The width of the last search, and the work that it took.
    width: usize,
    work: u64,
    /// A wider search would find nothing new.
    is_spent: bool,
}

/// The best order that is found, with the conditions that it is to check.
pub(super) fn choose<'a>(
    graph: &mut Graph,
    variables: Variables<'a>,
    effort: Effort,
    budget: &mut Budget,
) -> Result<(Forecaster<'a>, LoopOrder)> {
    let allowance = if effort == Effort::Compiled { COMPILED } else { INTERPRETED };
    let forecaster = Forecaster::new(variables, graph, Implied::default(), budget)?;
    let mut best = search(&forecaster, 1);
    let mut best_attempt = 0;
    let mut attempts = vec![Attempt { forecaster, width: 1, work: best.work, is_spent: false }];
    if best.cost > SHORT_SEARCH {
        let entries = allowance.entries.min((best.cost * ENTRIES_PER_DIGIT) as usize);
        let implied = Implied::by(graph, variables, entries, budget)?;
        if !implied.is_empty() && implied.conditions.len() <= allowance.conditions {
            let forecaster = Forecaster::new(variables, graph, implied, budget)?;
            // A skeleton's equations repeat each other in its blanks, which makes the plain forecast far too hopeful.
            if !forecaster.deferred.is_empty() {
                attempts.clear();
            }
            let order = search(&forecaster, 1);
            attempts.push(Attempt { forecaster, width: 1, work: order.work, is_spent: false });
            if attempts.len() == 1 || order.cost < best.cost {
                (best, best_attempt) = (order, attempts.len() - 1);
            }
        }
    }
    while let Some((at, attempt)) =
        attempts.iter_mut().enumerate().filter(|(_, attempt)| !attempt.is_spent).min_by_key(|(_, attempt)| attempt.work)
        && ((attempt.work + 1) * WIDENING as u64) as f64
            <= (best.cost * WORK_PER_DIGIT).clamp(allowance.least_work, allowance.most_work)
    {
        attempt.width *= WIDENING;
        let order = search(&attempt.forecaster, attempt.width);
        // If it took hardly any more work, it has run out of rivals to keep.
        attempt.is_spent = order.work <= attempt.work * 5 / 4;
        attempt.work = order.work;
        if order.cost < best.cost {
            (best, best_attempt) = (order, at);
        }
    }
    Ok((attempts.swap_remove(best_attempt).forecaster, best))
}
