//! Finds the best value of `maximize` or `minimize`, by searching again and again with a bound on it.
//!
//! Bounds take turns. One asks for anything better than the best so far, which ends the matter where few values are
//! left. The next asks for the middle of the range that is still open, so that the searches are never more than twice
//! the bits that tell two values apart.
//!
//! A bound that is a long fraction can take a puzzle past a limit on planning. Each solution is then weighed instead.

mod weighing;

use alloc::{boxed::Box, vec, vec::Vec};

use num_bigint::BigInt;
use verbal_core::{Flow, Run, Sampler, SearchErrorKind};
use verbal_figure::conditions::Conditions;
use verbal_figure::evaluate::{Assignment, Rational, ceiling};
use verbal_figure::requirements::Requirement;
use verbal_figure::{Expression, Expressions, Figure, Goal, Node, Operator, Place, Relation};
use verbal_plan::{Effort, Plan, TooLarge};

use self::weighing::{Weighing, for_each_solution};
use crate::loaded::{LoadedPlan, load};

/// Why the best value was not found by bounds.
enum Setback {
    GaveUp(SearchErrorKind),
    TooLarge,
}

impl From<SearchErrorKind> for Setback {
    fn from(reason: SearchErrorKind) -> Self {
        Self::GaveUp(reason)
    }
}

impl From<TooLarge> for Setback {
    fn from(_: TooLarge) -> Self {
        Self::TooLarge
    }
}

/// A *merit* is the objective's value, negated if it is to be small.
pub(crate) struct Objective<'a> {
    figure: &'a Figure,
    value: Expression,
    is_minimized: bool,
}

impl<'a> Objective<'a> {
    #[inline]
    pub fn of(figure: &'a Figure) -> Option<Self> {
        let with = |goal| Some(Self { figure, value: figure.goal(goal)?, is_minimized: goal == Goal::Minimize });
        with(Goal::Maximize).or_else(|| with(Goal::Minimize))
    }

    /// Plans for the largest bound, so that most puzzles past a limit are refused before any search.
    pub fn check(&self) -> Result<(), TooLarge> {
        self.plan(Relation::AtLeast, &self.unreachable()?).map(drop)
    }

    /// The plan that finds only the best assignments, given one that finds `all`.
    pub fn best(
        &self,
        all: &dyn LoadedPlan,
        sampler: &mut Sampler<'_>,
    ) -> Result<Box<dyn LoadedPlan>, SearchErrorKind> {
        match self.by_bounds(all, sampler) {
            Ok(plan) => Ok(plan),
            Err(Setback::GaveUp(reason)) => Err(reason),
            Err(Setback::TooLarge) => self.by_weighing(all, sampler),
        }
    }

    fn by_bounds(&self, all: &dyn LoadedPlan, sampler: &mut Sampler<'_>) -> Result<Box<dyn LoadedPlan>, Setback> {
        let mut best = None;
        let mut too_high = self.unreachable()?;
        let too_low = -too_high.clone();
        let mut is_settled = self.improve(&mut best, all, sampler)?;
        while !is_settled {
            let better = self.plan(Relation::Greater, best.as_ref().unwrap_or(&too_low))?;
            is_settled = self.improve(&mut best, &*better, sampler)?;
            if let Some(middle) = best.as_ref().filter(|_| !is_settled).map(|best| best.towards(&too_high)) {
                is_settled = self.improve(&mut best, &*self.plan(Relation::AtLeast, &middle)?, sampler)?;
                if best.as_ref() < Some(&middle) {
                    is_settled = false;
                    too_high = middle;
                }
            }
        }
        Ok(self.plan(Relation::Equal, &best.unwrap_or(too_high))?)
    }

    fn by_weighing(
        &self,
        all: &dyn LoadedPlan,
        sampler: &mut Sampler<'_>,
    ) -> Result<Box<dyn LoadedPlan>, SearchErrorKind> {
        let order = all.order();
        let mut best = None;
        let weigh = |digits: &[u8], _: &mut Run<'_>| {
            best = best.take().max(self.merit(&order, digits));
            Flow::Continue(())
        };
        sampler.sample(&self.masks(&order), |run| for_each_solution(all, run, weigh), |_| {})?;
        // A puzzle is only made once this has succeeded, and planning depends on nothing else.
        let all = Plan::new(&Conditions::of(self.figure), Effort::OneShot).expect("it has been planned before");
        Ok(Box::new(Weighing { figure: self.figure.clone(), all: load(all), best }))
    }

    /// Raises `best` to the merits of a few solutions of `plan`, and says whether it has no others.
    fn improve(
        &self,
        best: &mut Option<Rational>,
        plan: &dyn LoadedPlan,
        sampler: &mut Sampler<'_>,
    ) -> Result<bool, SearchErrorKind> {
        let order = plan.order();
        let weigh = |digits: &[u8]| *best = best.take().max(self.merit(&order, digits));
        sampler.sample(&self.masks(&order), |run| plan.search(run), weigh)
    }

    fn masks(&self, order: &[u16]) -> Vec<u64> {
        order.iter().map(|&variable| self.figure.domains[usize::from(variable)]).collect()
    }

    /// The merit of an assignment, if it has one, given its digits in this `order`.
    fn merit(&self, order: &[u16], by_level: &[u8]) -> Option<Rational> {
        let Figure { expressions, rules, .. } = self.figure;
        let mut digits = vec![0; order.len()];
        order.iter().zip(by_level).for_each(|(&variable, &digit)| digits[usize::from(variable)] = digit);
        let value = Assignment { expressions, base: rules.base, digits: &digits }.exact(self.value).ok()?;
        Some(if self.is_minimized { -value } else { value })
    }

    /// A merit above all others, whose negation is below them.
    fn unreachable(&self) -> Result<Rational, TooLarge> {
        let ceiling = ceiling(&self.figure.expressions, self.value, self.figure.rules.base).ok_or(TooLarge::Value)?;
        Ok((ceiling + 1_u8).into())
    }

    /// The plan for the solutions whose merit stands in `relation` to `bound`.
    fn plan(&self, relation: Relation, bound: &Rational) -> Result<Box<dyn LoadedPlan>, TooLarge> {
        let mut conditions = Conditions::of(self.figure);
        let expressions = conditions.residue.expressions.to_mut();
        let merit = if self.is_minimized { expressions.push(Node::Negate(self.value)) } else { self.value };
        let (above, below) = bound.parts();
        let [above, below] = [above, below].map(|part| number(expressions, part));
        let scaled = expressions.push(Node::Apply(merit, Operator::Mul, below));
        conditions.require(Requirement::Compare(scaled, relation, above));
        Plan::new(&conditions, Effort::OneShot).map(load)
    }
}

fn number(expressions: &mut Expressions, number: &BigInt) -> Expression {
    let word = expressions.spell(number.magnitude().to_radix_be(10).into_iter().map(Place::Digit));
    let magnitude = expressions.push(Node::Decimal(word));
    if *number < BigInt::ZERO { expressions.push(Node::Negate(magnitude)) } else { magnitude }
}
