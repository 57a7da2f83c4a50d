//! Plans for any puzzle, as a flat program in exact integers.
//!
//! The conditions are lowered to a graph of integer arithmetic (`lower`), whose powers are capped where only their
//! size can matter (`sizes`). The variables are put in order (`order`). Then each node's range and residue are
//! followed from level to level (`unroll`), writing the steps that check them (`writer`).

mod budget;
mod graph;
mod influence;
mod lower;
mod order;
mod polynomial;
mod program;
mod properties;
mod ranges;
mod running_sum;
mod sizes;
mod unroll;
mod writer;

pub use budget::TooLarge;
pub use program::{Arithmetic, Level, Operand, Program, Step, Test, Width};
use verbal_figure::conditions::Conditions;

use self::budget::Budget;
use crate::Effort;

impl Program {
    /// Plans `conditions`, whatever their kind.
    ///
    /// # Errors
    ///
    /// If its arithmetic is past a limit.
    pub fn new(conditions: &Conditions<'_>, effort: Effort) -> Result<Self, TooLarge> {
        let mut budget = Budget::default();
        let graph = lower::lower(conditions, &mut budget)?;
        let (order, estimate) = order::choose(conditions.variables, &graph, effort, &mut budget)?;
        Ok(Self { estimate, ..unroll::unroll(conditions.variables, &graph, &order, &mut budget)? })
    }

    /// Plans `conditions` with a loop for each variable of `order`, from the outermost.
    ///
    /// # Errors
    ///
    /// If its arithmetic is past a limit.
    pub fn in_order(conditions: &Conditions<'_>, order: &[u16]) -> Result<Self, TooLarge> {
        let mut budget = Budget::default();
        let graph = lower::lower(conditions, &mut budget)?;
        unroll::unroll(conditions.variables, &graph, order, &mut budget)
    }
}
