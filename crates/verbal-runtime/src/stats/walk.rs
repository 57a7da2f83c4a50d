//! Leads a stepper through a whole search, depth first.
//!
//! A *path* is what each loop so far has chosen: a digit, or in a lattice the number of a point. The empty path stands
//! before the first loop.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::cell::RefCell;

use verbal_core::steps::Filters;
use verbal_core::{DigitSet, Flow, Run};

use super::check::{Check, DeadEnd};
use crate::scalar::LoadedProgram;

/// The checks of one kind of plan, for one partial assignment at a time.
pub(super) trait Stepper {
    /// From the outermost.
    fn loops(&self) -> Vec<Loop>;
    /// Notes in `outcome` what becomes of `path`. The paths that it extends are the latest of their lengths.
    fn visit(&mut self, path: &[i32], run: &Run<'_>, outcome: &mut Outcome) -> Result<(), DeadEnd>;
}

/// What a loop goes through.
pub(super) enum Loop {
    /// The digits of a variable. The `computed` ones follow from it, with no loop of their own.
    Digits { variable: u16, computed: Vec<u16> },
    /// The points along one direction of a lattice.
    Points,
}

/// A check, with the digits that it leaves the next variable.
pub(super) type Sieve = (Check, DigitSet);

/// What becomes of one path.
#[derive(Default)]
pub(super) struct Outcome {
    /// The variables that it settles with no loop, and their digits.
    pub computed: Vec<(u16, i32)>,
    /// What the next loop has to try. The walk takes them from the end.
    pub choices: Vec<i32>,
    /// How many more digits that loop would try, but for each check.
    pub skipped: Vec<(Check, u32)>,
    /// Whole assignments that have passed the stepper's checks, by level.
    pub assignments: Vec<Vec<u8>>,
    /// How many of those are solutions, and the steps that it took to tell.
    pub solutions: u64,
    pub recheck_steps: u64,
    pub dead_end: Option<DeadEnd>,
}

impl Outcome {
    /// Opens a loop over those of the `allowed` digits of `variable` that all the `sieves` leave.
    pub fn open_loop(&mut self, variable: u16, allowed: u64, sieves: &[Sieve]) -> Result<(), DeadEnd> {
        let mut open = DigitSet::of(allowed);
        for &(check, left) in [(Check::Rule, open)].iter().chain(sieves) {
            self.skipped.push((check, (open - left).len()));
            open = open & left;
            if open.is_empty() {
                return Err(DeadEnd::NoDigit(check, variable));
            }
        }
        self.choices.extend(open.digits());
        self.choices.reverse();
        Ok(())
    }

    /// Hands in a whole assignment.
    pub fn complete(&mut self, digits: &[i32]) {
        self.assignments.push(digits.iter().map(|&digit| digit as u8).collect());
    }

    fn settle(&mut self, stepper: &mut dyn Stepper, path: &[i32], run: &mut Run<'_>) -> Flow {
        self.computed.clear();
        self.skipped.clear();
        self.dead_end = stepper.visit(path, run, self).err();
        let has_assignments = !self.assignments.is_empty();
        let steps_before = run.steps();
        let solutions_before = run.solutions();
        self.assignments.drain(..).try_for_each(|digits| run.found(&digits))?;
        self.recheck_steps = run.steps() - steps_before;
        self.solutions = run.solutions() - solutions_before;
        if has_assignments && self.solutions == 0 {
            self.dead_end = Some(DeadEnd::Fails(Check::Condition));
        }
        Flow::Continue(())
    }
}

/// Takes notes on a walk.
pub(super) trait Observer {
    /// Comes before the first path. `names` has what each variable is called.
    fn begin(&mut self, setup: &Setup<'_>, names: &[String]);
    /// Comes before all the paths that extend this one.
    fn enter(&mut self, path: &[i32], outcome: &Outcome);
    /// Comes after them.
    fn leave(&mut self) {}
}

/// A plan that is ready to be walked.
pub(super) struct Setup<'a> {
    pub stepper: Box<dyn Stepper + 'a>,
    /// The side conditions that only a whole assignment is checked for.
    pub recheck: Option<LoadedProgram>,
    /// Roughly the machine operations of one step.
    pub step_cost: u64,
}

impl Setup<'_> {
    pub fn walk(mut self, run: &mut Run<'_>, observer: &mut dyn Observer) -> Flow {
        run.set_step_cost(self.step_cost);
        let Some(recheck) = &self.recheck else { return walk(&mut *self.stepper, run, observer) };
        let walkers = RefCell::new((&mut *self.stepper, observer));
        run.sift(Filters(&[]), Some(&|run| recheck.search(run)), &|run| {
            let (stepper, observer) = &mut *walkers.borrow_mut();
            walk(*stepper, run, *observer)
        })
    }
}

/// Visits every path. It does not recurse, since a puzzle may have thousands of loops.
pub(super) fn walk(stepper: &mut dyn Stepper, run: &mut Run<'_>, observer: &mut dyn Observer) -> Flow {
    let mut outcomes: Vec<Outcome> = (0..=stepper.loops().len()).map(|_| Outcome::default()).collect();
    let mut path = Vec::new();
    loop {
        let outcome = &mut outcomes[path.len()];
        outcome.settle(stepper, &path, run)?;
        observer.enter(&path, outcome);
        let choice = loop {
            if let Some(choice) = outcomes[path.len()].choices.pop() {
                break choice;
            }
            observer.leave();
            if path.pop().is_none() {
                return Flow::Continue(());
            }
        };
        run.spend(1)?;
        path.push(choice);
    }
}
