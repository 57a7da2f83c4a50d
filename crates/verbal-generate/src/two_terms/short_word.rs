//! Words that are short enough for a sum of them to fit in one machine word.

use crate::lexicon::Spelling;

/// The most columns of a sum.
pub(super) const COLUMNS: usize = 9;
/// Letters are numbered below this, which itself stands for a place beyond the end of a word.
pub(super) const BLANK: u8 = 63;

/// A word of letters alone, which does not start with 0.
pub(super) struct ShortWord {
    /// The letter in each column from the right, and then enough blanks to be read as a vector.
    pub places: [u8; 17],
    pub len: u8,
    pub first: u8,
    /// A bit for each letter, and for each that it has only once.
    pub letters: u64,
    pub single_letters: u64,
}

impl ShortWord {
    pub fn new(word: &Spelling, base: u8) -> Option<Self> {
        let (weights, len) = (word.weights.as_ref()?, word.text().chars().count());
        (word.bars_zero && len <= COLUMNS && weights.iter().all(|&(letter, _)| letter < BLANK.into())).then_some(())?;
        let (mut places, mut single_letters, base) = ([BLANK; 17], 0, i64::from(base));
        for &(letter, weight) in weights {
            let columns = (0..len).filter(|&column| weight / base.pow(column as u32) % base == 1);
            let times = columns.map(|column| places[column] = letter as u8).count();
            single_letters |= u64::from(times == 1) << letter;
        }
        Some(Self { places, len: len as u8, first: places[len - 1], letters: word.letters, single_letters })
    }

    /// The letter in `column`, as an index below 64.
    #[inline]
    pub fn at(&self, column: usize) -> usize {
        usize::from(self.places[column] & BLANK)
    }
}

/// A sum of at least two columns. The whole is as long as the longer term, or one place longer.
#[derive(Clone, Copy)]
pub(super) struct ShortSum<'a> {
    pub whole: &'a ShortWord,
    pub longer: &'a ShortWord,
    pub shorter: &'a ShortWord,
}

impl ShortSum<'_> {
    #[inline]
    pub fn letters(self) -> u64 {
        self.whole.letters | self.longer.letters | self.shorter.letters
    }

    /// Whether one column adds two letters that occur nowhere else, and both or neither start a word. They can then
    /// trade digits, so that the solutions come in pairs.
    #[inline]
    pub fn has_twins(self) -> bool {
        let Self { whole, longer, shorter } = self;
        let upper = longer.single_letters & !(shorter.letters | whole.letters);
        let lower = shorter.single_letters & !(longer.letters | whole.letters);
        let lower = lower & !(u64::from(shorter.len < longer.len) << shorter.first);
        let twins = |column| upper >> longer.at(column) & lower >> shorter.at(column);
        (0..COLUMNS).fold(0, |any, column| any | twins(column)) & 1 == 1
    }
}
