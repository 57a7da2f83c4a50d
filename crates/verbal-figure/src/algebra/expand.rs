//! The one walk from an expression to its [`Quotient`].

use alloc::{borrow::Cow, vec, vec::Vec};
use core::slice;

use super::{Divisor, Factor, Product, Quotient};
use crate::expression::{Expression, Expressions, Function, Node, Operator, Place};

/// The highest power that is written out.
const MAX_EXPONENT: i128 = 8;
/// The most factors in one product.
const MAX_FACTORS: usize = 32;
/// How deep factors may lie within factors, which bounds the recursion of all who read them.
const MAX_DEPTH: usize = 64;
/// Each node of an expression pays for this many factors being looked at or copied, so the work is linear.
const WORK_PER_NODE: usize = 256;

/// Expands the expressions of one puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Expander<'a> {
    /// The arena that they are in.
    pub expressions: &'a Expressions,
    /// The puzzle's base.
    pub base: u8,
    /// The digits that each variable may take.
    pub domains: &'a [u64],
}

impl<'a> Expander<'a> {
    /// The form of `expression`, if it has one.
    pub fn value(self, expression: Expression) -> Option<Quotient<'a>> {
        Expansion { puzzle: self, room: 0 }.value(expression)
    }

    /// The form of `left - right`, if it has one.
    pub fn difference(self, left: Expression, right: Expression) -> Option<Quotient<'a>> {
        let mut expansion = Expansion { puzzle: self, room: 0 };
        let left = expansion.value(left)?;
        let right = expansion.value(right)?;
        expansion.plus(left, negated(right)?)
    }
}

/// An expansion under way. Each method gives `None` for what has no form, is too long or overflows.
struct Expansion<'a> {
    puzzle: Expander<'a>,
    /// The work that has been paid for and not yet done.
    room: usize,
}

