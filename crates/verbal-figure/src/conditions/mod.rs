//! A puzzle's conditions in normal form: linear equations, products, and a residue. The planner reads nothing else.
//!
//! Spellings of one equation come out the same, but for the numbering of the letters.

mod linear;
mod ratio;

use alloc::vec::Vec;
use core::mem;

pub use self::linear::Linear;
use self::ratio::Ratio;
pub use self::ratio::Term;
use crate::expression::{Expression, Node, Operator};
use crate::figure::Figure;
use crate::part::{Part, Relation};
use crate::requirements::{Requirement, Requirements};

/// Each linear form has a weight for every variable, so a larger puzzle is all residue.
const MAX_VARIABLES: usize = 64;

/// What the digits of a solution must satisfy.
#[derive(Clone, Debug)]
pub struct Conditions<'a> {
    /// The digits to choose from.
    pub variables: Variables<'a>,
    /// Each of these is 0. None is there twice, and each has no common divisor and a positive first weight.
    pub linear: Vec<Linear>,
    /// The two terms of each of these are equal. The first has a positive coefficient and no fewer factors.
    pub products: Vec<[Term; 2]>,
    /// Whatever else must hold.
    pub residue: Requirements<'a>,
}

/// The variables, letters first, and the rules between their digits.
#[derive(Clone, Copy, Debug)]
pub struct Variables<'a> {
    /// From 2 to 36.
    pub base: u8,
    /// The digits that the rule `digits` allows, as a mask.
    pub digits: u64,
    /// The digits that each variable may take.
    pub domains: &'a [u64],
    /// How many of them are letters.
    pub letters: usize,
    /// Letters differ from each other.
    pub distinct: bool,
    /// Unknown digits differ from each other.
    pub distinct_unknowns: bool,
    /// Letters differ from unknown digits.
    pub exclusive: bool,
}

impl<'a> Conditions<'a> {
    /// Lowers `figure`.
    pub fn of(figure: &'a Figure) -> Self {
        let rules = &figure.rules;
        let variables = Variables {
            base: rules.base,
            digits: rules.digits,
            domains: &figure.domains,
            letters: figure.letters.len(),
            distinct: rules.distinct,
            distinct_unknowns: rules.distinct_unknowns,
            exclusive: rules.exclusive,
        };
        let residue = Requirements::of(&figure.expressions, []);
        let mut conditions = Self { variables, linear: Vec::new(), products: Vec::new(), residue };
        for part in &figure.parts {
            if conditions.weigh(part).is_none() {
                conditions.residue.add(part);
            }
        }
        for requirement in mem::take(&mut conditions.residue.list) {
            conditions.require(requirement);
        }
        conditions.linear.sort_unstable();
        conditions.linear.dedup();
        conditions.products.sort_unstable();
        conditions.products.dedup();
        conditions
    }

    /// Adds a requirement on the residue's expressions, in its normal form if it has one.
    pub fn require(&mut self, requirement: Requirement) {
        let is_equation = matches!(requirement, Requirement::Compare(left, Relation::Equal, right) if self.equate(left, right).is_some());
        if !is_equation {
            self.residue.list.push(requirement);
        }
    }

    /// Adds a plain sum straight from its words, which is most of what is ever solved, with no tree between.
    fn weigh(&mut self, part: &Part) -> Option<()> {
        let Part::Calculation(sum) = part else { return None };
        let mut linear = self.zero().filter(|_| sum.is_sum())?;
        let later = sum.later.iter().map(|&(operator, word)| (if operator == Operator::Add { 1 } else { -1 }, word));
        for (sign, word) in [(1, sum.first), (-1, sum.result)].into_iter().chain(later) {
            linear.add_word(self.residue.expressions.places(word), self.variables.base, sign)?;
        }
        self.add_linear(linear)
    }

    fn equate(&mut self, left: Expression, right: Expression) -> Option<()> {
        let mut divisors = Vec::new();
        let difference = self.ratio(left, &mut divisors)?.plus(self.ratio(right, &mut divisors)?.negated()?)?;
        match difference.into_equation()? {
            ratio::Equation::Linear(linear) => self.add_linear(linear)?,
            ratio::Equation::Product(sides) => self.products.push(sides),
        }
        // Multiplying out has forgotten that these may not be 0.
        for divisor in divisors {
            let zero = self.residue.expressions.to_mut().small_number(0);
            self.residue.list.push(Requirement::Compare(divisor, Relation::NotEqual, zero));
        }
        Some(())
    }

    /// `expression` as a short ratio, if it is one. What it divides by, and could be 0, goes into `divisors`.
    fn ratio(&self, expression: Expression, divisors: &mut Vec<Expression>) -> Option<Ratio> {
        let (expressions, zero) = (&*self.residue.expressions, self.zero()?);
        let word = |word, base| {
            let mut linear = zero.clone();
            linear.add_word(expressions.places(word), base, 1).map(|()| Ratio::from(linear))
        };
        let value = expressions.fold(expression, |node: Node<Ratio>, subtree| {
            let value = match node {
                Node::Word(places) => word(places, self.variables.base),
                Node::Decimal(places) => word(places, 10),
                Node::Brackets(inner) => Some(inner),
                Node::Negate(inner) => inner.negated(),
                Node::Point(..) | Node::Call(..) | Node::Aggregate(..) | Node::Count(_) => None,
                Node::Apply(_, Operator::FloorDiv | Operator::Rem, _) => None,
                Node::Apply(left, Operator::Add, right) => left.plus(right),
                Node::Apply(left, Operator::Sub, right) => right.negated().and_then(|right| left.plus(right)),
                Node::Apply(left, Operator::Mul, right) => left.times(right),
                Node::Apply(base, Operator::Pow, exponent) => base.power(&exponent),
                Node::Apply(left, Operator::Div, right) => {
                    if let Node::Apply(_, _, divisor) = expressions.node(subtree)
                        && !right.is_never_zero(self.variables.domains)
                    {
                        divisors.push(divisor);
                    }
                    right.inverse().and_then(|right| left.times(right))
                }
            };
            value.ok_or(())
        });
        value.ok()
    }

    fn add_linear(&mut self, mut linear: Linear) -> Option<()> {
        if linear.take_out_factor()? != 0 {
            self.linear.push(linear);
        }
        Some(())
    }

    fn zero(&self) -> Option<Linear> {
        let variables = self.variables.domains.len();
        (variables <= MAX_VARIABLES).then(|| Linear::zero(variables))
    }
}
