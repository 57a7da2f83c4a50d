//! What a graph consists of.

use alloc::rc::Rc;

use num_bigint::BigInt;

use super::polynomial::{NodeId, Polynomial};
use crate::general::arithmetic::{Arithmetic, Test};

/// A value. Each has one under every assignment: a division by zero gives 0, and a condition rules that out.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Node {
    Sum(Rc<Polynomial>),
    Apply(Operation, NodeId, NodeId),
    /// The remainder of a power, which is never computed whole.
    PowRem {
        base: NodeId,
        exponent: NodeId,
        divisor: NodeId,
    },
}

impl Node {
    pub fn children(&self) -> impl Iterator<Item = NodeId> {
        let (sum, others) = match *self {
            Self::Sum(ref sum) => (Some(sum), [None; 3]),
            Self::Apply(_, a, b) => (None, [Some(a), Some(b), None]),
            Self::PowRem { base, exponent, divisor } => (None, [base, exponent, divisor].map(Some)),
        };
        sum.into_iter().flat_map(|sum| sum.parts().map(|(part, _)| part)).chain(others.into_iter().flatten())
    }
}

/// The [`Arithmetic`] that a node may do. An operation on one integer is given it twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operation {
    Mul,
    FloorDiv,
    FloorRem,
    Pow { cap_bits: u32 },
    Factorial { cap_bits: u32 },
    FactorialRem,
    DigitSum { base: u8 },
    Reverse { base: u8 },
    Min,
    Max,
    Gcd,
    Passes(Predicate),
}

impl From<Operation> for Arithmetic {
    fn from(operation: Operation) -> Self {
        match operation {
            Operation::Mul => Self::Mul,
            Operation::FloorDiv => Self::FloorDiv,
            Operation::FloorRem => Self::FloorRem,
            Operation::Pow { cap_bits } => Self::Pow { cap_bits },
            Operation::Factorial { cap_bits } => Self::Factorial { cap_bits },
            Operation::FactorialRem => Self::FactorialRem,
            Operation::DigitSum { base } => Self::DigitSum { base },
            Operation::Reverse { base } => Self::Reverse { base },
            Operation::Min => Self::Min,
            Operation::Max => Self::Max,
            Operation::Gcd => Self::Gcd,
            Operation::Passes(predicate) => Self::Passes(predicate.into()),
        }
    }
}

/// The [`Test`]s that a puzzle can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Predicate {
    Zero,
    NotZero,
    NotNegative,
    Prime,
    Power { degree: u32 },
}

impl From<Predicate> for Test {
    fn from(predicate: Predicate) -> Self {
        match predicate {
            Predicate::Zero => Self::Zero,
            Predicate::NotZero => Self::NotZero,
            Predicate::NotNegative => Self::NotNegative,
            Predicate::Prime => Self::Prime,
            Predicate::Power { degree } => Self::Power { degree },
        }
    }
}

/// What a solution makes true of a `Sum` node.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Condition {
    pub node: NodeId,
    pub demand: Demand,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Demand {
    Is(Predicate),
    /// With something from 0 to `slack` added, it is a multiple of `modulus`, which is never negative.
    Multiple {
        modulus: NodeId,
        slack: BigInt,
    },
    /// It is in this ascending table.
    Among(Rc<[i64]>),
}
