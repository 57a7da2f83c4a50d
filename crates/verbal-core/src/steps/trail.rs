//! The digits that a partial assignment has taken, packed into a few words.

use super::Digits;
use crate::lanes::{Lanes, MAX_WIDTH};
use crate::{Flow, Run};

pub(super) const MAX_LETTERS: usize = 32;
const BITS_PER_DIGIT: usize = 5;
const DIGITS_PER_WORD: usize = 6;

/// The words of trail that a search over this many letters needs. The last letter's digit is never stored.
pub const fn trail_words(letters: usize) -> usize {
    // With only three sizes, puzzles share more of their code.
    match letters.saturating_sub(1).div_ceil(DIGITS_PER_WORD) {
        ..=2 => 2,
        3 => 3,
        _ => 6,
    }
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

/// Unpacks the digits of each solved lane and hands them over. The digit at the `last` level is not in the trail.
pub(super) fn report(
    run: &mut Run<'_>,
    last: usize,
    solved: u32,
    trail: &[[i32; MAX_WIDTH]],
    last_digits: &[i32; MAX_WIDTH],
) -> Flow {
    let mut digits = [0; MAX_LETTERS];
    for lane in Digits::of(solved.into()).map(usize::from) {
        for (level, digit) in digits[..last].iter_mut().enumerate() {
            let word = trail[level / DIGITS_PER_WORD][lane];
            *digit = (word >> (level % DIGITS_PER_WORD * BITS_PER_DIGIT)) as u8 % (1 << BITS_PER_DIGIT);
        }
        digits[last] = last_digits[lane] as u8;
        run.found(&digits[..=last])?;
    }
    Flow::Continue(())
}
