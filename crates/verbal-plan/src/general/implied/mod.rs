//! Conditions that follow from a puzzle's equations, and say something long before those do.

mod columns;
mod divisors;
mod few_values;
mod rows;
mod tables;

use alloc::{collections::BTreeMap, vec, vec::Vec};

use verbal_figure::conditions::Variables;

use super::budget::{Budget, Result};
use super::graph::{Condition, Graph, NodeId};

/// A puzzle with more equations or more variables than this is left as it is, which bounds what is added.
const MAX_EQUATIONS: usize = 128;
const MAX_VARIABLES: usize = 2048;
/// So is an equation with more bits than this.
const MAX_BITS: f64 = 512.0;

#[derive(Default)]
pub struct Implied {
    pub conditions: Vec<Condition>,
    /// For some equations, the share of their pruning that the conditions do not repeat.
    pub shares: BTreeMap<NodeId, f64>,
    /// The variables that may come last, in order.
    pub deferred: Vec<u16>,
}

impl Implied {
    /// No table is given more than `max_entries` numbers.
    pub fn by(graph: &mut Graph, variables: Variables<'_>, max_entries: usize, budget: &mut Budget) -> Result<Self> {
        let mut implied = Self::default();
        let equations = graph.equations().collect::<Vec<_>>();
        if equations.len() > MAX_EQUATIONS || variables.domains.len() > MAX_VARIABLES {
            return Ok(implied);
        }
        let blanks = rows::blanks(graph, variables);
        let mut entries_left = max_entries;
        for (node, equation) in equations {
            if graph.sizes[node].bits > MAX_BITS {
                continue;
            }
            let found = if let Some(row) = rows::Row::of(&equation, &blanks, variables.base) {
                let new: Vec<_> = row.blanks().filter(|blank| !implied.deferred.contains(blank)).collect();
                implied.deferred.extend(new);
                row.places(graph, variables, budget)?
            } else if equation.parts().next().is_none() {
                let (found, share) = columns::columns(&equation, graph, variables, budget)?;
                implied.shares.insert(node, share);
                found
            } else if let Some(found) = divisors::divisors(&equation, graph, &mut entries_left, budget)? {
                found
            } else if let Some(found) = few_values::few_values(&equation, graph, variables, &mut entries_left, budget)?
            {
                vec![found]
            } else {
                tables::halves(&equation, graph, variables, &mut entries_left, budget)?
            };
            implied.conditions.extend(found);
        }
        Ok(implied)
    }

    pub fn is_empty(&self) -> bool {
        self.conditions.is_empty() && self.deferred.is_empty()
    }
}
