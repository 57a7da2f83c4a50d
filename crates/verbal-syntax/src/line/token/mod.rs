//! Cuts a line into words, keywords and signs.

mod keywords;
mod kind;

use alloc::vec::Vec;

use verbal_figure::{Degree, Goal, Operator, Relation};

pub(super) use self::kind::{Kind, Token};
use crate::builder::Builder;
use crate::chars::{is_place, operator, relation, superscript_digit};
use crate::error::{Fault, ParseErrorKind, Result};
use crate::glyph::{self, Glyph};

pub(super) struct Lexed {
    pub tokens: Vec<Token>,
    /// The places of all the words, with nothing between them.
    pub places: Vec<Glyph>,
}

impl Lexed {
    /// Whether the line compares, or has a keyword that makes a condition of it.
    pub fn states_a_condition(&self) -> bool {
        self.tokens.iter().any(|token| token.states_a_condition() || matches!(token.kind, Kind::Goal(_)))
    }

    /// Gives `builder` the words, in reading order.
    pub fn register(&mut self, builder: &mut Builder) -> Result<()> {
        let mut is_asked = false;
        for token in &mut self.tokens {
            let glyphs = &self.places[token.places.clone()];
            is_asked = token.kind == Kind::Goal(Goal::Find) || is_asked && token.kind != Kind::And;
            if token.kind == Kind::Word {
                token.places = if is_asked { builder.asked_word(glyphs) } else { builder.word(glyphs) }?.range();
            } else if token.kind == Kind::Quoted {
                token.places = builder.decimal(glyphs)?.range();
            }
        }
        Ok(())
    }

    fn push(&mut self, kind: Kind, typed: &[Glyph], places: &[Glyph]) {
        let start = self.places.len();
        self.places.extend_from_slice(places);
        let (span, places) = (glyph::span(typed), start..self.places.len());
        self.tokens.push(Token { kind, span, places, raised: false, is_tight: typed[0].char == '&' });
    }

    /// Reads a word with any commas between its thousands, or a name such as `is_prime`. Gives the glyphs that it took.
    fn push_word(&mut self, rest: &[Glyph]) -> usize {
        let places = |from: usize| rest[from..].iter().take_while(|glyph| is_place(glyph.char)).count();
        let is_next = |at: usize, mark: char| rest.get(at).is_some_and(|glyph| glyph.char == mark);
        let mut len = places(0);
        if is_next(len, '_')
            && let name = &rest[..=len + places(len + 1)]
            && let Some(function) = keywords::function(name)
        {
            self.push(function, name, &[]);
            return name.len();
        }
        self.push(Kind::Word, &rest[..len], &rest[..len]);
        while is_next(len, ',') && places(len + 1) == 3 {
            self.places.extend_from_slice(&rest[len + 1..len + 4]);
            len += 4;
        }
        if let Some(word) = self.tokens.last_mut() {
            (word.span.end, word.places.end) = (rest[len - 1].span().end, self.places.len());
        }
        len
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
            c if is_place(c) => lexed.push_word(rest),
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
    keywords::mark(&mut lexed.tokens, &lexed.places);
    Ok(lexed)
}

/// The sign that starts at `line[at]`, and its length.
fn sign(line: &[Glyph], at: usize) -> Result<(Kind, usize)> {
    let (first, next) = (line[at], line.get(at + 1));
    Ok(match (first.char, next.map(|glyph| glyph.char)) {
        ('!', Some('=')) if line.get(at + 2).is_some_and(|glyph| glyph.char == '=') => (Kind::Factorial, 1),
        ('*', Some('*')) => (Kind::Operator(Operator::Pow), 2),
        ('/', Some('/')) => (Kind::Operator(Operator::FloorDiv), 2),
        ('=', Some('=')) => (Kind::Relation(Relation::Equal), 2),
        ('!', Some('=')) => (Kind::Relation(Relation::NotEqual), 2),
        ('<', Some('=')) => (Kind::Relation(Relation::AtMost), 2),
        ('>', Some('=')) => (Kind::Relation(Relation::AtLeast), 2),
        ('&', Some('&')) => (Kind::And, 2),
        ('|', Some('|')) => (Kind::Or, 2),
        (';' | ',', _) => (Kind::And, 1),
        ('!', _) => (Kind::Factorial, 1),
        ('√', _) => (Kind::Root(Degree::Square), 1),
        ('∛', _) => (Kind::Root(Degree::Cube), 1),
        ('(', _) => (Kind::Open, 1),
        (')', _) => (Kind::Close, 1),
        (':', _) => {
            let before = at.checked_sub(1).map(|before| line[before].is_space());
            if before != next.map(|glyph| glyph.is_space()) {
                let message = "`:` divides only with a space on both sides or on neither; a label needs a leading `#`";
                return Err(Fault::of(ParseErrorKind::Ambiguous, first.span(), message));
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
