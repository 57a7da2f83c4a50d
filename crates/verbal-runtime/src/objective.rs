//! Finds the best value of `maximize` or `minimize`, by searching again and again with a bound on it.
//!
//! Bounds take turns. One asks for anything better than the best so far, which ends the matter where few values are
//! left. The next asks for the middle of the range that is still open, so that the searches are never more than twice
//! the bits that tell two values apart.

use alloc::{boxed::Box, vec, vec::Vec};

use num_bigint::BigInt;
use verbal_core::{Sampler, SearchErrorKind};
use verbal_figure::conditions::Conditions;
use verbal_figure::evaluate::{Assignment, Rational, ceiling};
use verbal_figure::requirements::Requirement;
use verbal_figure::{Expression, Expressions, Figure, Goal, Node, Operator, Place, Relation};
use verbal_plan::{Effort, Plan, TooLarge};

use crate::loaded::{LoadedPlan, load};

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

    /// Plans for the largest bound, so that a puzzle past a limit is refused before any search.
    pub fn check(&self) -> Result<(), TooLarge> {
        self.plan(Relation::AtLeast, &self.unreachable()).map(drop)
    }

    /// The plan that finds only the best assignments, given one that finds `all`.
    pub fn best(
        &self,
        all: &dyn LoadedPlan,
        sampler: &mut Sampler<'_>,
    ) -> Result<Box<dyn LoadedPlan>, SearchErrorKind> {
        let plan = |relation, merit: &_| self.plan(relation, merit).expect("the largest bound has been planned");
        let (mut best, mut too_high) = (None, self.unreachable());
        let mut is_settled = self.improve(&mut best, all, sampler)?;
        while !is_settled {
            let least = best.clone().unwrap_or_else(|| -self.unreachable());
            is_settled = self.improve(&mut best, &*plan(Relation::Greater, &least), sampler)?;
            if let Some(middle) = best.as_ref().filter(|_| !is_settled).map(|best| best.towards(&too_high)) {
                is_settled = self.improve(&mut best, &*plan(Relation::AtLeast, &middle), sampler)?;
                if best.as_ref() < Some(&middle) {
                    (is_settled, too_high) = (false, middle);
                }
            }
        }
        Ok(plan(Relation::Equal, &best.unwrap_or(too_high)))
    }

    /// Raises `best` to the merits of a few solutions of `plan`, and says whether it has no others.
    fn improve(
        &self,
        best: &mut Option<Rational>,
        plan: &dyn LoadedPlan,
        sampler: &mut Sampler<'_>,
    ) -> Result<bool, SearchErrorKind> {
        let Figure { expressions, domains, rules, .. } = self.figure;
        let order: Vec<usize> = plan.order().into_iter().map(usize::from).collect();
        let masks: Vec<u64> = order.iter().map(|&variable| domains[variable]).collect();
        let mut digits = vec![0; order.len()];
        let weigh = |by_level: &[u8]| {
            order.iter().zip(by_level).for_each(|(&variable, &digit)| digits[variable] = digit);
            let value = Assignment { expressions, base: rules.base, digits: &digits }.exact(self.value);
            *best = best.take().max(value.ok().map(|value| if self.is_minimized { -value } else { value }));
        };
        sampler.sample(&masks, |run| plan.search(run), weigh)
    }

    /// A merit above all others, whose negation is below them.
    fn unreachable(&self) -> Rational {
        let ceiling = ceiling(&self.figure.expressions, self.value, self.figure.rules.base);
        (ceiling.expect("the reader refuses a goal that has none") + 1_u8).into()
    }

    /// The plan for the solutions whose merit stands in `relation` to `bound`.
    fn plan(&self, relation: Relation, bound: &Rational) -> Result<Box<dyn LoadedPlan>, TooLarge> {
        let mut conditions = Conditions::of(self.figure);
        let expressions = conditions.residue.expressions.to_mut();
        let merit = if self.is_minimized { expressions.push(Node::Negate(self.value)) } else { self.value };
        let (above, below) = bound.parts();
        let (above, below) = (number(expressions, above), number(expressions, below));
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
