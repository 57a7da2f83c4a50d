//! The guess about a chain of equations that has the shape of a worked sum.

use alloc::{string::String, vec, vec::Vec};

use verbal_figure::{Claim, Degree, Figure, Node, Operator, Part, Relation, Side, Word};

use super::data::{Guess, Odds};
use crate::chars::root_sign;
use crate::rewritten::Edit;

/// `A*B=ROW+ROW=TOTAL` and `A/B=Q-ROW=REST-ROW=REST` are more likely worked sums that lack their semicolons, and so
/// is the like with `sqrt(A)` at its head.
pub(super) fn semicolons(text: &str, figure: &Figure) -> Option<Guess> {
    let chains = figure.parts.iter().filter_map(|part| match part {
        Part::Claim(Claim::Chain(first, links)) if links.len() > 1 => edits(text, figure, *first, links),
        _ => None,
    });
    let message =
        "this is read as a chain of equal values, but has the shape of a worked sum; `worked = true` reads it so";
    let odds = if figure.rules.worked { Odds::Certain } else { Odds::Likely };
    let guess = Guess::new(message, chains.flatten().collect(), odds)?;
    let start = figure.spans.0.iter().map(|span| span.start).min()?;
    let end = figure.spans.0.iter().map(|span| span.end).max()?;
    Some(Guess { span: start as usize..end as usize, ..guess })
}

/// What makes a worked sum of the chain, if it has one of the shapes.
fn edits(text: &str, figure: &Figure, first: Side, links: &[(Relation, Side)]) -> Option<Vec<Edit>> {
    let ((_, last), steps) = links.split_last()?;
    links.iter().all(|(relation, _)| *relation == Relation::Equal).then_some(())?;
    words(figure, *last, Operator::Add).filter(|total| total.len() == 1)?;
    let pair = |side, operator| words(figure, side, operator).filter(|words| words.len() == 2);
    let semicolon_after = |word| figure.spans.of(word).map(|span| (span.end..span.end, String::from(';')));
    if let (Some(factors), [(_, rows)]) = (pair(first, Operator::Mul), steps) {
        let rows = words(figure, *rows, Operator::Add).filter(|rows| rows.len() > 1 && factors[1].len() > 1)?;
        return Some(vec![semicolon_after(rows[0])?]);
    }
    let head = match first.root {
        Some(degree) => bare_root(text, figure, degree, first)?,
        None => pair(first, Operator::Div).map(|_| Vec::new())?,
    };
    let semicolons = steps.iter().map(|&(_, side)| semicolon_after(pair(side, Operator::Sub)?[0]));
    head.into_iter().map(Some).chain(semicolons).collect()
}

/// What turns `sqrt(WORD)` into `√WORD`.
fn bare_root(text: &str, figure: &Figure, degree: Degree, side: Side) -> Option<Vec<Edit>> {
    let Node::Word(radicand) = figure.expressions.node(side.value) else { return None };
    let span = figure.spans.of(radicand)?;
    let name = text[..span.start].trim_end().strip_suffix('(')?.trim_end();
    let start = name.trim_end_matches(|c: char| c.is_ascii_alphabetic() || root_sign(c).is_some()).len();
    let end = text.len() - text[span.end..].trim_start().strip_prefix(')')?.len();
    let sign = if degree == Degree::Square { "√" } else { "∛" };
    Some(vec![(start..span.start, sign.into()), (span.end..end, String::new())])
}

/// The words of a side that has nothing else, but for `joint` between them.
fn words(figure: &Figure, side: Side, joint: Operator) -> Option<Vec<Word>> {
    let words = figure.expressions.fold(side.value, |node: Node<Vec<Word>>, _| match node {
        Node::Word(word) => Ok(vec![word]),
        Node::Apply(mut left, operator, right) if operator == joint => {
            left.extend(right);
            Ok(left)
        }
        Node::Apply(..)
        | Node::Decimal(_)
        | Node::Brackets(_)
        | Node::Negate(_)
        | Node::Call(..)
        | Node::Point(..)
        | Node::Aggregate(..)
        | Node::Count(_) => Err(()),
    });
    words.ok().filter(|_| side.root.is_none())
}
