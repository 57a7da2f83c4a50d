//! The digits that a partial assignment has taken, packed into a few words.

use super::Digits;
use crate::lanes::filter::DigitsByLevel;
use crate::lanes::{Lanes, spill};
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

/// The digits of a vector of assignments.
pub(super) struct Trail<L: Lanes, const WORDS: usize> {
    pub words: [L::Ints; WORDS],
    /// The last level and its digit, which the words have no room for.
    pub last: Option<(usize, L::Ints)>,
}

impl<L: Lanes, const WORDS: usize> DigitsByLevel<L> for Trail<L, WORDS> {
    #[inline(always)]
    fn at(&self, lanes: L, level: usize) -> L::Ints {
        match self.last {
            Some((last, digit)) if last == level => digit,
            _ => {
                let shift = (level % DIGITS_PER_WORD * BITS_PER_DIGIT) as u32;
                let mask = lanes.int((1 << BITS_PER_DIGIT) - 1);
                lanes.and(lanes.shift_right(self.words[level / DIGITS_PER_WORD], shift), mask)
            }
        }
    }
}

impl<L: Lanes, const WORDS: usize> Trail<L, WORDS> {
    /// Hands over the `solved` lanes that pass the filters of the `last` level.
    #[inline(always)]
    pub fn report(&self, lanes: L, run: &mut Run<'_>, last: usize, solved: u32) -> Flow {
        let solved = solved & lanes.nonzero(run.filters().at(last).passed(lanes, self));
        if !run.wants_digits() {
            return run.count(L::count(solved) as u64);
        }
        let mut digits = [0; MAX_LETTERS];
        for lane in Digits::of(solved.into()) {
            for (level, digit) in digits[..=last].iter_mut().enumerate() {
                *digit = spill::<L>(self.at(lanes, level))[usize::from(lane)] as u8;
            }
            run.found(&digits[..=last])?;
        }
        Flow::Continue(())
    }
}
