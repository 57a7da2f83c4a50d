//! Conditions: comparisons, properties, `or` and brackets.

use alloc::{vec, vec::Vec};

use verbal_figure::{Claim, Degree, Operator, Quality, Relation, Side};

use super::parser::Parser;
use crate::error::{Fault, ParseErrorKind, Result};
use crate::guess::{Guess, Odds};
use crate::line::token::clauses::{later_items, opens_conditions, outermost};
use crate::line::token::{Joint, Kind, Token};

impl Parser<'_> {
    /// Reads one condition, or several with `or` between them.
    pub fn alternatives(&mut self) -> Result<Claim> {
        let start = self.at;
        let mut claims = vec![self.claim()?];
        while self.peek() == Some(Kind::Or) {
            self.at += 1;
            claims.push(self.claim()?);
        }
        if claims.len() == 1 {
            return Ok(claims.swap_remove(0));
        }
        let mut neighbours = [start.checked_sub(1), Some(self.at)].into_iter().filter_map(|at| self.tokens.get(at?));
        if let Some(and) = neighbours.find(|token| token.joint == Some(Joint::And)) {
            let message = "brackets are needed where `or` meets `and`: write `(… or …) and …`, or `… or (… and …)`";
            return Err(Fault::of(ParseErrorKind::Ambiguous, and.span.clone(), message));
        }
        Ok(Claim::Any(claims))
    }

    fn claim(&mut self) -> Result<Claim> {
        match self.peek() {
            Some(Kind::Open) if opens_conditions(&self.tokens[self.at..]) => self.bracketed(Self::all),
            Some(Kind::Test(property, holds)) => {
                self.at += 1;
                Ok(Claim::Is(vec![self.bracketed(Self::sum)?], Quality::Property(property), holds))
            }
            _ => self.chain(),
        }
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
        let start = self.at;
        let first = self.side()?;
        let has_verb = self.tokens.get(self.at).and_then(Token::verb).is_some();
        if first.root.is_none() && (has_verb || later_items(&self.tokens[self.at..]).lead_to_a_verb) {
            return self.description(start, first.value);
        }
        let sign = self.at;
        let mut links = Vec::new();
        while let Some(relation) = self.relation() {
            self.at += 1;
            links.push((relation, self.side()?));
        }
        match self.peek() {
            _ if !links.is_empty() && (self.is_congruence(start) || self.is_at_a_modulus()) => {
                self.congruence(start, first, &links)
            }
            _ if !links.is_empty() => {
                if let [(relation, _)] = links[..] {
                    self.doubt_a_remainder(start, sign, relation);
                }
                Ok(Claim::Chain(first, links))
            }
            Some(Kind::Close) if self.depth == 0 => Err(self.stray()),
            None | Some(Kind::And | Kind::Or | Kind::Close) => Err(self.bare_value(start)),
            Some(_) => Err(self.stray()),
        }
    }

    /// `A + B = 3 mod 7` takes the remainder of 3, but was probably meant as a congruence. `A = BC mod 7` was not.
    fn doubt_a_remainder(&mut self, start: usize, sign: usize, relation: Relation) {
        let congruent = match relation {
            Relation::Equal => "≡",
            Relation::NotEqual => "≢",
            _ => return,
        };
        let is_remainder = |token: &Token| token.kind == Kind::Operator(Operator::Rem);
        let left = &self.tokens[start..sign];
        let is_one_digit = matches!(left, [word] if word.places.len() == 1);
        let mut right = outermost(&self.tokens[sign..self.at]);
        let has_mod = right.any(|(_, token)| is_remainder(token) && !token.places.is_empty());
        if has_mod && !is_one_digit && !left.iter().any(is_remainder) {
            let message = "`mod` takes a remainder on the right side only; write `%` for that, or `≡` for a congruence";
            let span = self.tokens[sign].span.clone();
            self.builder.guess(Guess::at(span.clone(), message, vec![(span, congruent.into())], Odds::Possible));
        }
    }

    /// The comparison that is next, with `≡` as `=`.
    fn relation(&self) -> Option<Relation> {
        match self.peek()? {
            Kind::Relation(relation) => Some(relation),
            Kind::Congruent(true) => Some(Relation::Equal),
            Kind::Congruent(false) => Some(Relation::NotEqual),
            _ => None,
        }
    }

    /// Whether the chain from `start` to here has a `≡`.
    fn is_congruence(&self, start: usize) -> bool {
        outermost(&self.tokens[start..self.at]).any(|(_, token)| matches!(token.kind, Kind::Congruent(_)))
    }

    fn is_at_a_modulus(&self) -> bool {
        let kinds = self.tokens[self.at..].iter().map(|token| token.kind);
        kinds.take(2).find(|&kind| kind != Kind::Open) == Some(Kind::Modulus)
    }

    /// Reads the `(mod M)` or `mod M` after a chain.
    fn congruence(&mut self, start: usize, first: Side, links: &[(Relation, Side)]) -> Result<Claim> {
        let sides = || [first].into_iter().chain(links.iter().map(|&(_, side)| side));
        let holds = links.iter().all(|&(relation, _)| relation == Relation::Equal);
        let has_equals = outermost(&self.tokens[start..self.at]).any(|(_, it)| matches!(it.kind, Kind::Relation(_)));
        let is_plain = (holds || matches!(links, [(Relation::NotEqual, _)]))
            && !(has_equals && self.is_congruence(start))
            && sides().all(|side| side.root.is_none());
        if !is_plain || !self.is_at_a_modulus() {
            let message =
                "a congruence is written `A ≡ B (mod M)` or `A ≢ B (mod M)`, with no root or other comparison";
            return Err(Fault::new(self.span_from(start), message));
        }
        let modulus = |parser: &mut Self| {
            parser.at += 1;
            parser.sum()
        };
        let modulus = if self.peek() == Some(Kind::Open) { self.bracketed(modulus) } else { modulus(self) }?;
        self.check_length(start, links.len())?;
        Ok(Claim::Congruent { values: sides().map(|side| side.value).collect(), modulus, holds })
    }

    pub fn side(&mut self) -> Result<Side> {
        match self.peek() {
            Some(Kind::Root(degree)) => self.root(degree),
            _ => self.sum().map(Side::from),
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
        let goes_on =
            matches!(self.peek(), Some(Kind::Operator(_) | Kind::Factorial | Kind::Is(..) | Kind::Divisible(_)));
        if goes_on || is_inequality(before) || is_inequality(self.peek()) {
            self.at = start;
            return Err(self.misplaced_root());
        }
        Ok(Side { root: Some(degree), value })
    }
}
