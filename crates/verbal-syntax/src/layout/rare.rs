//! Layouts that are not read, but are named so that they cannot pass for another.

use alloc::{format, string::String, vec::Vec};

use super::division;
use super::rule::is_rule;
use crate::builder::Builder;
use crate::chars::{is_cross, is_place, is_stroke, operator, relation};
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};
use crate::guess::{Guess, Odds};

pub(crate) fn refuse_rare_forms(lines: &[&[Glyph]]) -> Result<()> {
    if let Some(line) = lines.iter().find(|line| has_fraction_bar(line)) {
        let message = "stacked fractions are not read; write them on one line, as in `A + B / C = D`";
        return Err(Fault::new(glyph::span(line), message));
    }
    if is_ladder(lines) {
        let message = "a ladder of divisions is not read; write it on one line, as in `ABCD / 6 = EFG; EFG / 9 = HI`";
        return Err(Fault::new(glyph::span(lines[0]), message));
    }
    Ok(())
}

/// A ladder with bars also has the shape of a long division with its divisor on the right, so it is only doubted.
pub(crate) fn doubt_a_barred_ladder(lines: &[&[Glyph]], builder: &mut Builder) {
    if let Some(equations) = barred_ladder(lines) {
        let span = glyph::span(lines[0]).start..glyph::span(lines[lines.len() - 1]).end;
        let message = "this may be a ladder of divisions, which is not read; write that on one line";
        builder.guess(Guess::at(glyph::span(lines[0]), message, Vec::from([(span, equations)]), Odds::Possible));
    }
}

/// The divisions of `lines`, if each row but the last is `DIVISOR|DIVIDEND`, and the first divisor is the shorter.
fn barred_ladder(lines: &[&[Glyph]]) -> Option<String> {
    let rows: Vec<&[Glyph]> = lines.iter().copied().filter(|line| !is_rule(line)).collect();
    let (&last, steps) = rows.split_last()?;
    let steps: Vec<_> = steps.iter().map(|row| division::split(row)).collect::<Option<_>>()?;
    let [(divisor, _, dividend), later @ ..] = &steps[..] else { return None };
    if later.is_empty() || divisor.len() >= dividend.len() {
        return None;
    }
    let quotients = later.iter().map(|&(_, _, dividend)| dividend).chain([last]);
    let equations = steps.iter().zip(quotients).map(|(&(divisor, _, dividend), quotient)| {
        format!("{} / {} = {}", glyph::text(dividend), glyph::text(divisor), glyph::text(quotient))
    });
    Some(equations.collect::<Vec<_>>().join("; "))
}

/// Whether an equation has a run of dashes where an operand should be, as in `A + --- = 10`.
pub(crate) fn has_fraction_bar(line: &[Glyph]) -> bool {
    let is_dash = |glyph: &Glyph| is_stroke(glyph.char) && !matches!(glyph.char, '=' | '_') && !is_place(glyph.char);
    if !line.windows(2).any(|pair| pair.iter().all(is_dash)) {
        return false;
    }
    let pieces: Vec<&[Glyph]> = glyph::pieces(line).collect();
    let is_relation = |piece: &[Glyph]| matches!(piece, [sign] if relation(sign.char).is_some());
    let is_sign_or_end = |piece: Option<&&[Glyph]>| {
        let is_operator =
            |piece: &[Glyph]| matches!(piece, [sign] if operator(sign.char).is_some() || is_cross(sign.char));
        piece.is_none_or(|piece| is_relation(piece) || is_operator(piece))
    };
    let is_bar = |at: usize| {
        pieces[at].len() > 1
            && pieces[at].iter().all(is_dash)
            && is_sign_or_end(pieces[..at].last())
            && is_sign_or_end(pieces.get(at + 1))
    };
    let inner = pieces.get(1..pieces.len() - 1).unwrap_or_default();
    inner.iter().any(|piece| is_relation(piece)) && (0..pieces.len()).any(is_bar)
}

/// Whether each quotient is divided again. The first divisor would otherwise pass for the label of a long division.
fn is_ladder(lines: &[&[Glyph]]) -> bool {
    let mut rows = lines.iter().enumerate().filter(|(_, line)| !is_rule(line));
    let (Some((_, first)), Some((at, second)), Some((_, third))) = (rows.next(), rows.next(), rows.next()) else {
        return false;
    };
    let dividend_len = |row: &[Glyph]| {
        let (divisor, bracket, dividend) = division::split(row)?;
        let is_divisor = matches!(bracket.char, ')' | '⟌') && divisor.first().is_some_and(|glyph| glyph.char != '(');
        is_divisor.then(|| dividend.iter().filter(|glyph| !glyph.is_space()).count())
    };
    let (Some(top), Some(below)) = (dividend_len(first), dividend_len(second)) else { return false };
    is_rule(lines[at + 1]) || dividend_len(third).is_some() || rows.next().is_none() && top >= below.max(2)
}
