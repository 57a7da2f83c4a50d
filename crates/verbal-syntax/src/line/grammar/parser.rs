//! The position in a line's tokens, and the faults that can be found there.

use alloc::{format, string::String};
use core::ops::Range;

use verbal_figure::{abridged, limits};

use crate::builder::Builder;
use crate::error::{Fault, ParseErrorKind, Result};
use crate::glyph::Glyph;
use crate::line::token::clauses::later_items;
use crate::line::token::{Kind, Token};

pub(super) struct Parser<'a> {
    pub line: &'a [Glyph],
    pub tokens: &'a [Token],
    pub at: usize,
    pub builder: &'a mut Builder,
    pub depth: usize,
    /// How many exponents enclose the current token.
    pub exponents: usize,
    /// While inside a `count`, the depth of its conditions.
    pub count_depth: Option<usize>,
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
            Some(Kind::And) if self.tokens[self.at].joins_items() && self.closes_later() => {
                return Err(self.fault("these brackets hold one value, and not a list"));
            }
            None
            | Some(Kind::And | Kind::Or | Kind::Relation(_) | Kind::Congruent(_) | Kind::Is(..) | Kind::Divisible(_)) =>
            {
                let message = "this bracket is never closed; add a `)` before the next comparison or the end";
                return Err(Fault::new(open, message));
            }
            Some(_) => return Err(self.stray()),
        }
        Ok(inner)
    }

    /// Whether only further values stand between here and a closing bracket.
    fn closes_later(&self) -> bool {
        let end = self.at + later_items(&self.tokens[self.at..]).len;
        self.tokens.get(end).is_some_and(|token| token.kind == Kind::Close)
    }

    /// The bytes from the token at `start` to the last one that was read.
    pub fn span_from(&self, start: usize) -> Range<usize> {
        self.tokens[start].span.start..self.tokens[self.at - 1].span.end
    }

    /// A fault at the current token, or at the last if there is none.
    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(self.tokens[self.at.min(self.tokens.len() - 1)].span.clone(), message)
    }

    /// A token as it was typed.
    pub fn name(&self, at: usize) -> String {
        let typed = self.line.iter().filter(|glyph| self.tokens[at].span.contains(&glyph.span().start));
        abridged(typed.map(|glyph| glyph.char))
    }
}
