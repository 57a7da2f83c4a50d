//! Precedence: turns tokens into conditions in postfix order.

use alloc::{format, string::String};
use core::ops::Range;

use super::token::{Kind, Token};
use crate::builder::Builder;
use crate::error::{Fault, Result, abridged};
use crate::{Op, Operator, limits};

pub(super) fn read(tokens: &[Token], builder: &mut Builder) -> Result<()> {
    let mut parser = Parser { tokens, at: 0, builder, depth: 0, exponents: 0 };
    loop {
        parser.chain()?;
        match parser.peek() {
            None => return Ok(()),
            Some(Kind::And) => parser.at += 1,
            Some(_) => return Err(parser.stray()),
        }
    }
}

struct Parser<'a> {
    tokens: &'a [Token],
    at: usize,
    builder: &'a mut Builder,
    depth: usize,
    /// How many exponents enclose the current token.
    exponents: usize,
}

impl Parser<'_> {
    fn chain(&mut self) -> Result<()> {
        let first = self.at;
        let mut left = self.side()?;
        if matches!(self.peek(), None | Some(Kind::And)) {
            let span = self.tokens[first].span.start..self.tokens[self.at - 1].span.end;
            return Err(Fault::new(span, "this condition has no `=` sign or other comparison"));
        }
        while let Some(Kind::Relation(relation)) = self.peek() {
            self.at += 1;
            let right = self.side()?;
            self.builder.require(left, relation, right.clone());
            left = right;
        }
        Ok(())
    }

    fn side(&mut self) -> Result<Range<usize>> {
        let start = self.builder.position();
        self.sum()?;
        Ok(start..self.builder.position())
    }

    fn sum(&mut self) -> Result<()> {
        self.product()?;
        while let Some(Kind::Operator(operator @ (Operator::Add | Operator::Sub))) = self.peek() {
            self.at += 1;
            self.product()?;
            self.builder.push(Op::Apply(operator));
        }
        Ok(())
    }

    fn product(&mut self) -> Result<()> {
        use Operator::{Div, FloorDiv, Mul, Rem};
        self.factor()?;
        while let Some(Kind::Operator(operator @ (Mul | Div | FloorDiv | Rem))) = self.peek() {
            if operator == Div && self.exponents > 0 {
                return Err(
                    self.fault("an exponent must be a whole number, so it cannot have `/`; roots are not supported")
                );
            }
            self.at += 1;
            self.factor()?;
            self.builder.push(Op::Apply(operator));
        }
        Ok(())
    }

    fn factor(&mut self) -> Result<()> {
        match self.peek() {
            Some(Kind::Word) => self.builder.push(Op::Word(self.tokens[self.at].places.clone())),
            Some(Kind::Quoted) => self.builder.push(Op::Decimal(self.tokens[self.at].places.clone())),
            Some(Kind::Open) => self.brackets()?,
            Some(Kind::Operator(Operator::Sub)) => {
                self.nested(Self::factor)?;
                self.builder.push(Op::Negate);
                return Ok(());
            }
            _ => return Err(self.missing_word()),
        }
        self.at += 1;
        if self.peek() == Some(Kind::Operator(Operator::Pow)) {
            self.exponents += 1;
            self.nested(Self::factor)?;
            self.exponents -= 1;
            self.builder.push(Op::Apply(Operator::Pow));
        }
        Ok(())
    }

    /// Reads up to the closing bracket.
    fn brackets(&mut self) -> Result<()> {
        let open = self.tokens[self.at].span.clone();
        self.nested(Self::sum)?;
        match self.peek() {
            Some(Kind::Close) => Ok(()),
            None | Some(Kind::And | Kind::Relation(_)) => {
                Err(Fault::new(open, "this bracket is never closed; add a `)` before the next comparison or the end"))
            }
            Some(_) => Err(self.stray()),
        }
    }

    /// Steps over the token that opens a level, and reads what is inside.
    fn nested(&mut self, inside: fn(&mut Self) -> Result<()>) -> Result<()> {
        if self.depth == limits::NESTING {
            return Err(self.fault(format!("brackets, signs and powers nest past the limit of {}", limits::NESTING)));
        }
        self.at += 1;
        self.depth += 1;
        inside(self)?;
        self.depth -= 1;
        Ok(())
    }

    fn peek(&self) -> Option<Kind> {
        self.tokens.get(self.at).map(|token| token.kind)
    }

    /// A fault at the current token, or at the last if there is none.
    fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(self.tokens[self.at.min(self.tokens.len() - 1)].span.clone(), message)
    }

    fn missing_word(&self) -> Fault {
        match self.at.checked_sub(1) {
            Some(before) => self.fault(format!("a word is missing after `{}`", self.name(before))),
            None => self.fault(format!("a word is missing before `{}`", self.name(0))),
        }
    }

    /// The fault of a token that follows a whole expression but does not go on from it.
    fn stray(&self) -> Fault {
        if self.peek() == Some(Kind::Close) {
            return self.fault("this bracket was never opened");
        }
        let (before, after) = (self.name(self.at - 1), self.name(self.at));
        if before.eq_ignore_ascii_case("sqrt") {
            return self.fault("roots are not supported; raise the other side to a power instead");
        }
        self.fault(format!("an operator is missing between `{before}` and `{after}`"))
    }

    fn name(&self, at: usize) -> String {
        let token = &self.tokens[at];
        match token.kind {
            Kind::Word | Kind::Quoted => abridged(token.places.clone().map(|place| self.builder.shown(place))),
            Kind::Operator(operator) => operator.sign().into(),
            Kind::Relation(relation) => relation.sign().into(),
            Kind::Open => "(".into(),
            Kind::Close => ")".into(),
            Kind::And => ";".into(),
        }
    }
}
