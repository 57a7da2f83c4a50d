//! Gathers words and parts into a figure, and applies the rules to its variables.

mod goals;
mod variables;

use alloc::collections::BTreeMap;
use alloc::{format, vec, vec::Vec};
use core::ops::Range;

use verbal_figure::{Expression, Expressions, Figure, Node, Part, Place, Rules, Spans, Word, drawing, limits};

use self::variables::{UNKNOWN, too_many_letters};
use crate::chars::is_place;
use crate::error::{Fault, ParseError, ParseErrorKind, Result};
use crate::glyph::{self, Glyph};
use crate::guess::{self, Guess};
use crate::nfc;

/// Makes a figure. The reader feeds it text; other code can [`spell`](Self::spell) words and [`add`](Self::add) parts.
pub struct Builder {
    figure: Figure,
    unknown_domains: Vec<u64>,
    /// One more than each letter's number, by folded letter; 0 for none.
    ascii_letters: [u16; 128],
    other_letters: BTreeMap<char, u16>,
    /// Digits printed in words that have a variable.
    printed_beside_variables: u64,
    first_surplus_letter: Option<Glyph>,
    /// The places that may not bring in a variable of their own.
    asked: Option<Range<usize>>,
    guesses: Vec<Guess>,
}

impl Builder {
    /// A builder with no words yet, and room for about `places` places.
    pub fn new(rules: Rules, places: usize) -> Self {
        let mut expressions = Expressions::default();
        expressions.places.reserve(places);
        let figure = Figure {
            rules,
            letters: Vec::with_capacity(16),
            unknowns: Vec::new(),
            domains: Vec::with_capacity(16),
            expressions,
            spans: Spans(Vec::with_capacity(places)),
            parts: Vec::with_capacity(1),
        };
        Self {
            figure,
            unknown_domains: Vec::new(),
            ascii_letters: [0; 128],
            other_letters: BTreeMap::new(),
            printed_beside_variables: 0,
            first_surplus_letter: None,
            asked: None,
            guesses: Vec::new(),
        }
    }

    /// Registers a word, which is not empty and has only places. Words must come in reading order.
    pub(crate) fn word(&mut self, glyphs: &[Glyph]) -> Result<Word> {
        let (word, printed_beside_variables) = self.unruled_word(glyphs)?;
        self.printed_beside_variables |= printed_beside_variables;

        if self.figure.rules.bars_zero(word.len()) {
            self.restrict(word.range().start, !1);
        }
        Ok(word)
    }

    /// Also gives the digits that are printed in the word, if it has a variable.
    #[inline]
    fn unruled_word(&mut self, glyphs: &[Glyph]) -> Result<(Word, u64)> {
        let base = self.figure.rules.base;
        check_size(glyphs, base)?;
        let start = self.figure.expressions.places.len();
        let mut printed = 0;
        let mut has_variable = false;
        for &glyph in glyphs {
            let place = if glyph.char.is_ascii_digit() {
                let digit = glyph.char as u8 - b'0';
                if digit >= base {
                    let mend = "quote a number, as in '36', to have it read in base 10";
                    return Err(Fault::new(glyph.span(), format!("{digit} is not a digit in base {base}; {mend}")));
                }
                printed |= 1 << digit;
                Place::Digit(digit)
            } else {
                has_variable = true;
                Place::Variable(self.variable(glyph)?)
            };
            self.figure.expressions.places.push(place);
        }
        self.figure.spans.0.extend(glyphs.iter().map(|glyph| glyph.bytes()));
        Ok((Word::at(start..start + glyphs.len()), if has_variable { printed } else { 0 }))
    }

    /// Registers a quoted number, which has only printed digits.
    pub(crate) fn decimal(&mut self, glyphs: &[Glyph]) -> Result<Word> {
        check_size(glyphs, 10)?;
        self.figure.spans.0.extend(glyphs.iter().map(|glyph| glyph.bytes()));
        Ok(self.figure.expressions.spell(glyphs.iter().map(|glyph| Place::Digit(glyph.char as u8 - b'0'))))
    }

    /// Registers a word of letters, printed digits and `?`. Words must come in the order in which they are printed.
    ///
    /// # Errors
    ///
    /// If it is no such word, has a digit outside the base, or is past a limit.
    pub fn spell(&mut self, text: &str) -> core::result::Result<Word, ParseError> {
        let glyphs: Vec<Glyph> = text.char_indices().map(|(at, c)| Glyph::new(c, at..at + c.len_utf8())).collect();
        let word = match glyphs.iter().find(|glyph| !is_place(glyph.char)) {
            Some(stray) => Err(stray.unexpected()),
            None if glyphs.is_empty() => Err(Fault::new(0..0, "a word is missing")),
            None => self.word(&glyphs),
        };
        word.map_err(|fault| fault.locate(text))
    }

