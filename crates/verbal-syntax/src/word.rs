//! Puzzles built from words, with no text for a word to break out of.

use alloc::{string::String, vec::Vec};

use crate::builder::Builder;
use crate::chars::is_letter;
use crate::error::Result;
use crate::glyph::{self, Glyph};
use crate::{Op, Operator, ParseError, Relation, Rules, Statement, line};

/// One or more letters and printed digits, cleaned as a puzzle's text is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Word(String);

impl Word {
    /// The word, or `None` if `text` is empty or has a sign, a space or an unknown digit.
    pub fn new(text: &str) -> Option<Self> {
        let word = glyph::text(&glyph::clean(text, 0).ok()?);
        let has_comment = text.chars().any(|c| glyph::narrow(c) == '#');
        let is_word = !word.is_empty() && word.chars().all(|c| is_letter(c) || c.is_ascii_digit());
        (is_word && !has_comment).then_some(Self(word))
    }

    /// Its letters and digits.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Statement {
    /// The equation in which `operator` joins one or more `terms` to give `result`.
    ///
    /// # Errors
    ///
    /// If there are too many letters, a digit is outside the base, or a limit is passed.
    pub fn equation(
        terms: &[&Word],
        operator: Operator,
        result: &Word,
        rules: Rules,
    ) -> core::result::Result<Self, ParseError> {
        let left: Vec<&str> = terms.iter().map(|term| term.as_str()).collect();
        let source = [&left.join(&[" ", operator.sign(), " "].concat()), " = ", result.as_str()].concat();
        build(&source, operator, rules).map_err(|fault| fault.locate(&source))
    }
}

fn build(source: &str, operator: Operator, rules: Rules) -> Result<Statement> {
    let mut builder = Builder::new(rules, source.len());
    let glyphs: Vec<Glyph> = source.char_indices().map(|(at, c)| Glyph::new(c, at..at + c.len_utf8())).collect();
    let (mut words, mut text) = (Vec::new(), String::with_capacity(source.len()));
    for (at, piece) in glyphs.split(|glyph| glyph.char == ' ').enumerate() {
        if at % 2 == 0 {
            let word = builder.word(piece)?;
            text.extend(word.clone().map(|place| builder.shown(place)));
            words.push(word);
        } else {
            text.extend([" ", &glyph::text(piece), " "]);
        }
    }
    let later = words[1..words.len() - 1].iter().flat_map(|word| [Op::Word(word.clone()), Op::Apply(operator)]);
    let left = [Op::Word(words[0].clone())].into_iter().chain(later);
    builder.require_word(left, Relation::Equal, words[words.len() - 1].clone());
    let text = line::readable(text, &mut builder);
    builder.finish(text)
}
