//! Whether the lengths of a puzzle's words leave room for a solution.
//!
//! Each value is bounded by an interval that holds it under every assignment, whatever digits are printed. A value
//! that is too large or too hard to bound may be anything, so a puzzle is only ever ruled out rightly.
//! The other bounds, `evaluate::ceiling` and the planner's sizes, only limit a magnitude, and could rule nothing out.

use core::convert::Infallible;

use verbal_figure::requirements::{Requirement, Requirements};
use verbal_figure::{Expression, Expressions, Figure, Node, Operator, Place, Relation, Word};

/// Whole numbers that a value lies between.
type Bounds = Option<(i128, i128)>;

pub(super) fn allow_a_solution(figure: &Figure) -> bool {
    let Requirements { expressions, list } = Requirements::of(&figure.expressions, &figure.parts);
    let bounds = |value| bounds(&expressions, value, figure);
    // In a chain of equations, all the sides share one value.
    let mut shared: Option<(Expression, Bounds)> = None;
    list.iter().all(|requirement| {
        let &Requirement::Compare(left, relation, right) = requirement else { return true };
        let own = shared.take().filter(|(side, _)| *side == left).map_or_else(|| bounds(left), |(_, shared)| shared);
        let (Some((low, high)), Some((least, most))) = (own, bounds(right)) else { return true };
        match relation {
            Relation::Equal => {
                shared = Some((right, Some((low.max(least), high.min(most)))));
                low <= most && least <= high
            }
            Relation::Less | Relation::AtMost => low <= most,
            Relation::Greater | Relation::AtLeast => least <= high,
            Relation::NotEqual => true,
        }
    })
}

fn bounds(expressions: &Expressions, value: Expression, figure: &Figure) -> Bounds {
    let Ok::<_, Infallible>(bounds) = expressions.fold(value, |node: Node<Bounds>, whole| {
        Ok(match node {
            Node::Word(word) => word_bounds(expressions, word, figure.rules.base, figure),
            Node::Decimal(word) => word_bounds(expressions, word, 10, figure),
            Node::Brackets(inner) => inner,
            Node::Negate(inner) => inner.and_then(|(low, high)| high.checked_neg().zip(low.checked_neg())),
            Node::Apply(left, operator, right) => {
                // A word that divides is whole and is not 0, which cannot be said of a fraction.
                let divides = matches!(expressions.node(whole), Node::Apply(_, Operator::Div, divisor) if matches!(expressions.node(divisor), Node::Word(_)));
                let right = right.map(|(least, most)| (if divides { least.max(1) } else { least }, most));
                left.zip(right).and_then(|(left, right)| apply(left, operator, right))
            }
            Node::Call(..) | Node::Point(..) | Node::Aggregate(..) | Node::Count(_) => None,
        })
    });
    bounds
}

fn word_bounds(expressions: &Expressions, word: Word, base: u8, figure: &Figure) -> Bounds {
    let unit = i128::from(base).checked_pow(word.len() as u32 - 1)?;
    // Requirements cut words out of others, so only the place itself can tell whether it may be 0.
    let may_be_zero = word.len() == 1
        || match expressions.places(word)[0] {
            Place::Digit(digit) => digit == 0,
            Place::Variable(number) => figure.domains[usize::from(number)] & 1 == 1,
        };
    Some((if may_be_zero { 0 } else { unit }, unit.checked_mul(base.into())? - 1))
}

fn apply((low, high): (i128, i128), operator: Operator, (least, most): (i128, i128)) -> Bounds {
    match operator {
        Operator::Add => low.checked_add(least).zip(high.checked_add(most)),
        Operator::Sub => low.checked_sub(most).zip(high.checked_sub(least)),
        _ if low < 0 || least < 0 => None,
        Operator::Mul => low.checked_mul(least).zip(high.checked_mul(most)),
        Operator::Div | Operator::FloorDiv if least > 0 => Some((low / most, (high / least).checked_add(1)?)),
        Operator::Pow if low > 0 => {
            low.checked_pow(least.try_into().ok()?).zip(high.checked_pow(most.try_into().ok()?))
        }
        Operator::Div | Operator::FloorDiv | Operator::Rem | Operator::Pow => None,
    }
}