    /// Adds a node of an expression.
    pub fn push(&mut self, node: Node) -> Expression {
        self.figure.expressions.push(node)
    }

    /// Adds a part, made of this builder's words and expressions.
    pub fn add(&mut self, part: Part) {
        match &part {
            Part::Multiplication(worked) => self.zero_but(worked.multiplier, worked.rows.iter().map(|row| row.shift)),
            Part::Division(worked) => self.zero_but(worked.quotient, worked.steps.iter().map(|step| step.shift)),
            Part::Root(worked) => {
                let has_step = |shift| worked.steps.iter().any(|step| step.shift == shift);
                for shift in (0..worked.root.len()).filter(|&shift| !has_step(shift)) {
                    self.restrict(worked.root.digit(shift).range().start, 1);
                }
            }
            Part::Calculation(_) | Part::Grid(_) | Part::Claim(_) | Part::Goal(..) => {}
        }
        self.figure.parts.push(part);
    }

    /// The figure of the words that were [spelled](Self::spell).
    ///
    /// # Errors
    ///
    /// If it has more letters than digits, or is past a limit.
    pub fn build(mut self) -> core::result::Result<Figure, ParseError> {
        self.figure.spans = Spans::default();
        self.first_surplus_letter = self.first_surplus_letter.map(|glyph| Glyph::new(glyph.char, 0..0));
        self.finish().map_err(|fault| fault.locate(""))
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.figure.rules
    }

    pub(crate) fn places(&self, word: Word) -> &[Place] {
        self.figure.expressions.places(word)
    }

    /// Records that the text could be read in another way than it is.
    pub(crate) fn guess(&mut self, guess: Guess) {
        self.guesses.push(guess);
    }

    pub(crate) fn take_guesses(&mut self) -> Vec<Guess> {
        core::mem::take(&mut self.guesses)
    }

    /// The figure, for a caller that has no text to weigh guesses about.
    pub(crate) fn finish(self) -> Result<Figure> {
        if !self.figure.rules.literal {
            guess::refuse_even_odds(&self.guesses)?;
        }
        self.finish_as_read().map(guess::canonical)
    }

    /// The figure, whose printed text may still need a guess.
    pub(crate) fn finish_as_read(self) -> Result<Figure> {
        self.check_asked()?;
        let Self { mut figure, unknown_domains, .. } = self;
        let letters = figure.letters.len();
        if let Some(glyph) = self.first_surplus_letter {
            return Err(too_many_letters(glyph, letters, &figure.rules));
        }
        if !unknown_domains.is_empty() {
            for place in &mut figure.expressions.places {
                if let Place::Variable(number @ UNKNOWN..) = place {
                    *number = *number - UNKNOWN + letters as u16;
                }
            }
            figure.domains.extend(unknown_domains);
        }
        if figure.rules.exclusive {
            figure.domains.iter_mut().for_each(|domain| *domain &= !self.printed_beside_variables);
        }
        if figure.has_layout() && !drawing::fits(&figure.parts) {
            let message =
                format!("with its rows aligned, this layout is past the limit of {} MiB", limits::TEXT_BYTES >> 20);
            let first_place = figure.spans.of(Word::at(0..1)).unwrap_or_default();
            return Err(Fault::of(ParseErrorKind::Limit, first_place, message));
        }
        refuse_a_loose_mark(&figure)?;
        Ok(figure)
    }

    /// The digits of `word` at these shifts are not 0, and the others are.
    fn zero_but(&mut self, word: Word, shifts: impl Iterator<Item = usize>) {
        let mut masks = vec![1; word.len()];
        shifts.for_each(|shift| masks[shift] = !1);
        word.range().rev().zip(masks).for_each(|(place, mask)| self.restrict(place, mask));
    }
}

/// Refuses a combining mark that was typed apart from the place before it, but would merge with it in print.
fn refuse_a_loose_mark(figure: &Figure) -> Result<()> {
    let signs = || figure.letters.iter().chain(&figure.unknowns);
    let Some(number) = signs().position(|&sign| !glyph::is_settled(sign)) else { return Ok(()) };
    let text = figure.text();
    if text.chars().eq(nfc::composed(text.chars())) {
        return Ok(());
    }
    let at = figure.expressions.places.iter().position(|&place| place == Place::Variable(number as u16));
    let span = at.and_then(|at| figure.spans.of(Word::at(at..at + 1))).unwrap_or_default();
    Err(Fault::new(span, "this mark would merge with the letter before it; write the two with no space, in one case"))
}

#[inline]
fn check_size(word: &[Glyph], base: u8) -> Result<()> {
    // Whole bits a place, rounded down: the planner checks the exact size.
    if word.len() * base.ilog2() as usize <= limits::VALUE_BITS as usize {
        return Ok(());
    }
    Err(Fault::of(
        ParseErrorKind::Limit,
        glyph::span(word),
        format!("this word is past the limit of {} bits for a value", limits::VALUE_BITS),
    ))
}
