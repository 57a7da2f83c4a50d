//! Finds the best solutions by working out the objective for every solution. That is slow, but has no limit on size.

use alloc::{boxed::Box, vec, vec::Vec};

use verbal_core::{DigitSet, Flow, Run};
use verbal_figure::Figure;
use verbal_figure::evaluate::Rational;

use super::Objective;
use crate::loaded::LoadedPlan;

/// The steps after which a part of the search is split, though no solution has shown up in it yet.
const PATIENCE: u64 = 1 << 12;
/// What working out an objective may cost, so that the clock is read often.
const STEP_COST: u64 = 1 << 16;

/// The solutions of `all` that have the merit `best`.
pub(super) struct Weighing {
    pub figure: Figure,
    pub all: Box<dyn LoadedPlan>,
    pub best: Option<Rational>,
}

impl LoadedPlan for Weighing {
    fn order(&self) -> Vec<u16> {
        self.all.order()
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        let objective = Objective::of(&self.figure).filter(|_| self.best.is_some());
        let Some(objective) = objective else { return Flow::Continue(()) };
        let order = self.order();
        for_each_solution(&*self.all, run, |digits, run| {
            if objective.merit(&order, digits) == self.best { run.found(digits) } else { Flow::Continue(()) }
        })
    }
}

/// Gives `visit` each solution of `plan` within the masks of `run`, by level, and in the order of their digits.
///
/// A plan only reports to a run. So this fixes one level after another, and asks whether a solution is left.
pub(super) fn for_each_solution(
    plan: &dyn LoadedPlan,
    run: &mut Run<'_>,
    mut visit: impl FnMut(&[u8], &mut Run<'_>) -> Flow,
) -> Flow {
    run.set_step_cost(STEP_COST);
    let mut masks: Vec<u64> = (0..plan.order().len()).map(|level| run.allowed(level)).collect();
    let mut digits = vec![0; masks.len()];
    // For each level that is fixed, the digits that it has yet to try.
    let mut untried = Vec::new();
    loop {
        let is_whole = untried.len() == masks.len();
        let mut probe = Run::counting(&masks, 1).with_max_steps(if is_whole { u64::MAX } else { PATIENCE });
        let _ = plan.search(&mut probe);
        run.spend(probe.steps() + 1)?;
        if probe.solutions() > 0 || probe.gave_up() {
            match masks.get(untried.len()) {
                Some(&mask) => untried.push(DigitSet::of(mask).iter()),
                None => visit(&digits, run)?,
            }
        }
        loop {
            let Some(level) = untried.len().checked_sub(1) else { return Flow::Continue(()) };
            if let Some(digit) = untried[level].next() {
                digits[level] = digit;
                masks[level] = 1 << digit;
                break;
            }
            masks[level] = run.allowed(level);
            untried.pop();
        }
    }
}
