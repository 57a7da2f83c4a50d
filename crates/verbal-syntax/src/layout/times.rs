//! Tells an `x` that is the times sign from one that is a letter, in a layout. One that is the sign becomes `×`.

use alloc::vec::Vec;

use super::indentation;
use super::row::{Sign, is_operator};
use super::rule::RowOrRule;
use super::signs::Section;
use crate::builder::Builder;
use crate::chars::is_cross;
use crate::glyph::{self, Glyph};
use crate::guess::{Guess, Odds};

const MEND: &str = "write `×` for times, or put `+` before the row";

/// With no rule line, the only section is the whole layout.
pub(super) fn mark_times(source: &str, sections: &mut [Section], has_rule: bool, builder: &mut Builder) {
    let crosses = all_rows(sections).flatten().filter(|glyph| is_cross(glyph.char)).count();
    let Some(first) = sections.first_mut().filter(|_| crosses > 0) else { return };
    let at = if has_rule { first.lines.len() - 1 } else { 1 };
    if at == 0 || at >= first.lines.len() {
        return;
    }
    let marks = || first.lines.iter().flatten().map(|glyph| glyph.char);
    let has_operator = marks().any(is_operator);
    let factors = Factors {
        source,
        rows: &first.lines,
        at,
        has_rule,
        has_operator,
        is_among_capitals: marks().all(|c| is_cross(c) || !c.is_lowercase()),
        is_only_sign: crosses == 1 && !has_operator && first.sign.is_none(),
    };
    if let Some((row, place)) = factors.times(builder) {
        first.lines[row][place].char = '×';
    }
    mark_other_rows(sections, at, has_rule, builder);
}

/// The second line with `×` for its `x`, if it is like `x) AB` and has the first rule line straight below it.
///
/// With `x` as its divisor, a division would have a product row there.
pub(super) fn bracketed_multiplier(lines: &[RowOrRule<'_>]) -> Option<Vec<Glyph>> {
    let [first, second, third, ..] = lines else { return None };
    let [x, bracket, ..] = second.row()? else { return None };
    let is_sign = is_cross(x.char) && x.char.is_lowercase() && bracket.char == ')' && !first.is_rule && third.is_rule;
    is_sign.then(|| [&[x.read_as('×')], &second.glyphs[1..]].concat())
}

/// The first section, in which the last operand is the row `at`.
#[expect(clippy::struct_excessive_bools, reason = "each is a clue of its own")]
struct Factors<'a> {
    source: &'a str,
    rows: &'a [Vec<Glyph>],
    at: usize,
    has_rule: bool,
    has_operator: bool,
    is_among_capitals: bool,
    /// The layout has one `x`, and these rows have no other sign.
    is_only_sign: bool,
}

