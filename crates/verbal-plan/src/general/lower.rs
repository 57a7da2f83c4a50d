//! Lowers exact fractions to integers: numerators and denominators, with conditions that keep them defined.

use alloc::{collections::BTreeMap, vec::Vec};

use num_traits::One;
use verbal_figure::conditions::{Conditions, Term};
use verbal_figure::limits::VALUE_BITS;
use verbal_figure::requirements::Requirement;
use verbal_figure::{Expression, Expressions, Function, Node, Operator, Property, Relation};

use super::budget::{Budget, Result};
use super::graph::{Graph, NodeId};
use super::polynomial::Polynomial;
use super::{Arithmetic, Test};

pub(super) fn lower(conditions: &Conditions<'_>, budget: &mut Budget) -> Result<Graph> {
    let (base, expressions) = (conditions.variables.base, &*conditions.residue.expressions);
    let mut lowering = Lowering { graph: Graph::new(base), expressions, base, budget, demands: Vec::new() };
    for linear in &conditions.linear {
        lowering.graph.require(linear.into(), Test::Zero, lowering.budget)?;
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
    /// What must hold. Within an alternative, the last of these belong to it alone.
    demands: Vec<(Polynomial, Test)>,
}

impl Lowering<'_> {
    fn requirement(&mut self, requirement: &Requirement) -> Result<()> {
        match *requirement {
            Requirement::Compare(left, relation, right) => {
                let (left, right) = (self.expression(left)?, self.expression(right)?);
                self.compare(left, relation, right)
            }
            Requirement::Is(value, property, holds) => {
                let value = self.expression(value)?;
                let (value, outer) = (self.fraction(value)?, self.demands.len());
                self.has_property(value, property)?;
                if !holds {
                    let has_it = self.all_hold(outer)?;
                    self.demands.push((has_it, Test::Zero));
                }
                Ok(())
            }
            Requirement::Any(ref alternatives) => {
                let (mut spare, outer) = (Polynomial::constant(-1), self.demands.len());
                for alternative in alternatives {
                    alternative.iter().try_for_each(|requirement| self.requirement(requirement))?;
                    spare.add(self.all_hold(outer)?);
                }
                self.demands.push((spare, Test::NotNegative));
                Ok(())
            }
        }
    }

    /// Withdraws the demands after the first `outer`, and gives a value that is 1 if they all hold and otherwise 0.
    fn all_hold(&mut self, outer: usize) -> Result<Polynomial> {
        self.demands.split_off(outer).into_iter().try_fold(Polynomial::constant(1), |all, (value, test)| {
            let holds = self.graph.call(Arithmetic::Passes(test), value, self.budget)?;
            self.multiply(all, holds)
        })
    }

    fn has_property(&mut self, value: Fraction, property: Property) -> Result<()> {
        let mut value = self.whole_number(value)?;
        let test = match property {
            Property::Prime => Test::Prime,
            Property::Square => Test::Power { degree: 2 },
            Property::Cube => Test::Power { degree: 3 },
            Property::Triangular => {
                value = self.multiply(value, Polynomial::constant(8))?;
                value.constant += 1;
                Test::Power { degree: 2 }
            }
            Property::Odd | Property::Even => {
                value = self.graph.divide(Arithmetic::FloorRem, value, Polynomial::constant(2), self.budget)?;
                value.constant -= u8::from(property == Property::Odd);
                Test::Zero
            }
        };
        self.demands.push((value, test));
        Ok(())
    }

    fn call(&mut self, function: Function, argument: Value, call: Expression) -> Result<Polynomial> {
        if let Node::Call(Function::DigitSum, inner) = self.expressions.node(call)
            && let Node::Word(word) = self.expressions.node(inner)
        {
            return Polynomial::word(self.expressions.places(word), 1, self.budget);
        }
        let argument = self.fraction(argument)?;
        let argument = self.whole_number(argument)?;
        let how = match function {
            Function::Factorial => {
                if self.graph.size_of(&argument).may_be_negative {
                    self.demands.push((argument.clone(), Test::NotNegative));
                }
                Arithmetic::Factorial { cap_bits: VALUE_BITS + 1 }
            }
            Function::DigitSum => Arithmetic::DigitSum { base: self.base },
        };
        self.graph.call(how, argument, self.budget)
    }

    fn term(&mut self, term: &Term) -> Result<Value> {
        let product =
            term.factors.iter().try_fold(Polynomial::constant(1), |product, f| self.multiply(product, f.into()))?;
        self.multiply(product, Polynomial::constant(term.coefficient)).map(Value::from)
    }

    fn expression(&mut self, expression: Expression) -> Result<Value> {
        let expressions = self.expressions;
        expressions.fold(expression, |node: Node<Value>, subtree| match node {
            Node::Word(word) => Polynomial::word(expressions.places(word), self.base, self.budget).map(Value::from),
            Node::Decimal(word) => Polynomial::word(expressions.places(word), 10, self.budget).map(Value::from),
            Node::Brackets(inner) => Ok(inner),
            Node::Negate(inner) => Ok(inner.negated()),
            Node::Apply(left, operator, right) => self.apply(left, operator, right),
            Node::Call(function, inner) => self.call(function, inner, subtree).map(Value::from),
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
        self.demands.push((rest, Test::Zero));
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
        self.demands.push((value, test));
        Ok(())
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
            self.demands.push((value.clone(), Test::NotZero));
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
