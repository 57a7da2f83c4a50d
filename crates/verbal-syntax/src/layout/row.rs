//! One row of a layout: a word, and perhaps a sign before or after it.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use verbal_figure::{Operator, Relation};

use crate::chars::{is_place, is_stroke, operator, relation};
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};
use crate::line::title_advice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Operator(Operator),
    Equals,
}

impl Sign {
    pub fn of(c: char, star_is_unknown: bool) -> Option<Self> {
        match operator(c) {
            _ if c == '*' && star_is_unknown => None,
            Some(Operator::Pow | Operator::Rem) => None,
            Some(operator) => Some(Self::Operator(operator)),
            None => (relation(c) == Some(Relation::Equal)).then_some(Self::Equals),
        }
    }
}

/// Whether `c` is an operator, other than the `*` that may be a digit.
pub(super) fn is_operator(c: char) -> bool {
    matches!(Sign::of(c, true), Some(Sign::Operator(_)))
}

pub(super) struct Row {
    pub before: Option<Sign>,
    pub after: Option<Sign>,
    /// The word, with every unknown digit as `?`.
    pub places: Vec<Glyph>,
    pub span: Range<usize>,
}

impl Row {
    pub fn read(line: &[Glyph], star_is_unknown: bool) -> Result<Self> {
        let sign = |glyph: Option<&Glyph>| glyph.and_then(|glyph| Sign::of(glyph.char, star_is_unknown));
        let before = sign(line.first());
        let mut word = glyph::trim(&line[usize::from(before.is_some())..]);
        // Japanese layouts close the operator with a bracket: `+) MORE`.
        if before.is_some() && word.first().is_some_and(|glyph| glyph.char == ')') {
            word = glyph::trim(&word[1..]);
        }
        if let (Some(_), padding @ 2..) = (before, word.iter().take_while(|glyph| glyph.char == '_').count()) {
            word = glyph::trim(&word[padding..]);
        }
        let after = sign(word.last());
        let word = glyph::trim(&word[..word.len() - usize::from(after.is_some())]);

        let not_a_word = || {
            let message = match line {
                [stroke] if is_stroke(stroke.char) => "a rule line needs two or more strokes",
                [.., last] if last.char == ']' => "after a layout, rules go on a line of their own",
                [first, ..] if matches!(first.char, ':' | '%' | '^') => "in columns, the operators are + - × and ÷",
                _ => "a row is one word, unspaced or spaced between every place",
            };
            Fault::new(glyph::span(line), [message, title_advice(line)].concat())
        };
        let word = without_thousands_marks(word);
        let pieces = glyph::pieces(&word);
        let is_spaced = pieces.clone().count() > 1;
        // A word of strokes alone would be printed as a rule line.
        let is_all_strokes = word.len() > 1 && pieces.clone().flatten().all(|glyph| is_stroke(glyph.char));
        if word.is_empty() || is_all_strokes || is_spaced && pieces.clone().any(|piece| piece.len() > 1) {
            return Err(not_a_word());
        }
        let place = |glyph: &Glyph| match glyph.char {
            '*' if !star_is_unknown => {
                let message =
                    "this `*` could be the times sign or an unknown digit; write `×` for times or `?` for a digit";
                Err(Fault::ambiguous(glyph.span(), message))
            }
            '*' | '.' => Ok(glyph.read_as('?')),
            c if is_place(c) => Ok(*glyph),
            c if c.is_ascii_punctuation() && c != ',' => Err(not_a_word()),
            _ => Err(glyph.unexpected()),
        };
        let places = pieces.flatten().map(place).collect::<Result<_>>()?;
        Ok(Self { before, after, places, span: glyph::span(line) })
    }

    /// Whether it has no sign but `+`.
    pub fn may_be_added(&self) -> bool {
        [self.before, self.after].into_iter().flatten().all(|sign| sign == Sign::Operator(Operator::Add))
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(self.span.clone(), message)
    }

    pub fn ambiguous(&self, message: &str) -> Fault {
        Fault::ambiguous(self.span.clone(), message)
    }
}

/// The word without its commas, if each has exactly three places after it.
fn without_thousands_marks(word: &[Glyph]) -> Vec<Glyph> {
    let mut groups = word.split(|glyph| glyph.char == ',');
    let is_grouped = groups.next().is_some_and(|first| !first.is_empty()) && groups.all(|group| group.len() == 3);
    word.iter().copied().filter(|glyph| !is_grouped || glyph.char != ',').collect()
}
