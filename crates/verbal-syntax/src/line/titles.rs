//! Tells a title from a puzzle with a slip in it, so that the advice in a message leads somewhere.

use verbal_figure::Operator;

use crate::chars::{is_group_mark, is_letter, is_sign, is_unknown, operator};
use crate::error::Fault;
use crate::glyph::{self, Glyph};

/// The most characters that pass for a title or a remark.
const MAX_TITLE: usize = 400;

/// What to add to the message about a `line` that is no puzzle and no row.
pub(crate) fn title_advice(line: &[Glyph]) -> &'static str {
    if looks_like_a_title(line) { "; a title needs a leading `#`" } else { "" }
}

/// Whether a line is words, with no sign of arithmetic but a hyphen.
pub(super) fn looks_like_a_title(line: &[Glyph]) -> bool {
    let is_hyphen = |at: usize| {
        let is_word_at = |at: usize| line.get(at).is_some_and(|glyph| is_letter(glyph.char));
        line[at].char == '-' && is_word_at(at.wrapping_sub(1)) && is_word_at(at + 1)
    };
    let is_broken = |c| matches!(c, '\0' | '\u{1B}' | char::REPLACEMENT_CHARACTER);
    let is_arithmetic = |c| is_sign(c) && !is_group_mark(c) && c != ')' || is_unknown(c) && c != '?';
    let is_dash_in_prose = |at: usize| operator(line[at].char) == Some(Operator::Sub) && has_small_word(line);
    let fits = |at: usize| {
        !is_broken(line[at].char) && (!is_arithmetic(line[at].char) || is_hyphen(at) || is_dash_in_prose(at))
    };
    let count = |c| line.iter().filter(|glyph| glyph.char == c).count();
    line.windows(2).any(|pair| pair.iter().all(|glyph| is_letter(glyph.char)))
        && line.len() <= MAX_TITLE
        && (0..line.len()).all(fits)
        && count(')') <= count('(') + usize::from(has_small_word(line))
        && !says_what_a_word_is(line)
}

/// Whether a line has a capital and then a small letter, as prose does.
fn has_small_word(line: &[Glyph]) -> bool {
    line.windows(2).any(|pair| pair[0].char.is_uppercase() && pair[1].char.is_lowercase())
}

/// Whether a line goes like `AB is …` or `A, B and C are …`.
pub(super) fn says_what_a_word_is(line: &[Glyph]) -> bool {
    let is_subject = |word: &str| word == "and" || !word.contains(char::is_lowercase);
    let is_verb = |word: &str| ["is", "are"].contains(&word.trim_end_matches("n't").trim_end_matches("n’t"));
    let first_other = glyph::pieces(line).map(glyph::text).enumerate().find(|(_, word)| !is_subject(word));
    first_other.is_some_and(|(at, word)| at > 0 && is_verb(&word))
}

pub(super) fn no_equation(line: &[Glyph]) -> Fault {
    Fault::new(glyph::span(line), ["this is not an equation: it has no `=` sign", title_advice(line)].concat())
}
