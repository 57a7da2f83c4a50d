//! The doubt about a chain of equations that has the shape of a worked sum.

use alloc::{vec, vec::Vec};

use verbal_figure::{Claim, Figure, Node, Operator, Part, Relation, Side, Word};

use super::rewrite::Doubt;

/// `A*B=ROW+ROW=TOTAL` and `A/B=Q-ROW=REST-ROW=REST` are more likely worked sums that lack their semicolons.
pub(super) fn semicolons(_: &str, figure: &Figure) -> Option<Doubt> {
    let chains = figure.parts.iter().filter_map(|part| match part {
        Part::Claim(Claim::Chain(first, links)) if links.len() > 1 => breaks(figure, *first, links),
        _ => None,
    });
    let ends = chains.flatten().filter_map(|word| figure.spans.of(word)).map(|span| (span.end..span.end, ";".into()));
    let message =
        "this is read as a chain of equal values, but has the shape of a worked sum; `worked = true` reads it so";
    Some(Doubt::new(message, ends.collect())?.certain_if(figure.rules.worked))
}

/// The words that a semicolon should follow, if the chain has one of the two shapes.
fn breaks(figure: &Figure, first: Side, links: &[(Relation, Side)]) -> Option<Vec<Word>> {
    let ((_, last), steps) = links.split_last()?;
    links.iter().all(|(relation, _)| *relation == Relation::Equal).then_some(())?;
    words(figure, *last, Operator::Add).filter(|total| total.len() == 1)?;
    let pair = |side, operator| words(figure, side, operator).filter(|words| words.len() == 2);
    if let (Some(factors), [(_, rows)]) = (pair(first, Operator::Mul), steps) {
        let rows = words(figure, *rows, Operator::Add).filter(|rows| rows.len() > 1 && factors[1].len() > 1)?;
        return Some(vec![rows[0]]);
    }
    pair(first, Operator::Div)?;
    steps.iter().map(|&(_, side)| Some(pair(side, Operator::Sub)?[0])).collect()
}

/// The words of a side that has nothing else, but for `joint` between them.
fn words(figure: &Figure, side: Side, joint: Operator) -> Option<Vec<Word>> {
    let words = figure.expressions.fold(side.value, |node: Node<Vec<Word>>, _| match node {
        Node::Word(word) => Ok(vec![word]),
        Node::Apply(mut left, operator, right) if operator == joint => {
            left.extend(right);
            Ok(left)
        }
        Node::Apply(..) | Node::Decimal(_) | Node::Brackets(_) | Node::Negate(_) | Node::Call(..) => Err(()),
    });
    words.ok().filter(|_| side.root.is_none())
}
