//! Conditions.

use std::fmt;

use super::{Expression, joined};

/// Comparisons such as `A < B = C`.
#[derive(Clone, Debug)]
pub struct Chain {
    pub first: Expression,
    pub links: Vec<(&'static str, Expression)>,
}

impl Chain {
    pub fn sides(&self) -> impl Iterator<Item = &Expression> {
        [&self.first].into_iter().chain(self.links.iter().map(|(_, side)| side))
    }
}

impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.first.fmt(f)?;
        self.links.iter().try_for_each(|(relation, side)| write!(f, " {relation} {side}"))
    }
}

#[derive(Clone, Debug)]
pub enum Claim {
    Chain(Chain),
    /// The value has a property such as `prime`, or does not. `as_call` only chooses the spelling.
    Is {
        value: Expression,
        property: &'static str,
        holds: bool,
        as_call: bool,
    },
    /// Each of two or more values has a property, or each lacks it.
    Are {
        values: Vec<Expression>,
        property: &'static str,
        holds: bool,
    },
    /// Each value is `divisible by` the divisor or `a multiple of` it; or each is not.
    Divisible {
        values: Vec<Expression>,
        phrase: &'static str,
        divisor: Box<Expression>,
        holds: bool,
    },
    /// Two values and a modulus.
    Congruent {
        operands: Box<[Expression; 3]>,
        holds: bool,
    },
    /// Joined by `and` or by `or`.
    Joined(&'static str, Vec<Self>),
}

impl Claim {
    pub fn words(&self) -> Vec<&str> {
        match self {
            Self::Chain(chain) => chain.sides().flat_map(Expression::words).collect(),
            Self::Is { value, .. } => value.words(),
            Self::Are { values, .. } => values.iter().flat_map(Expression::words).collect(),
            Self::Divisible { values, divisor, .. } => {
                values.iter().chain([&**divisor]).flat_map(Expression::words).collect()
            }
            Self::Congruent { operands, .. } => operands.iter().flat_map(Expression::words).collect(),
            Self::Joined(_, claims) => claims.iter().flat_map(Self::words).collect(),
        }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Chain(chain) => chain.fmt(f),
            Self::Is { value, property, holds, as_call } => {
                let not = if *holds { "" } else { "not " };
                if *as_call { write!(f, "{not}{property}({value})") } else { write!(f, "{value} is {not}{property}") }
            }
            Self::Are { values, property, holds } => describe(f, values, *holds, property),
            Self::Divisible { values, phrase, divisor, holds } => {
                describe(f, values, *holds, &format!("{phrase} {divisor}"))
            }
            Self::Congruent { operands, holds } => {
                let [left, right, modulus] = &**operands;
                write!(f, "{left} {} {right} (mod {modulus})", if *holds { '≡' } else { '≢' })
            }
            Self::Joined(joint, claims) => write!(f, "({})", joined(claims, &format!(" {joint} "))),
        }
    }
}

/// A list is in brackets, so that none of its items can be taken for part of the condition before it.
fn describe(f: &mut fmt::Formatter<'_>, values: &[Expression], holds: bool, quality: &str) -> fmt::Result {
    let not = if holds { "" } else { "not " };
    match values {
        [earlier @ .., last] if !earlier.is_empty() => {
            write!(f, "({} and {last} are {not}{quality})", joined(earlier, ", "))
        }
        _ => write!(f, "{} is {not}{quality}", joined(values, "")),
    }
}
