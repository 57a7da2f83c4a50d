//! The operations and tests that both the graph and the steps are made of.

use verbal_core::DigitSet;
use verbal_core::steps::Integer;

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
    /// The remainder of the first one's factorial by the second.
    FactorialRem,
    DigitSum {
        base: u8,
    },
    Reverse {
        base: u8,
    },
    Gcd,
    Root {
        degree: u32,
    },
    /// 1 if the test passes, and otherwise 0.
    Passes(Test),
}

impl Arithmetic {
    /// Whether it reads only its first integer.
    pub fn is_unary(self) -> bool {
        matches!(
            self,
            Self::Factorial { .. } | Self::DigitSum { .. } | Self::Reverse { .. } | Self::Root { .. } | Self::Passes(_)
        )
    }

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
            Self::FactorialRem => a.factorial_rem(b),
            Self::DigitSum { base } => a.digit_sum(base),
            Self::Reverse { base } => a.reversed(base),
            Self::Gcd => a.common_divisor(b),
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
            Self::Leaves { modulus, remainders } => DigitSet::of(remainders).has_remainder(value, modulus),
            Self::Prime => value.is_prime(),
            Self::Power { degree } => value.is_power(degree),
        }
    }
}
