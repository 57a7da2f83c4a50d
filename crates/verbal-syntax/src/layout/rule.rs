//! Tells rule lines from rows.

use alloc::vec::Vec;

use crate::chars::{is_cross, is_division_bracket, is_stroke, operator};
use crate::glyph::{self, Glyph};

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub glyphs: &'a [Glyph],
    pub is_rule: bool,
}

impl<'a> Line<'a> {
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

/// Marks the rule lines. Dots make one only in a layout that has no other, and does not write digits as dots.
pub(super) fn find_all<'a>(lines: &[&'a [Glyph]]) -> Vec<Line<'a>> {
    let has_strokes = lines.iter().any(|line| is_rule(line));
    let has_dot = |line: &&[Glyph]| !is_dotted(line) && line.iter().any(|glyph| glyph.char == '.');
    let dots_are_rules = !has_strokes && !lines.iter().any(has_dot);
    let line = |&glyphs: &&'a [Glyph]| {
        let is_dotted_rule = is_dotted(glyphs) && (dots_are_rules || glyphs[0].char == '·');
        Line { glyphs, is_rule: is_rule(glyphs) || is_dotted_rule }
    };
    lines.iter().map(line).collect()
}

fn is_sign(c: char) -> bool {
    !is_stroke(c) && (operator(c).is_some() || is_cross(c))
}

fn is_made_of(line: &[Glyph], fits: fn(char) -> bool) -> bool {
    let mut marks = glyph::pieces(line).flatten();
    marks.clone().nth(1).is_some() && marks.all(|glyph| fits(glyph.char))
}
