//! Short division, which has no working rows. The quotient stands above or below, with any remainder after it.
//!
//! ```text
//!   1A r 3       11)?????       3)1A1(A7
//! ----           --------
//! 6)B7               7996…9
//! ```

use alloc::vec::Vec;
use core::ops::Range;

use verbal_figure::Zeros;

use super::division;
use super::row::Row;
use super::rule::is_rule;
use crate::builder::Builder;
use crate::chars::is_place;
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};

/// The rows as typed. The `answer` is the quotient with any remainder.
struct Typed<'a> {
    divisor: &'a [Glyph],
    bracket: Glyph,
    dividend: &'a [Glyph],
    answer: &'a [Glyph],
}

/// Whether one line is a whole division, as `3)1A1(A7` is.
pub(super) fn is_on_one_line(line: &[Glyph]) -> bool {
    find(&[line]).is_some_and(|typed| typed.answer.iter().all(|glyph| glyph.char != ')'))
}

/// The equation that `lines` state, if they are a short division.
pub(crate) fn short_division(lines: &[&[Glyph]], builder: &mut Builder) -> Option<Result<Vec<Glyph>>> {
    let typed = find(lines)?;
    super::doubt_a_final_dot(lines, builder);
    Some(typed.equation(builder))
}

fn find<'a>(lines: &[&'a [Glyph]]) -> Option<Typed<'a>> {
    let rows: Vec<&[Glyph]> = lines.iter().copied().filter(|line| !is_rule(line)).take(3).collect();
    let parts: Vec<_> = rows.iter().map(|row| division::split(row)).collect();
    let typed = match (&rows[..], &parts[..]) {
        (_, &[Some((divisor, bracket, rest))]) => {
            let (dividend, answer) = rest.split_at(rest.iter().position(|glyph| glyph.char == '(')?);
            Typed { divisor, bracket, dividend: glyph::trim(dividend), answer: glyph::trim(&answer[1..]) }
        }
        (&[answer, _], &[None, Some((divisor, bracket, dividend))]) => Typed { divisor, bracket, dividend, answer },
        // With no rule line the divisor may be a label, and beside a bar it may stand on either side.
        (&[_, answer], &[Some((divisor, bracket, dividend)), None])
            if lines.get(1).is_some_and(|second| is_rule(second))
                && (matches!(bracket.char, ')' | '⟌') || places(divisor) < places(dividend)) =>
        {
            Typed { divisor, bracket, dividend, answer }
        }
        _ => return None,
    };
    let is_word = |part: &[Glyph]| word(part).is_ok();
    (is_word(typed.divisor) && is_word(typed.dividend) && !typed.answer.is_empty()).then_some(typed)
}

