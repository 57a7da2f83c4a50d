//! Sums, differences and products in columns, each result perhaps carried on into a further step.

use alloc::vec::Vec;

use verbal_figure::{Calculation, Form, Multiplication, Operator, Part, PartialProduct, Place, Word};

use super::indentation;
use super::row::{Row, Sign};
use crate::builder::Builder;
use crate::error::Result;
use crate::glyph::Glyph;
use crate::line::title_advice;
use crate::worked;

/// Reads the rows of each section between rule lines.
pub(super) fn read(source: &str, sections: &[Vec<Row>], builder: &mut Builder) -> Result<()> {
    let [first, .., last] = sections else { return Ok(()) };
    if let [only] = &first[..] {
        let has_small_letters = only.places.iter().any(|place| place.char.is_lowercase());
        let advice = if has_small_letters { title_advice(&only.places) } else { "" };
        return Err(only.fault(["one row above a rule line is not a sum", advice].concat()));
    }
    if let [_, extra, ..] = &last[..] {
        return Err(extra.fault("this row has no rule line and result below it; an empty line ends a layout"));
    }
    operators(last)?;

    let mut top = builder.word(&first[0].places)?;
    let mut rest = sections;
    while let [section, next, later @ ..] = rest {
        let operators = operators(section)?;
        let words = section[1..].iter().map(|row| builder.word(&row.places)).collect::<Result<Vec<_>>>()?;
        let first = top;
        if let ([Operator::Mul], [total, ..]) = (&operators[..], later)
            && words[0].len() > 1
            && next.iter().all(Row::may_be_added)
        {
            let rows = partial_products(source, section, next, &total[0], words[0], builder)?;
            top = builder.word(&total[0].places)?;
            let worked =
                Multiplication { multiplicand: first, multiplier: words[0], rows, total: top, form: Form::Columns };
            builder.add(Part::Multiplication(worked));
            rest = later;
        } else {
            top = builder.word(&next[0].places)?;
            let later = operators.into_iter().zip(words).collect();
            builder.add(Part::Calculation(Calculation { first, later, result: top, form: Form::Columns }));
            rest = &rest[1..];
        }
    }
    Ok(())
}

/// The units' row comes first, unless the page shows that it comes last.
fn partial_products(
    source: &str,
    factors: &[Row],
    rows: &[Row],
    total: &Row,
    multiplier: Word,
    builder: &mut Builder,
) -> Result<Vec<PartialProduct>> {
    let places: Vec<&[Glyph]> = rows.iter().map(|row| &row.places[..]).collect();
    let aligned = [&factors[0].places[..], &total.places];
    let measure =
        |accept: fn(&[usize]) -> bool| indentation::shifts(source, &factors[1].places, &aligned, &places, accept);
    // Wide letters can be measured in two ways. If those disagree, one that shows the rows tens first still counts.
    let shown = measure(|_| true)
        .or_else(|| measure(|shifts| shifts.is_sorted_by(|a, b| a > b) && shifts.len() > 1 && shifts.ends_with(&[0])));
    let is_tens_first = shown.as_ref().is_some_and(|shown| shown.len() > 1 && shown.is_sorted_by(|a, b| a > b));
    let in_order = |shifts: Vec<usize>| if is_tens_first { shifts.into_iter().rev().collect() } else { shifts };
    let ascending = shown.map(in_order);

    // Some write a row of zeros for a digit of 0, where the school method has none.
    let mut pairs: Vec<(&Row, usize)> = rows.iter().zip(in_order((0..rows.len()).collect())).collect();
    let is_zero = |row: &Row| row.places.iter().all(|place| place.char == '0');
    let suits = |&(row, shift): &(&Row, usize)| match builder.places(multiplier.digit(shift))[0] {
        Place::Digit(digit) => is_zero(row) == (digit == 0),
        Place::Variable(_) => true,
    };
    if rows.len() == multiplier.len()
        && rows.iter().any(is_zero)
        && !rows.iter().all(is_zero)
        && pairs.iter().all(suits)
    {
        pairs.retain(|(row, _)| !is_zero(row));
    } else {
        let shifts = worked::shifts(builder, multiplier, rows.len(), || ascending.clone());
        let shifts = shifts.map_err(|message| factors[1].fault(message))?;
        if is_tens_first && ascending.as_ref() != Some(&shifts) {
            return Err(rows[0].ambiguous("these rows are set out tens first, but do not end under their digits"));
        }
        pairs = rows.iter().zip(in_order(shifts)).collect();
    }
    pairs.into_iter().map(|(row, shift)| Ok(PartialProduct { word: builder.word(&row.places)?, shift })).collect()
}

/// The operator between each row of a section and the next.
fn operators(rows: &[Row]) -> Result<Vec<Operator>> {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Ok(Vec::new()) };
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
