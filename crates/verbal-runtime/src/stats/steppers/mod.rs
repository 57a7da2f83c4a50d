//! A stepper for each kind of plan. The arithmetic of every check is the search's own; a stepper only applies the
//! checks one by one, to see which rules out what.

mod columns;
mod letters;
mod points;
mod program;

use alloc::boxed::Box;

use verbal_core::steps::Filters;
use verbal_core::{Flow, Run};
use verbal_plan::Plan;

use self::columns::ByColumns;
use self::letters::ByLetters;
use self::points::ByPoints;
use self::program::ByProgram;
use super::walk::{Setup, Stepper};
use crate::scalar::LoadedProgram;
use crate::strategy::StrategyPlan;

/// About what a walk adds to the machine operations of a step. It only sets how often the clock is read.
const WALKING: u64 = 500;

/// Readies `plan` for the masks of `run`.
pub(super) fn set_up<'a>(plan: &'a StrategyPlan, run: &mut Run<'_>) -> Flow<Setup<'a>> {
    match plan {
        StrategyPlan::Planned(plan) => planned(plan, Filters(&[]), run),
        StrategyPlan::Columns(plan) => {
            let step_cost = WALKING + plan.size() as u64 + plan.others.as_ref().map_or(0, |others| others.step_cost);
            Flow::Continue(Setup { stepper: Box::new(ByColumns::new(plan)), recheck: None, step_cost })
        }
    }
}

fn planned<'a>(plan: &'a Plan, filters: Filters<'a>, run: &mut Run<'_>) -> Flow<Setup<'a>> {
    let stepper: Box<dyn Stepper> = match plan {
        Plan::Sum(plan) => Box::new(ByLetters::of_sum(plan, filters, run)?),
        Plan::Product(plan) => Box::new(ByLetters::of_product(plan, filters)),
        Plan::Lattice(lattice) => Box::new(ByPoints::new(lattice, filters)),
        Plan::General(program) => Box::new(ByProgram::new(program)),
        Plan::Sifted(sifted) => {
            let setup = planned(&sifted.driver, Filters(&sifted.filters), run)?;
            return Flow::Continue(Setup { recheck: sifted.check.clone().map(LoadedProgram::new), ..setup });
        }
        Plan::Either(either) => {
            let is_narrow = run.share_of(&either.domains) < either.least_share;
            return planned(if is_narrow { &either.by_letters } else { &either.by_points }, filters, run);
        }
    };
    Flow::Continue(Setup { stepper, recheck: None, step_cost: WALKING + plan.step_cost() })
}
