//! Sums, differences and products in columns, each result perhaps carried on into a further step.

use alloc::vec::Vec;

use verbal_figure::{Calculation, Form, Multiplication, Operator, Part, Word};

use super::indentation;
use super::row::{Row, Sign};
use crate::builder::Builder;
use crate::error::Result;
use crate::glyph::{self, Glyph};
use crate::worked;

/// The rows between two rule lines.
struct Section {
    rows: Vec<Row>,
    words: Vec<Word>,
}

pub(super) fn read(source: &str, lines: &[&[&[Glyph]]], builder: &mut Builder) -> Result<()> {
    let sections = read_sections(lines, builder)?;
    let (first, last) = (&sections[0], &sections[sections.len() - 1]);
    if first.rows.len() == 1 {
        return Err(first.rows[0].fault("one row above a rule line is not a sum; a title needs a leading `#`"));
    }
    if let [_, extra, ..] = &last.rows[..] {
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

fn read_sections(lines: &[&[&[Glyph]]], builder: &mut Builder) -> Result<Vec<Section>> {
    let above = lines[0];
    let lone_x = match above {
        [_, .., [x, space, rest @ ..]] if matches!(x.char, 'x' | 'X') && space.is_space() => {
            Some((x, glyph::trim(rest)))
        }
        _ => None,
    };
    let is_operator = |glyph: &Glyph| matches!(Sign::of(glyph.char, true), Some(Sign::Operator(_)));
    let star_is_unknown = lone_x.is_some() || above.iter().copied().flatten().any(is_operator);

    let mut sections = Vec::new();
    for (number, section) in lines.iter().enumerate() {
        let (plain, x_row) =
            if number == 0 && lone_x.is_some() { (&section[..section.len() - 1], lone_x) } else { (*section, None) };
        let mut rows = plain.iter().map(|line| Row::read(line, star_is_unknown)).collect::<Result<Vec<_>>>()?;
        if let Some((x, rest)) = x_row {
            let row = Row::read(rest, star_is_unknown)?;
            let could_be_spaced = row.is_spaced || row.places.len() == 1 && rows.iter().any(|row| row.is_spaced);
            if row.before.is_some() || x.char == 'X' && could_be_spaced {
                let message =
                    "this could be a letter or the times sign; write `×` for times, or put `+` before the row";
                return Err(crate::error::Fault::new(x.span(), message));
            }
            rows.push(Row { before: Some(Sign::Operator(Operator::Mul)), ..row });
        }
        let words = rows.iter().map(|row| builder.word(&row.places)).collect::<Result<_>>()?;
        sections.push(Section { rows, words });
    }
    Ok(sections)
}

fn is_long_multiplication(factors: &Section, partial: &Section) -> Result<bool> {
    let is_added = |sign: Option<Sign>| matches!(sign, None | Some(Sign::Operator(Operator::Add)));
    let are_partial_products = partial.rows.iter().all(|row| is_added(row.before) && is_added(row.after));
    Ok(operators(factors)? == [Operator::Mul] && factors.words[1].len() > 1 && are_partial_products)
}

/// The shift of each partial product, unless the page plainly shows another school's method.
fn partial_shifts(
    source: &str,
    factors: &Section,
    partial: &Section,
    total: &Row,
    builder: &Builder,
) -> Result<Vec<usize>> {
    let rows: Vec<&Row> = partial.rows.iter().collect();
    let shown = indentation::shifts(source, &factors.rows[1], &[&factors.rows[0], total], &rows, |_| true);
    let shifts = worked::shifts(builder, factors.words[1], rows.len(), || shown.clone());
    let shifts = shifts.map_err(|message| factors.rows[1].fault(message))?;
    let Some(shown) = shown.filter(|shown| *shown != shifts && rows.len() > 1) else { return Ok(shifts) };
    let is_padded = |(row, &shift): (&&Row, &usize)| row.places.iter().rev().take(shift).all(|place| place.char == '0');
    if shown.iter().eq(shifts.iter().rev()) {
        Err(rows[0].fault("this row is set under the multiplier's first digit, but the units' row must come first"))
    } else if shown.iter().all(|&shift| shift == 0) && rows.iter().zip(&shifts).all(is_padded) {
        Err(rows[1].fault("this row's last 0 could be padding or part of its product; indent the row, without padding"))
    } else {
        Ok(shifts)
    }
}

/// The operator between each row of a section and the next.
fn operators(Section { rows, .. }: &Section) -> Result<Vec<Operator>> {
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
    let covering = match written.last() {
        None => return Ok(Vec::new()),
        Some(Some(operator)) => *operator,
        Some(None) if only_adds && rows.len() > 2 => Operator::Add,
        Some(None) => {
            return Err(last.fault(
                "with no operator, this row could be added, subtracted or multiplied; put `+`, `-` or `×` before it",
            ));
        }
    };
    let operators: Vec<Operator> = written.iter().map(|operator| operator.unwrap_or(covering)).collect();
    if operators.iter().any(|operator| operator.is_additive() != covering.is_additive()) {
        return Err(last.fault("these rows could be worked from the top or products first; write them on one line"));
    }
    Ok(operators)
}
