//! Walks the levels in order, and writes each condition's checks where its profile says that they pay.
//!
//! For `AB + C = 42`, once `A` is known the total is from `10A` to `10A + 18`. So the first loop need only try 3 and 4.

mod check;
mod knowledge;
mod known;
mod properties;
mod ranges;
mod running_sum;
mod solve;
mod writer;

use alloc::{vec, vec::Vec};

use verbal_figure::conditions::Variables;
use verbal_figure::sort;

use self::check::Check;
use self::knowledge::Knowledge;
use self::writer::Writer;
use super::budget::{Budget, Result};
use super::graph::Graph;
use super::order::Forecaster;
use super::program::{Level, Program};

/// After this much [`Knowledge::early_work`], a condition waits until its parts are exact. A limit, picked by hand.
const MAX_EARLY_WORK: u64 = 50_000;
/// Where one pass of a loop should lead to more than 2 to this power solutions, a check costs next to nothing beside
/// them, and a pass that leads to none would keep the first solution waiting. A rough guess, not fitted.
const PLENTY: f64 = 8.0;

pub(super) fn unroll(graph: &Graph, forecaster: &Forecaster, order: &[u16], budget: &mut Budget) -> Result<Program> {
    let passes = forecaster.passes(order, budget)?;
    let mut steps = Writer::new(budget, &passes);
    let writer = &mut steps;
    let knowledge = &mut Knowledge::new(graph, forecaster.variables, order);
    let mut is_open = vec![true; order.len()];
    let mut checks = Vec::with_capacity(forecaster.profiles.len());
    for profile in &forecaster.profiles {
        let parts_exact_after =
            graph.nodes[profile.condition.node].children().map(|part| knowledge.exact_after[part]).max();
        checks.push((Check::new(&profile.condition, knowledge, writer)?, profile.doubt(&is_open), parts_exact_after));
    }
    for (level, &variable) in order.iter().enumerate() {
        is_open[usize::from(variable)] = false;
        let is_plentiful = passes[order.len() - 1] - passes[level] > PLENTY;
        let mut unsolved = Vec::new();
        for &(at, _) in &forecaster.uses[usize::from(variable)] {
            let profile = &forecaster.profiles[at];
            let (check, checked, parts_exact_after) = &mut checks[at];
            let is_affordable = knowledge.early_work < MAX_EARLY_WORK || *parts_exact_after <= Some(level + 1);
            if !check.is_done
                && is_affordable
                && let Some(by_range) = profile.due(checked, profile.doubt(&is_open), is_plentiful)
                && !check.solve(by_range, knowledge, writer)?
            {
                unsolved.push((at, by_range));
            }
        }
        knowledge.digits.push(writer.open(|digit| level_for(forecaster.variables, variable, digit)));
        // A test for a prime or a power is slow, so it comes after those that may spare it.
        sort::by_key(&mut unsolved, |&(at, _)| forecaster.profiles[at].is_slow());
        for (at, by_range) in unsolved {
            checks[at].0.test(by_range, knowledge, writer)?;
        }
    }
    Ok(steps.finish())
}

fn level_for(rules: Variables<'_>, variable: u16, digit: u32) -> Level {
    let is_letter = usize::from(variable) < rules.letters;
    let avoids_letters = if is_letter { rules.distinct } else { rules.exclusive };
    let avoids_unknowns = if is_letter { rules.exclusive } else { rules.distinct_unknowns };
    Level { variable, is_letter, avoids_letters, avoids_unknowns, digit, steps: Vec::new() }
}
