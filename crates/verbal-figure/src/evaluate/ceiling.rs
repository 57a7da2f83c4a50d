//! How large an expression can be, whatever its digits.
//!
//! This bounds the numerator and denominator that evaluation computes, so that a goal's value can always be worked out.
//! The reader's `lengths` needs a tight least value too, and the planner's `size` bounds its own integers, once capped.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::expression::{Aggregate, Expression, Expressions, Function, Node, Operator, Place, Word};
use crate::limits::GOAL_BITS;

/// A number that the magnitude of `expression` never exceeds; `None` if working it out could pass [`GOAL_BITS`].
pub fn ceiling(expressions: &Expressions, expression: Expression, base: u8) -> Option<BigInt> {
    let word = |word: Word, base: u8| {
        let digit = |place: &Place| if let Place::Digit(digit) = *place { digit } else { base - 1 };
        let largest =
            expressions.places(word).iter().try_fold(BigInt::ZERO, |value, place| fits(value * base + digit(place)));
        Size::new(largest?, 1.into(), false)
    };
    let size = expressions.fold(expression, |node: Node<Size>, _| {
        let size = match node {
            Node::Word(places) => word(places, base),
            Node::Decimal(places) => word(places, 10),
            Node::Point(places, decimals) => word(places, 10)
                .zip(power(&10.into(), &decimals.into()))
                .and_then(|(digits, unit)| Size::new(digits.above, unit, false)),
            Node::Brackets(inner) | Node::Call(Function::Abs, inner) => Some(inner),
            // It has no more places than the number itself.
            Node::Call(Function::Reverse, inner) => Size::new(inner.above * base, 1.into(), false),
            Node::Aggregate(left, Aggregate::Lcm, right) => left.apply(Operator::Mul, right),
            // None of these is further from 0 than the two magnitudes together.
            Node::Aggregate(left, Aggregate::Min | Aggregate::Max | Aggregate::Gcd, right) => {
                left.apply(Operator::Add, right)
            }
            Node::Count(count) => {
                let all_fit =
                    expressions.counted_values(count).all(|value| ceiling(expressions, value, base).is_some());
                Size::new(expressions.counted(count).len().into(), 1.into(), false).filter(|_| all_fit)
            }
            Node::Negate(inner) => Some(Size { is_signed: true, ..inner }),
            Node::Apply(left, operator, right) => left.apply(operator, right),
            Node::Call(Function::DigitSum, inner) => {
                Size::new(BigInt::from(inner.above.bits()) * base, 1.into(), false)
            }
            Node::Call(Function::Factorial, inner) => {
                let product =
                    |last| (1..=last).try_fold(BigInt::from(1), |product, factor: u32| fits(product * factor));
                inner.above.to_u32().and_then(product).and_then(|product| Size::new(product, 1.into(), false))
            }
        };
        size.ok_or(())
    });
    size.ok().map(|size| size.above)
}

/// Bounds on the magnitudes of a numerator and a denominator that were never reduced.
///
/// Each operation is the one on fractions with every term at its largest and nothing cancelling. A denominator is at
/// least 1, so the bound on the numerator also bounds the value.
struct Size {
    above: BigInt,
    below: BigInt,
    /// The value may be negative.
    is_signed: bool,
}

impl Size {
    /// Bounds of at least 1 also cover `0 ^ 0`, and keep a quotient's denominator from vanishing.
    fn new(above: BigInt, below: BigInt, is_signed: bool) -> Option<Self> {
        Some(Self { above: fits(above.max(1.into()))?, below: fits(below)?, is_signed })
    }

    fn apply(self, operator: Operator, other: Self) -> Option<Self> {
        let is_signed = self.is_signed || other.is_signed || operator == Operator::Sub;
        let Self { above: a, below: b, .. } = self;
        let Self { above: c, below: d, .. } = other;
        match operator {
            Operator::Add | Operator::Sub => Self::new(a * &d + c * &b, b * d, is_signed),
            Operator::Mul => Self::new(a * c, b * d, is_signed),
            Operator::Div => Self::new(a * d, b * c, is_signed),
            Operator::FloorDiv => Self::new(a * d, 1.into(), is_signed),
            Operator::Rem => Self::new(c * &b, b * d, is_signed),
            Operator::Pow if other.is_signed => {
                let larger = power(&a.max(b), &c)?;
                Self::new(larger.clone(), larger, self.is_signed)
            }
            Operator::Pow => Self::new(power(&a, &c)?, power(&b, &c)?, self.is_signed),
        }
    }
}

fn power(base: &BigInt, exponent: &BigInt) -> Option<BigInt> {
    let exponent = exponent.to_u32().filter(|&exponent| (base.bits() - 1) * u64::from(exponent) <= GOAL_BITS.into());
    fits(base.pow(exponent?))
}

fn fits(number: BigInt) -> Option<BigInt> {
    (number.bits() <= GOAL_BITS.into()).then_some(number)
}
