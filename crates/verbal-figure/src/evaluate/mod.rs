//! The exact value of an expression, once every variable has a digit.

mod ceiling;
mod fraction;
mod rational;

use core::cmp::Ordering;

use num_bigint::BigInt;

pub use self::ceiling::ceiling;
pub use self::fraction::{Failure, Fraction, Whole};
pub use self::rational::Rational;
use crate::expression::{Expression, Expressions, Node, Place, Word};
use crate::limits::VALUE_BITS;
use crate::part::Relation;
use crate::requirements::Requirement;

/// A digit for each variable.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Assignment<'a> {
    pub expressions: &'a Expressions,
    pub base: u8,
    pub digits: &'a [u8],
}

impl Assignment<'_> {
    /// The value of `expression`, if it is of a size that is quick to work with.
    ///
    /// # Errors
    ///
    /// If it has none, or `N` cannot hold some value on the way.
    pub fn value<N: Whole>(&self, expression: Expression) -> Result<Fraction<N>, Failure> {
        self.within(expression)
    }

    /// The value of `expression` in its lowest terms.
    ///
    /// # Errors
    ///
    /// If it has none, or some value on the way is past the limit on bits.
    pub fn exact(&self, expression: Expression) -> Result<Rational, Failure> {
        match self.value::<i128>(expression) {
            Err(Failure::TooLarge) => self.within::<BigInt, VALUE_BITS>(expression).map(Fraction::reduced),
            small => small.map(Fraction::reduced),
        }
    }

    /// Whether `requirement` holds. It does not if it needs a value that does not exist.
    ///
    /// # Errors
    ///
    /// Only [`Failure::TooLarge`], if some value on the way is past the limit on bits.
    pub fn meets(&self, requirement: &Requirement) -> Result<bool, Failure> {
        self.meets_in::<i128>(requirement).or_else(|_| self.meets_in::<BigInt>(requirement))
    }

    fn meets_in<N: Whole>(&self, requirement: &Requirement) -> Result<bool, Failure> {
        let value = |expression| self.within::<N, VALUE_BITS>(expression);
        let outcome = match *requirement {
            Requirement::Compare(left, relation, right) => {
                value(left).and_then(|left| left.minus(&value(right)?)).map(|gap| holds(relation, gap.sign()))
            }
            Requirement::Is(tested, property, wanted) => {
                value(tested).and_then(|tested| tested.is(property, self.base)).map(|is| is == wanted)
            }
            Requirement::Any(ref alternatives) => {
                alternatives.iter().try_fold(false, |any, all| Ok(any || self.meets_all::<N>(all)?))
            }
        };
        if outcome == Err(Failure::Undefined) { Ok(false) } else { outcome }
    }

    fn meets_all<N: Whole>(&self, requirements: &[Requirement]) -> Result<bool, Failure> {
        requirements.iter().try_fold(true, |all, one| Ok(all && self.meets_in::<N>(one)?))
    }

    fn within<N: Whole, const BITS: u32>(&self, expression: Expression) -> Result<Fraction<N, BITS>, Failure> {
        self.expressions.fold(expression, |node: Node<Fraction<N, BITS>>, _| match node {
            Node::Word(word) => self.word(word, self.base),
            Node::Decimal(word) => self.word(word, 10),
            Node::Brackets(inner) => Ok(inner),
            Node::Negate(inner) => Ok(inner.negated()),
            Node::Apply(left, operator, right) => left.apply(operator, &right),
            Node::Call(function, argument) => argument.call(function, self.base),
            Node::Point(word, decimals) => self.word(word, 10)?.with_point(decimals),
            Node::Aggregate(left, aggregate, right) => left.aggregate(aggregate, right),
            Node::Count(count) => {
                Fraction::count(self.expressions.counted(count).iter().map(|it| self.meets_all::<N>(&it.requirements)))
            }
        })
    }

    fn word<N: Whole, const BITS: u32>(&self, word: Word, base: u8) -> Result<Fraction<N, BITS>, Failure> {
        let digit = |place: &Place| match *place {
            Place::Digit(digit) => digit,
            Place::Variable(variable) => self.digits[usize::from(variable)],
        };
        Fraction::read(self.expressions.places(word).iter().map(digit), base)
    }
}

/// Whether a comparison holds, given how its left side compares with its right.
fn holds(relation: Relation, order: Ordering) -> bool {
    match relation {
        Relation::Equal => order.is_eq(),
        Relation::NotEqual => order.is_ne(),
        Relation::Less => order.is_lt(),
        Relation::AtMost => order.is_le(),
        Relation::Greater => order.is_gt(),
        Relation::AtLeast => order.is_ge(),
    }
}
