//! Lines in which `#` may be an unknown digit, as in `5# + 3 = 61`, though it starts a comment.

use crate::chars::{is_letter, is_place, operator};
use crate::glyph::{self, Glyph};
use crate::line;

/// Whether a whole line would be one word, spaced or not.
pub(super) fn is_row(line: &[Glyph]) -> bool {
    let is_one_word = glyph::pieces(line).count() == 1 || glyph::pieces(line).all(|piece| piece.len() == 1);
    !line.is_empty() && is_one_word && glyph::pieces(line).flatten().all(|mark| mark.char == '#' || is_place(mark.char))
}

/// Whether the `comment` after the `code` of a row could be more of that row.
pub(super) fn may_end_row(code: &[Glyph], comment: &[Glyph]) -> bool {
    let is_attached = code.last().is_some_and(|last| !last.is_space());
    !comment.is_empty() && (is_attached || !code.iter().any(|glyph| is_place(glyph.char)))
}

/// Whether the `whole` line is an equation only with the `comment` that touches its `code`.
pub(super) fn cuts_an_equation_short(code: &[Glyph], comment: &[Glyph], whole: &[Glyph]) -> bool {
    !comment.is_empty() && code.last().is_some_and(|last| !last.is_space()) && line::is_condition(whole)
}

/// Whether a line is like `## + ## = ##`, which is neither a remark nor a puzzle that was put out of use.
pub(crate) fn is_equation_of_hashes(line: &[Glyph]) -> bool {
    let equation = line.split(|glyph| glyph.char == '[').next().unwrap_or_default();
    let is_sign = |glyph: &Glyph| glyph.char == '=' || glyph.char == 'x' || operator(glyph.char).is_some();
    let is_number = |word: &[Glyph]| {
        !word.is_empty() && word.iter().all(|mark| mark.char == '#' || is_place(mark.char) && !is_letter(mark.char))
    };
    let words = || equation.split(is_sign).map(glyph::trim);
    equation.first().is_some_and(|first| first.char == '#')
        && equation.iter().filter(|glyph| glyph.char == '=').count() == 1
        && words().all(is_number)
        && words().count() > 2
        && words().skip(1).flatten().any(|glyph| glyph.char == '#')
}
