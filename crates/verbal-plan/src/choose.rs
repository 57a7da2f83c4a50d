//! Chooses among the kinds of plan by what each is expected to cost, counted in digits tried on vectors.

use alloc::{boxed::Box, vec::Vec};

use verbal_figure::conditions::{Conditions, Variables};

use crate::general::{Program, TooLarge, Width};
use crate::lattice::Unordered;
use crate::plan::{Either, Plan, Sifted};
use crate::product::ProductPlan;
use crate::side::Side;
use crate::sum::{Sum, SumPlan};
use crate::{Effort, MAX_LANE_BASE};

// The unit of these costs is one digit tried on vectors. They were picked by hand, and no measurement of them is on
// record: each is a rough guess, not fitted.

/// Getting one level of a vector search going.
const LEVEL: f64 = 30.0;
/// Visiting one point of a lattice.
const POINT: f64 = 2.5;
/// Trying one digit in a general plan, compiled and interpreted.
const COMPILED_DIGIT: f64 = 7.0;
const INTERPRETED_DIGIT: f64 = 20.0;
/// Making a general plan.
const GENERAL_PLANNING: f64 = 50_000.0;
/// Finding a lattice's basis takes about this much, times the cube of the letters.
const LATTICE_PLANNING: f64 = 150.0;
/// A compiled lattice search that costs less is quick enough for any masks, and needs no other beside it.
const SHORT_LATTICE: f64 = 50_000.0;
/// Vector loops take several times as long to build as scalar ones, so they are only emitted to save more than this,
/// which is a fraction of a microsecond. It was set just high enough for `DONALD + GERALD = ROBERT` to be scalar.
const LEAST_SAVING: f64 = 150.0;
/// How many of a system's equations are tried as its driver. A limit on planning, picked by hand.
const MAX_DRIVERS: usize = 4;

type Result<T> = core::result::Result<T, TooLarge>;

struct Priced {
    plan: Plan,
    cost: f64,
}

impl Plan {
    /// Plans a search for what satisfies `conditions`.
    ///
    /// # Errors
    ///
    /// If its arithmetic is past a limit.
    pub fn new(conditions: &Conditions<'_>, effort: Effort) -> Result<Self> {
        if !fits_lanes(conditions.variables) {
            return Program::new(conditions, effort).map(Self::General);
        }
        if let Some(sum) = short_sum(conditions).filter(|_| effort != Effort::Compiled) {
            return Ok(Self::Sum(SumPlan::new(&sum, effort)));
        }
        let glance = by_letters(conditions, Effort::Glance)?;
        let letters = conditions.variables.letters as f64;
        let is_worth_a_basis = match effort {
            Effort::Glance => return Ok(glance.plan),
            Effort::OneShot => glance.cost > LATTICE_PLANNING * letters * letters * letters,
            Effort::Compiled => true,
        };
        let lattice = is_worth_a_basis.then(|| Unordered::new(conditions)).flatten();
        let lattice_cost =
            lattice.as_ref().map_or(f64::INFINITY, |lattice| POINT * lattice.estimate() + LEVEL * letters);
        // Short of compiling, only a long sum's order gains from more effort.
        let has_long_sum =
            glance.cost > GENERAL_PLANNING && !conditions.linear.is_empty() && !matches!(glance.plan, Self::General(_));
        // More effort seldom halves a lone equation's search, but may find that side conditions cut it short. Both
        // factors are rough guesses.
        let most_to_gain = if effort == Effort::Compiled && !has_side_conditions(conditions) { 2.0 } else { 30.0 };
        let is_settled = most_to_gain * lattice_cost < glance.cost || effort == Effort::OneShot && !has_long_sum;
        let by_letters = if is_settled { glance } else { by_letters(conditions, effort)? };
        match lattice.filter(|_| lattice_cost < by_letters.cost) {
            Some(lattice) => by_points(conditions, &lattice, lattice_cost, by_letters, effort),
            None => Ok(by_letters.plan),
        }
    }

    /// Plans a search that takes one assignment at a time, in the order that a compiled plan would have.
    ///
    /// # Errors
    ///
    /// If its arithmetic is past a limit.
    pub fn scalar(conditions: &Conditions<'_>) -> Result<Program> {
        if !fits_lanes(conditions.variables) || has_side_conditions(conditions) {
            return Program::new(conditions, Effort::Compiled);
        }
        Program::in_order(conditions, &by_letters(conditions, Effort::Compiled)?.plan.order())
    }

    /// Every kind of plan that suits `conditions`, but for a long lattice search. They all have the same solutions.
    pub fn all(conditions: &Conditions<'_>, effort: Effort) -> Vec<Self> {
        let mut plans = Vec::from_iter(Program::new(conditions, effort).map(Self::General));
        if fits_lanes(conditions.variables) {
            plans.extend(drivers(conditions, effort).filter_map(Result::ok).map(|driver| driver.plan));
            let order: Vec<u16> = (0..conditions.variables.letters as u16).collect();
            let lattice = Unordered::new(conditions);
            let lattice = lattice.filter(|lattice| POINT * lattice.estimate() < SHORT_LATTICE);
            plans.extend(
                lattice.and_then(|lattice| sifted_lattice(&lattice, &order, 0.0).ok()).map(|sifted| sifted.plan),
            );
        }
        plans
    }
}

fn fits_lanes(Variables { distinct, base, domains, letters, .. }: Variables<'_>) -> bool {
    distinct && base <= MAX_LANE_BASE && letters == domains.len() && letters > 0
}

fn has_side_conditions(Conditions { linear, products, residue, .. }: &Conditions<'_>) -> bool {
    linear.len() + products.len() + residue.list.len() > 1
}

