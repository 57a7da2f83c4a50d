//! Tells an `x` that is the times sign from one that is a letter.

use alloc::{format, vec::Vec};

use super::indentation;
use super::row::{Sign, is_operator};
use crate::chars::is_cross;
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};

/// Turns the `x` that is the times sign, if there is one among the first section's `lines`, into `×`.
/// With no rule line, the section is the whole layout.
pub(super) fn mark_times(source: &str, lines: &mut [Vec<Glyph>], has_rule: bool) -> Result<()> {
    let at = if has_rule { lines.len() - 1 } else { 1 };
    if at == 0 || at >= lines.len() {
        return Ok(());
    }
    let marks = || lines.iter().flatten().map(|glyph| glyph.char);
    let among_capitals = marks().all(|c| is_cross(c) || !c.is_lowercase());
    let is_clear = |x: Glyph| x.char.is_lowercase() && among_capitals;
    let has_operator = marks().any(is_operator);
    // Two rows that are not added have no other use for it.
    let is_bare_pair = at == 1 && !has_operator;

    let found = match lines[at][..] {
        [x, space, ref rest @ ..] if is_cross(x.char) && space.is_space() => {
            let rest = glyph::trim(rest);
            let could_be_letter = is_spaced(rest) || rest.len() == 1 && lines[..at].iter().any(|line| is_spaced(line));
            // Cyrillic words are full of this letter.
            let is_needless = if has_rule { !x.char.is_ascii() && !is_bare_pair } else { has_operator };
            let is_letter = could_be_letter && !is_clear(x) && is_needless;
            let is_signed = rest.first().is_some_and(|next| Sign::of(next.char, true).is_some());
            if !is_letter && (is_signed || x.char.is_uppercase() && could_be_letter) {
                return Err(letter_or_times(x));
            }
            (!is_letter).then_some((at, 0))
        }
        [x, _, ..] if is_bare_pair && is_cross(x.char) && is_clear(x) => Some((at, 0)),
        _ if is_bare_pair => {
            let mut found = None;
            for at in [0, 1] {
                if ends_in_times(source, &lines[at], &lines[1 - at], is_clear)? {
                    found = Some((at, lines[at].len() - 1));
                }
            }
            found
        }
        _ => None,
    };
    if let Some((line, place)) = found {
        lines[line][place].char = '×';
    }
    Ok(())
}

/// In a spaced row, a final `x` is a sign if it sticks out past the `other` row.
fn ends_in_times(source: &str, row: &[Glyph], other: &[Glyph], is_clear: impl Fn(Glyph) -> bool) -> Result<bool> {
    let &[ref word @ .., space, x] = row else { return Ok(false) };
    if !is_cross(x.char) || !space.is_space() {
        return Ok(false);
    }
    let word = glyph::trim(word);
    let ends_with_other = |row: &[Glyph]| indentation::are_flush(source, row, other);
    let could_be_letter = (is_spaced(word) || word.len() == 1 && is_spaced(other)) && !is_clear(x);
    if !could_be_letter || ends_with_other(word) {
        Ok(true)
    } else if ends_with_other(row) {
        Ok(false)
    } else {
        Err(letter_or_times(x))
    }
}

fn is_spaced(line: &[Glyph]) -> bool {
    glyph::pieces(line).filter(|piece| !matches!(piece, [sign] if is_operator(sign.char))).count() > 1
}

fn letter_or_times(x: Glyph) -> Fault {
    let mend = "write `×` for times, or put `+` before the row";
    Fault::ambiguous(x.span(), format!("this `{}` could be a letter or the times sign; {mend}", x.char))
}
