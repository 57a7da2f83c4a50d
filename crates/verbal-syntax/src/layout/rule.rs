//! Tells rule lines from rows.

use alloc::vec::Vec;

use crate::chars::{is_cross, is_division_bracket, is_stroke, operator, root_sign};
use crate::glyph::{self, Glyph};

#[derive(Clone, Copy)]
pub(super) struct RowOrRule<'a> {
    pub glyphs: &'a [Glyph],
    pub is_rule: bool,
}

impl<'a> RowOrRule<'a> {
    pub fn row(self) -> Option<&'a [Glyph]> {
        (!self.is_rule).then_some(self.glyphs)
    }

    /// The operator that stands beside a rule line.
    pub fn sign(self) -> Option<Glyph> {
        match self.glyphs {
            [.., before, space, dash] if space.is_space() && is_stroke(dash.char) => {
                let is_apart = self.glyphs[self.glyphs.len().saturating_sub(4)].char == before.char;
                Some(*dash).filter(|_| self.glyphs.len() > 3 && is_apart && operator(dash.char).is_some())
            }
            [.., sign] if is_sign(sign.char) => Some(*sign),
            [sign, space, ..] if is_sign(sign.char) && space.is_space() => Some(*sign),
            _ => None,
        }
    }
}

/// Whether a line is a rule: two or more strokes, perhaps spaced, and perhaps with a corner or an operator at one end.
pub(crate) fn is_rule(line: &[Glyph]) -> bool {
    let strokes = match line {
        [rest @ .., last] if is_sign(last.char) => rest,
        [first, rest @ ..] if is_sign(first.char) || is_corner(first.char) => rest,
        _ => line,
    };
    is_made_of(strokes, is_stroke)
}

/// Whether a line is two or more dots, which are either a rule or unknown digits.
pub(crate) fn is_dotted(line: &[Glyph]) -> bool {
    is_made_of(line, |c| c == '.' || c == '·')
}

/// Whether `c` can start the rule line that is part of a division's bracket.
pub(super) fn is_corner(c: char) -> bool {
    "┌┏╭├┣┼└┗╰+".contains(c) || is_division_bracket(c)
}

/// Marks the rule lines. Dots make one only in a layout that does not write digits as dots, and then only if it has
/// no other rule line, or they stand below a sum's result.
pub(super) fn find_all<'a>(lines: &[&'a [Glyph]]) -> Vec<RowOrRule<'a>> {
    let has =
        |fits: fn(char) -> bool| lines.iter().any(|line| !is_dotted(line) && line.iter().any(|glyph| fits(glyph.char)));
    let (has_strokes, has_dots) = (lines.iter().any(|line| is_rule(line)), has(|c| c == '.'));
    let ends_below_result = matches!(lines, [.., rule, result, _] if is_rule(rule) && !is_rule(result) && !is_dotted(result))
        && !has(|c| is_division_bracket(c) || root_sign(c).is_some());
    let line = |(at, &glyphs): (usize, &&'a [Glyph])| {
        let may_be_rule = !has_dots && (!has_strokes || ends_below_result && at + 1 == lines.len());
        RowOrRule { glyphs, is_rule: is_rule(glyphs) || is_dotted(glyphs) && (may_be_rule || glyphs[0].char == '·') }
    };
    lines.iter().enumerate().map(line).collect()
}

fn is_sign(c: char) -> bool {
    !is_stroke(c) && (operator(c).is_some() || is_cross(c))
}

fn is_made_of(line: &[Glyph], fits: fn(char) -> bool) -> bool {
    let mut marks = glyph::pieces(line).flatten();
    marks.clone().nth(1).is_some() && marks.all(|glyph| fits(glyph.char))
}
