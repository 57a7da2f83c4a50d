//! Lowers exact fractions to integers: numerators and denominators, with conditions that keep them defined.
//!
//! `A / B = C` becomes `A - B * C = 0` and `B != 0`. Equations come in their normal form. The residue is read from its
//! trees, since this must take every operation, at any size, where the normal form may give up.

mod claims;
mod functions;
mod value;

use alloc::{collections::BTreeMap, vec::Vec};

use num_bigint::BigInt;
use num_traits::One;
use verbal_figure::conditions::{Conditions, Factored, Variables};
use verbal_figure::{Expression, Expressions, Node, Operator, Relation};

use self::value::{Fraction, FractionSum};
use super::budget::{Budget, Result};
use super::graph::{Graph, Operation, Polynomial, Predicate};

pub(super) fn lower(conditions: &Conditions<'_>, budget: &mut Budget) -> Result<Graph> {
    let Variables { base, domains, .. } = conditions.variables;
    let expressions = &*conditions.residue.expressions;
    let mut lowering = Lowering { graph: Graph::new(base), expressions, base, domains, budget, demands: Vec::new() };
    for linear in &conditions.linear {
        lowering.graph.require(linear.into(), Predicate::Zero, lowering.budget)?;
    }
    for [left, right] in &conditions.products {
        let (left, right) = (lowering.term(left)?, lowering.term(right)?);
        lowering.compare(left, Relation::Equal, right)?;
    }
    conditions.residue.list.iter().try_for_each(|requirement| lowering.requirement(requirement))?;
    for (value, test) in lowering.demands {
        lowering.graph.require(value, test, lowering.budget)?;
    }
    lowering.graph.settle_sizes()?;
    Ok(lowering.graph)
}

struct Lowering<'a> {
    graph: Graph,
    expressions: &'a Expressions,
    base: u8,
    domains: &'a [u64],
    budget: &'a mut Budget,
    /// What must hold. Within an alternative, the last of these belong to it alone.
    demands: Vec<(Polynomial, Predicate)>,
}

