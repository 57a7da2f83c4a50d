//! Lowers exact fractions to integers: numerators and denominators, with conditions that keep them defined.

use alloc::collections::BTreeMap;

use num_traits::One;
use verbal_figure::conditions::{Conditions, Term};
use verbal_figure::requirements::Requirement;
use verbal_figure::{Expression, Expressions, Node, Operator, Relation};

use super::budget::{Budget, Result};
use super::graph::{Graph, NodeId};
use super::polynomial::Polynomial;
use super::{Arithmetic, Test};

pub(super) fn lower(conditions: &Conditions<'_>, budget: &mut Budget) -> Result<Graph> {
    let (base, expressions) = (conditions.variables.base, &*conditions.residue.expressions);
    let mut lowering = Lowering { graph: Graph::new(base), expressions, base, budget };
    for linear in &conditions.linear {
        lowering.graph.require(linear.into(), Test::Zero, lowering.budget)?;
    }
    for [left, right] in &conditions.products {
        let (left, right) = (lowering.term(left)?, lowering.term(right)?);
        lowering.compare(left, Relation::Equal, right)?;
    }
    for requirement in &conditions.residue.list {
        match *requirement {
            Requirement::Compare(left, relation, right) => {
                let (left, right) = (lowering.expression(left)?, lowering.expression(right)?);
                lowering.compare(left, relation, right)?;
            }
            Requirement::Is(..) | Requirement::Any(_) => todo!(),
        }
    }
    lowering.graph.settle_sizes()?;
    Ok(lowering.graph)
}

/// A sum of fractions, kept apart by denominator so that a long one stays small.
#[derive(Default)]
struct Value {
    whole: Polynomial,
    over: BTreeMap<NodeId, Polynomial>,
}

impl From<Polynomial> for Value {
    fn from(whole: Polynomial) -> Self {
        Self { whole, over: BTreeMap::new() }
    }
}

impl Value {
    fn plus(mut self, other: Self) -> Self {
        self.whole.add(other.whole);
        for (denominator, numerator) in other.over {
            self.over.entry(denominator).or_default().add(numerator);
        }
        self
    }

    fn negated(mut self) -> Self {
        self.over.values_mut().chain([&mut self.whole]).for_each(Polynomial::negate);
        self
    }
}

/// A numerator and a denominator. The denominator is small enough to copy, and never 0 in a solution.
type Fraction = (Polynomial, Polynomial);

struct Lowering<'a> {
    graph: Graph,
    expressions: &'a Expressions,
    base: u8,
    budget: &'a mut Budget,
}

impl Lowering<'_> {
    fn term(&mut self, term: &Term) -> Result<Value> {
        let product =
            term.factors.iter().try_fold(Polynomial::constant(1), |product, f| self.multiply(product, f.into()))?;
        self.multiply(product, Polynomial::constant(term.coefficient)).map(Value::from)
    }

    fn expression(&mut self, expression: Expression) -> Result<Value> {
        let expressions = self.expressions;
        expressions.fold(expression, |node: Node<Value>, _| match node {
            Node::Word(word) => Polynomial::word(expressions.places(word), self.base, self.budget).map(Value::from),
            Node::Decimal(word) => Polynomial::word(expressions.places(word), 10, self.budget).map(Value::from),
            Node::Brackets(inner) => Ok(inner),
            Node::Negate(inner) => Ok(inner.negated()),
            Node::Apply(left, operator, right) => self.apply(left, operator, right),
            Node::Call(..) => todo!(),
        })
    }

    fn apply(&mut self, left: Value, operator: Operator, right: Value) -> Result<Value> {
        let ((a, b), (c, d)) = match operator {
            Operator::Add => return Ok(left.plus(right)),
            Operator::Sub => return Ok(left.plus(right.negated())),
            _ => (self.fraction(left)?, self.fraction(right)?),
        };
        let (numerator, denominator) = match operator {
            Operator::Mul => (self.multiply(a, c)?, self.multiply(b, d)?),
            Operator::Pow => self.power((a, b), (c, d))?,
            _ => self.divide((a, b), operator, (c, d))?,
        };
        if denominator.as_constant().is_some_and(One::is_one) {
            return Ok(Value { whole: numerator, over: BTreeMap::new() });
        }
        Ok(Value {
            whole: Polynomial::default(),
            over: [(self.graph.node(denominator, self.budget)?, numerator)].into(),
        })
    }

    fn divide(&mut self, (a, b): Fraction, operator: Operator, (c, d): Fraction) -> Result<Fraction> {
        let c = self.nonzero(c)?;
        let (dividend, divisor) = (self.multiply(a, d.clone())?, self.multiply(b.clone(), c)?);
        Ok(match operator {
            Operator::FloorDiv => {
                (self.graph.divide(Arithmetic::FloorDiv, dividend, divisor, self.budget)?, Polynomial::constant(1))
            }
            Operator::Rem => {
                (self.graph.divide(Arithmetic::FloorRem, dividend, divisor, self.budget)?, self.multiply(b, d)?)
            }
            _ => (dividend, divisor),
        })
    }

    /// The graph's powers read a negative exponent as 0, so each side takes one power of `e` and one of `-e`.
    fn power(&mut self, (a, b): Fraction, exponent: Fraction) -> Result<Fraction> {
        let (a, up) = (self.shared(a)?, self.whole_number(exponent)?);
        let mut down = up.clone();
        down.negate();
        let mut power =
            |base: &Polynomial, exponent: &Polynomial| self.graph.power(base.clone(), exponent.clone(), self.budget);
        let (a_up, b_up, a_down, b_down) = (power(&a, &up)?, power(&b, &up)?, power(&a, &down)?, power(&b, &down)?);
        let a_down = self.nonzero(a_down)?;
        Ok((self.multiply(a_up, b_down)?, self.multiply(b_up, a_down)?))
    }

    fn whole_number(&mut self, (numerator, denominator): Fraction) -> Result<Polynomial> {
        let numerator = self.shared(numerator)?;
        if denominator.as_constant().is_some_and(One::is_one) {
            return Ok(numerator);
        }
        let rest = self.graph.divide(Arithmetic::FloorRem, numerator.clone(), denominator.clone(), self.budget)?;
        self.graph.require(rest, Test::Zero, self.budget)?;
        self.graph.divide(Arithmetic::FloorDiv, numerator, denominator, self.budget)
    }

    fn compare(&mut self, left: Value, relation: Relation, right: Value) -> Result<()> {
        let is_reversed = matches!(relation, Relation::Less | Relation::AtMost);
        let difference = if is_reversed { right.plus(left.negated()) } else { left.plus(right.negated()) };
        let (mut value, denominator) = self.fraction(difference)?;
        let test = match relation {
            Relation::Equal => Test::Zero,
            Relation::NotEqual => Test::NotZero,
            _ => Test::NotNegative,
        };
        if test == Test::NotNegative && self.graph.size_of(&denominator).may_be_negative {
            value = self.multiply(value, denominator)?;
        }
        if matches!(relation, Relation::Less | Relation::Greater) {
            value.constant -= 1;
        }
        self.graph.require(value, test, self.budget)
    }

    /// Brings a value over one denominator.
    fn fraction(&mut self, value: Value) -> Result<Fraction> {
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
            self.graph.require(value.clone(), Test::NotZero, self.budget)?;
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
