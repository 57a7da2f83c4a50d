//! The equations of a lattice, whose weights may be too wide for the normal form.

use alloc::{vec, vec::Vec};

use verbal_figure::conditions::Conditions;
use verbal_figure::requirements::Requirement;
use verbal_figure::{Expression, Node, Operator, Place, Relation};

/// A weight for each letter and then a constant, which times the digits and 1 add up to 0.
pub(super) type Equation = Vec<i128>;

/// All the linear equations of `conditions`, and the conditions that are left.
pub(super) fn take_out<'a>(conditions: &Conditions<'a>) -> (Vec<Equation>, Conditions<'a>) {
    let mut others = conditions.clone();
    let narrow =
        others.linear.drain(..).map(|linear| linear.weights.into_iter().chain([linear.constant]).map(i128::from));
    let mut equations: Vec<Equation> = narrow.map(Iterator::collect).collect();
    others.residue.list.retain(|requirement| {
        let Requirement::Compare(left, Relation::Equal, right) = *requirement else { return true };
        let equation = weigh(conditions, left).and_then(|left| combine(left, -1, &weigh(conditions, right)?));
        equation.map(|equation| equations.push(equation)).is_none()
    });
    (equations, others)
}

/// The weights of an expression that only adds and subtracts words.
fn weigh(conditions: &Conditions<'_>, expression: Expression) -> Option<Equation> {
    let (expressions, letters) = (&conditions.residue.expressions, conditions.variables.letters);
    let word = |word, base: u8| {
        expressions.places(word).iter().try_fold(vec![0; letters + 1], |high, place| {
            let mut weights = combine(vec![0; letters + 1], base.into(), &high)?;
            let (at, added) = match *place {
                Place::Digit(digit) => (letters, digit),
                Place::Variable(letter) => (letter.into(), 1),
            };
            weights[at] = weights[at].checked_add(added.into())?;
            Some(weights)
        })
    };
    let weights = expressions.fold(expression, |node: Node<Equation>, _| {
        let weights = match node {
            Node::Word(places) => word(places, conditions.variables.base),
            Node::Decimal(places) => word(places, 10),
            Node::Brackets(inner) => Some(inner),
            Node::Negate(inner) => combine(vec![0; letters + 1], -1, &inner),
            Node::Apply(left, Operator::Add, right) => combine(left, 1, &right),
            Node::Apply(left, Operator::Sub, right) => combine(left, -1, &right),
            Node::Apply(..) | Node::Call(..) | Node::Point(..) | Node::Aggregate(..) | Node::Count(_) => None,
        };
        weights.ok_or(())
    });
    weights.ok()
}

/// `a + factor × b`, unless that overflows.
fn combine(a: Equation, factor: i128, b: &Equation) -> Option<Equation> {
    a.into_iter().zip(b).map(|(a, b)| a.checked_add(b.checked_mul(factor)?)).collect()
}
