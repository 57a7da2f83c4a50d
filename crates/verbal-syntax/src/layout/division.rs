//! Long division in columns, wherever its divisor and quotient stand.

use alloc::vec::Vec;

use verbal_figure::{Division, Form, Part};

use super::indentation;
use super::row::Sign;
use super::rule::{RowOrRule, is_corner, is_rule};
use super::subtractions::Working;
use crate::builder::Builder;
use crate::chars::is_division_bracket;
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};
use crate::worked;

/// The quotient, the divisor, the dividend and the working rows, if the layout has a division's bracket.
pub(super) fn find<'a>(
    source: &str,
    lines: &[RowOrRule<'a>],
    rows: &[&'a [Glyph]],
) -> Option<Result<Vec<&'a [Glyph]>>> {
    let (guilty, parts) = if let Some((left, bracket, right)) = split(rows.first()?) {
        let parts = match right.iter().position(|glyph| glyph.char == '(') {
            Some(at) => Some([&[glyph::trim(&right[at + 1..]), left, glyph::trim(&right[..at])], &rows[1..]].concat()),
            None if bracket.char == ')' || bracket.char == '⟌' => None,
            None => continental(source, lines, [left, right], bracket),
        };
        (rows[0], parts)
    } else {
        let (divisor, _, dividend) = split(rows.get(1)?)?;
        (rows[1], Some([&[rows[0], divisor, dividend], &rows[2..]].concat()))
    };
    let message = "a long division has the quotient on top, then `DIVISOR)DIVIDEND`, then product and rest rows";
    let is_whole = |parts: &Vec<&[Glyph]>| parts.len() > 3 && parts.iter().all(|part| !part.is_empty());
    Some(parts.filter(is_whole).ok_or_else(|| Fault::new(glyph::span(guilty), message)))
}

/// Reads what [`find`] gave.
pub(super) fn read(source: &str, parts: &[&[Glyph]], builder: &mut Builder) -> Result<()> {
    let working = Working::read(parts, 3, builder)?;
    let [quotient, divisor, dividend] = [0, 1, 2].map(|at| working.words[at]);
    let products = working.products();
    let rows = &working.words[3..];
    let starts_under_first_digit = |shifts: &[usize]| shifts.last() == Some(&(quotient.len() - 1));
    let shown = || {
        let indented = indentation::shifts(source, &working.rows[2].places, &[], &products, starts_under_first_digit);
        indented.or_else(|| worked::brought_down(builder, dividend, 1, quotient, rows))
    };
    let shifts = worked::shifts(builder, quotient, products.len(), shown);
    let steps = worked::subtractions(rows, &shifts.map_err(|message| working.rows[0].fault(message))?);
    builder.add(Part::Division(Division { dividend, divisor, quotient, steps, form: Form::Columns }));
    Ok(())
}

/// What stands before a row's bracket, the bracket, and what stands after it.
pub(super) fn split(row: &[Glyph]) -> Option<(&[Glyph], Glyph, &[Glyph])> {
    let at = row.iter().position(|glyph| is_division_bracket(glyph.char) || matches!(glyph.char, '└' | '┗'))?;
    let (left, right) = (glyph::trim(&row[..at]), glyph::trim(&row[at + 1..]));
    let closes_an_operator = matches!(left, [sign] if Sign::of(sign.char, true).is_some());
    (!closes_an_operator).then_some((left, row[at], right))
}

/// The divisor stands to the right of a `bar`, with the quotient below it, and the working to the left.
fn continental<'a>(
    source: &str,
    lines: &[RowOrRule<'a>],
    [dividend, divisor]: [&'a [Glyph]; 2],
    bar: Glyph,
) -> Option<Vec<&'a [Glyph]>> {
    let edge = indentation::counted(source, &[bar])[0];
    let mut parts = Vec::from([&[][..], without_underline(divisor), dividend]);
    for line in lines.iter().skip_while(|line| line.is_rule).skip(1).map(|line| line.glyphs) {
        let (left, right) = match line.iter().position(|glyph| is_corner(glyph.char)) {
            Some(at) => (&line[..at], &line[at + 1..]),
            None if parts[0].is_empty() => {
                line.split_at(indentation::counted(source, line).partition_point(|&column| column < edge))
            }
            None => (line, &[][..]),
        };
        let [left, right] =
            [left, right].map(|side| Some(glyph::trim(side)).filter(|side| !side.is_empty() && !is_rule(side)));
        parts.extend(left);
        if let Some(quotient) = right.filter(|right| !matches!(right, [stroke] if is_rule(&[*stroke; 2]))) {
            core::mem::replace(&mut parts[0], quotient).is_empty().then_some(())?;
        }
    }
    Some(parts)
}

/// The divisor without the strokes that draw the foot of its bracket, as in `|_MEW_`.
fn without_underline(divisor: &[Glyph]) -> &[Glyph] {
    let is_mark = |glyph: &Glyph| !matches!(glyph.char, '_' | '─') && !glyph.is_space();
    let start = divisor.iter().position(is_mark).unwrap_or_default();
    &divisor[start..divisor.iter().rposition(is_mark).map_or(start, |last| last + 1)]
}
