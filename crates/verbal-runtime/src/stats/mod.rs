//! Shows a search at work: what each loop tries, and which check ends each branch.
//!
//! The searches themselves count nothing but their steps, so that they lose no speed. A [`Tracer`] follows the same
//! plan apart from them, one digit at a time. A *stepper* applies one kind of plan's checks to a partial assignment,
//! `walk` leads it through the whole search, and `counts` or `tree` takes notes.

mod check;
mod counts;
#[cfg(feature = "serde")]
mod json;
mod steppers;
mod tree;
mod walk;

use alloc::{format, string::String, string::ToString, vec::Vec};

use verbal_core::{Search, SearchError, stand_in};
use verbal_syntax::{ParseError, ParseErrorKind, refusal};

pub use self::check::Check;
pub use self::counts::{LevelStats, Stats};
use self::tree::Grower;
pub use self::tree::{Tree, TreeNode};
use self::walk::Observer;
use crate::puzzle::{Puzzle, figure_of};
use crate::strategy::{Strategy, StrategyPlan};

/// Follows the plan that a [`Strategy`] makes for a puzzle, one digit at a time, and notes what happens.
///
/// That is the plan that `verbal!` writes out and that [`Puzzle::with_strategy`] interprets, so it takes the steps
/// that [`Search::measure`] counts for either, on one thread and with no limit. It is far slower than they are.
#[derive(Debug)]
pub struct Tracer {
    strategy: Strategy,
    plan: StrategyPlan,
    /// What each variable is called: its letter, or `?3` for the third unknown digit.
    names: Vec<String>,
    /// The digits that the rules allow each variable.
    domains: Vec<u64>,
}

impl Tracer {
    /// Plans `puzzle`.
    ///
    /// # Errors
    ///
    /// If the plan is past a limit on size, or the puzzle has `maximize` or `minimize`, which no one plan settles.
    pub fn new(puzzle: &Puzzle, strategy: Strategy) -> Result<Self, ParseError> {
        let figure = figure_of(puzzle);
        if puzzle.objective().is_some() {
            let why = "a best value is found by many searches, so there is no one search to show; \
                       leave out `maximize` or `minimize`";
            return Err(refusal(ParseErrorKind::Limit, &figure.text(), why.to_string()));
        }
        let unknowns = (1..=figure.unknowns.len()).map(|number| format!("?{number}"));
        let names = figure.letters.iter().map(char::to_string).chain(unknowns).collect();
        Ok(Self { strategy, plan: StrategyPlan::new(figure, strategy)?, names, domains: figure.domains.clone() })
    }

    /// The counts for each loop of a whole search.
    ///
    /// `search` is any search of the same puzzle. Its givens apply, and so does all that makes it give up. Its limit
    /// on solutions, its threads and its instruction set do not.
    ///
    /// # Errors
    ///
    /// If a given was impossible to apply, or the search gave up.
    pub fn stats(&self, search: &Search<'_>) -> Result<Stats, SearchError> {
        let mut stats = Stats::new(self.strategy);
        self.follow(search, &mut stats).map(|()| stats)
    }

    /// The tree of a whole search, with as many levels as fit in `max_nodes`, and always the first.
    ///
    /// Deeper branches are folded into counts. Those that lead to solutions stay open while there is room.
    ///
    /// # Errors
    ///
    /// As for [`stats`](Self::stats).
    pub fn tree(&self, search: &Search<'_>, max_nodes: usize) -> Result<Tree, SearchError> {
        let mut grower = Grower::new(self.stats(search)?, &self.names, max_nodes);
        self.follow(search, &mut grower).map(|()| grower.finish())
    }

    fn follow(&self, search: &Search<'_>, observer: &mut dyn Observer) -> Result<(), SearchError> {
        let order = match &self.plan {
            StrategyPlan::Planned(plan) => plan.order(),
            StrategyPlan::Columns(plan) => plan.order(),
        };
        let mut masks: Vec<u64> = order.iter().map(|&variable| self.domains[usize::from(variable)]).collect();
        let mut setup = None;
        // Setting up may take a trial, whose steps are not the search's.
        stand_in(search, &order, &mut masks, |run| {
            steppers::set_up(&self.plan, run).map_continue(|ready| setup = Some(ready))
        })?;
        let Some(setup) = setup else { return Ok(()) };
        observer.begin(&setup, &self.names);
        stand_in(search, &order, &mut masks, |run| setup.walk(run, observer))
    }
}
