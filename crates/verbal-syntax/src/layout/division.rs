//! Long division in columns.

use alloc::vec::Vec;

use verbal_figure::{Division, Form, Operator, Part};

use super::indentation;
use super::row::{Row, Sign};
use crate::builder::Builder;
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};
use crate::worked;

/// Where the second row has its division bracket, if it has one.
pub(super) fn bracket(sections: &[&[&[Glyph]]]) -> Option<usize> {
    let row = sections.iter().copied().flatten().nth(1)?;
    let at = row.iter().position(|glyph| matches!(glyph.char, ')' | '⟌' | '|'))?;
    let closes_an_operator = matches!(glyph::trim(&row[..at]), [sign] if Sign::of(sign.char, true).is_some());
    (!closes_an_operator).then_some(at)
}

pub(super) fn read(source: &str, lines: &[&[Glyph]], bracket: usize, builder: &mut Builder) -> Result<()> {
    let (divisor, dividend) = (glyph::trim(&lines[1][..bracket]), glyph::trim(&lines[1][bracket + 1..]));
    if divisor.is_empty() || dividend.is_empty() || lines.len() == 2 {
        let message = "a long division has the quotient on top, then `DIVISOR)DIVIDEND`, then product and rest rows";
        return Err(Fault::new(glyph::span(lines[1]), message));
    }
    let lines = [lines[0], divisor, dividend].into_iter().chain(lines[2..].iter().copied());
    let rows = lines.map(|line| Row::read(line, true)).collect::<Result<Vec<_>>>()?;
    for (at, row) in rows.iter().enumerate() {
        let is_product = at >= 3 && at % 2 == 1;
        let is_subtracted = is_product && row.before == Some(Sign::Operator(Operator::Sub));
        if row.after.is_some() || row.before.is_some() && !is_subtracted {
            return Err(row.fault("in a long division, the only operator is a `-` before a product row"));
        }
    }
    let words = rows.iter().map(|row| builder.word(&row.places)).collect::<Result<Vec<_>>>()?;
    let (quotient, divisor, dividend) = (words[0], words[1], words[2]);

    let products: Vec<&Row> = rows[3..].iter().step_by(2).rev().collect();
    let starts_under_first_digit = |shifts: &[usize]| shifts.last() == Some(&(quotient.len() - 1));
    let indented = || indentation::shifts(source, &rows[2], &[], &products, starts_under_first_digit);
    let shifts = worked::shifts(builder, quotient, products.len(), indented);
    let shifts = shifts.map_err(|message| rows[0].fault(message))?;
    let steps = worked::subtractions(&words[3..], &shifts);
    builder.add(Part::Division(Division { dividend, divisor, quotient, steps, form: Form::Columns }));
    Ok(())
}
