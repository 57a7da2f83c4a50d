//! The digits that a partial assignment has taken, packed into a few words.

use crate::lanes::{Lanes, MAX_WIDTH};

const BITS_PER_DIGIT: usize = 5;
const DIGITS_PER_WORD: usize = 6;

/// The words of trail that a search over this many letters needs. The last letter's digit is never stored.
pub const fn trail_words(letters: usize) -> usize {
    letters.saturating_sub(1).div_ceil(DIGITS_PER_WORD)
}

/// `trail` with `digit` at `level`.
#[inline(always)]
pub(super) fn extended<L: Lanes, const WORDS: usize>(
    lanes: L,
    mut trail: [L::Ints; WORDS],
    level: usize,
    digit: L::Ints,
) -> [L::Ints; WORDS] {
    for (at, word) in trail.iter_mut().enumerate() {
        let shift = if at == level / DIGITS_PER_WORD { level % DIGITS_PER_WORD * BITS_PER_DIGIT } else { 32 };
        *word = lanes.add(*word, lanes.shift_left(digit, lanes.int(shift as i32)));
    }
    trail
}

/// The digit that one lane took at `level`.
#[inline]
pub(super) fn digit(trail: &[[i32; MAX_WIDTH]], lane: usize, level: usize) -> u8 {
    (trail[level / DIGITS_PER_WORD][lane] >> (level % DIGITS_PER_WORD * BITS_PER_DIGIT)) as u8 % (1 << BITS_PER_DIGIT)
}
