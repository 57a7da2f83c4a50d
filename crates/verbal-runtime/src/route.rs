//! What the interpreter needs of a plan.

use alloc::{boxed::Box, vec::Vec};
use core::panic::RefUnwindSafe;

use verbal_core::{Flow, Run};
use verbal_plan::Plan;

use crate::scalar::Loaded;

/// A plan that is ready to be followed.
pub trait Route: Send + Sync + RefUnwindSafe {
    /// The variable at each level.
    fn order(&self) -> Vec<u16>;
    /// Reports to `run` every solution within its masks, which are by level.
    fn search(&self, run: &mut Run<'_>) -> Flow;
}

/// Readies `plan`.
pub fn load(plan: Plan) -> Box<dyn Route> {
    match plan {
        Plan::Sum(plan) => Box::new(plan),
        Plan::Product(plan) => Box::new(plan),
        Plan::General(program) => Box::new(Loaded::new(program)),
    }
}

impl Route for verbal_plan::sum::SumPlan {
    fn order(&self) -> Vec<u16> {
        self.steps().iter().map(|step| step.letter.into()).collect()
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        crate::vector::search_sum(self, run)
    }
}

impl Route for verbal_plan::product::ProductPlan {
    fn order(&self) -> Vec<u16> {
        self.steps.iter().map(|step| step.letter.into()).collect()
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        crate::vector::search_product(self, run)
    }
}

impl Route for Loaded {
    fn order(&self) -> Vec<u16> {
        self.order()
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        self.search(run)
    }
}
