//! The digits that a partial assignment has taken, packed into a few words. Only those that will be read are kept.

use crate::DigitSet;
use crate::lanes::filter::DigitsByLevel;
use crate::lanes::{Lanes, MAX_WIDTH, spill};
use crate::run::{Flow, Run};

pub(super) const MAX_LETTERS: usize = 32;
const BITS_PER_DIGIT: u32 = 5;
const DIGITS_PER_WORD: u32 = 6;

/// The words of trail that a search over this many letters needs. The last letter's digit is never stored.
pub const fn trail_words(letters: usize) -> usize {
    // With only three sizes, puzzles share more of their code.
    match letters.saturating_sub(1).div_ceil(DIGITS_PER_WORD as usize) {
        ..=2 => 2,
        3 => 3,
        _ => 6,
    }
}

/// The set of levels whose digits are kept. They are packed in order, with no gaps.
#[derive(Clone, Copy)]
pub(super) struct Kept(pub u32);

impl Kept {
    pub const ALL: Self = Self(u32::MAX);

    /// The words that hold the digits of the levels before `level`.
    #[inline(always)]
    pub fn words_before(self, level: usize) -> usize {
        self.before(level).div_ceil(DIGITS_PER_WORD) as usize
    }

    /// The word that holds the digit of `level`, and its shift there, if it is kept.
    #[inline(always)]
    pub fn slot(self, level: usize) -> Option<(usize, u32)> {
        let at = self.before(level);
        (self.0 >> level & 1 == 1).then_some(((at / DIGITS_PER_WORD) as usize, at % DIGITS_PER_WORD * BITS_PER_DIGIT))
    }

    #[inline(always)]
    fn before(self, level: usize) -> u32 {
        (self.0 & !(u32::MAX << level)).count_ones()
    }
}

/// The digits of a vector of assignments: those of the trail, and that of the level at hand.
pub(super) struct Trail<L: Lanes, const WORDS: usize> {
    pub kept: Kept,
    pub words: [L::Ints; WORDS],
    pub level: usize,
    pub digit: L::Ints,
}

impl<L: Lanes, const WORDS: usize> DigitsByLevel<L> for Trail<L, WORDS> {
    #[inline(always)]
    fn at(&self, lanes: L, level: usize) -> L::Ints {
        match self.kept.slot(level) {
            Some((word, shift)) if level != self.level => {
                lanes.and(lanes.shift_right(self.words[word], shift), lanes.int((1 << BITS_PER_DIGIT) - 1))
            }
            _ => self.digit,
        }
    }
}

impl<L: Lanes, const WORDS: usize> Trail<L, WORDS> {
    /// The words with the digit at hand in them, if it is kept.
    #[inline(always)]
    pub fn extended(&self, lanes: L) -> [L::Ints; WORDS] {
        let mut words = self.words;
        let (own, shift) = self.kept.slot(self.level).unwrap_or((WORDS, 0));
        let packed = lanes.mul(self.digit, lanes.int(1 << shift));
        unrolled!(for word in 0, WORDS => if word == own { words[word] = lanes.add(words[word], packed) });
        words
    }

    /// Hands over the digits of the `solved` lanes. Those of every level must be kept.
    #[inline(always)]
    pub fn report(&self, run: &mut Run<'_>, solved: u32) -> Flow {
        let mut words = [[0; MAX_WIDTH]; WORDS];
        unrolled!(for word in 0, WORDS => words[word] = spill::<L>(self.words[word]));
        report(run, &words, &spill::<L>(self.digit), self.level, solved)
    }
}

/// Unpacks each solved lane: so many `earlier` levels from the `words`, and then the `last` digit.
fn report(run: &mut Run<'_>, words: &[[i32; MAX_WIDTH]], last: &[i32], earlier: usize, solved: u32) -> Flow {
    let mut digits = [0; MAX_LETTERS];
    for lane in DigitSet::of(solved.into()).iter().map(usize::from) {
        for (places, word) in digits[..earlier].chunks_mut(DIGITS_PER_WORD as usize).zip(words) {
            let mut packed = word[lane] as u32;
            for place in places {
                *place = (packed % (1 << BITS_PER_DIGIT)) as u8;
                packed >>= BITS_PER_DIGIT;
            }
        }
        digits[earlier] = last[lane] as u8;
        run.found(&digits[..=earlier])?;
    }
    Flow::Continue(())
}
