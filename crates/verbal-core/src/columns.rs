//! What a search by columns needs. Its digits are `i32`s, so that emitted sums read as they do on paper.

use core::ops::BitAnd;

use crate::steps::Digits;
use crate::{Flow, Run};

/// A set of digits.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct DigitSet(pub u64);

impl DigitSet {
    /// Every digit of every base.
    pub const ALL: Self = Self(u64::MAX);

    /// The digits that `run` allows at each level.
    #[inline]
    pub fn allowed<const LEVELS: usize>(run: &Run<'_>) -> [Self; LEVELS] {
        core::array::from_fn(|level| Self(run.allowed(level)))
    }

    /// Its digits, from the lowest.
    #[inline]
    pub fn digits(self) -> impl Iterator<Item = i32> {
        Digits::of(self.0).map(i32::from)
    }

    /// Whether `number`, which need not be a digit at all, is in it.
    #[inline]
    pub fn has(self, number: i32) -> bool {
        self.0.unbounded_shr(number as u32) & 1 == 1
    }

    /// The same set without `digit`.
    #[inline]
    pub fn without(self, digit: i32) -> Self {
        Self(self.0 & !(1 << digit))
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// Reports a solution, given as the digit at each level.
#[inline]
pub fn report<const LEVELS: usize>(run: &mut Run<'_>, digits: [i32; LEVELS]) -> Flow {
    run.found(&digits.map(|digit| digit as u8))
}
