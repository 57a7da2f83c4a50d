//! What a guess consists of.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use verbal_figure::{Figure, Place};

use crate::glyph::Glyph;
use crate::rewritten::Edit;

/// Some text was read in one way, and could be read in another.
pub(crate) struct Guess {
    /// It names both readings, and how to write each.
    pub message: String,
    pub span: Range<usize>,
    /// They turn the text into the other reading.
    pub edits: Vec<Edit>,
    pub odds: Odds,
}

/// How likely the other reading is. The [module](super) has what follows from each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Odds {
    Faint,
    Possible,
    Even,
    Likely,
    Strong,
    Certain,
}

impl Guess {
    pub fn at(span: Range<usize>, message: impl Into<String>, edits: Vec<Edit>, odds: Odds) -> Self {
        Self { message: message.into(), span, edits, odds }
    }

    /// A guess about the first bytes that it would change, unless there is nothing to change.
    pub fn new(message: impl Into<String>, edits: Vec<Edit>, odds: Odds) -> Option<Self> {
        Some(Self::at(edits.first()?.0.clone(), message, edits, odds))
    }

    /// An `x` was read as a letter, and is as likely the times sign.
    pub fn letter_or_times(x: Glyph, mend: &str) -> Self {
        let message = format!("this `{}` could be a letter or the times sign; {mend}", x.char);
        Self::at(x.span(), message, Vec::from([(x.span(), "×".into())]), Odds::Even)
    }

    /// A final `?` or `.` that is the only one was read as an unknown digit, and is as likely punctuation.
    pub fn digit_or_punctuation(mark: Glyph) -> Self {
        let mend = "drop it, or write the digit as `□`";
        let message = format!("this final `{}` could be punctuation or an unknown digit; {mend}", mark.char);
        Self::at(mark.span(), message, Vec::from([(mark.span(), String::new())]), Odds::Even)
    }
}

/// Where the letter with this `number` was typed.
pub(super) fn occurrences(figure: &Figure, number: usize) -> impl Iterator<Item = Range<usize>> {
    let places = figure.expressions.places.iter().zip(&figure.spans.0);
    let own = places.filter(move |(place, _)| **place == Place::Variable(number as u16));
    own.map(|(_, span)| span.start as usize..span.end as usize)
}