/// The puzzle as one sum that is quicker to search than to think about.
fn short_sum<'a>(conditions: &'a Conditions<'_>) -> Option<Sum<'a>> {
    let linear = conditions.linear.first().filter(|_| !has_side_conditions(conditions))?;
    Sum::new(&linear.weights, linear.constant, conditions.variables.domains, conditions.variables.base)
        .filter(Sum::is_short)
}

/// The cheapest plan that gives digits to one letter after another.
fn by_letters(conditions: &Conditions<'_>, effort: Effort) -> Result<Priced> {
    let driver = drivers(conditions, effort).filter_map(Result::ok).min_by(|a, b| a.cost.total_cmp(&b.cost));
    let digit = if effort == Effort::Compiled { COMPILED_DIGIT } else { INTERPRETED_DIGIT };
    let Some(driver) = driver else {
        let program = Program::new(conditions, effort)?;
        return Ok(Priced {
            cost: program.estimate.map_or(f64::MAX, |digits| digits * digit),
            plan: Plan::General(program),
        });
    };
    let levels = LEVEL * conditions.variables.letters as f64;
    let rival = if !has_side_conditions(conditions) {
        // Of one equation, scalar loops only win where it is over about as soon as vectors get going.
        let cost = (driver.cost - levels) * digit - LEAST_SAVING;
        // They take nothing off the weights, so a sum that gains by that is no guide to their cost.
        let is_shifted = matches!(&driver.plan, Plan::Sum(sum) if sum.shift() != 0);
        let is_tiny = effort == Effort::Compiled && cost < driver.cost && !is_shifted;
        is_tiny
            .then(|| Program::in_order(conditions, &driver.plan.order()).ok())
            .flatten()
            .map(|program| (program, cost))
    } else if effort == Effort::Compiled || driver.cost > GENERAL_PLANNING {
        Program::new(conditions, effort)
            .ok()
            .and_then(|program| program.estimate.map(|digits| (program, digits * digit)))
    } else {
        None
    };
    let rival = rival.filter(|(program, cost)| *cost < driver.cost && program.width == Width::I64);
    Ok(rival.map_or(driver, |(program, cost)| Priced { plan: Plan::General(program), cost }))
}

/// For each of the first few equations, the plan in which it drives a vector search and the rest are checked.
fn drivers(conditions: &Conditions<'_>, effort: Effort) -> impl Iterator<Item = Result<Priced>> {
    let variables = conditions.variables;
    let levels = LEVEL * conditions.variables.letters as f64;
    let sums = conditions.linear.iter().enumerate().take(MAX_DRIVERS).filter_map(move |(at, linear)| {
        let sum = Sum::new(&linear.weights, linear.constant, variables.domains, variables.base)?;
        let plan = SumPlan::new(&sum, effort);
        let mut others = conditions.clone();
        let (digits, solutions) = plan.forecast(&sum);
        others.linear.remove(at);
        Some(sifted(Priced { plan: Plan::Sum(plan), cost: digits + levels }, solutions, &others))
    });
    let products = conditions.products.iter().enumerate().take(MAX_DRIVERS).filter_map(move |(at, sides)| {
        let plan = ProductPlan::new(sides, variables, effort)?;
        let mut others = conditions.clone();
        let cost = plan.expected_digits + levels;
        let solutions = plan.expected_solutions;
        others.products.remove(at);
        Some(sifted(Priced { plan: Plan::Product(plan), cost }, solutions, &others))
    });
    sums.chain(products)
}

/// `driver`, which is expected to have so many solutions, with the `others` as side conditions.
fn sifted(driver: Priced, solutions: f64, others: &Conditions<'_>) -> Result<Priced> {
    let is_empty =
        |left: &Conditions<'_>| left.linear.is_empty() && left.products.is_empty() && left.residue.list.is_empty();
    if is_empty(others) {
        return Ok(driver);
    }
    let order = driver.plan.order();
    let Side { filters, rest } = Side::new(others, &order);
    let check = (!is_empty(&rest)).then(|| Program::in_order(&rest, &order)).transpose()?;
    let checks = if check.is_some() { solutions * INTERPRETED_DIGIT * order.len() as f64 } else { 0.0 };
    Ok(Priced {
        cost: driver.cost + checks,
        plan: Plan::Sifted(Box::new(Sifted { driver: driver.plan, filters, check })),
    })
}

fn sifted_lattice(lattice: &Unordered<'_>, order: &[u16], cost: f64) -> Result<Priced> {
    // Most points of the ball repeat a digit. That one in 16 does not is a rough guess.
    sifted(Priced { plan: Plan::Lattice(lattice.in_order(order)), cost }, lattice.estimate() / 16.0, &lattice.others)
}

/// The lattice search, unless its side conditions make it the dearer.
fn by_points(
    conditions: &Conditions<'_>,
    lattice: &Unordered<'_>,
    cost: f64,
    by_letters: Priced,
    effort: Effort,
) -> Result<Plan> {
    let order = by_letters.plan.order();
    let by_points = sifted_lattice(lattice, &order, cost)?;
    Ok(if by_points.cost > by_letters.cost {
        by_letters.plan
    } else if effort == Effort::Compiled && by_points.cost < SHORT_LATTICE {
        by_points.plan
    } else {
        Plan::Either(Box::new(Either {
            domains: order.iter().map(|&letter| conditions.variables.domains[usize::from(letter)]).collect(),
            least_share: by_points.cost / by_letters.cost,
            by_points: by_points.plan,
            by_letters: by_letters.plan,
        }))
    })
}
