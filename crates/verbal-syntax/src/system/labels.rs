//! Takes a label off the top of a layout, where the rows below show that that is what it is.

use alloc::vec::Vec;

use crate::chars::{is_division_bracket, is_place, is_stroke, operator};
use crate::glyph::Glyph;
use crate::{layout, prefix};

/// `rows` without a first line such as `12.`, unless that is a row which ends in an unknown digit.
pub(super) fn without_number<'r, 'a>(rows: &'r [&'a [Glyph]]) -> &'r [&'a [Glyph]] {
    match rows {
        [first, rest @ ..] if prefix::is_number_and_dot(first) && stands_alone(rest) => rest,
        _ => rows,
    }
}

/// Whether `rows` need no row above them, and do not write their unknown digits as dots.
fn stands_alone(rows: &[&[Glyph]]) -> bool {
    let [first, second, ..] = rows else { return true };
    let is_bracketed = |row: &[Glyph]| row.iter().any(|glyph| is_division_bracket(glyph.char) || glyph.char == '√');
    let has_dot = |row: &&[Glyph]| !layout::is_dotted(row) && row.iter().any(|glyph| glyph.char == '.');
    let is_second_row = first[0].char != '*' && operator(first[0].char).is_some()
        || layout::is_rule(first)
        || is_bracketed(first) && !is_bracketed(second) && first.iter().all(|glyph| glyph.char != '(')
        || layout::is_rule(second) && !rows.get(2).is_some_and(|third| is_bracketed(third));
    layout::starts_grid(rows) || !is_second_row && !rows.iter().any(has_dot)
}

/// Takes a label off the first row, unless that may be `DIVISOR)DIVIDEND`.
pub(super) fn without_row_label<'a>(rows: &[&'a [Glyph]]) -> Vec<&'a [Glyph]> {
    let mut rows = rows.to_vec();
    let [first, middle @ .., last] = &rows[..] else { return rows };
    let starts_a_word = |rest: &&[Glyph]| rest.first().is_some_and(|first| is_place(first.char) || first.char == '*');
    let Some(rest) = prefix::after_label(first).filter(starts_a_word) else { return rows };
    let label = &first[..first.len() - rest.len()];
    let may_divide = label[0].char != '(' && label.iter().any(|glyph| glyph.char == ')');
    let shows_its_kind = |&Glyph { char: c, .. }: &Glyph| {
        !is_stroke(c) && c != '*' && operator(c).is_some() || c == 'x' || is_division_bracket(c)
    };
    let is_clear = || {
        rest.iter().all(|glyph| glyph.char != '(')
            && (middle.iter().chain([last]).copied().flatten().any(shows_its_kind)
                || middle.iter().filter(|row| layout::is_rule(row)).count() < 2)
    };
    if !may_divide || is_clear() {
        rows[0] = rest;
    }
    rows
}
