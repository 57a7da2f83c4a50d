//! The kinds of plan.

use alloc::{boxed::Box, vec::Vec};

use verbal_core::steps::Operation;

use crate::general::Program;
use crate::lattice::Lattice;
use crate::product::ProductPlan;
use crate::sum::SumPlan;

/// How a puzzle is searched.
#[derive(Clone, Debug)]
pub enum Plan {
    /// One linear equation in distinct letters, letter by letter on vectors.
    Sum(SumPlan),
    /// One equation between products of words in distinct letters, letter by letter on vectors.
    Product(ProductPlan),
    /// Linear equations in distinct letters, point by point on vectors.
    Lattice(Lattice),
    /// One of those three, with side conditions.
    Sifted(Box<Sifted>),
    /// A lattice search, and another for when the digits are narrowed.
    Either(Box<Either>),
    /// Anything, one assignment at a time.
    General(Program),
}

/// A vector search for some of a puzzle's conditions, and the checks of the others.
#[derive(Clone, Debug)]
pub struct Sifted {
    /// The search.
    pub driver: Plan,
    /// The conditions that lanes can check, as operations with their levels.
    pub filters: Vec<(usize, Operation)>,
    /// Any others, as a search in the driver's order.
    pub check: Option<Program>,
}

/// Two plans in the same order. A lattice search takes as long whatever the masks, while a search by letters is
/// quicker the more digits are given.
#[derive(Clone, Debug)]
pub struct Either {
    /// The lattice search.
    pub by_points: Plan,
    /// The search by letters.
    pub by_letters: Plan,
    /// The digits that the rules allow at each level.
    pub domains: Vec<u64>,
    /// The share of those assignments below which the search by letters is expected to be the quicker.
    pub least_share: f64,
}

impl Plan {
    /// Roughly the most machine operations that one step of the search takes.
    pub fn step_cost(&self) -> u64 {
        match self {
            Self::Sum(_) | Self::Product(_) => 1,
            Self::Lattice(lattice) => 4 * lattice.directions.len() as u64,
            // A check counts its own steps, by their cost.
            Self::Sifted(sifted) => sifted.driver.step_cost() + sifted.filters.len() as u64,
            Self::Either(either) => either.by_points.step_cost(),
            Self::General(program) => program.step_cost,
        }
    }

    /// The variable at each level of the search.
    pub fn order(&self) -> Vec<u16> {
        match self {
            Self::Sum(plan) => plan.steps().iter().map(|step| step.letter.into()).collect(),
            Self::Product(plan) => plan.steps.iter().map(|step| step.letter.into()).collect(),
            Self::Lattice(lattice) => lattice.order.clone(),
            Self::Sifted(sifted) => sifted.driver.order(),
            Self::Either(either) => either.by_letters.order(),
            Self::General(program) => program.levels.iter().map(|level| level.variable).collect(),
        }
    }
}
