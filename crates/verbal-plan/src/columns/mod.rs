//! Plans the school method: column by column from the right, with a carry for each.
//!
//! Each equation that only adds, subtracts and multiplies (`equation`) is cut into columns (`column`), and these put
//! the variables in order (`schedule`). All other conditions become a general program in that same order.

mod column;
mod equation;
mod schedule;

use alloc::{string::String, vec::Vec};
use core::mem;

use verbal_figure::Figure;
use verbal_figure::conditions::Conditions;
use verbal_figure::requirements::Requirements;

pub use self::column::{Column, Summand};
use self::equation::SumFinder;
pub use self::schedule::{ColumnStep, Level, Pool};
use crate::TooLarge;
use crate::general::Program;

/// Choosing the next column looks at every equation, so any further ones count as other conditions.
const MAX_EQUATIONS: usize = 64;

/// A search by columns.
#[derive(Clone, Debug)]
pub struct ColumnPlan {
    /// The base.
    pub base: u8,
    /// Each equation as it is worked: `B + C = A` for `A - B = C`.
    pub equations: Vec<String>,
    /// What is done, from the outermost loop inwards.
    pub steps: Vec<ColumnStep>,
    /// The other conditions, if there are any. Its levels are those of the steps.
    pub others: Option<Program>,
}

impl ColumnPlan {
    /// Plans a search for the solutions of `figure`.
    ///
    /// # Errors
    ///
    /// If the arithmetic of its other conditions is past a limit.
    pub fn new(figure: &Figure) -> Result<Self, TooLarge> {
        let mut others = Conditions::of(figure);
        others.linear.clear();
        others.products.clear();
        others.residue = Requirements::of(&figure.expressions, &figure.parts);
        let mut reader = SumFinder::new(figure);
        let mut equations = Vec::new();
        let mut columns = Vec::new();
        for requirement in mem::take(&mut others.residue.list) {
            let expressions = &others.residue.expressions;
            let equation = (equations.len() < MAX_EQUATIONS).then(|| reader.read(expressions, &requirement)).flatten();
            let cut = |equation| column::cut(equation, equations.len(), figure.rules.base);
            let Some((equation, cut)) = equation.as_ref().zip(equation.as_ref().and_then(cut)) else {
                others.require(requirement);
                continue;
            };
            equations.push(equation.text(figure));
            columns.push(cut);
            if let Some(proviso) = equation.proviso(others.residue.expressions.to_mut(), &figure.domains) {
                others.require(proviso);
            }
        }
        let steps = schedule::schedule(others.variables, columns);
        let mut plan = Self { base: figure.rules.base, equations, steps, others: None };
        if !(others.linear.is_empty() && others.products.is_empty() && others.residue.list.is_empty()) {
            plan.others = Some(Program::in_order(&others, &plan.order())?);
        }
        Ok(plan)
    }

    /// The levels, from the outermost.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.steps.iter().filter_map(ColumnStep::level)
    }

    /// The variable at each level.
    pub fn order(&self) -> Vec<u16> {
        self.levels().map(|level| level.variable).collect()
    }

    /// The columns and their terms, together: a measure of the code, and of the most work between two loops.
    pub fn size(&self) -> usize {
        self.steps.iter().filter_map(ColumnStep::column).map(|column| 1 + column.terms.len()).sum()
    }
}
