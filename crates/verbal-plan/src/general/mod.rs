//! Plans for any puzzle, as a flat program in exact integers.
//!
//! The conditions are lowered (`lower`) to a `graph` of integer arithmetic. Its variables are put in `order`, if need
//! be with the help of `implied` conditions. Then `unroll` follows each node's range and residue from level to level,
//! and writes the steps that check them. `docs/general-search.md` has the argument for each check.

mod arithmetic;
mod budget;
mod graph;
mod implied;
mod lower;
mod order;
mod program;
mod unroll;

use alloc::vec;

use verbal_figure::conditions::Conditions;

pub use self::arithmetic::{Arithmetic, Test};
use self::budget::Budget;
pub use self::budget::TooLarge;
use self::implied::Implied;
use self::order::Model;
pub use self::program::{Level, Operand, Program, Step, Width};
use crate::Effort;

/// A search that tries fewer digits than this is over before implied conditions would pay.
const SHORT_SEARCH: f64 = 4000.0;
/// The planning work that each expected digit may buy, and what a compiled plan gets in any case.
const WORK_PER_DIGIT: f64 = 3.0;
const COMPILED_WORK: f64 = 2e5;
/// The most work for one more search for an order. The macro plans without optimisation, and so gets less.
const MAX_WORK: [f64; 2] = [4e7, 4e6];
/// The most numbers in tables, for the interpreter and for emitted code.
const MAX_ENTRIES: [usize; 2] = [1 << 20, 1 << 11];

impl Program {
    /// Plans `conditions`, whatever their kind.
    ///
    /// # Errors
    ///
    /// If its arithmetic is past a limit.
    pub fn new(conditions: &Conditions<'_>, effort: Effort) -> Result<Self, TooLarge> {
        let (variables, budget, is_compiled) =
            (conditions.variables, &mut Budget::default(), effort == Effort::Compiled);
        let mut graph = lower::lower(conditions, budget)?;
        let plain = Model::new(variables, &graph, Implied::default(), budget)?;
        let mut best = (0, order::search(&plain, 1));
        // Each model, with the width of its last search and the work that it took.
        let mut models = vec![(plain, 1, best.1.work)];
        if best.1.cost > SHORT_SEARCH {
            let entries = MAX_ENTRIES[usize::from(is_compiled)].min((best.1.cost / 4.0) as usize);
            let implied = Implied::by(&mut graph, variables, entries, budget)?;
            if !implied.is_empty() {
                models.push((Model::new(variables, &graph, implied, budget)?, 0, 0));
            }
        }
        let least_work = if is_compiled { COMPILED_WORK } else { 0.0 };
        while let Some((at, (model, width, work))) = models.iter_mut().enumerate().min_by_key(|(_, (_, _, work))| *work)
        {
            let allowance = (best.1.cost * WORK_PER_DIGIT).clamp(least_work, MAX_WORK[usize::from(is_compiled)]);
            if (*work * 4) as f64 > allowance {
                break;
            }
            *width = (*width * 4).max(1);
            let order = order::search(model, *width);
            *work = order.work.max(*work * 2 + 1);
            if order.cost < best.1.cost {
                best = (at, order);
            }
        }
        let (model, order) = (&models[best.0].0, best.1);
        let estimate = Some(order.cost).filter(|cost| cost.is_finite());
        Ok(Self { estimate, ..unroll::unroll(&graph, model, &order.variables, budget)? })
    }

    /// Plans `conditions` with a loop for each variable of `order`, from the outermost.
    ///
    /// # Errors
    ///
    /// If its arithmetic is past a limit.
    pub fn in_order(conditions: &Conditions<'_>, order: &[u16]) -> Result<Self, TooLarge> {
        let budget = &mut Budget::default();
        let graph = lower::lower(conditions, budget)?;
        unroll::unroll(&graph, &Model::new(conditions.variables, &graph, Implied::default(), budget)?, order, budget)
    }
}
