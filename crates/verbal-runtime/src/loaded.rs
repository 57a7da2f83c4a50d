//! What the interpreter needs of a plan.

use alloc::{boxed::Box, vec::Vec};
use core::panic::RefUnwindSafe;

use verbal_core::steps::{Filters, Operation};
use verbal_core::{Flow, Run};
use verbal_plan::lattice::Lattice;
use verbal_plan::product::ProductPlan;
use verbal_plan::sum::SumPlan;
use verbal_plan::{Either, Plan, Sifted};

use crate::scalar::{self, LoadedProgram};
use crate::vector;

/// A plan that is ready to be followed.
pub trait LoadedPlan: Send + Sync + RefUnwindSafe {
    /// The variable at each level.
    fn order(&self) -> Vec<u16>;
    /// Reports to `run` every solution within its masks, which are by level.
    fn search(&self, run: &mut Run<'_>) -> Flow;
}

/// Readies `plan`.
pub fn load(plan: Plan) -> Box<dyn LoadedPlan> {
    match plan {
        Plan::Sum(plan) => Box::new(plan),
        Plan::Product(plan) => Box::new(plan),
        Plan::Lattice(lattice) => Box::new(lattice),
        Plan::Sifted(sifted) => {
            let Sifted { driver, filters, check } = *sifted;
            Box::new(LoadedSifted { driver: load(driver), filters, check: check.map(LoadedProgram::new) })
        }
        Plan::Either(either) => {
            let Either { by_points, by_letters, domains, least_share } = *either;
            Box::new(LoadedEither { by_points: load(by_points), by_letters: load(by_letters), domains, least_share })
        }
        Plan::General(program) => scalar::load(program),
    }
}

impl LoadedPlan for SumPlan {
    fn order(&self) -> Vec<u16> {
        self.steps().iter().map(|step| step.letter.into()).collect()
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        vector::search_sum(self, run)
    }
}

impl LoadedPlan for ProductPlan {
    fn order(&self) -> Vec<u16> {
        self.steps.iter().map(|step| step.letter.into()).collect()
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        vector::search_product(self, run)
    }
}

impl LoadedPlan for LoadedProgram {
    fn order(&self) -> Vec<u16> {
        self.order()
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        self.search(run)
    }
}

impl LoadedPlan for Lattice {
    fn order(&self) -> Vec<u16> {
        self.order.clone()
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        vector::search_lattice(self, run)
    }
}

struct LoadedSifted {
    driver: Box<dyn LoadedPlan>,
    filters: Vec<(usize, Operation)>,
    check: Option<LoadedProgram>,
}

impl LoadedPlan for LoadedSifted {
    fn order(&self) -> Vec<u16> {
        self.driver.order()
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        let filters = Filters(&self.filters);
        let driver = |run: &mut Run<'_>| self.driver.search(run);
        match &self.check {
            Some(check) => run.sift(filters, Some(&|run| check.search(run)), &driver),
            None => run.sift(filters, None, &driver),
        }
    }
}

struct LoadedEither {
    by_points: Box<dyn LoadedPlan>,
    by_letters: Box<dyn LoadedPlan>,
    domains: Vec<u64>,
    least_share: f64,
}

impl LoadedPlan for LoadedEither {
    fn order(&self) -> Vec<u16> {
        self.by_letters.order()
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        if run.share_of(&self.domains) < self.least_share {
            self.by_letters.search(run)
        } else {
            self.by_points.search(run)
        }
    }
}
