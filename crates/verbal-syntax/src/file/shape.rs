//! What one line of a file is, as far as it shows by itself. The reader's own tests decide, so that the two agree.

use alloc::vec::Vec;

use verbal_figure::{Operator, limits};

use crate::chars::{is_cross, is_division_bracket, is_invisible, is_place, operator};
use crate::glyph::{self, Glyph};
use crate::{latex, layout, line, prefix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Blank,
    /// A comment, or LaTeX that only opens or closes a formula.
    Comment,
    /// A comment that would be a row if `#` were an unknown digit.
    Hashes,
    Labels,
    Brackets,
    Continuation,
    Condition,
    /// A line that opens a LaTeX environment and does not close it.
    Begin,
    Row(Row),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Word,
    /// `12.`, which may be a label.
    Numbered,
    /// It starts with `+` or `-`.
    Added,
    /// It ends with one of them.
    Adding,
    /// It starts with any other sign.
    Signed,
    /// It has the bracket of a division or a root.
    Bracketed,
    /// Three operators, as in a grid. Stars may as well be unknown digits.
    Operators {
        are_stars: bool,
    },
    Rule,
}

impl Shape {
    pub fn of(text: &str) -> Self {
        if text.len() > limits::TEXT_BYTES || is_plain_equation(text.as_bytes()) {
            return Self::Condition;
        }
        if latex::depth_change(text) > 0 {
            return Self::Begin;
        }
        let plain = latex::to_plain(text).ok().flatten();
        let glyphs = marks(plain.as_ref().map_or(text, |plain| plain.text()));
        let code = code(&glyphs);
        let line = prefix::after_margin(code).unwrap_or(code);
        match glyph::trim(&glyphs) {
            _ if line.iter().any(|glyph| glyph.char == '\n') => Self::Condition,
            [] if plain.is_none() => Self::Blank,
            _ if line.is_empty() && !code.is_empty() => Self::Blank,
            all @ [_, ..] if line.is_empty() && is_hashes(all) => Self::Hashes,
            _ if line.is_empty() => Self::Comment,
            _ if prefix::is_labels(line) => Self::Labels,
            _ if line::is_brackets(line) => Self::Brackets,
            _ if prefix::after_joint(line).is_some() => Self::Continuation,
            // What follows a `#` makes a whole puzzle of `5#+3=61`.
            all if line::is_condition(line) || is_cut_short(all, code) => Self::Condition,
            _ => Self::Row(Row::of(line)),
        }
    }
}

impl Row {
    fn of(line: &[Glyph]) -> Self {
        let adds = |glyph: &Glyph| operator(glyph.char).is_some_and(Operator::is_additive);
        let is_signed = match line {
            [x, space, ..] if is_cross(x.char) && space.is_space() => x.char.is_lowercase(),
            [first, ..] => first.char == '=' || first.char != '*' && operator(first.char).is_some(),
            [] => false,
        };
        if layout::is_operator_row(line) {
            Self::Operators {
                are_stars: line.iter().all(|glyph| glyph.is_space() || is_place(glyph.char) || glyph.char == '*'),
            }
        } else if layout::is_rule(line) || layout::is_dotted(line) {
            Self::Rule
        } else if prefix::is_number_and_dot(line) {
            Self::Numbered
        } else if line.first().is_some_and(adds) {
            Self::Added
        } else if line.last().is_some_and(adds) {
            Self::Adding
        } else if line.iter().any(|glyph| is_division_bracket(glyph.char) || glyph.char == '√') {
            Self::Bracketed
        } else if is_signed {
            Self::Signed
        } else {
            Self::Word
        }
    }
}

/// Whether the last thing before any comment is a `;`.
#[allow(clippy::needless_bitwise_bool, reason = "with no early way out, the test of the bytes runs on vectors")]
pub(super) fn ends_in_semicolon(text: &str) -> bool {
    let last_line = || text.rsplit('\n').next().unwrap_or_default();
    text.bytes().fold(false, |any, byte| any | (byte == b';') | !byte.is_ascii())
        && code(&marks(last_line())).last().is_some_and(|last| last.char == ';')
}

/// Applies one of the reader's tests to a line.
pub(super) fn holds(text: &str, fits: impl FnOnce(&[Glyph]) -> bool) -> bool {
    fits(code(&marks(text)))
}

/// The commonest line, which needs none of the other tests: it starts with a word that is no keyword, and has a `=`.
fn is_plain_equation(line: &[u8]) -> bool {
    let starts_with = |word: &[u8]| line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let is_plain =
        line.iter().fold(true, |plain, &byte| plain & matches!(byte, b' ' | b'*'..=b'=' | b'A'..=b'Z' | b'a'..=b'z'));
    is_plain
        && line.first().is_some_and(u8::is_ascii_alphabetic)
        && line.last().is_some_and(u8::is_ascii_alphanumeric)
        && line.iter().rev().any(|&byte| byte == b'=')
        && !starts_with(b"and")
        && !starts_with(b"where")
}

/// The characters that show, comment and all. Their places in the text do not matter here.
fn marks(text: &str) -> Vec<Glyph> {
    text.chars().filter(|&c| !is_invisible(c)).map(|c| Glyph::new(glyph::narrow(c), 0..0)).collect()
}

fn code(marks: &[Glyph]) -> &[Glyph] {
    glyph::trim(marks.split(|glyph| glyph.char == '#').next().unwrap_or_default())
}

fn is_hashes(line: &[Glyph]) -> bool {
    let is_one_word = glyph::pieces(line).count() == 1 || glyph::pieces(line).all(|piece| piece.len() == 1);
    is_one_word && glyph::pieces(line).flatten().all(|glyph| glyph.char == '#' || is_place(glyph.char))
}

/// Whether a line is an equation only if the `#` straight after its `code` starts no comment.
fn is_cut_short(line: &[Glyph], code: &[Glyph]) -> bool {
    line.get(code.len()).is_some_and(|next| next.char == '#') && line::is_condition(line)
}
