//! A few solutions, held until they can be put in order.

use crate::list::List;

const INLINE_BYTES: usize = 2048;
/// A solution's index must fit a byte.
const MAX_SOLUTIONS: usize = 255;
/// There is room for this many, however many levels they have.
const MIN_SOLUTIONS: usize = 8;

pub(crate) struct HeldSolutions {
    digits: List<u8, INLINE_BYTES>,
    levels: usize,
    /// Indices of the solutions not yet taken; once sorted, the first in order comes last.
    waiting: [u8; MAX_SOLUTIONS],
    len: usize,
}

impl HeldSolutions {
    #[inline]
    pub fn new(levels: usize) -> Self {
        let digits = List::zeroed(INLINE_BYTES.max(levels * MIN_SOLUTIONS));
        Self { digits, levels, waiting: [0; MAX_SOLUTIONS], len: 0 }
    }

    /// Adds a solution, if there is room for it.
    pub fn push(&mut self, digits: &[u8]) -> bool {
        let place = self.digits.get_mut(self.len * self.levels..(self.len + 1) * self.levels);
        let Some(place) = place.filter(|_| self.len < MAX_SOLUTIONS) else { return false };
        place.copy_from_slice(digits);
        self.waiting[self.len] = self.len as u8;
        self.len += 1;
        true
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// The solution that was added last.
    pub fn last(&self) -> Option<&[u8]> {
        Some(self.solution(self.len.checked_sub(1)?))
    }

    /// Whether the last to be added comes after the one before it.
    pub fn ends_ascending(&self) -> bool {
        self.len < 2 || self.solution(self.len - 2) < self.solution(self.len - 1)
    }

    /// Readies the solutions for [`take`](Self::take).
    pub fn sort(&mut self) {
        let solution = |index: &u8| &self.digits[usize::from(*index) * self.levels..][..self.levels];
        self.waiting[..self.len].sort_unstable_by(|a, b| solution(b).cmp(solution(a)));
    }

    pub fn take(&mut self) -> Option<&[u8]> {
        self.len = self.len.checked_sub(1)?;
        Some(self.solution(self.waiting[self.len].into()))
    }

    fn solution(&self, index: usize) -> &[u8] {
        &self.digits[index * self.levels..][..self.levels]
    }
}
