//! The counts for each loop of a search.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use super::check::Check;
use super::walk::{Loop, Observer, Outcome, Setup};
use crate::strategy::Strategy;

/// Where the steps of a whole search went. They depend only on the plan and the givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    strategy: Strategy,
    solutions: u64,
    levels: Vec<LevelStats>,
}

/// The counts for one loop, over all the times that it ran.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelStats {
    name: String,
    computed: Vec<String>,
    is_loop: bool,
    tried: u64,
    kept: u64,
    cut: BTreeMap<Check, u64>,
    skipped: BTreeMap<Check, u64>,
}

impl Stats {
    pub(super) fn new(strategy: Strategy) -> Self {
        Self { strategy, solutions: 0, levels: Vec::new() }
    }

    /// How the puzzle was searched.
    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// What all the levels tried, added up.
    pub fn steps(&self) -> u64 {
        self.levels.iter().map(LevelStats::tried).sum()
    }

    /// The number of solutions.
    pub fn solutions(&self) -> u64 {
        self.solutions
    }

    /// The loops, from the outermost, and then perhaps one level that is [no loop](LevelStats::is_loop).
    pub fn levels(&self) -> &[LevelStats] {
        &self.levels
    }
}

impl LevelStats {
    fn new(name: String, computed: Vec<String>) -> Self {
        Self { name, computed, is_loop: true, tried: 0, kept: 0, cut: BTreeMap::new(), skipped: BTreeMap::new() }
    }

    /// Its letter; `?3` for the third unknown digit; `direction 2` for a loop over a lattice's points; or `recheck`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The letters that are computed from their columns within this loop, and so need none of their own.
    pub fn computed(&self) -> impl Iterator<Item = &str> {
        self.computed.iter().map(String::as_str)
    }

    /// False only for `recheck`, where whole assignments are checked for the conditions that vectors cannot compute.
    ///
    /// There, `tried` is the steps that those checks are charged, `kept` is the solutions, and nothing is cut or
    /// skipped: an assignment that fails counts as cut in the last loop.
    pub fn is_loop(&self) -> bool {
        self.is_loop
    }

    /// The digits that it tried. Each is one step, and is then either kept or cut.
    pub fn tried(&self) -> u64 {
        self.tried
    }

    /// The digits that left the next loop something to try, or that gave a solution.
    pub fn kept(&self) -> u64 {
        self.kept
    }

    /// The digits that it tried in vain, by the check that ended the branch. No count is 0.
    pub fn cut(&self) -> impl Iterator<Item = (Check, u64)> {
        self.cut.iter().map(|(&check, &digits)| (check, digits))
    }

    /// The digits that the rules allow but that it never tried, by the first check to rule them out. No count is 0.
    pub fn skipped(&self) -> impl Iterator<Item = (Check, u64)> {
        self.skipped.iter().map(|(&check, &digits)| (check, digits))
    }
}

impl Observer for Stats {
    fn begin(&mut self, setup: &Setup<'_>, names: &[String]) {
        let name = |&variable: &u16| names[usize::from(variable)].clone();
        let level = |(kind, number): (&Loop, usize)| match kind {
            Loop::Digits { variable, computed } => LevelStats::new(name(variable), computed.iter().map(name).collect()),
            Loop::Points => LevelStats::new(format!("direction {number}"), Vec::new()),
        };
        self.levels = setup.stepper.loops().iter().zip(1..).map(level).collect();
        if setup.recheck.is_some() {
            self.levels.push(LevelStats { is_loop: false, ..LevelStats::new("recheck".into(), Vec::new()) });
        }
    }

    fn enter(&mut self, path: &[i32], outcome: &Outcome) {
        self.solutions += outcome.solutions;
        if let Some(level) = self.levels[..path.len()].last_mut() {
            level.tried += 1;
            match outcome.dead_end {
                Some(dead_end) => *level.cut.entry(dead_end.check()).or_default() += 1,
                None => level.kept += 1,
            }
        }
        let Some(next) = self.levels.get_mut(path.len()) else { return };
        if !next.is_loop {
            next.tried += outcome.recheck_steps;
            next.kept += outcome.solutions;
        } else if outcome.dead_end.is_none() {
            for &(check, digits) in outcome.skipped.iter().filter(|&&(_, digits)| digits > 0) {
                *next.skipped.entry(check).or_default() += u64::from(digits);
            }
        }
    }
}
