//! A few solutions, held until they can be put in order.

use crate::list::List;

const INLINE_BYTES: usize = 2048;
const MAX_SOLUTIONS: usize = 255;
/// The first batch is small, so that a first solution comes cheaply; later ones double.
const FIRST_CAPACITY: usize = 4;

pub(crate) struct HeldSolutions {
    digits: List<u8, INLINE_BYTES>,
    levels: usize,
    capacity: usize,
    /// Indices of the solutions not yet taken; once sorted, the first in order comes last.
    waiting: [u8; MAX_SOLUTIONS],
    len: usize,
}

impl HeldSolutions {
    pub fn new(levels: usize) -> Self {
        let digits = List::zeroed(INLINE_BYTES.max(levels * FIRST_CAPACITY));
        Self { digits, levels, capacity: FIRST_CAPACITY, waiting: [0; MAX_SOLUTIONS], len: 0 }
    }

    /// Adds a solution, unless the batch is full.
    pub fn push(&mut self, digits: &[u8]) -> bool {
        let fits = self.len < self.capacity;
        if fits {
            self.digits[self.len * self.levels..][..self.levels].copy_from_slice(digits);
            self.waiting[self.len] = self.len as u8;
            self.len += 1;
        }
        fits
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Readies the solutions for [`take`](Self::take), and lets the next batch be larger.
    pub fn sort(&mut self) {
        let solution = |index: &u8| &self.digits[usize::from(*index) * self.levels..][..self.levels];
        self.waiting[..self.len].sort_unstable_by(|a, b| solution(b).cmp(solution(a)));
        if self.len > 0 {
            self.widen(2 * self.capacity);
        }
    }

    /// Lets it hold so many solutions, or as many as there is room for.
    pub fn widen(&mut self, capacity: usize) {
        self.capacity = capacity.min(MAX_SOLUTIONS).min(self.digits.len() / self.levels.max(1));
    }

    pub fn take(&mut self) -> Option<&[u8]> {
        self.len = self.len.checked_sub(1)?;
        Some(&self.digits[usize::from(self.waiting[self.len]) * self.levels..][..self.levels])
    }
}
