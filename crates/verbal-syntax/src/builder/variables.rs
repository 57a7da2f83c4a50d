//! Numbers the letters and unknown digits, and keeps their domains.

use alloc::format;

use verbal_figure::{Figure, Place, Rules, limits};

use super::Builder;
use crate::chars::{fold_case, is_unknown};
use crate::error::{Fault, ParseErrorKind, Result};
use crate::glyph::Glyph;

/// Marks an unknown digit's number until the letters, which come first, have all been seen.
pub(super) const UNKNOWN: u16 = 1 << 15;

impl Builder {
    /// Narrows the variable at `place`, if there is one, to the digits of `mask`.
    pub(super) fn restrict(&mut self, place: usize, mask: u64) {
        match self.figure.expressions.places[place] {
            Place::Digit(_) => {}
            Place::Variable(number @ UNKNOWN..) => self.unknown_domains[usize::from(number - UNKNOWN)] &= mask,
            Place::Variable(number) => self.figure.domains[usize::from(number)] &= mask,
        }
    }

    /// Whether the rule `blank` has `c`.
    pub(crate) fn is_blank(&self, c: char) -> bool {
        is_blank(c, &self.figure.rules)
    }

    /// Whether each occurrence of `c` is a digit of its own.
    pub(crate) fn is_unknown_digit(&self, c: char) -> bool {
        unknown_digit(c, &self.figure.rules).is_some()
    }

    #[inline]
    pub(super) fn variable(&mut self, glyph: Glyph) -> Result<u16> {
        let folded = folded(glyph.char, &self.figure.rules);
        let known = self.ascii_letters.get(folded as usize).or_else(|| self.other_letters.get(&folded));
        match known {
            Some(&number @ 1..) => Ok(number - 1),
            _ => self.new_variable(glyph),
        }
    }

    fn new_variable(&mut self, glyph: Glyph) -> Result<u16> {
        let Figure { rules, letters, unknowns, domains, .. } = &mut self.figure;
        if letters.len() + self.unknown_domains.len() == limits::VARIABLES {
            let message = format!("the puzzle is past the limit of {} letters and unknown digits", limits::VARIABLES);
            return Err(Fault::of(ParseErrorKind::Limit, glyph.span(), message));
        }
        if let Some((sign, set)) = unknown_digit(glyph.char, rules) {
            unknowns.push(sign);
            self.unknown_domains.push(rules.digits & set);
            return Ok(UNKNOWN + self.unknown_domains.len() as u16 - 1);
        }
        if rules.distinct && letters.len() == rules.digits.count_ones() as usize {
            self.first_surplus_letter = Some(glyph);
        }
        letters.push(glyph.char);
        domains.push(rules.digits);
        let number = letters.len() as u16 - 1;
        self.remember(glyph.char, number);
        Ok(number)
    }

    #[inline]
    pub(super) fn remember(&mut self, letter: char, number: u16) {
        let folded = folded(letter, &self.figure.rules);
        let slot = self.ascii_letters.get_mut(folded as usize);
        *slot.unwrap_or_else(|| self.other_letters.entry(folded).or_default()) = number + 1;
    }
}

#[inline]
fn folded(letter: char, rules: &Rules) -> char {
    if rules.case_sensitive { letter } else { fold_case(letter) }
}

fn is_blank(c: char, rules: &Rules) -> bool {
    rules.blank.chars().any(|mark| folded(mark, rules) == folded(c, rules))
}

/// If `c` is an unknown digit, the sign that it is printed as, and the mask of its digits.
fn unknown_digit(c: char, rules: &Rules) -> Option<(char, u64)> {
    let plain = || class_of('?', rules).unwrap_or(('?', u64::MAX));
    class_of(c, rules).or_else(|| (is_unknown(c) || is_blank(c, rules)).then(plain))
}

/// The class that `c` names, with the sign that it is printed as.
fn class_of(c: char, rules: &Rules) -> Option<(char, u64)> {
    let sign = |c| if is_unknown(c) { '?' } else { c };
    let name = |c| folded(sign(c), rules);
    rules.classes.iter().find(|&(letter, _)| name(letter) == name(c)).map(|(_, set)| (sign(c), set))
}

pub(super) fn too_many_letters(first_surplus: Glyph, letters: usize, rules: &Rules) -> Fault {
    let digits = rules.digits.count_ones();
    let source =
        if digits == rules.base.into() { format!("base {digits} has") } else { "the rule `digits` allows".into() };
    let mend = "allow more digits, or set `distinct = false`";
    Fault::of(
        ParseErrorKind::TooManyLetters,
        first_surplus.span(),
        format!("there are {letters} letters, but {source} only {digits} digits; {mend}"),
    )
}
