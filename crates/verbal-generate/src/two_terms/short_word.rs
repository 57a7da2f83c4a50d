//! Words that are short enough for a sum of them to fit in one machine word.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::lexicon::{Lexicon, Spelling};

/// The most columns of a sum.
pub(super) const COLUMNS: usize = 9;
/// Letters are numbered below this, which itself stands for a place beyond the end of a word.
pub(super) const BLANK: u8 = 31;

/// A mask for each letter.
pub(super) type ByLetter = [u16; BLANK as usize + 1];

/// A word of the list's commonest letters, which does not start with 0.
pub(super) struct ShortWord {
    /// The letter in each column from the right, and then enough blanks to be read as a vector.
    pub places: [u8; 17],
    pub len: u8,
    /// A bit for each letter, for each that it has only once, and for the first.
    pub letters: u32,
    pub single_letters: u32,
    pub first_letter: u32,
    /// The columns that each letter stands in.
    pub columns: ByLetter,
}

impl ShortWord {
    /// Each word of `lexicon`, if it is short.
    pub fn all(lexicon: &Lexicon) -> Vec<Option<Self>> {
        let mut uses: BTreeMap<u32, usize> = BTreeMap::new();
        for &(letter, _) in lexicon.words.iter().filter_map(|word| word.weights.as_ref()).flatten() {
            *uses.entry(letter).or_default() += 1;
        }
        let mut commonest: Vec<u32> = uses.keys().copied().collect();
        commonest.sort_by_key(|letter| Reverse(uses[letter]));
        commonest.truncate(BLANK.into());
        lexicon.words.iter().map(|word| Self::new(word, lexicon.rules.base.into(), &commonest)).collect()
    }

    fn new(word: &Spelling, base: i64, alphabet: &[u32]) -> Option<Self> {
        let len = Some(word.text().chars().count()).filter(|&len| len <= COLUMNS && word.bars_zero)?;
        let (mut places, mut columns, mut letters, mut single_letters) = ([BLANK; 17], ByLetter::default(), 0, 0);
        for &(letter, weight) in word.weights.as_ref()? {
            let letter = alphabet.iter().position(|&known| known == letter)?;
            for column in (0..len).filter(|&column| weight / base.pow(column as u32) % base == 1) {
                places[column] = letter as u8;
                columns[letter] |= 1 << column;
            }
            letters |= 1 << letter;
            single_letters |= u32::from(columns[letter].is_power_of_two()) << letter;
        }
        Some(Self { places, len: len as u8, letters, single_letters, first_letter: 1 << places[len - 1], columns })
    }

    /// The letter in `column`.
    #[inline]
    pub fn at(&self, column: usize) -> usize {
        usize::from(self.places[column % 16] & BLANK)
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
    pub fn letters(self) -> u32 {
        self.whole.letters | self.longer.letters | self.shorter.letters
    }

    /// Whether one column adds two letters that occur nowhere else, and both or neither start a word. They can then
    /// trade digits, so that the solutions come in pairs.
    #[inline]
    pub fn has_twins(self) -> bool {
        let Self { whole, longer, shorter } = self;
        let upper = longer.single_letters & !(shorter.letters | whole.letters);
        let lower = shorter.single_letters & !(longer.letters | whole.letters);
        let lower = if shorter.len < longer.len { lower & !shorter.first_letter } else { lower };
        let twins = |column| upper >> longer.at(column) & lower >> shorter.at(column);
        upper != 0 && lower != 0 && (0..COLUMNS).fold(0, |any, column| any | twins(column)) & 1 == 1
    }
}
