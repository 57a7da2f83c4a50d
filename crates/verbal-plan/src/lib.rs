//! Puzzle to plan: the order of the letters, the checks between them, and the widths of the integers.
//!
//! Estimates only ever choose an order. Whatever they say, every check is sound and the last one is exact.
//!
//! This crate is internal to [`verbal`](https://docs.rs/verbal) and has no stable interface.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod beam;
mod big;
pub mod columns;
pub mod general;
pub mod product;
pub mod sum;

use alloc::vec::Vec;

pub use big::Big;
use verbal_figure::conditions::{Conditions, Variables};

pub use self::general::TooLarge;
use self::general::{Program, Width};
use self::product::ProductPlan;
use self::sum::{Sum, SumPlan};

/// A lane has 32 bits for its mask of digits.
const MAX_LANE_BASE: u8 = 32;
/// A compiled sum with fewer partial assignments than this for each letter is over before vectors would pay.
const TINY_SEARCH: f64 = 4.0;

/// How much work a plan is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// The search is likely to stop early, so nothing is estimated that need not be.
    Glance,
    /// It may be searched only once, so planning must cost less than it saves.
    OneShot,
    /// It is made during a build, for code that may run any number of times.
    Compiled,
}

/// How a puzzle is searched.
#[derive(Clone, Debug)]
pub enum Plan {
    /// One linear equation in distinct letters, on vectors.
    Sum(SumPlan),
    /// One equation between products of words in distinct letters, on vectors.
    Product(ProductPlan),
    /// Anything, one assignment at a time.
    General(Program),
}

impl Plan {
    /// Plans a search for what satisfies `conditions`.
    ///
    /// # Errors
    ///
    /// If its arithmetic is past a limit.
    pub fn new(conditions: &Conditions<'_>, effort: Effort) -> Result<Self, TooLarge> {
        let Conditions { variables, linear, products, residue } = conditions;
        if fits_lanes(*variables) && residue.list.is_empty() {
            if let ([linear], []) = (&linear[..], &products[..])
                && let Some(sum) = Sum::new(linear, variables.domains, variables.base)
            {
                let plan = SumPlan::new(&sum, effort);
                let is_tiny = plan.estimate().is_some_and(|steps| steps < TINY_SEARCH * plan.steps().len() as f64);
                let plan = Self::Sum(plan);
                let scalar =
                    (effort == Effort::Compiled && is_tiny).then(|| Program::in_order(conditions, &plan.order()));
                return Ok(scalar
                    .transpose()?
                    .filter(|program| program.width == Width::I64)
                    .map_or(plan, Self::General));
            }
            if let ([], [sides]) = (&linear[..], &products[..])
                && let Some(plan) = ProductPlan::new(sides, *variables, effort)
            {
                return Ok(Self::Product(plan));
            }
        }
        Program::new(conditions, effort).map(Self::General)
    }

    /// Plans a search that takes one assignment at a time, in the order that a compiled plan would have.
    ///
    /// # Errors
    ///
    /// If its arithmetic is past a limit.
    pub fn scalar(conditions: &Conditions<'_>) -> Result<Program, TooLarge> {
        match Self::new(conditions, Effort::Compiled)? {
            Self::General(program) => Ok(program),
            plan @ (Self::Sum(_) | Self::Product(_)) => Program::in_order(conditions, &plan.order()),
        }
    }

    /// Roughly the most machine operations that one step of the search takes.
    pub fn step_cost(&self) -> u64 {
        match self {
            Self::Sum(_) | Self::Product(_) => 1,
            Self::General(program) => program.step_cost,
        }
    }

    /// The variable at each level of the search.
    pub fn order(&self) -> Vec<u16> {
        match self {
            Self::Sum(plan) => plan.steps().iter().map(|step| step.letter.into()).collect(),
            Self::Product(plan) => plan.steps.iter().map(|step| step.letter.into()).collect(),
            Self::General(program) => program.levels.iter().map(|level| level.variable).collect(),
        }
    }
}

fn fits_lanes(Variables { distinct, base, domains, letters, .. }: Variables<'_>) -> bool {
    distinct && base <= MAX_LANE_BASE && letters == domains.len() && letters > 0
}

/// The members of a set of letters, from the lowest.
fn members(set: u32) -> impl Iterator<Item = usize> {
    verbal_core::steps::Digits::of(set.into()).map(usize::from)
}

/// The set of the first `letters` letters.
fn first(letters: usize) -> u32 {
    ((1_u64 << letters) - 1) as u32
}

/// The lowest and the highest digit of a mask; both 0 if it is empty.
fn extremes(domain: u64) -> (u32, u32) {
    domain.checked_ilog2().map_or((0, 0), |highest| (domain.trailing_zeros(), highest))
}
