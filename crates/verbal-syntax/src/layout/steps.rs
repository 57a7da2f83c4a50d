//! Sums, differences and products in columns, each result perhaps carried on into a further step.

use alloc::vec::Vec;

use verbal_figure::{Calculation, Form, Multiplication, Operator, Part, Word};

use super::indentation;
use super::row::{Row, Sign};
use crate::builder::Builder;
use crate::error::Result;
use crate::glyph::Glyph;
use crate::worked;

/// The rows between two rule lines.
struct Section<'a> {
    rows: &'a [Row],
    words: Vec<Word>,
}

pub(super) fn read(source: &str, rows: &[Vec<Row>], builder: &mut Builder) -> Result<()> {
    let mut sections = Vec::new();
    for rows in rows {
        let words = rows.iter().map(|row| builder.word(&row.places)).collect::<Result<_>>()?;
        sections.push(Section { rows, words });
    }
    let (first, last) = (&sections[0], &sections[sections.len() - 1]);
    if first.rows.len() == 1 {
        return Err(first.rows[0].fault("one row above a rule line is not a sum; a title needs a leading `#`"));
    }
    if let [_, extra, ..] = last.rows {
        return Err(extra.fault("this row has no rule line and result below it; an empty line ends a layout"));
    }
    operators(last)?;

    let mut rest = &sections[..];
    while let [section, next, later @ ..] = rest {
        if let [total, ..] = later
            && is_long_multiplication(section, next)?
        {
            let shifts = partial_shifts(source, section, next, &total.rows[0], builder)?;
            builder.add(Part::Multiplication(Multiplication {
                multiplicand: section.words[0],
                multiplier: section.words[1],
                rows: worked::partial_products(&next.words, &shifts),
                total: total.words[0],
                form: Form::Columns,
            }));
            rest = later;
        } else {
            let later = operators(section)?.into_iter().zip(section.words[1..].iter().copied()).collect();
            let (first, result) = (section.words[0], next.words[0]);
            builder.add(Part::Calculation(Calculation { first, later, result, form: Form::Columns }));
            rest = &rest[1..];
        }
    }
    Ok(())
}

fn is_long_multiplication(factors: &Section<'_>, partial: &Section<'_>) -> Result<bool> {
    let is_added = |sign: Option<Sign>| matches!(sign, None | Some(Sign::Operator(Operator::Add)));
    let are_partial_products = partial.rows.iter().all(|row| is_added(row.before) && is_added(row.after));
    Ok(operators(factors)? == [Operator::Mul] && factors.words[1].len() > 1 && are_partial_products)
}

/// The shift of each partial product. The units' row comes first, unless the page shows that it comes last.
fn partial_shifts(
    source: &str,
    factors: &Section<'_>,
    partial: &Section<'_>,
    total: &Row,
    builder: &Builder,
) -> Result<Vec<usize>> {
    let rows: Vec<&[Glyph]> = partial.rows.iter().map(|row| &row.places[..]).collect();
    let aligned = [&factors.rows[0].places[..], &total.places];
    let shown = indentation::shifts(source, &factors.rows[1].places, &aligned, &rows, |_| true);
    let is_tens_first = shown.as_ref().is_some_and(|shown| shown.len() > 1 && shown.is_sorted_by(|a, b| a > b));
    let ascending = shown.map(|shown| if is_tens_first { shown.into_iter().rev().collect() } else { shown });
    let shifts = worked::shifts(builder, factors.words[1], rows.len(), || ascending.clone());
    let mut shifts = shifts.map_err(|message| factors.rows[1].fault(message))?;
    if is_tens_first && ascending.as_ref() == Some(&shifts) {
        shifts.reverse();
    }
    Ok(shifts)
}

/// The operator between each row of a section and the next.
fn operators(Section { rows, .. }: &Section<'_>) -> Result<Vec<Operator>> {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let stray_on_first = matches!(first.before, Some(Sign::Operator(operator)) if operator != Operator::Add);
    if stray_on_first || rows.len() == 1 && matches!(first.after, Some(Sign::Operator(_))) {
        return Err(first.fault("this operator has no row on its other side"));
    }
    let mut written = Vec::new();
    for (at, (above, row)) in rows.iter().zip(&rows[1..]).enumerate() {
        let closing = row.after.filter(|&sign| at + 2 == rows.len() && sign != Sign::Equals);
        let mut signs = [above.after, row.before, closing].into_iter().flatten();
        written.push(match signs.next() {
            None => None,
            Some(Sign::Equals) => return Err(row.fault("only a result, below a rule line, may follow `=`")),
            Some(sign) if signs.any(|other| other != sign) => return Err(row.fault("this row has two operators")),
            Some(Sign::Operator(operator)) => Some(operator),
        });
    }
    let only_adds = written.iter().flatten().all(|&operator| operator == Operator::Add);
    let after_first = written
        .first()
        .copied()
        .flatten()
        .filter(|_| first.after.is_some() && written[1..].iter().all(Option::is_none));
    let covering = match written.last().map(|last| last.or(after_first)) {
        None => return Ok(Vec::new()),
        Some(Some(operator)) => operator,
        Some(None) if only_adds && rows.len() > 2 => Operator::Add,
        Some(None) => {
            return Err(last.ambiguous(
                "with no operator, this row could be added, subtracted or multiplied; put `+`, `-` or `×` before it",
            ));
        }
    };
    let operators: Vec<Operator> = written.iter().map(|operator| operator.unwrap_or(covering)).collect();
    if operators.iter().any(|operator| operator.is_additive() != covering.is_additive()) {
        return Err(last.ambiguous("these rows could be worked from the top or products first; write them on one line"));
    }
    Ok(operators)
}
