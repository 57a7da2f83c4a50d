//! Lists: the values of a goal, what `are` is about, divisors, and the arguments of `gcd` and `count`.

use alloc::{format, vec, vec::Vec};

use verbal_figure::limits::LISTED_CONDITIONS;
use verbal_figure::{Aggregate, Claim, Expression, Goal, Node, Part, Quality, Side};

use super::parser::Parser;
use crate::error::{Fault, ParseErrorKind, Result};
use crate::line::token::clauses::{clause, goal_len, later_items, outermost, own_len};
use crate::line::token::{Joint, Kind, Token};

impl Parser<'_> {
    pub fn goal(&mut self, goal: Goal) -> Result<Part> {
        let start = self.at;
        let end = start + goal_len(&self.tokens[start..]);
        self.at += 1;
        let values = match goal {
            Goal::Find if self.opens_a_list() => self.bracketed(|parser| parser.sought(parser.tokens.len()))?,
            Goal::Find => {
                let first = clause(&self.tokens[start..]).len();
                self.end_of_list(start + first, |_| false).and_then(|end| self.sought(end))?
            }
            Goal::Maximize | Goal::Minimize => vec![self.sum()?.into()],
        };
        let fault = |message| Err(Fault::new(self.span_from(start), message));
        match self.tokens.get(self.at) {
            Some(next) if next.states_a_condition() || next.kind == Kind::Or => {
                fault(format!("`{}` takes only a value; put a `;` between it and a condition", goal.name()))
            }
            Some(next) if next.kind == Kind::And && self.at < end && goal != Goal::Find => {
                fault(format!("`{}` takes only one value", goal.name()))
            }
            _ => self.builder.check_goal(goal, &values, self.span_from(start)).map(|()| Part::Goal(goal, values)),
        }
    }

    /// Whether brackets open here that have several items.
    fn opens_a_list(&self) -> bool {
        let [Token { kind: Kind::Open, .. }, inside @ ..] = &self.tokens[self.at..] else { return false };
        inside.get(clause(inside).len()).is_some_and(Token::joins_items)
    }

    /// Reads the values of `find`, none of which starts at `end` or later.
    fn sought(&mut self, end: usize) -> Result<Vec<Side>> {
        self.items(Self::side, |parser, next| parser.at < end && next.joins_items())
    }

    /// Reads the rest of `A, B and C are prime` or `A is divisible by B`, whose `first` value began at `start`.
    pub fn description(&mut self, start: usize, first: Expression) -> Result<Claim> {
        let mut values = vec![first];
        while self.tokens.get(self.at).is_some_and(Token::joins_items) {
            self.at += 1;
            values.push(self.sum()?);
        }
        let Some(verb) = self.tokens.get(self.at).and_then(Token::verb) else { return Err(self.stray()) };
        if verb.is_plural {
            self.check_list(start, values.len())?;
        }
        if verb.is_plural && values.len() == 1 {
            return Err(self.fault("`are` follows a list, as in `A, B and C are prime`; one value takes `is`"));
        }
        self.at += 1;
        let quality = match self.tokens[self.at - 1].kind {
            Kind::Is(property, _) => Quality::Property(property),
            _ => Quality::DivisibleBy(self.divisors(verb.holds)?),
        };
        let qualities = if let Quality::DivisibleBy(divisors) = &quality { divisors.len() } else { 1 };
        self.check_length(start, values.len().saturating_mul(qualities))?;
        Ok(Claim::Is(values, quality, verb.holds))
    }

    /// Refuses a claim, from `start` to here, that stands for too many conditions.
    pub fn check_length(&self, start: usize, conditions: usize) -> Result<()> {
        if conditions <= LISTED_CONDITIONS {
            return Ok(());
        }
        let message = format!("this list is past the limit of {LISTED_CONDITIONS} conditions; split it");
        Err(Fault::of(ParseErrorKind::Limit, self.span_from(start), message))
    }

    fn divisors(&mut self, holds: bool) -> Result<Vec<Expression>> {
        let start = self.at;
        let mut divisors = vec![self.sum()?];
        // In `by 2 and 3, A and B are odd`, the printed numbers are divisors.
        let end = self.end_of_list(self.at, |item| self.is_printed(item))?;
        while self.at < end && self.tokens[self.at].joins_items() {
            self.at += 1;
            divisors.push(self.sum()?);
        }
        if divisors.len() > 1 {
            if !holds {
                let message = "after `not`, several divisors could mean none of them or not all; give each a condition";
                return Err(Fault::ambiguous(self.span_from(start), message));
            }
            self.check_list(start, divisors.len())?;
        }
        Ok(divisors)
    }

    /// Where the list ends whose first item ends at `from`. See [`own_len`].
    fn end_of_list(&self, from: usize, are_its_own: impl Fn(&[Token]) -> bool) -> Result<usize> {
        let rest = &self.tokens[from..];
        own_len(rest, are_its_own).map(|len| from + len).ok_or_else(|| {
            let span = rest[0].span.start..rest[later_items(rest).len].span.end;
            Fault::ambiguous(span, "these two lists could part in several places; put a `;` between them")
        })
    }

    fn is_printed(&self, tokens: &[Token]) -> bool {
        let words = tokens.iter().filter(|token| token.kind == Kind::Word);
        words.flat_map(|word| self.builder.places(word.word())).all(|place| place.variable().is_none())
    }

    /// Reads a call such as `gcd(A, B, C)`.
    pub fn aggregate(&mut self, aggregate: Aggregate) -> Result<Expression> {
        let start = self.at;
        self.at += 1;
        let values = self.bracketed(|parser| parser.items(Self::sum, |_, next| next.joins_items()))?;
        let [first, later @ ..] = &values[..] else { return Err(self.missing_word()) };
        if later.is_empty() {
            let advice = match aggregate {
                Aggregate::Min => "; for the least that one value can be, write `minimize`",
                Aggregate::Max => "; for the most that one value can be, write `maximize`",
                Aggregate::Gcd | Aggregate::Lcm => "",
            };
            let message = format!("`{}` needs two or more values, with commas between them{advice}", self.name(start));
            return Err(Fault::new(self.span_from(start), message));
        }
        Ok(later.iter().fold(*first, |so_far, &next| self.builder.push(Node::Aggregate(so_far, aggregate, next))))
    }

    /// Reads `count(C, …)`.
    pub fn count(&mut self) -> Result<Expression> {
        // A condition may need one value twice, so counts within counts could take exponential time.
        if self.count_depth.is_some() {
            return Err(self.fault("a `count` inside another is not supported"));
        }
        self.at += 1;
        self.count_depth = Some(self.depth + 1);
        // Its conditions may divide, even if the count is an exponent.
        let exponents = core::mem::take(&mut self.exponents);
        let claims = self.bracketed(|parser| {
            parser.items(Self::counted, |_, next| matches!(next.joint, Some(Joint::Comma | Joint::CommaAnd)))
        })?;
        self.exponents = exponents;
        self.count_depth = None;
        Ok(self.builder.count(claims))
    }

    /// Reads one condition of a count, in which `and` binds tighter than a comma.
    fn counted(&mut self) -> Result<Claim> {
        let mut claims = vec![self.alternatives()?];
        while self.tokens.get(self.at).is_some_and(|next| next.joint == Some(Joint::And)) {
            self.at += 1;
            claims.push(self.alternatives()?);
        }
        Ok(if claims.len() == 1 { claims.swap_remove(0) } else { Claim::All(claims) })
    }

    /// Reads one or more items, for as long as the next token `joins` another.
    fn items<T>(&mut self, item: fn(&mut Self) -> Result<T>, joins: impl Fn(&Self, &Token) -> bool) -> Result<Vec<T>> {
        let start = self.at;
        let is_in_brackets = self.depth > 0;
        let mut items = vec![item(self)?];
        while self.tokens.get(self.at).is_some_and(|next| joins(self, next)) {
            self.at += 1;
            items.push(item(self)?);
        }
        if is_in_brackets || items.len() > 1 {
            self.refuse_thousands(start)?;
        }
        Ok(items)
    }

    /// Refuses a list in a condition, from `start` to here, whose commas could be read in another way.
    fn check_list(&self, start: usize, items: usize) -> Result<()> {
        if self.count_depth == Some(self.depth) && items > 1 {
            let message = "in `count`, a list could be one condition or several; write each out, or put it in brackets";
            return Err(Fault::ambiguous(self.span_from(start), message));
        }
        self.refuse_thousands(start)
    }

    fn refuse_thousands(&self, start: usize) -> Result<()> {
        let Some((_, word)) = outermost(&self.tokens[start..self.at]).find(|(_, token)| token.is_grouped) else {
            return Ok(());
        };
        let message = "in a list, this comma could group thousands or separate items; drop it, or put a space after it";
        Err(Fault::ambiguous(word.span.clone(), message))
    }
}
