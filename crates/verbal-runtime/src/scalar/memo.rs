//! Remembers large powers and factorials.
//!
//! In `AB ^ CD > EF ^ GH`, the inner loops meet each `EF ^ GH` again for every `AB ^ CD`.

use alloc::{vec, vec::Vec};

use verbal_core::steps::Integer;
use verbal_plan::general::Arithmetic;

/// A result of up to this many bits is as quick to compute as to look up.
const MIN_BITS: u32 = 128;
const MAX_BYTES: usize = 16 << 20;
/// A bound on what an entry takes beyond its number's own bits.
const ENTRY_BYTES: usize = 192;
const FIRST_ENTRIES: usize = 64;

/// An operation, and what it was given.
type Question = (Arithmetic, [i64; 2]);

/// A table in which each question has one place, and the latest to be asked holds it.
pub(super) struct Memo<N> {
    entries: Vec<Option<(Question, N)>>,
    /// The results computed since the table last grew.
    misses: usize,
}

impl<N: Integer> Memo<N> {
    pub fn new() -> Self {
        Self { entries: Vec::new(), misses: 0 }
    }

    /// `arithmetic` on `a` and `b`.
    #[inline(always)]
    pub fn apply(&mut self, arithmetic: Arithmetic, a: &N, b: &N) -> N {
        match arithmetic {
            Arithmetic::Pow { cap_bits } | Arithmetic::Factorial { cap_bits } if cap_bits > MIN_BITS => {
                self.recall(arithmetic, a, b, MAX_BYTES / (ENTRY_BYTES + cap_bits as usize / 8))
            }
            _ => arithmetic.apply(a, b),
        }
    }

    /// The result is only kept in a table of up to `most` entries.
    fn recall(&mut self, arithmetic: Arithmetic, a: &N, b: &N, most: usize) -> N {
        let grown = FIRST_ENTRIES.max(2 * self.entries.len());
        if self.misses > self.entries.len() && grown <= most {
            *self = Self { entries: vec![None; grown], misses: 0 };
        }
        let given = [a, b].map(N::saturated);
        let is_exact = given.iter().all(|&number| number != i64::MIN && number != i64::MAX);
        self.misses += usize::from(self.entries.is_empty());
        if !is_exact || !(1..=most).contains(&self.entries.len()) {
            return arithmetic.apply(a, b);
        }
        // These are 2⁶⁴ over the plastic number and over its square, which spread a grid of pairs evenly.
        let [first, second] = given.map(i64::cast_unsigned);
        let hash = first.wrapping_mul(0xc13f_a9a9_02a6_328f).wrapping_add(second.wrapping_mul(0x91e1_0da5_c79e_7b1d));
        let place = (hash >> (u64::BITS - self.entries.len().ilog2())) as usize;
        match &mut self.entries[place] {
            Some((question, result)) if *question == (arithmetic, given) => result.clone(),
            entry => {
                self.misses += 1;
                entry.insert(((arithmetic, given), arithmetic.apply(a, b))).1.clone()
            }
        }
    }
}