impl Typed<'_> {
    fn equation(&self, builder: &Builder) -> Result<Vec<Glyph>> {
        let divisor = word(self.divisor)?;
        let dividend = word(self.dividend)?;
        let mark = self.remainder_word().or_else(|| self.remainder_mark());
        let quotient = word(&self.answer[..mark.as_ref().map_or(self.answer.len(), |mark| mark.start)])?;
        let remainder = mark.map(|mark| word(&self.answer[mark.end..])).transpose()?.unwrap_or_default();

        // A word with an unknown digit can only be written once, since a second copy would have digits of its own.
        let can_repeat = |word: &[Glyph]| word.iter().all(|glyph| !builder.is_unknown_digit(glyph.char));
        let pattern = if remainder.is_empty() {
            "N / D = Q"
        } else if is_surely_less(&remainder, &divisor, builder.rules().zeros) {
            "N = D * Q + R"
        } else if can_repeat(&divisor) {
            "N - D * Q = R < D"
        } else if can_repeat(&remainder) {
            "(N - R) / Q = D > R"
        } else {
            let message = "a short division cannot have unknown digits in both its divisor and a remainder as long; \
                           write letters in one of them";
            return Err(Fault::new(glyph::span(self.answer), message));
        };
        let spell = |c| match c {
            'N' => dividend.clone(),
            'D' => divisor.clone(),
            'Q' => quotient.clone(),
            'R' => remainder.clone(),
            sign => Vec::from([self.bracket.read_as(sign)]),
        };
        Ok(pattern.chars().flat_map(spell).collect())
    }

    /// Where the answer has `remainder`, or that word cut short, before a remainder.
    fn remainder_word(&self) -> Option<Range<usize>> {
        let answer = self.answer;
        let is_too_long = places(answer) > places(self.dividend);
        let has_dots = [self.divisor, self.dividend].into_iter().flatten().any(|glyph| glyph.char == '.');
        (1..answer.len()).filter(|&at| answer[at - 1].is_space() || is_too_long).find_map(|at| {
            ["remainder", "rem.", "rem", "r."].into_iter().find_map(|word| {
                let (next, typed) = answer.get(at..=at + word.len())?.split_last()?;
                // Where dots are unknown digits, one may start the remainder.
                let ends_here = next.is_space() || !(has_dots && word.ends_with('.'));
                (ends_here && glyph::text(typed).eq_ignore_ascii_case(word)).then_some(at..at + word.len())
            })
        })
    }

    /// Where the answer has the `r`, `R` or `…` that stands before a remainder.
    fn remainder_mark(&self) -> Option<Range<usize>> {
        let answer = self.answer;
        let inner = |fits: fn(char) -> bool| {
            let end = answer.iter().rposition(|glyph| fits(glyph.char)).filter(|&last| last + 1 < answer.len())? + 1;
            Some(answer[..end].iter().rposition(|glyph| !fits(glyph.char))? + 1..end)
        };
        if let Some(ellipsis) = inner(|c| matches!(c, '…' | '⋯')) {
            return Some(ellipsis);
        }
        let is_unspaced = |row: &[Glyph]| glyph::pieces(row).any(|piece| piece.len() > 1);
        let is_r = |glyph: &Glyph| matches!(glyph.char, 'r' | 'R');
        let apart = answer.windows(3).position(|run| run[0].is_space() && is_r(&run[1]) && run[2].is_space());
        if let Some(space) = apart.filter(|_| is_unspaced(answer) || is_unspaced(self.dividend)) {
            return Some(space + 1..space + 2);
        }
        // Otherwise they may be places, unless a quotient could not have them.
        let is_too_long = places(answer) > places(self.dividend);
        let mut small = [self.divisor, self.dividend, answer].into_iter().flatten().filter(|g| g.char.is_lowercase());
        let has_one_small_r = small.next().is_some_and(|glyph| glyph.char == 'r') && small.next().is_none();
        let small_r = inner(|c| c == 'r').filter(|_| has_one_small_r);
        let any_r = || inner(|c| matches!(c, 'r' | 'R')).filter(|_| answer.iter().filter(|g| is_r(g)).count() == 1);
        let dots = || inner(|c| c == '.').filter(|dots| dots.len() == 3);
        small_r.or_else(|| any_r().or_else(dots).filter(|_| is_too_long))
    }
}

/// The places of a row that has no operator.
fn word(typed: &[Glyph]) -> Result<Vec<Glyph>> {
    let row = Row::read(glyph::trim(typed), true)?;
    if row.before.or(row.after).is_some() { Err(row.fault("a short division has no operator")) } else { Ok(row.places) }
}

fn places(row: &[Glyph]) -> usize {
    row.iter().filter(|glyph| is_place(glyph.char) || matches!(glyph.char, '*' | '.')).count()
}

fn is_surely_less(remainder: &[Glyph], divisor: &[Glyph], zeros: Zeros) -> bool {
    let is_printed = |word: &[Glyph]| word.iter().all(|glyph| glyph.char.is_ascii_digit());
    let may_start_with_zero = divisor[0].char == '0' || zeros == Zeros::Any && !is_printed(&divisor[..1]);
    if remainder.len() == divisor.len() {
        is_printed(remainder) && is_printed(divisor) && glyph::text(remainder) < glyph::text(divisor)
    } else {
        remainder.len() < divisor.len() && !may_start_with_zero
    }
}
