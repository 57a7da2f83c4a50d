//! What a search by columns needs. Its digits are `i32`s, so that emitted sums read as they do on paper.

use crate::{DigitSet, Flow, Run};

impl DigitSet {
    /// The digits that `run` allows at each level.
    #[inline]
    pub fn allowed<const LEVELS: usize>(run: &Run<'_>) -> [Self; LEVELS] {
        core::array::from_fn(|level| Self(run.allowed(level)))
    }

    /// Its digits as `i32`s, from the lowest.
    #[inline]
    pub fn digits(self) -> impl Iterator<Item = i32> {
        self.iter().map(i32::from)
    }
}

/// Reports a solution, given as the digit at each level.
#[inline]
pub fn report<const LEVELS: usize>(run: &mut Run<'_>, digits: [i32; LEVELS]) -> Flow {
    run.found(&digits.map(|digit| digit as u8))
}
