//! The limits on planning, which are counts of work and never times.

use core::fmt;

use num_bigint::BigInt;
use verbal_figure::limits::VALUE_BITS;

const MAX_WORK: u64 = 1 << 32;
const MAX_MIB: u64 = 256;
/// The bits in a value that is tested for being prime, which takes time as their cube.
pub(super) const PRIME_BITS: u32 = 8192;
/// What a stored number costs beyond its own words, with the tables that refer to it.
const OVERHEAD_WORDS: u64 = 12;

pub type Result<T> = core::result::Result<T, TooLarge>;

/// The limit that a puzzle's arithmetic is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooLarge {
    /// The bits in one value.
    Value,
    /// The operations of planning.
    Work,
    /// The memory of the plan.
    Memory,
    /// The bits in a value that is tested for being prime.
    Prime,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value => write!(f, "a value in this puzzle may be past the limit of {VALUE_BITS} bits"),
            Self::Work => write!(f, "this puzzle is past the limit of 2^{} operations to plan", MAX_WORK.ilog2()),
            Self::Memory => write!(f, "this puzzle's numbers are past the limit of {MAX_MIB} MiB in all"),
            Self::Prime => write!(f, "a prime in this puzzle may be past the limit of {PRIME_BITS} bits"),
        }
    }
}

#[derive(Default)]
pub struct Budget {
    work: u64,
    words: u64,
}

impl Budget {
    /// Counts operations on machine words.
    pub fn work(&mut self, operations: u64) -> Result<()> {
        self.work += operations;
        if self.work > MAX_WORK { Err(TooLarge::Work) } else { Ok(()) }
    }

    /// Counts one number of so many machine words that is kept.
    pub fn store(&mut self, words: u64) -> Result<()> {
        self.words += words + OVERHEAD_WORDS;
        if self.words * 8 > MAX_MIB << 20 { Err(TooLarge::Memory) } else { Ok(()) }
    }
}

/// The machine words in `number`.
pub(super) fn words(number: &BigInt) -> u64 {
    number.bits() / 64 + 1
}
