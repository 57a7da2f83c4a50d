//! Plans for any puzzle, as a flat program in exact integers.
//!
//! The conditions are lowered (`lower`) to a `graph` of integer arithmetic. Its variables are put in `order`, if need
//! be with the help of `implied` conditions. Then `unroll` follows each node's range and residue from level to level,
//! and writes the steps that check them. `docs/general-search.md` has the argument for each check.

mod arithmetic;
mod budget;
mod choose;
mod graph;
mod implied;
mod lower;
mod order;
mod program;
mod unroll;

use verbal_figure::conditions::Conditions;

pub use self::arithmetic::{Arithmetic, Test};
use self::budget::Budget;
pub use self::budget::TooLarge;
use self::implied::Implied;
use self::order::Forecaster;
pub use self::program::{Level, Operand, Program, Statement, Width};
use crate::Effort;

impl Program {
    /// Plans `conditions`, whatever their kind.
    ///
    /// # Errors
    ///
    /// If its arithmetic is past a limit.
    pub fn new(conditions: &Conditions<'_>, effort: Effort) -> Result<Self, TooLarge> {
        let budget = &mut Budget::default();
        let mut graph = lower::lower(conditions, budget)?;
        let (forecaster, order) = choose::choose(&mut graph, conditions.variables, effort, budget)?;
        let estimate = Some(order.cost).filter(|cost| cost.is_finite());
        Ok(Self { estimate, ..unroll::unroll(&graph, &forecaster, &order.variables, budget)? })
    }

    /// Plans `conditions` with a loop for each variable of `order`, from the outermost.
    ///
    /// # Errors
    ///
    /// If its arithmetic is past a limit.
    pub fn in_order(conditions: &Conditions<'_>, order: &[u16]) -> Result<Self, TooLarge> {
        let budget = &mut Budget::default();
        let graph = lower::lower(conditions, budget)?;
        unroll::unroll(
            &graph,
            &Forecaster::new(conditions.variables, &graph, Implied::default(), budget)?,
            order,
            budget,
        )
    }
}
