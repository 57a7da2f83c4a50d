//! Puts the columns and the variables in order.
//!
//! Each equation is worked from the right. Among several, the column that needs the fewest new loops comes next.

use alloc::collections::{BTreeSet, VecDeque};
use alloc::{vec, vec::Vec};

use verbal_figure::conditions::Variables;

use super::column::Column;

/// One thing that the search does.
#[derive(Clone, Debug)]
pub enum ColumnStep {
    /// A loop over a variable's digits.
    Try(Level),
    /// Computes the one digit that balances a column. The variable has a [sign](Column::sign_of) in it.
    Force(Level, Column),
    /// Checks a column whose digits are all known.
    Check(Column),
}

impl ColumnStep {
    /// The level that it gives a digit.
    pub fn level(&self) -> Option<&Level> {
        match self {
            Self::Try(level) | Self::Force(level, _) => Some(level),
            Self::Check(_) => None,
        }
    }

    /// The column that it works.
    pub fn column(&self) -> Option<&Column> {
        match self {
            Self::Force(_, column) | Self::Check(column) => Some(column),
            Self::Try(_) => None,
        }
    }
}

/// The digits that are still free for one kind of variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Pool {
    Letters,
    Unknowns,
}

/// A variable, and how its digit bears on those of later ones.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// The variable.
    pub variable: u16,
    /// Where its digit comes from.
    pub pool: Pool,
    /// For each [`Pool`], whether its digit is taken out of it.
    pub takes: [bool; 2],
}

pub(super) fn schedule(variables: Variables<'_>, equations: Vec<Vec<Column>>) -> Vec<ColumnStep> {
    let mut schedule = Schedule { variables, is_set: vec![false; variables.domains.len()], steps: Vec::new() };
    let mut equations: Vec<VecDeque<Column>> = equations.into_iter().map(VecDeque::from).collect();
    loop {
        equations.retain(|columns| !columns.is_empty());
        // A check may rule much out for nothing. So may the end of an equation, so the shorter one goes first.
        let cost = |columns: &&mut VecDeque<Column>| {
            let (tried, forced) = schedule.needs(&columns[0]);
            let has_choice = |&&variable: &&u16| variables.domains[usize::from(variable)].count_ones() > 1;
            (tried.iter().filter(has_choice).count(), forced.is_some(), columns.len())
        };
        let Some(column) = equations.iter_mut().min_by_key(cost).and_then(VecDeque::pop_front) else { break };
        schedule.work(column);
    }
    for variable in 0..variables.domains.len() as u16 {
        if !schedule.is_set[usize::from(variable)] {
            schedule.try_digits(variable);
        }
    }
    schedule.steps
}

struct Schedule<'a> {
    variables: Variables<'a>,
    is_set: Vec<bool>,
    steps: Vec<ColumnStep>,
}

impl Schedule<'_> {
    /// The variables that `column` needs loops for, and one that it then forces.
    fn needs(&self, column: &Column) -> (Vec<u16>, Option<u16>) {
        let mut seen = BTreeSet::new();
        let variables = column.terms.iter().flat_map(|term| &term.variables).copied();
        let mut open: Vec<u16> = variables.filter(|&it| !self.is_set[usize::from(it)] && seen.insert(it)).collect();
        // The first variable always has a loop, so that a failed check of any digit has a loop to go on with.
        let spared = usize::from(!self.is_set.contains(&true)).min(open.len());
        let forced = open[spared..].iter().rposition(|&variable| column.sign_of(variable).is_some());
        let forced = forced.map(|at| open.remove(spared + at));
        (open, forced)
    }

    fn work(&mut self, column: Column) {
        let (tried, forced) = self.needs(&column);
        for variable in tried {
            self.try_digits(variable);
        }
        let step = match forced {
            Some(variable) => ColumnStep::Force(self.set(variable), column),
            None => ColumnStep::Check(column),
        };
        self.steps.push(step);
    }

    fn try_digits(&mut self, variable: u16) {
        let level = self.set(variable);
        self.steps.push(ColumnStep::Try(level));
    }

    fn set(&mut self, variable: u16) -> Level {
        let Variables { letters, distinct, distinct_unknowns, exclusive, .. } = self.variables;
        self.is_set[usize::from(variable)] = true;
        if usize::from(variable) < letters {
            Level { variable, pool: Pool::Letters, takes: [distinct, exclusive] }
        } else {
            Level { variable, pool: Pool::Unknowns, takes: [exclusive, distinct_unknowns] }
        }
    }
}
