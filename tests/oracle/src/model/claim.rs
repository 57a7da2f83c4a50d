//! Conditions.

use std::fmt;

use super::Expression;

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
    /// Joined by `and` or by `or`.
    Joined(&'static str, Vec<Self>),
}

impl Claim {
    pub fn words(&self) -> Vec<&str> {
        match self {
            Self::Chain(chain) => chain.sides().flat_map(Expression::words).collect(),
            Self::Is { value, .. } => value.words(),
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
            Self::Joined(joint, claims) => {
                let claims: Vec<String> = claims.iter().map(Self::to_string).collect();
                write!(f, "({})", claims.join(&format!(" {joint} ")))
            }
        }
    }
}
