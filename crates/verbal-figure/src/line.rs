//! Prints parts on one line.

use alloc::collections::VecDeque;
use alloc::string::String;
use core::convert::Infallible;

use crate::expression::{Count, Counted, Expression, Expressions, Function, Node, Place, Word};
use crate::part::{
    Calculation, Claim, Degree, Division, Multiplication, Part, Property, Quality, Root, Side, Subtraction,
};

/// Writes text in which each variable is the character that `sign` gives it.
pub(crate) struct Pen<'a, Sign> {
    pub expressions: &'a Expressions,
    pub sign: Sign,
}

impl<Sign: Fn(u16) -> char> Pen<'_, Sign> {
    pub fn word(&self, word: Word) -> impl Iterator<Item = char> {
        self.expressions.places(word).iter().map(|&place| match place {
            Place::Digit(digit) => char::from(b'0' + digit),
            Place::Variable(variable) => (self.sign)(variable),
        })
    }

    pub fn part(&self, part: &Part, out: &mut String) {
        match part {
            Part::Calculation(calculation) => {
                out.extend(self.word(calculation.first));
                self.continuation(calculation, out);
            }
            Part::Multiplication(Multiplication { multiplicand, multiplier, rows, total, .. }) => {
                out.extend(self.word(*multiplicand));
                self.joined("*", *multiplier, out);
                for (at, row) in rows.iter().enumerate() {
                    out.push_str(if at == 1 { ";" } else { "" });
                    self.joined(if at == 0 { "=" } else { "+" }, row.word, out);
                }
                self.joined("=", *total, out);
            }
            Part::Division(Division { dividend, divisor, quotient, steps, .. }) => {
                out.extend(self.word(*dividend));
                self.joined("/", *divisor, out);
                self.joined("=", *quotient, out);
                self.subtractions(steps, out);
            }
            Part::Root(Root { degree, radicand, root, steps, .. }) => {
                for (place, left) in self.word(*radicand).zip((0..radicand.len()).rev()) {
                    out.push(place);
                    out.push_str(if left > 0 && left % *degree as usize == 0 { "'" } else { "" });
                }
                // With no apostrophe to show its degree, a root is read as a square root.
                let is_unmarked = *degree == Degree::Cube && radicand.len() <= 3;
                self.joined(if is_unmarked { "gives cube root" } else { "gives root" }, *root, out);
                self.subtractions(steps, out);
            }
            Part::Grid(_) => unreachable!("a grid is always in columns"),
            Part::Claim(claim @ Claim::All(_)) => {
                out.push('(');
                self.claim(claim, out);
                out.push(')');
            }
            Part::Claim(claim) => self.claim(claim, out),
            Part::Goal(goal, values) => {
                out.extend([goal.name(), " "]);
                self.values(values, out);
            }
        }
    }

    /// All that follows the first word.
    pub fn continuation(&self, Calculation { later, result, .. }: &Calculation, out: &mut String) {
        for &(operator, word) in later {
            self.joined(operator.sign(), word, out);
        }
        self.joined("=", *result, out);
    }

    #[inline]
    fn joined(&self, sign: &str, word: Word, out: &mut String) {
        out.push(' ');
        out.push_str(sign);
        out.push(' ');
        out.extend(self.word(word));
    }

    fn subtractions(&self, steps: &[Subtraction], out: &mut String) {
        for step in steps {
            out.push(';');
            self.joined("-", step.product, out);
            match step.rest {
                Some(rest) => self.joined("=", rest, out),
                None => out.push_str(" = 0"),
            }
        }
    }

    fn claim(&self, claim: &Claim, out: &mut String) {
        let mut list = |claims: &[Claim], joint: &str| {
            for (at, claim) in claims.iter().enumerate() {
                out.push_str(if at == 0 { "" } else { joint });
                self.member(claim, out);
            }
        };
        match claim {
            Claim::All(claims) => list(claims, " and "),
            Claim::Any(claims) => list(claims, " or "),
            Claim::Chain(first, links) => {
                self.side(*first, out);
                for &(relation, side) in links {
                    out.extend([" ", relation.sign(), " "]);
                    self.side(side, out);
                }
            }
            Claim::Is(values, quality, holds) => {
                self.enumeration(values, out);
                out.extend([if values.len() == 1 { " is " } else { " are " }, if *holds { "" } else { "not " }]);
                match quality {
                    Quality::Property(Property::Palindrome) if values.len() == 1 => out.push_str("a palindrome"),
                    Quality::Property(Property::Palindrome) => out.push_str("palindromes"),
                    Quality::Property(noun @ (Property::Square | Property::Cube)) if values.len() > 1 => {
                        out.extend([noun.name(), "s"]);
                    }
                    Quality::Property(property) => out.push_str(property.name()),
                    Quality::DivisibleBy(divisors) => {
                        out.push_str("divisible by ");
                        self.enumeration(divisors, out);
                    }
                }
            }
            Claim::Congruent { values, modulus, holds } => {
                for (at, &value) in values.iter().enumerate() {
                    if at > 0 {
                        out.push_str(if *holds { " ≡ " } else { " ≢ " });
                    }
                    self.expression(value, out);
                }
                out.push_str(" (mod ");
                self.expression(*modulus, out);
                out.push(')');
            }
        }
    }

    /// `A`, `A and B`, or `A, B and C`.
    fn enumeration(&self, values: &[Expression], out: &mut String) {
        for (at, &value) in values.iter().enumerate() {
            if at > 0 {
                out.push_str(if at + 1 == values.len() { " and " } else { ", " });
            }
            self.expression(value, out);
        }
    }

    /// The values of a goal: `A`, or `(A, B)`.
    pub fn values(&self, values: &[Side], out: &mut String) {
        if let [value] = values {
            return self.side(*value, out);
        }
        for (at, &value) in values.iter().enumerate() {
            out.push_str(if at == 0 { "(" } else { ", " });
            self.side(value, out);
        }
        out.push(')');
    }

    fn count(&self, count: Count) -> String {
        let mut text = String::from("count");
        for (at, Counted { claim, .. }) in self.expressions.counted(count).iter().enumerate() {
            text.push_str(if at == 0 { "(" } else { ", " });
            self.member(claim, &mut text);
        }
        text + ")"
    }

    /// One of several claims, in brackets if it is itself several.
    fn member(&self, claim: &Claim, out: &mut String) {
        let [open, close] = if matches!(claim, Claim::All(_) | Claim::Any(_)) { ["(", ")"] } else { [""; 2] };
        out.push_str(open);
        self.claim(claim, out);
        out.push_str(close);
    }

    fn side(&self, Side { root, value }: Side, out: &mut String) {
        out.push_str(root.map_or("", |degree| if degree == Degree::Square { "sqrt(" } else { "cbrt(" }));
        self.expression(value, out);
        out.push_str(if root.is_some() { ")" } else { "" });
    }

    /// It adds no brackets: the tree has those that were written.
    pub fn expression(&self, expression: Expression, out: &mut String) {
        let around = |before: &str, mut inner: VecDeque<char>, after: &str| {
            before.chars().rev().for_each(|c| inner.push_front(c));
            inner.extend(after.chars());
            inner
        };
        let Ok::<_, Infallible>(text) = self.expressions.fold(expression, |node, whole| {
            Ok(match node {
                Node::Word(word) => self.word(word).collect(),
                Node::Decimal(word) => around("'", self.word(word).collect(), "'"),
                Node::Brackets(inner) => around("(", inner, ")"),
                Node::Negate(inner) => around("-", inner, ""),
                Node::Call(Function::Factorial, inner) => around("", inner, "!"),
                Node::Call(function, inner) => around(function.name(), around("(", inner, ")"), ""),
                Node::Point(word, decimals) => {
                    let mut digits: VecDeque<char> = self.word(word).collect();
                    digits.insert(word.len() - decimals as usize, '.');
                    digits
                }
                Node::Count(count) => self.count(count).chars().collect(),
                Node::Aggregate(mut list, aggregate, item) => {
                    if let Node::Aggregate(left, ..) = self.expressions.node(whole)
                        && matches!(self.expressions.node(left), Node::Aggregate(_, inner, _) if inner == aggregate)
                    {
                        // The list goes on, past its closing bracket.
                        list.pop_back();
                    } else {
                        list = around(aggregate.name(), around("(", list, ""), "");
                    }
                    list.extend(around(", ", item, ")"));
                    list
                }
                Node::Apply(mut left, operator, right) => {
                    left.extend([" ", operator.sign(), " "].into_iter().flat_map(str::chars).chain(right));
                    left
                }
            })
        });
        out.extend(text);
    }
}
