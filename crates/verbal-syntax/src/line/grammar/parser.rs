//! The position in a line's tokens, and the faults that can be found there.

use alloc::{format, string::String};
use core::ops::Range;

use verbal_figure::{abridged, limits};

use crate::builder::Builder;
use crate::error::{Fault, ParseErrorKind, Result};
use crate::glyph::Glyph;
use crate::line::token::{Kind, Token};

const FUNCTIONS: &str = "prime, square, cube, triangular, odd, even, digitsum, sqrt and cbrt";
const PROPERTIES: &str = "prime, square, cube, triangular, odd or even";

pub(super) struct Parser<'a> {
    pub line: &'a [Glyph],
    pub tokens: &'a [Token],
    pub at: usize,
    pub builder: &'a mut Builder,
    pub depth: usize,
    /// How many exponents enclose the current token.
    pub exponents: usize,
}

impl Parser<'_> {
    pub fn peek(&self) -> Option<Kind> {
        self.tokens.get(self.at).map(|token| token.kind)
    }

    /// Steps over the token that opens a level, and reads what is inside.
    pub fn nested<T>(&mut self, inside: fn(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == limits::NESTING {
            let message = format!("brackets, signs and powers nest past the limit of {}", limits::NESTING);
            return Err(Fault::of(ParseErrorKind::Limit, self.tokens[self.at].span.clone(), message));
        }
        self.at += 1;
        self.depth += 1;
        let inner = inside(self)?;
        self.depth -= 1;
        Ok(inner)
    }

    /// Reads a pair of brackets and what is inside.
    pub fn bracketed<T>(&mut self, inside: fn(&mut Self) -> Result<T>) -> Result<T> {
        if self.peek() != Some(Kind::Open) {
            return Err(self.fault(format!("a value in brackets is missing after `{}`", self.name(self.at - 1))));
        }
        let open = self.tokens[self.at].span.clone();
        let inner = self.nested(inside)?;
        match self.peek() {
            Some(Kind::Close) => self.at += 1,
            None | Some(Kind::And | Kind::Or | Kind::Relation(_) | Kind::Is(..)) => {
                let message = "this bracket is never closed; add a `)` before the next comparison or the end";
                return Err(Fault::new(open, message));
            }
            Some(_) => return Err(self.stray()),
        }
        Ok(inner)
    }

    /// The bytes from the token at `start` to the last one that was read.
    pub fn span_from(&self, start: usize) -> Range<usize> {
        self.tokens[start].span.start..self.tokens[self.at - 1].span.end
    }

    /// A fault at the current token, or at the last if there is none.
    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(self.tokens[self.at.min(self.tokens.len() - 1)].span.clone(), message)
    }

    pub fn missing_word(&self) -> Fault {
        match self.at.checked_sub(1) {
            Some(before) => self.fault(format!("a word is missing after `{}`", self.name(before))),
            None => self.fault(format!("a word is missing before `{}`", self.name(0))),
        }
    }

    /// The fault of a token that follows a whole expression or condition but does not go on from it.
    pub fn stray(&self) -> Fault {
        let (before, after) = (self.name(self.at - 1), self.name(self.at));
        let could_be_a_name = before.len() > 2 && before.chars().all(|c| c.is_ascii_alphabetic());
        let missing = format!("an operator is missing between `{before}` and `{after}`");
        self.fault(match self.tokens[self.at].kind {
            Kind::Close => "this bracket was never opened".into(),
            Kind::Operator(_) | Kind::Relation(_) | Kind::Is(..) | Kind::Factorial => {
                format!(
                    "`{after}` needs a value before it, and this is a whole condition; separate conditions with `;`"
                )
            }
            Kind::Open if could_be_a_name => {
                format!("there is no function `{before}`, or else {missing}; the functions are {FUNCTIONS}")
            }
            Kind::Word if after.eq_ignore_ascii_case("is") => format!("`{after}` must be followed by {PROPERTIES}"),
            Kind::Test(..) => format!("a `;` or `or` is missing between `{before}` and `{after}`"),
            _ => missing,
        })
    }

    /// A token as it was typed.
    pub fn name(&self, at: usize) -> String {
        let typed = self.line.iter().filter(|glyph| self.tokens[at].span.contains(&glyph.span().start));
        abridged(typed.map(|glyph| glyph.char))
    }
}
