//! Puzzles built from words, with no text for a word to break out of.

use alloc::{string::String, vec::Vec};

use verbal_figure::{Calculation, Figure, Form, Operator, Part, Rules};

use crate::builder::Builder;
use crate::chars::{is_letter, starts_comment};
use crate::error::ParseError;
use crate::glyph;

/// One or more letters and printed digits, cleaned as a puzzle's text is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlainWord(String);

impl PlainWord {
    /// The word, or `None` if `text` is empty or has a sign, a space or an unknown digit.
    pub fn new(text: &str) -> Option<Self> {
        let word = glyph::text(&glyph::clean(text, 0).ok()?);
        let has_comment = text.chars().any(|c| starts_comment(glyph::narrow(c)));
        let is_word = !word.is_empty() && word.chars().all(|c| is_letter(c) || c.is_ascii_digit());
        (is_word && !has_comment).then_some(Self(word))
    }

    /// Its letters and digits.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The equation in which `operator` joins `first` and the `later` terms to give `result`.
///
/// # Errors
///
/// If there are too many letters, a digit is outside the base, or a limit is passed.
pub fn calculation(
    first: &PlainWord,
    operator: Operator,
    later: &[&PlainWord],
    result: &PlainWord,
    rules: Rules,
) -> Result<Figure, ParseError> {
    let mut builder = Builder::new(rules, 8 * (later.len() + 2));
    let first = builder.spell(first.as_str())?;
    let later =
        later.iter().map(|term| Ok((operator, builder.spell(term.as_str())?))).collect::<Result<Vec<_>, _>>()?;
    let result = builder.spell(result.as_str())?;
    builder.add(Part::Calculation(Calculation { first, later, result, form: Form::Line }));
    builder.build()
}
