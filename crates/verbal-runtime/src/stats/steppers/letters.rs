//! Steps through a sum or a product, letter by letter.

use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::array;

use verbal_core::steps::{Balanced, Bounds, Filters, Gate, Goal, single};
use verbal_core::{DigitSet, Flow, Run};
use verbal_plan::product::{MAX_FACTORS, ProductPlan, ProductStep};
use verbal_plan::sum::{MAX_TOTALS, SumPlan, SumStep};

use crate::stats::check::{Check, DeadEnd};
use crate::stats::walk::{Loop, Observer, Outcome, Setup, Sieve, Stepper, walk};
use crate::vector::endings;

/// The running totals. Those past the plan's last are of no account.
type Totals = [i32; MAX_FACTORS];
/// What a check makes of the totals.
type Verdict<T> = Box<dyn Fn(&Totals) -> T>;

struct Letter {
    variable: u16,
    weights: Totals,
    /// Each with the digits that it leaves the letter.
    gates: Vec<(Check, Verdict<DigitSet>)>,
}

pub(super) struct ByLetters<'a> {
    letters: Vec<Letter>,
    goal: Verdict<bool>,
    filters: Filters<'a>,
    /// Before each letter, and after the last.
    totals: Vec<Totals>,
    sieves: Vec<Sieve>,
}

impl<'a> ByLetters<'a> {
    pub fn of_sum(plan: &SumPlan, filters: Filters<'a>, run: &mut Run<'_>) -> Flow<Self> {
        let letter = |&SumStep { letter, weights, total, least, most, bounds, .. }: &SumStep| {
            let by_range = if least == 0 && most == 0 { Check::Equation } else { Check::Bound };
            let range = Bounds::within(weights[total], least, most).on_total(total);
            let gates = vec![(by_range, gate::<MAX_TOTALS>(range)), (Check::Remainder, gate::<MAX_TOTALS>(bounds))];
            Letter { variable: letter.into(), weights: resized(&weights), gates }
        };
        let letters = plan.steps().iter().map(letter).collect();
        let mut stepper = Self::new(letters, resized(&plan.constants()), goal::<MAX_TOTALS>(Balanced), filters);
        if let Some(tail) = plan.tail()
            && stepper.has_rows(tail.level, endings::rows_that_repay(tail, run), run)?
        {
            let mut table = None;
            endings::make(&mut table, plan, tail, run);
            let digits = move |totals: &Totals| single::digits(&(Bounds::ANY, table.as_ref()), &[totals[0]]);
            stepper.letters[tail.level].gates.push((Check::Table, Box::new(digits)));
        }
        Flow::Continue(stepper)
    }

    pub fn of_product(plan: &ProductPlan, filters: Filters<'a>) -> Self {
        match plan.factors {
            3 => Self::of_factors::<3>(plan, filters),
            4 => Self::of_factors::<4>(plan, filters),
            5 => Self::of_factors::<5>(plan, filters),
            _ => Self::of_factors::<MAX_FACTORS>(plan, filters),
        }
    }

    fn of_factors<const FACTORS: usize>(plan: &ProductPlan, filters: Filters<'a>) -> Self {
        let letter = |step: &ProductStep| {
            let range = ProductStep { modulus: 1, ..*step }.gate::<FACTORS>(plan.sides);
            let gates = vec![(Check::Bound, gate(range)), (Check::Remainder, gate(step.gate::<FACTORS>(plan.sides)))];
            Letter { variable: step.letter.into(), weights: step.weights, gates }
        };
        Self::new(plan.steps.iter().map(letter).collect(), plan.constants, goal::<FACTORS>(plan.sides), filters)
    }

    fn new(letters: Vec<Letter>, constants: Totals, goal: Verdict<bool>, filters: Filters<'a>) -> Self {
        Self { totals: vec![constants; letters.len() + 1], letters, goal, filters, sieves: Vec::new() }
    }

    /// Whether at least so many partial assignments wait for the letter before `level`, in the whole search.
    fn has_rows(&mut self, level: usize, rows: usize, run: &mut Run<'_>) -> Flow<bool> {
        let Some(depth) = level.checked_sub(1) else { return Flow::Continue(rows == 0) };
        let mut trial = Trial { stepper: self, depth, missing: rows };
        walk(&mut trial, run, &mut Unobserved)?;
        Flow::Continue(trial.missing == 0)
    }
}

impl Stepper for ByLetters<'_> {
    fn loops(&self) -> Vec<Loop> {
        self.letters.iter().map(|letter| Loop::Digits { variable: letter.variable, computed: Vec::new() }).collect()
    }

    fn visit(&mut self, path: &[i32], run: &Run<'_>, outcome: &mut Outcome) -> Result<(), DeadEnd> {
        let depth = path.len();
        if let Some(&digit) = path.last() {
            let added = self.letters[depth - 1].weights.map(|weight| weight.wrapping_mul(digit));
            self.totals[depth] = array::from_fn(|at| self.totals[depth - 1][at].wrapping_add(added[at]));
        }
        let totals = &self.totals[depth];
        if depth == self.letters.len() && !(self.goal)(totals) {
            return Err(DeadEnd::Fails(Check::Equation));
        }
        if !single::passes(self.filters, path) {
            return Err(DeadEnd::Fails(Check::Condition));
        }
        let Some(next) = self.letters.get(depth) else {
            outcome.complete(path);
            return Ok(());
        };
        self.sieves.clear();
        self.sieves.push((Check::Taken, path.iter().fold(DigitSet::ALL, |free, &digit| free.without(digit))));
        self.sieves.extend(next.gates.iter().map(|(check, digits)| (*check, digits(totals))));
        outcome.open_loop(next.variable, run.allowed(depth), &self.sieves)
    }
}

/// The first few loops of a search, which end once enough paths of one length have been kept.
struct Trial<'a> {
    stepper: &'a mut dyn Stepper,
    depth: usize,
    missing: usize,
}

impl Stepper for Trial<'_> {
    fn loops(&self) -> Vec<Loop> {
        self.stepper.loops()
    }

    fn visit(&mut self, path: &[i32], run: &Run<'_>, outcome: &mut Outcome) -> Result<(), DeadEnd> {
        if self.missing > 0 {
            self.stepper.visit(path, run, outcome)?;
            if path.len() == self.depth {
                self.missing -= 1;
                outcome.choices.clear();
            }
        }
        Ok(())
    }
}

struct Unobserved;

impl Observer for Unobserved {
    fn begin(&mut self, _: &Setup<'_>, _: &[String]) {}
    fn enter(&mut self, _: &[i32], _: &Outcome) {}
}

fn gate<const TOTALS: usize>(gate: impl Gate<TOTALS> + 'static) -> Verdict<DigitSet> {
    Box::new(move |totals| single::digits(&gate, &resized(totals)))
}

fn goal<const TOTALS: usize>(goal: impl Goal<TOTALS> + 'static) -> Verdict<bool> {
    Box::new(move |totals| single::is_solved(&goal, &resized(totals)))
}

fn resized<const LEN: usize>(values: &[i32]) -> [i32; LEN] {
    array::from_fn(|at| values.get(at).copied().unwrap_or_default())
}
