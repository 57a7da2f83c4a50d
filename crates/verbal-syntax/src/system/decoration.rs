//! Takes margins and labels off a puzzle's lines, where the other lines show that that is what they are.

use alloc::vec::Vec;

use crate::chars::{is_division_bracket, is_place, is_stroke, operator};
use crate::glyph::Glyph;
use crate::{layout, line, prefix};

/// Whether a line can only belong to a layout.
pub(super) fn is_row(line: &[Glyph]) -> bool {
    !line::is_brackets(line) && prefix::after_joint(line).is_none() && !line::is_condition(line)
}

/// Takes `%` or `//` off the lines, if every row has it. Rules and further conditions may have been added without.
pub(super) fn remove_margin(lines: &mut Vec<&[Glyph]>) {
    let has_margin = |line: &[Glyph]| prefix::after_margin(line).is_some();
    if lines.iter().any(|line| has_margin(line))
        && lines.iter().all(|line| has_margin(line) || !is_row(line) || prefix::is_labels(line))
    {
        for line in lines.iter_mut() {
            *line = prefix::after_margin(line).unwrap_or(line);
        }
        lines.retain(|line| !line.is_empty());
    }
}

pub(super) fn remove_lone_labels(lines: &mut Vec<&[Glyph]>) {
    lines.retain(|line| !prefix::is_labels(line));
    if lines.first().is_some_and(|first| prefix::is_number_and_dot(first)) && stands_alone(&lines[1..]) {
        lines.remove(0);
    }
}

/// Whether `lines` need no row above them, and do not write their unknown digits as dots.
fn stands_alone(lines: &[&[Glyph]]) -> bool {
    let [first, second, ..] = lines else { return true };
    let is_bracketed = |row: &[Glyph]| row.iter().any(|glyph| is_division_bracket(glyph.char) || glyph.char == '√');
    let has_dot = |row: &&[Glyph]| is_row(row) && !layout::is_dotted(row) && row.iter().any(|glyph| glyph.char == '.');
    let is_second_row = first[0].char != '*' && operator(first[0].char).is_some()
        || layout::is_rule(first)
        || is_bracketed(first) && !is_bracketed(second) && first.iter().all(|glyph| glyph.char != '(')
        || layout::is_rule(second) && !lines.get(2).is_some_and(|third| is_bracketed(third));
    !is_row(first) || !is_second_row && !lines.iter().any(has_dot)
}

/// Takes a label off the first row, unless that may be `DIVISOR)DIVIDEND`.
pub(super) fn without_row_label<'a>(rows: &[&'a [Glyph]]) -> Vec<&'a [Glyph]> {
    let mut rows = rows.to_vec();
    let starts_a_word = |rest: &&[Glyph]| rest.first().is_some_and(|first| is_place(first.char) || first.char == '*');
    let Some(rest) = prefix::after_label(rows[0]).filter(starts_a_word) else { return rows };
    let label = &rows[0][..rows[0].len() - rest.len()];
    let may_divide = label[0].char != '(' && label.iter().any(|glyph| glyph.char == ')');
    let shows_its_kind = |&Glyph { char: c, .. }: &Glyph| {
        !is_stroke(c) && c != '*' && operator(c).is_some() || c == 'x' || is_division_bracket(c)
    };
    let is_clear = || {
        rest.iter().all(|glyph| glyph.char != '(')
            && (rows[1..].iter().copied().flatten().any(shows_its_kind)
                || rows[1..rows.len() - 1].iter().filter(|row| layout::is_rule(row)).count() < 2)
    };
    if !may_divide || is_clear() {
        rows[0] = rest;
    }
    rows
}