impl Factors<'_> {
    /// The row and the place of the `x` that is the times sign.
    fn times(&self, builder: &mut Builder) -> Option<(usize, usize)> {
        match self.rows[self.at][..] {
            [x, space, ref rest @ ..] if is_cross(x.char) && space.is_space() => {
                self.starts_with_times(x, glyph::trim(rest), builder).then_some((self.at, 0))
            }
            _ if !self.is_bare_pair() => None,
            [x, _, ..] if is_cross(x.char) && self.stands_out(x, builder) => Some((self.at, 0)),
            _ => [1, 0].into_iter().find(|&at| self.ends_in_times(at, builder)).map(|at| (at, self.rows[at].len() - 1)),
        }
    }

    /// Two rows that are not added have no other use for an `x`.
    fn is_bare_pair(&self) -> bool {
        self.at == 1 && !self.has_operator
    }

    fn stands_out(&self, x: Glyph, builder: &Builder) -> bool {
        x.char.is_lowercase() && self.is_among_capitals && !builder.is_blank(x.char)
    }

    fn starts_with_times(&self, x: Glyph, rest: &[Glyph], builder: &mut Builder) -> bool {
        let could_be_letter =
            is_spaced(rest) || rest.len() == 1 && self.rows[..self.at].iter().any(|row| is_spaced(row));
        // Cyrillic words are full of this letter.
        let is_needless = if self.has_rule { !x.char.is_ascii() && !self.is_bare_pair() } else { self.has_operator };
        if could_be_letter && (builder.is_blank(x.char) || is_needless && !self.stands_out(x, builder)) {
            return false;
        }
        let is_signed = rest.first().is_some_and(|next| Sign::of(next.char, true).is_some());
        let is_capital_letter = x.char.is_uppercase() && could_be_letter;
        if is_signed || is_capital_letter && !self.is_only_sign {
            builder.guess(Guess::letter_or_times(x, MEND));
            return false;
        }
        if is_capital_letter && self.at > 1 {
            let message = "this `X` is read as times, but may be a letter in a sum; put `+` before the row for that";
            let start = x.span().start;
            builder.guess(Guess::at(x.span(), message, Vec::from([(start..start, "+ ".into())]), Odds::Likely));
        }
        true
    }

    /// In a spaced row, a final `x` is a sign if it sticks out past the other row.
    fn ends_in_times(&self, at: usize, builder: &mut Builder) -> bool {
        let row = &self.rows[at][..];
        let other = &self.rows[1 - at];
        let &[ref word @ .., space, x] = row else { return false };
        if !is_cross(x.char) || !space.is_space() {
            return false;
        }
        let word = glyph::trim(word);
        let ends_with_other = |row: &[Glyph]| indentation::are_flush(self.source, row, other);
        let could_be_letter = (is_spaced(word) || word.len() == 1 && is_spaced(other)) && !self.stands_out(x, builder);
        let is_times = !could_be_letter || ends_with_other(word);
        if !is_times && !ends_with_other(row) && !builder.is_blank(x.char) {
            builder.guess(Guess::letter_or_times(x, MEND));
        }
        is_times
    }
}

/// Before any operand but the one that was `settled`, a lone `x` is times unless it may be a place of a spaced word.
fn mark_other_rows(sections: &mut [Section], settled: usize, has_rule: bool, builder: &Builder) {
    let others = || all_rows(sections).map(|row| after_cross(row).unwrap_or(row));
    let is_a_letter_elsewhere = others().flatten().any(|glyph| is_cross(glyph.char));
    let has_spaced_rows = others().any(is_spaced);
    let letters = || others().flatten().map(|glyph| glyph.char);
    let is_among_capitals = letters().any(char::is_uppercase) && !letters().any(char::is_lowercase);
    for (number, section) in sections.iter_mut().enumerate() {
        let operands = section.lines.len() - usize::from(!has_rule);
        for (at, row) in section.lines.iter_mut().enumerate().take(operands).skip(1) {
            let Some(rest) = after_cross(row).filter(|_| (number, at) != (0, settled)) else { continue };
            let x = row[0].char;
            let is_odd_one_out = !has_spaced_rows || x.is_lowercase() && is_among_capitals;
            let is_unspaced = rest.len() > 1 && glyph::pieces(rest).count() == 1;
            let is_signed = Sign::of(rest[0].char, true).is_some();
            if !is_signed && (is_unspaced || is_odd_one_out && !is_a_letter_elsewhere && !builder.is_blank(x)) {
                row[0].char = '×';
            }
        }
    }
}

fn all_rows(sections: &[Section]) -> impl Iterator<Item = &[Glyph]> {
    sections.iter().flat_map(|section| &section.lines).map(Vec::as_slice)
}

/// What follows the lone `x` that a row starts with.
fn after_cross(row: &[Glyph]) -> Option<&[Glyph]> {
    match row {
        [x, space, rest @ ..] if is_cross(x.char) && space.is_space() => {
            Some(glyph::trim(rest)).filter(|r| !r.is_empty())
        }
        _ => None,
    }
}

fn is_spaced(line: &[Glyph]) -> bool {
    glyph::pieces(line).filter(|piece| !matches!(piece, [sign] if is_operator(sign.char))).count() > 1
}
