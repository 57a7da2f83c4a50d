//! Conditions: comparisons, properties, `or` and brackets.

use alloc::{vec, vec::Vec};

use verbal_figure::{Claim, Degree, Quality, Relation, Side};

use super::parser::Parser;
use crate::error::{Fault, ParseErrorKind, Result};
use crate::line::token::{Kind, Token};

impl Parser<'_> {
    /// Reads one condition, or several with `or` between them.
    pub fn alternatives(&mut self) -> Result<Claim> {
        let (start, mut claims) = (self.at, vec![self.claim()?]);
        while self.peek() == Some(Kind::Or) {
            self.at += 1;
            claims.push(self.claim()?);
        }
        if claims.len() == 1 {
            return Ok(claims.swap_remove(0));
        }
        let mut neighbours = [start.checked_sub(1), Some(self.at)].into_iter().filter_map(|at| self.tokens.get(at?));
        if let Some(and) = neighbours.find(|token| token.is_tight) {
            let message = "brackets are needed where `or` meets `and`: write `(… or …) and …`, or `… or (… and …)`";
            return Err(Fault::of(ParseErrorKind::Ambiguous, and.span.clone(), message));
        }
        Ok(Claim::Any(claims))
    }

    fn claim(&mut self) -> Result<Claim> {
        match self.peek() {
            Some(Kind::Open) if self.opens_conditions() => self.bracketed(Self::all),
            Some(Kind::Test(property, holds)) => {
                self.at += 1;
                Ok(Claim::Is(vec![self.bracketed(Self::sum)?], Quality::Property(property), holds))
            }
            _ => self.chain(),
        }
    }

    /// Whether the brackets that open here hold conditions, and not just a value.
    fn opens_conditions(&self) -> bool {
        let mut depth = 0;
        let mut inside = self.tokens[self.at..].iter().take_while(|token| {
            depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
            depth > 0
        });
        inside.any(Token::states_a_condition)
    }

    /// Reads what is in brackets. Those around a plain condition are kept, since without them it might be printed as
    /// the step of a worked sum.
    fn all(&mut self) -> Result<Claim> {
        let mut claims = vec![self.alternatives()?];
        while self.peek() == Some(Kind::And) {
            self.at += 1;
            claims.push(self.alternatives()?);
        }
        Ok(if matches!(claims[..], [Claim::Any(_) | Claim::All(_)]) {
            claims.swap_remove(0)
        } else {
            Claim::All(claims)
        })
    }

    fn chain(&mut self) -> Result<Claim> {
        let (start, first, mut links) = (self.at, self.side()?, Vec::new());
        if let Some(Kind::Is(property, holds)) = self.peek() {
            self.at += 1;
            return Ok(Claim::Is(vec![first.value], Quality::Property(property), holds));
        }
        while let Some(Kind::Relation(relation)) = self.peek() {
            self.at += 1;
            links.push((relation, self.side()?));
        }
        match self.peek() {
            _ if !links.is_empty() => Ok(Claim::Chain(first, links)),
            Some(Kind::Close) if self.depth == 0 => Err(self.stray()),
            None | Some(Kind::And | Kind::Or | Kind::Close) => {
                Err(Fault::new(self.span_from(start), "this condition has no `=` sign or other comparison"))
            }
            Some(_) => Err(self.stray()),
        }
    }

    fn side(&mut self) -> Result<Side> {
        match self.peek() {
            Some(Kind::Root(degree)) => self.root(degree),
            _ => Ok(Side { root: None, value: self.sum()? }),
        }
    }

    fn root(&mut self, degree: Degree) -> Result<Side> {
        let start = self.at;
        self.at += 1;
        let value = match self.peek() {
            Some(Kind::Open) => self.bracketed(Self::sum)?,
            _ => self.word().map(|word| self.builder.push(word))?,
        };
        let before = start.checked_sub(1).map(|before| self.tokens[before].kind);
        let is_inequality = |kind| matches!(kind, Some(Kind::Relation(relation)) if relation != Relation::Equal);
        let goes_on = matches!(self.peek(), Some(Kind::Operator(_) | Kind::Factorial | Kind::Is(..)));
        if goes_on || is_inequality(before) || is_inequality(self.peek()) {
            self.at = start;
            return Err(self.misplaced_root());
        }
        Ok(Side { root: Some(degree), value })
    }
}
