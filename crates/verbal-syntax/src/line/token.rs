//! Cuts a line into words and signs.

use alloc::vec::Vec;
use core::ops::Range;

use verbal_figure::{Operator, Relation, Word};

use crate::builder::Builder;
use crate::chars::{is_place, operator, relation, superscript_digit};
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Quoted,
    Operator(Operator),
    Relation(Relation),
    Open,
    Close,
    And,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
    /// A word's places: in [`Lexed::places`] at first, and in the figure once the word is registered.
    pub places: Range<usize>,
    /// It was typed as a superscript, so it never joins a spaced word.
    pub raised: bool,
}

impl Token {
    /// Its word, once that is registered.
    pub fn word(&self) -> Word {
        Word::at(self.places.clone())
    }

    pub fn ends_operand(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted | Kind::Close)
    }

    pub fn starts_operand(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted | Kind::Open)
    }
}

pub(super) struct Lexed {
    pub tokens: Vec<Token>,
    /// The places of all the words, with nothing between them.
    pub places: Vec<Glyph>,
}

impl Lexed {
    /// Whether the line compares, or has a keyword that makes a condition of it.
    pub fn states_a_condition(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token.kind, Kind::Relation(_)))
    }

    /// Gives `builder` the words, in reading order.
    pub fn register(&mut self, builder: &mut Builder) -> Result<()> {
        for token in &mut self.tokens {
            let glyphs = &self.places[token.places.clone()];
            if token.kind == Kind::Word {
                token.places = builder.word(glyphs)?.range();
            } else if token.kind == Kind::Quoted {
                token.places = builder.decimal(glyphs)?.range();
            }
        }
        Ok(())
    }

    fn push(&mut self, kind: Kind, typed: &[Glyph], places: &[Glyph]) {
        let start = self.places.len();
        self.places.extend_from_slice(places);
        self.tokens.push(Token { kind, span: glyph::span(typed), places: start..self.places.len(), raised: false });
    }

    /// Reads a superscript exponent as `^`, perhaps `-`, and a number. Gives the glyphs that it took.
    fn push_exponent(&mut self, rest: &[Glyph]) -> Result<usize> {
        let sign = usize::from(rest[0].char == '⁻');
        let lower = |glyph: &Glyph| superscript_digit(glyph.char).map(|digit| Glyph::new(digit, glyph.span()));
        let digits: Vec<Glyph> = rest[sign..].iter().map_while(lower).collect();
        if digits.is_empty() {
            return Err(rest[0].unexpected());
        }
        self.push(Kind::Operator(Operator::Pow), &rest[..1], &[]);
        if sign == 1 {
            self.push(Kind::Operator(Operator::Sub), &rest[..1], &[]);
        }
        self.push(Kind::Word, &digits, &digits);
        self.tokens.iter_mut().rev().take(1).for_each(|token| token.raised = true);
        Ok(sign + digits.len())
    }
}

pub(super) fn lex(line: &[Glyph]) -> Result<Lexed> {
    let mut lexed = Lexed { tokens: Vec::with_capacity(line.len() / 3 + 4), places: Vec::with_capacity(line.len()) };
    let mut at = 0;
    while let Some(&first) = line.get(at) {
        let rest = &line[at..];
        let run =
            |from: usize, fits: fn(char) -> bool| rest[from..].iter().take_while(|glyph| fits(glyph.char)).count();
        at += match first.char {
            ' ' => 1,
            c if is_place(c) => {
                let word = &rest[..rest.iter().position(|glyph| !is_place(glyph.char)).unwrap_or(rest.len())];
                lexed.push(Kind::Word, word, word);
                word.len()
            }
            _ if first.is_space() => 1,
            '\'' | '‘' | '’' => {
                let digits = run(1, |c| c.is_ascii_digit());
                if digits == 0 || !rest.get(digits + 1).is_some_and(|close| matches!(close.char, '\'' | '’')) {
                    return Err(Fault::new(first.span(), "a quote only goes around a decimal number, as in '36'"));
                }
                lexed.push(Kind::Quoted, &rest[..digits + 2], &rest[1..=digits]);
                digits + 2
            }
            c if !c.is_ascii() && (c == '⁻' || superscript_digit(c).is_some()) => lexed.push_exponent(rest)?,
            _ => {
                let (kind, len) = sign(line, at)?;
                lexed.push(kind, &rest[..len], &[]);
                len
            }
        };
    }
    Ok(lexed)
}

/// The sign that starts at `line[at]`, and its length.
fn sign(line: &[Glyph], at: usize) -> Result<(Kind, usize)> {
    let (first, next) = (line[at], line.get(at + 1));
    Ok(match (first.char, next.map(|glyph| glyph.char)) {
        ('*', Some('*')) => (Kind::Operator(Operator::Pow), 2),
        ('/', Some('/')) => (Kind::Operator(Operator::FloorDiv), 2),
        ('=', Some('=')) => (Kind::Relation(Relation::Equal), 2),
        ('!', Some('=')) => (Kind::Relation(Relation::NotEqual), 2),
        ('<', Some('=')) => (Kind::Relation(Relation::AtMost), 2),
        ('>', Some('=')) => (Kind::Relation(Relation::AtLeast), 2),
        ('&', Some('&')) => (Kind::And, 2),
        (';', _) => (Kind::And, 1),
        ('(', _) => (Kind::Open, 1),
        (')', _) => (Kind::Close, 1),
        (':', _) => {
            let before = at.checked_sub(1).map(|before| line[before].is_space());
            if before != next.map(|glyph| glyph.is_space()) {
                let message = "`:` divides only with a space on both sides or on neither; a label needs a leading `#`";
                return Err(Fault::new(first.span(), message));
            }
            (Kind::Operator(Operator::Div), 1)
        }
        ('.', _) => {
            let message = "decimal points are not supported; write a fraction with `/`, or an unknown digit as `?`";
            return Err(Fault::new(first.span(), message));
        }
        (c, _) => (
            operator(c).map(Kind::Operator).or(relation(c).map(Kind::Relation)).ok_or_else(|| first.unexpected())?,
            1,
        ),
    })
}