impl Lowering<'_> {
    fn term(&mut self, term: &Factored) -> Result<FractionSum> {
        let product =
            term.factors.iter().try_fold(Polynomial::constant(1), |product, f| self.multiply(product, f.into()))?;
        self.multiply(product, Polynomial::constant(term.coefficient)).map(FractionSum::from)
    }

    fn expression(&mut self, expression: Expression) -> Result<FractionSum> {
        let expressions = self.expressions;
        expressions.fold(expression, |node: Node<FractionSum>, subtree| match node {
            Node::Word(word) => {
                Polynomial::word(expressions.places(word), self.base, self.budget).map(FractionSum::from)
            }
            Node::Decimal(word) => Polynomial::word(expressions.places(word), 10, self.budget).map(FractionSum::from),
            Node::Brackets(inner) => Ok(inner),
            Node::Negate(inner) => Ok(inner.negated()),
            Node::Apply(left, operator, right) => self.apply(left, operator, right),
            Node::Call(function, inner) => self.call(function, inner, subtree),
            Node::Aggregate(left, aggregate, right) => self.aggregate(left, aggregate, right),
            Node::Count(count) => self
                .how_many_hold(expressions.counted(count).iter().map(|it| &it.requirements[..]))
                .map(FractionSum::from),
            Node::Point(word, decimals) => {
                let digits = Polynomial::word(expressions.places(word), 10, self.budget)?;
                self.value_of((digits, Polynomial::constant(BigInt::from(10).pow(decimals))))
            }
        })
    }

    fn apply(&mut self, left: FractionSum, operator: Operator, right: FractionSum) -> Result<FractionSum> {
        let combine: fn(&mut Self, Fraction, Fraction) -> Result<Fraction> = match operator {
            Operator::Add => return Ok(left.plus(right)),
            Operator::Sub => return Ok(left.plus(right.negated())),
            Operator::Mul => Self::product,
            Operator::Div => Self::quotient,
            Operator::FloorDiv => Self::floor_quotient,
            Operator::Rem => Self::remainder,
            Operator::Pow => Self::power,
        };
        let (left, right) = (self.fraction(left)?, self.fraction(right)?);
        let fraction = combine(self, left, right)?;
        self.value_of(fraction)
    }

    fn value_of(&mut self, (numerator, denominator): Fraction) -> Result<FractionSum> {
        if denominator.as_constant().is_some_and(One::is_one) {
            return Ok(FractionSum { whole: numerator, over: BTreeMap::new() });
        }
        Ok(FractionSum {
            whole: Polynomial::default(),
            over: [(self.graph.node(denominator, self.budget)?, numerator)].into(),
        })
    }

    fn product(&mut self, (a, b): Fraction, (c, d): Fraction) -> Result<Fraction> {
        Ok((self.multiply(a, c)?, self.multiply(b, d)?))
    }

    fn quotient(&mut self, dividend: Fraction, (c, d): Fraction) -> Result<Fraction> {
        let c = self.nonzero(c)?;
        self.product(dividend, (d, c))
    }

    fn floor_quotient(&mut self, dividend: Fraction, divisor: Fraction) -> Result<Fraction> {
        let (dividend, divisor) = self.quotient(dividend, divisor)?;
        Ok((self.graph.divide(Operation::FloorDiv, dividend, divisor, self.budget)?, Polynomial::constant(1)))
    }

    fn remainder(&mut self, dividend: Fraction, divisor: Fraction) -> Result<Fraction> {
        let denominator = self.multiply(dividend.1.clone(), divisor.1.clone())?;
        let (dividend, divisor) = self.quotient(dividend, divisor)?;
        Ok((self.graph.divide(Operation::FloorRem, dividend, divisor, self.budget)?, denominator))
    }

    /// The graph's powers read a negative exponent as 0, so each side takes one power of `e` and one of `-e`.
    fn power(&mut self, (a, b): Fraction, exponent: Fraction) -> Result<Fraction> {
        let a = self.shared(a)?;
        let up = self.whole_number(exponent)?;
        let mut down = up.clone();
        down.negate();
        let mut power =
            |base: &Polynomial, exponent: &Polynomial| self.graph.power(base.clone(), exponent.clone(), self.budget);
        let (a_up, b_up) = (power(&a, &up)?, power(&b, &up)?);
        let (a_down, b_down) = (power(&a, &down)?, power(&b, &down)?);
        let a_down = self.nonzero(a_down)?;
        Ok((self.multiply(a_up, b_down)?, self.multiply(b_up, a_down)?))
    }

    fn whole_number(&mut self, (numerator, denominator): Fraction) -> Result<Polynomial> {
        let numerator = self.shared(numerator)?;
        if denominator.as_constant().is_some_and(One::is_one) {
            return Ok(numerator);
        }
        let rest = self.graph.divide(Operation::FloorRem, numerator.clone(), denominator.clone(), self.budget)?;
        self.demands.push((rest, Predicate::Zero));
        self.graph.divide(Operation::FloorDiv, numerator, denominator, self.budget)
    }

    /// Brings a value over one denominator.
    fn fraction(&mut self, value: FractionSum) -> Result<Fraction> {
        let (mut a, mut b) = (value.whole, Polynomial::constant(1));
        for (denominator, c) in value.over {
            let d = self.graph.value(denominator);
            a = self.multiply(a, d.clone())?;
            a.add(self.multiply(c, b.clone())?);
            b = self.multiply(b, d)?;
        }
        Ok((a, b))
    }

    fn nonzero(&mut self, value: Polynomial) -> Result<Polynomial> {
        let value = self.shared(value)?;
        if !Graph::is_never_zero(&value) {
            self.demands.push((value.clone(), Predicate::NotZero));
        }
        Ok(value)
    }

    /// The same value, in a form that is cheap to use more than once.
    fn shared(&mut self, value: Polynomial) -> Result<Polynomial> {
        if value.terms.is_empty() { Ok(value) } else { self.graph.node(value, self.budget).map(Polynomial::part) }
    }

    fn multiply(&mut self, a: Polynomial, b: Polynomial) -> Result<Polynomial> {
        self.graph.multiply(a, b, self.budget)
    }
}