impl<'a> Expansion<'a> {
    fn value(&mut self, root: Expression) -> Option<Quotient<'a>> {
        self.puzzle.expressions.fold(root, |node, subtree| self.node(node, subtree).ok_or(())).ok()
    }

    fn node(&mut self, node: Node<Quotient<'a>>, subtree: Expression) -> Option<Quotient<'a>> {
        let Expander { expressions, base, .. } = self.puzzle;
        self.room += WORK_PER_NODE;
        match node {
            Node::Decimal(digits) if base != 10 => {
                Some(whole(vec![Product::number(printed(expressions.places(digits), 10)?)]))
            }
            Node::Word(places) | Node::Decimal(places) => Some(whole(vec![word(expressions.places(places))])),
            Node::Point(digits, decimals) => Some(Quotient {
                denominator: Product::number(10_i128.checked_pow(decimals)?),
                ..whole(vec![word(expressions.places(digits))])
            }),
            Node::Brackets(inner) => Some(inner),
            Node::Negate(inner) => negated(inner),
            Node::Apply(left, Operator::Add, right) => self.plus(left, right),
            Node::Apply(left, Operator::Sub, right) => self.plus(left, negated(right)?),
            Node::Apply(left, Operator::Mul, right) => self.times(left, right),
            Node::Apply(left, Operator::Div, right) => {
                let Node::Apply(_, _, divisor) = expressions.node(subtree) else { return None };
                let inverse = self.inverse(right, divisor)?;
                self.times(left, inverse)
            }
            Node::Apply(left, Operator::Pow, right) => self.power(&left, self.number(right)?),
            Node::Apply(left, Operator::Rem, right) => {
                let modulus = self.number(right).filter(|&modulus| modulus > 0)?;
                let dividend = self.nested(left.into_whole()?)?;
                Some(whole(vec![single(Factor::Remainder(dividend, modulus))]))
            }
            Node::Call(..) => self.call_on_word(subtree).map(whole),
            Node::Apply(_, Operator::FloorDiv, _) | Node::Aggregate(..) | Node::Count(_) => None,
        }
    }

    /// The digit sum or the reverse of a plain word.
    fn call_on_word(&self, call: Expression) -> Option<Vec<Product<'a>>> {
        let Expander { expressions, domains, .. } = self.puzzle;
        let Node::Call(function, argument) = expressions.node(call) else { return None };
        match (function, expressions.node(argument)) {
            (Function::DigitSum, Node::Word(places)) => Some(expressions.places(places).chunks(1).map(word).collect()),
            (Function::Reverse, _) => Some(vec![word(expressions.reversed_word(argument, domains)?)]),
            _ => None,
        }
    }

    fn plus(&mut self, mut left: Quotient<'a>, mut right: Quotient<'a>) -> Option<Quotient<'a>> {
        if left.denominator != right.denominator {
            left.numerator = self.multiply(left.numerator, vec![right.denominator.clone()])?;
            right.numerator = self.multiply(right.numerator, vec![left.denominator.clone()])?;
            left.denominator = self.product(&left.denominator, &right.denominator)?;
        }
        left.numerator.append(&mut right.numerator);
        left.divisors.append(&mut right.divisors);
        Some(left)
    }

    fn times(&mut self, mut left: Quotient<'a>, mut right: Quotient<'a>) -> Option<Quotient<'a>> {
        left.divisors.append(&mut right.divisors);
        Some(Quotient {
            numerator: self.multiply(left.numerator, right.numerator)?,
            denominator: self.product(&left.denominator, &right.denominator)?,
            divisors: left.divisors,
        })
    }

    fn inverse(&mut self, mut value: Quotient<'a>, expression: Expression) -> Option<Quotient<'a>> {
        let [numerator] = <[Product<'a>; 1]>::try_from(self.bracketed(value.numerator)?).ok()?;
        value.divisors.push(Divisor { expression, numerator: numerator.clone() });
        Some(Quotient { numerator: vec![value.denominator], denominator: numerator, divisors: value.divisors })
    }

    fn power(&mut self, base: &Quotient<'a>, exponent: i128) -> Option<Quotient<'a>> {
        if !(1..=MAX_EXPONENT).contains(&exponent) {
            return None;
        }
        (1..exponent).try_fold(base.clone(), |power, _| {
            // The first factor has brought in the divisors.
            let Quotient { numerator, denominator, .. } = base;
            self.times(power, Quotient { denominator: denominator.clone(), ..whole(numerator.clone()) })
        })
    }

    /// The product of two sums. One that can be a bracket becomes one, and any other is multiplied out.
    fn multiply(&mut self, left: Vec<Product<'a>>, right: Vec<Product<'a>>) -> Option<Vec<Product<'a>>> {
        if right == [Product::ONE] {
            return Some(left);
        }
        let left = self.bracketed(left)?;
        let right = self.bracketed(right)?;
        left.iter().flat_map(|a| right.iter().map(move |b| (a, b))).map(|(a, b)| self.product(a, b)).collect()
    }

    fn product(&mut self, left: &Product<'a>, right: &Product<'a>) -> Option<Product<'a>> {
        let coefficient = left.coefficient.checked_mul(right.coefficient)?;
        let product = Product { coefficient, factors: [&left.factors[..], &right.factors].concat() };
        self.pay_for(slice::from_ref(&product), MAX_DEPTH)?;
        (product.factors.len() <= MAX_FACTORS).then_some(product)
    }

    /// The same sum as one product, if it is linear.
    fn bracketed(&mut self, sum: Vec<Product<'a>>) -> Option<Vec<Product<'a>>> {
        let sum = self.nested(sum)?;
        let is_bracket = sum.len() > 1 && sum.iter().all(Product::is_linear);
        Some(if is_bracket { vec![single(Factor::Bracket(sum))] } else { sum })
    }

    /// `sum`, if it has room to lie within a factor.
    fn nested(&mut self, sum: Vec<Product<'a>>) -> Option<Vec<Product<'a>>> {
        self.pay_for(&sum, MAX_DEPTH - 1).map(|()| sum)
    }

    /// Counts the work of one pass over `sum`, whose factors may lie at most `depth` deep.
    fn pay_for(&mut self, sum: &[Product<'a>], depth: usize) -> Option<()> {
        for product in sum {
            self.room = self.room.checked_sub(1 + product.factors.len())?;
            for factor in &product.factors {
                if let Factor::Bracket(inner) | Factor::Remainder(inner, _) = factor {
                    self.pay_for(inner, depth.checked_sub(1)?)?;
                }
            }
        }
        Some(())
    }

    /// The whole number that `value` is, if it has no variables.
    fn number(&self, value: Quotient<'a>) -> Option<i128> {
        total(&value.into_whole()?, self.puzzle.base)
    }
}

fn whole(numerator: Vec<Product<'_>>) -> Quotient<'_> {
    Quotient { numerator, denominator: Product::ONE, divisors: Vec::new() }
}

fn single(factor: Factor<'_>) -> Product<'_> {
    Product { coefficient: 1, factors: vec![factor] }
}

fn word<'a>(places: impl Into<Cow<'a, [Place]>>) -> Product<'a> {
    single(Factor::Word(places.into()))
}

fn negated(mut value: Quotient<'_>) -> Option<Quotient<'_>> {
    for product in &mut value.numerator {
        product.coefficient = product.coefficient.checked_neg()?;
    }
    Some(value)
}

/// What `sum` comes to, if it has no variables.
fn total(sum: &[Product<'_>], base: u8) -> Option<i128> {
    let factor = |factor: &Factor<'_>| match factor {
        Factor::Word(places) => printed(places, base),
        Factor::Bracket(inner) => total(inner, base),
        Factor::Remainder(inner, modulus) => total(inner, base)?.checked_rem_euclid(*modulus),
    };
    sum.iter().try_fold(0_i128, |so_far, Product { coefficient, factors }| {
        so_far.checked_add(factors.iter().try_fold(*coefficient, |product, next| product.checked_mul(factor(next)?))?)
    })
}

fn printed(places: &[Place], base: u8) -> Option<i128> {
    places.iter().try_fold(0_i128, |value, place| match *place {
        Place::Digit(digit) => value.checked_mul(base.into())?.checked_add(digit.into()),
        Place::Variable(_) => None,
    })
}
