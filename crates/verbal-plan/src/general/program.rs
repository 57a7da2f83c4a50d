//! What a general plan consists of.

use alloc::{collections::BTreeSet, vec::Vec};

use num_bigint::BigInt;

use super::arithmetic::{Arithmetic, Test};

/// Nested loops, one for each variable, with straight runs of steps between them. Each register is set in one place.
#[derive(Clone, Debug)]
pub struct Program {
    /// The narrowest integers in which no step overflows.
    pub width: Width,
    /// The values of [`Operand::Constant`].
    pub constants: Vec<BigInt>,
    /// The ascending numbers that each [`Statement::Lookup`] searches.
    pub tables: Vec<Vec<i64>>,
    /// The number of registers.
    pub registers: usize,
    /// The steps before the first loop.
    pub opening: Vec<Statement>,
    /// The loops, from the outermost.
    pub levels: Vec<Level>,
    /// Planning showed that there is no solution, so nothing need run.
    pub is_impossible: bool,
    /// Roughly the most machine operations that trying one digit takes.
    pub step_cost: u64,
    /// The digits that a whole search is expected to try, if the planner chose the order.
    pub estimate: Option<f64>,
}

/// An integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Width {
    I64,
    I128,
    Big,
}

/// One loop.
#[derive(Clone, Debug)]
pub struct Level {
    /// The variable whose digits it tries.
    pub variable: u16,
    /// Whether that is a letter, and not an unknown digit.
    pub is_letter: bool,
    /// Its digit differs from those of the letters before it.
    pub avoids_letters: bool,
    /// Its digit differs from those of the unknown digits before it.
    pub avoids_unknowns: bool,
    /// The register that holds the digit.
    pub digit: u32,
    /// What is done for each digit.
    pub steps: Vec<Statement>,
}

/// A number that a step reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Operand {
    Register(u32),
    Constant(u32),
}

/// One step between loops. Those that narrow digits apply to the next loop.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Statement {
    /// Computes a register.
    Set { register: u32, arithmetic: Arithmetic, a: Operand, b: Operand },
    /// Computes the remainder of a power.
    PowRem { register: u32, base: Operand, exponent: Operand, divisor: Operand },
    /// Moves on to the next digit unless a table has a number from `low` to `high`.
    Lookup { table: u32, low: Operand, high: Operand },
    /// Moves on to the next digit unless `value` passes.
    Require { value: Operand, test: Test },
    /// Keeps the digits with `weight × digit >= least`.
    AtLeast { weight: Operand, least: Operand },
    /// Keeps the digits with `weight × digit < limit`.
    Below { weight: Operand, limit: Operand },
    /// Keeps the digits with `weight × digit == product`.
    Solve { weight: Operand, product: Operand },
    /// Keeps the digits for which `top + weight × digit` is at most `width` above a multiple of `modulus`.
    NearMultiple { top: Operand, weight: Operand, modulus: Operand, width: Operand },
    /// Keeps the digits for which `period` divides `total + weight × digit`.
    Cancel { total: Operand, weight: u32, period: u32 },
}

impl Program {
    /// The registers that only add up or multiply the truths of claims, as those of the alternatives of an `or` do.
    pub fn counts_of_claims(&self) -> BTreeSet<Operand> {
        let mut counts = BTreeSet::new();
        for statement in self.opening.iter().chain(self.levels.iter().flat_map(|level| &level.steps)) {
            let Statement::Set { register, arithmetic, .. } = *statement else { continue };
            let mut read = statement.operands().filter(|operand| matches!(operand, Operand::Register(_))).peekable();
            let reads_only_counts = read.peek().is_some() && read.all(|operand| counts.contains(&operand));
            if reads_only_counts || matches!(arithmetic, Arithmetic::Passes(_)) {
                counts.insert(Operand::Register(register));
            }
        }
        counts
    }
}

impl Statement {
    /// What it reads.
    pub fn operands(&self) -> impl Iterator<Item = Operand> + use<> {
        let (operands, len) = match *self {
            Self::Set { arithmetic, a, b, .. } => ([a, b, b, b], if arithmetic.is_unary() { 1 } else { 2 }),
            Self::Require { value, .. } | Self::Cancel { total: value, .. } => ([value; 4], 1),
            Self::Lookup { low: a, high: b, .. }
            | Self::AtLeast { weight: a, least: b }
            | Self::Below { weight: a, limit: b }
            | Self::Solve { weight: a, product: b } => ([a, b, b, b], 2),
            Self::PowRem { base, exponent, divisor, .. } => ([base, exponent, divisor, divisor], 3),
            Self::NearMultiple { top, weight, modulus, width } => ([top, weight, modulus, width], 4),
        };
        operands.into_iter().take(len)
    }

    /// The register that it computes.
    pub fn result(&self) -> Option<u32> {
        match *self {
            Self::Set { register, .. } | Self::PowRem { register, .. } => Some(register),
            Self::Lookup { .. }
            | Self::Require { .. }
            | Self::AtLeast { .. }
            | Self::Below { .. }
            | Self::Solve { .. }
            | Self::NearMultiple { .. }
            | Self::Cancel { .. } => None,
        }
    }
}
