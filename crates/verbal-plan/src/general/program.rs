//! What a general plan consists of.

use alloc::vec::Vec;

use num_bigint::BigInt;
use verbal_core::steps::{Digits, Integer};

/// Nested loops, one for each variable, with straight runs of steps between them. Each register is set in one place.
#[derive(Clone, Debug)]
pub struct Program {
    /// The narrowest integers in which no step overflows.
    pub width: Width,
    /// The values of [`Operand::Constant`].
    pub constants: Vec<BigInt>,
    /// The number of registers.
    pub registers: usize,
    /// The steps before the first loop.
    pub opening: Vec<Step>,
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
    pub steps: Vec<Step>,
}

/// A number that a step reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Operand {
    Register(u32),
    Constant(u32),
}

/// One step. Those that narrow digits apply to the next loop.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Step {
    /// Computes a register.
    Set { register: u32, arithmetic: Arithmetic, a: Operand, b: Operand },
    /// Moves on to the next digit unless `value` passes.
    Require { value: Operand, test: Test },
    /// Keeps the digits with `weight × digit >= least`.
    AtLeast { weight: Operand, least: Operand },
    /// Keeps the digits with `weight × digit < limit`.
    Below { weight: Operand, limit: Operand },
    /// Keeps the digits for which `period` divides `total + weight × digit`.
    Cancel { total: Operand, weight: u32, period: u32 },
}

impl Step {
    /// What it reads.
    pub fn operands(&self) -> impl Iterator<Item = Operand> {
        let (first, second) = match *self {
            Self::Set {
                arithmetic:
                    Arithmetic::Factorial { .. }
                    | Arithmetic::DigitSum { .. }
                    | Arithmetic::Root { .. }
                    | Arithmetic::Passes(_),
                a,
                ..
            } => (a, None),
            Self::Set { a, b, .. } | Self::AtLeast { weight: a, least: b } | Self::Below { weight: a, limit: b } => {
                (a, Some(b))
            }
            Self::Require { value, .. } | Self::Cancel { total: value, .. } => (value, None),
        };
        [first].into_iter().chain(second)
    }
}

/// An operation on two integers. Those on one are given it twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Arithmetic {
    Add,
    Sub,
    Mul,
    Min,
    Max,
    FloorDiv,
    FloorRem,
    Pow {
        cap_bits: u32,
    },
    Factorial {
        cap_bits: u32,
    },
    DigitSum {
        base: u8,
    },
    Root {
        degree: u32,
    },
    /// 1 if the test passes, and otherwise 0.
    Passes(Test),
}

impl Arithmetic {
    /// The result for `a` and `b`.
    #[inline]
    pub fn apply<N: Integer>(self, a: &N, b: &N) -> N {
        match self {
            Self::Add => a.clone() + b.clone(),
            Self::Sub => a.clone() - b.clone(),
            Self::Mul => a.clone() * b.clone(),
            Self::Min => a.min(b).clone(),
            Self::Max => a.max(b).clone(),
            Self::FloorDiv => a.floor_div(b),
            Self::FloorRem => a.floor_rem(b),
            Self::Pow { cap_bits } => a.capped_pow(b, cap_bits),
            Self::Factorial { cap_bits } => a.capped_factorial(cap_bits),
            Self::DigitSum { base } => a.digit_sum(base),
            Self::Root { degree } => a.floor_root(degree),
            Self::Passes(test) => u8::from(test.passes(a)).into(),
        }
    }
}

/// What a value may be required to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Test {
    Zero,
    NotZero,
    NotNegative,
    NotPositive,
    MultipleOf(u32),
    /// Its remainder by a modulus of at most 64 is in a set.
    Leaves {
        modulus: u8,
        remainders: u64,
    },
    Prime,
    /// A square, a cube or a higher power.
    Power {
        degree: u32,
    },
}

impl Test {
    /// Whether `value` passes.
    #[inline]
    pub fn passes<N: Integer>(self, value: &N) -> bool {
        match self {
            Self::Zero => *value == N::from(0),
            Self::NotZero => *value != N::from(0),
            Self::NotNegative => *value >= N::from(0),
            Self::NotPositive => *value <= N::from(0),
            Self::MultipleOf(modulus) => value.remainder(modulus.into()) == 0,
            Self::Leaves { modulus, remainders } => Digits::of(remainders).has_remainder(value, modulus),
            Self::Prime => value.is_prime(),
            Self::Power { degree } => value.is_power(degree),
        }
    }
}
