//! Words that are short enough for a sum of them to fit in one machine word, laid out by column and by letter.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::lexicon::{Lexicon, Spelling};

/// The most columns of a sum.
pub(super) const COLUMNS: usize = 9;
/// The list's commonest letters are numbered below this, so that a set of them fits in 32 bits.
pub(super) const LETTERS: usize = 32;
/// The last number is no letter's. It stands for a place to the left of a word.
pub(super) const BLANK: u8 = LETTERS as u8 - 1;

/// A bit for each column, from the right.
pub(super) type Columns = u16;
/// For each letter, a set of digits or of columns, or a small number.
pub(super) type ByLetter = [u16; LETTERS];

/// A word of the list's commonest letters, which does not start with 0.
pub(super) struct ShortWord {
    /// The letter in each column from the right, and then enough blanks to be read as a vector.
    pub places: [u8; 17],
    pub len: u8,
    /// A bit for each letter.
    letters: u32,
    /// A bit for each letter that it has only once.
    single_letters: u32,
    /// The bit of its first letter.
    first_letter: u32,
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
        let mut places = [BLANK; 17];
        let mut columns = ByLetter::default();
        let mut letters = 0;
        let mut single_letters = 0;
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
    /// trade digits, so that the solutions come in pairs. `A` and `U` are twins in `CAT + CUB = TREE`.
    #[inline(always)]
    pub fn has_twins(self) -> bool {
        let Self { whole, longer, shorter } = self;
        let upper = longer.single_letters & !(shorter.letters | whole.letters);
        let lower = shorter.single_letters & !(longer.letters | whole.letters);
        let lower = if shorter.len < longer.len { lower & !shorter.first_letter } else { lower };
        let twins = |column| upper >> longer.at(column) & lower >> shorter.at(column);
        upper != 0 && lower != 0 && (0..COLUMNS).fold(0, |any, column| any | twins(column)) & 1 == 1
    }
}
