//! Precedence: turns tokens into parts and their expressions.

mod claims;
mod expressions;
mod lists;
mod parser;
mod slips;

use alloc::vec::Vec;

use verbal_figure::{Calculation, Form, Operator, Part, Relation};

use self::parser::Parser;
use super::token::{Kind, Token};
use crate::builder::Builder;
use crate::error::Result;
use crate::glyph::Glyph;

pub(super) fn read(line: &[Glyph], tokens: &[Token], builder: &mut Builder) -> Result<()> {
    let mut parser = Parser { line, tokens, at: 0, builder, depth: 0, exponents: 0, count_depth: None };
    parser.refuse_leftovers()?;
    loop {
        let part = match (parser.calculation(), parser.peek()) {
            (Some(calculation), _) => Part::Calculation(calculation),
            (None, Some(Kind::Goal(goal))) => parser.goal(goal)?,
            (None, _) => Part::Claim(parser.alternatives()?),
        };
        parser.builder.add(part);
        match parser.peek() {
            None => return Ok(()),
            Some(Kind::And) => parser.at += 1,
            Some(_) => return Err(parser.stray()),
        }
    }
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
}
