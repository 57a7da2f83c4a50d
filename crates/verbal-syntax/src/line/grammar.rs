//! Precedence: turns tokens into parts and their expressions.

use alloc::{format, string::String, vec::Vec};

use verbal_figure::{Calculation, Claim, Expression, Form, Node, Operator, Part, Relation, Side, abridged, limits};

use super::token::{Kind, Token};
use crate::builder::Builder;
use crate::error::{Fault, ParseErrorKind, Result};
use crate::glyph::Glyph;

pub(super) fn read(line: &[Glyph], tokens: &[Token], builder: &mut Builder) -> Result<()> {
    let mut parser = Parser { line, tokens, at: 0, builder, depth: 0, exponents: 0 };
    loop {
        let part = match parser.calculation() {
            Some(calculation) => Part::Calculation(calculation),
            None => Part::Claim(parser.chain()?),
        };
        parser.builder.add(part);
        match parser.peek() {
            None => return Ok(()),
            Some(Kind::And) => parser.at += 1,
            Some(_) => return Err(parser.stray()),
        }
    }
}

struct Parser<'a> {
    line: &'a [Glyph],
    tokens: &'a [Token],
    at: usize,
    builder: &'a mut Builder,
    depth: usize,
    /// How many exponents enclose the current token.
    exponents: usize,
}

impl Parser<'_> {
    /// Reads the next condition if it is nothing but words and operators of one rank, `=`, and a word.
    fn calculation(&mut self) -> Option<Calculation> {
        let tokens = self.tokens[self.at..].split(|token| token.kind == Kind::And).next()?;
        let [first, middle @ .., equals, result] = tokens else { return None };
        let word = |token: &Token| (token.kind == Kind::Word).then(|| token.word());
        let step = |pair: &[Token]| match pair[0].kind {
            Kind::Operator(operator @ (Operator::Add | Operator::Sub | Operator::Mul | Operator::Div)) => {
                Some((operator, word(pair.get(1)?)?))
            }
            _ => None,
        };
        let later: Vec<_> = middle.chunks(2).map(step).collect::<Option<_>>()?;
        let is_sum = later.first()?.0.is_additive();
        let is_plain = later.iter().all(|(operator, _)| operator.is_additive() == is_sum);
        let (first, result) = (word(first)?, word(result)?);
        (is_plain && equals.kind == Kind::Relation(Relation::Equal)).then(|| {
            self.at += tokens.len();
            Calculation { first, later, result, form: Form::Line }
        })
    }

    fn chain(&mut self) -> Result<Claim> {
        let (start, first, mut links) = (self.at, self.side()?, Vec::new());
        if matches!(self.peek(), None | Some(Kind::And)) {
            let span = self.tokens[start].span.start..self.tokens[self.at - 1].span.end;
            return Err(Fault::new(span, "this condition has no `=` sign or other comparison"));
        }
        while let Some(Kind::Relation(relation)) = self.peek() {
            self.at += 1;
            links.push((relation, self.side()?));
        }
        Ok(Claim::Chain(first, links))
    }

    fn side(&mut self) -> Result<Side> {
        Ok(Side { root: None, value: self.sum()? })
    }

    fn sum(&mut self) -> Result<Expression> {
        let mut left = self.product()?;
        while let Some(Kind::Operator(operator @ (Operator::Add | Operator::Sub))) = self.peek() {
            self.at += 1;
            let right = self.product()?;
            left = self.builder.push(Node::Apply(left, operator, right));
        }
        Ok(left)
    }

    fn product(&mut self) -> Result<Expression> {
        use Operator::{Div, FloorDiv, Mul, Rem};
        let mut left = self.factor()?;
        while let Some(Kind::Operator(operator @ (Mul | Div | FloorDiv | Rem))) = self.peek() {
            if operator == Div && self.exponents > 0 {
                return Err(
                    self.fault("an exponent must be a whole number, so it cannot have `/`; roots are not supported")
                );
            }
            self.at += 1;
            let right = self.factor()?;
            left = self.builder.push(Node::Apply(left, operator, right));
        }
        Ok(left)
    }

    fn factor(&mut self) -> Result<Expression> {
        let node = match self.peek() {
            Some(Kind::Word) => Node::Word(self.tokens[self.at].word()),
            Some(Kind::Quoted) => Node::Decimal(self.tokens[self.at].word()),
            Some(Kind::Open) => Node::Brackets(self.brackets()?),
            Some(Kind::Operator(Operator::Sub)) => {
                let inner = self.nested(Self::factor)?;
                return Ok(self.builder.push(Node::Negate(inner)));
            }
            _ => return Err(self.missing_word()),
        };
        self.at += 1;
        let base = self.builder.push(node);
        if self.peek() != Some(Kind::Operator(Operator::Pow)) {
            return Ok(base);
        }
        self.exponents += 1;
        let exponent = self.nested(Self::factor)?;
        self.exponents -= 1;
        Ok(self.builder.push(Node::Apply(base, Operator::Pow, exponent)))
    }

    /// Reads up to the closing bracket.
    fn brackets(&mut self) -> Result<Expression> {
        let open = self.tokens[self.at].span.clone();
        let inner = self.nested(Self::sum)?;
        match self.peek() {
            Some(Kind::Close) => Ok(inner),
            None | Some(Kind::And | Kind::Relation(_)) => {
                Err(Fault::new(open, "this bracket is never closed; add a `)` before the next comparison or the end"))
            }
            Some(_) => Err(self.stray()),
        }
    }

    /// Steps over the token that opens a level, and reads what is inside.
    fn nested(&mut self, inside: fn(&mut Self) -> Result<Expression>) -> Result<Expression> {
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

    /// A token as it was typed.
    fn name(&self, at: usize) -> String {
        let typed = self.line.iter().filter(|glyph| self.tokens[at].span.contains(&glyph.span().start));
        abridged(typed.map(|glyph| glyph.char))
    }
}
