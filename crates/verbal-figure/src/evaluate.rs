//! The exact value of an expression, once every variable has a digit.

use crate::expression::{Expression, Expressions, Node, Place, Word};
pub use crate::fraction::{Failure, Fraction, Whole};

/// A digit for each variable.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Assignment<'a> {
    pub expressions: &'a Expressions,
    pub base: u8,
    pub digits: &'a [u8],
}

impl Assignment<'_> {
    /// The value of `expression`.
    ///
    /// # Errors
    ///
    /// If it has none, or `N` cannot hold some value on the way.
    pub fn value<N: Whole>(&self, expression: Expression) -> Result<Fraction<N>, Failure> {
        self.expressions.fold(expression, |node: Node<Fraction<N>>, _| match node {
            Node::Word(word) => self.word(word, self.base),
            Node::Decimal(word) => self.word(word, 10),
            Node::Brackets(inner) => Ok(inner),
            Node::Negate(inner) => Ok(inner.negated()),
            Node::Apply(left, operator, right) => left.apply(operator, &right),
            Node::Call(..) => todo!(),
        })
    }

    fn word<N: Whole>(&self, word: Word, base: u8) -> Result<Fraction<N>, Failure> {
        let digit = |place: &Place| match *place {
            Place::Digit(digit) => digit,
            Place::Variable(variable) => self.digits[usize::from(variable)],
        };
        Fraction::read(self.expressions.places(word).iter().map(digit), base)
    }
}
