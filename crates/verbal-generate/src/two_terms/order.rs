//! Chooses the steps of a short sum's search, one at a time, since most searches end after a few.
//!
//! The choice only affects speed: in any order, every letter gets a digit and every column is balanced.

use verbal_core::DigitSet;

use std::array;

use super::short_word::{BLANK, ByLetter, ShortSum};
use super::state::{self, EVEN, START, State, ones};

/// For each set of digits, how much a letter is worth trying for having so few.
static SCARCITY: [u8; 1024] = {
    let (mut scarcity, mut digits) = ([0; 1024], 0);
    while digits < scarcity.len() {
        scarcity[digits] = [0, 0, 20, 17, 6, 5, 4, 3, 2, 1, 0][digits.count_ones() as usize];
        digits += 1;
    }
    scarcity
};

#[derive(Clone, Copy)]
pub(super) struct Letter {
    /// What a digit of 1 adds to the balances.
    pub weight: State,
    pub domain: u16,
}

/// A column with at most one open letter, and what else is open in it.
#[derive(Clone, Copy)]
pub(super) struct Column {
    pub shift: u32,
    pub letter: Letter,
    /// From −1 to 2, and 0 if there is no letter.
    pub coefficient: i8,
    /// 1 for the carry in, and 2 for the carry out.
    pub carries: u8,
}

/// Sets of letters and of columns are masks.
pub(super) struct Order<'a> {
    sum: ShortSum<'a>,
    domains: &'a ByLetter,
    /// The columns in which each letter does not cancel out.
    columns: ByLetter,
    open_letters: u32,
    open_columns: u16,
    /// By the column that each goes into.
    open_carries: u16,
    /// The low and the high bit of each column's number of open letters.
    counts: [u16; 2],
}

impl<'a> Order<'a> {
    #[inline]
    pub fn new(sum: ShortSum<'a>, domains: &'a ByLetter) -> Self {
        let columns: ByLetter = array::from_fn(|letter| {
            let [upper, lower, whole] = [sum.longer, sum.shorter, sum.whole].map(|word| word.columns[letter]);
            (upper | lower | whole) & !((upper ^ lower) & whole)
        });
        let (open_letters, open_columns) = (sum.letters(), (1 << sum.whole.len) - 1);
        Self { sum, domains, columns, open_letters, open_columns, open_carries: open_columns & !1, counts: [0; 2] }
    }

    /// The state in which each letter with one digit has it. Those digits must differ.
    #[inline]
    pub fn start(&mut self) -> State {
        let mut pinned = 0;
        for letter in letters(self.open_letters) {
            let ([low, high], columns) = (self.counts, self.columns[letter]);
            self.counts = [low ^ columns, high | low & columns];
            pinned |= u32::from(self.domains[letter] & self.domains[letter].wrapping_sub(1) == 0) << letter;
        }
        letters(pinned).fold(START, |state, letter| {
            let Letter { weight, domain } = self.take(letter);
            state.wrapping_add(state::assignment(weight, domain.trailing_zeros() as u8))
        })
    }

    /// Whether some column can be balanced now.
    #[inline]
    pub fn has_ready_column(&self) -> bool {
        self.open_columns & !self.counts[1] != 0
    }

    #[inline]
    pub fn has_open_letter(&self) -> bool {
        self.open_letters != 0
    }

    /// One of the ready columns. One with no letter comes first, and then one with a known carry in.
    #[inline(always)]
    pub fn take_column(&mut self) -> Column {
        let ready = self.open_columns & !self.counts[1];
        let prefer = |some: u16, all: u16| if some == 0 { all } else { some };
        let best = prefer(ready & !self.counts[0], prefer(ready & !self.open_carries, ready));
        let column = best.trailing_zeros();
        let [a, b, whole] =
            [self.sum.longer, self.sum.shorter, self.sum.whole].map(|word| 1 << word.at(column as usize));
        let uncancelled = if whole & (a ^ b) == 0 { a | b | whole } else { a ^ b ^ whole };
        let letter = self.take(((uncancelled & self.open_letters) | 1 << BLANK).trailing_zeros() as usize);
        let (shift, carries) = (state::shift(column), (self.open_carries >> column & 3) as u8);
        self.open_columns &= !(1 << column);
        self.open_carries &= !(3 << column);
        let coefficient = state::lane(letter.weight.wrapping_add(START), shift) as i8 - EVEN as i8;
        Column { shift, letter, coefficient, carries }
    }

    /// The open letter that does most to make columns ready.
    #[inline(always)]
    pub fn take_letter(&mut self) -> Letter {
        let (pairs, known) = (self.counts[1] & !self.counts[0], !self.open_carries);
        let worth = 3 * ones(u16::MAX) + 3 * ones(pairs) + 3 * ones(pairs & known) + ones(pairs & known >> 1);
        let score = |letter: usize| {
            let reach = state::total(worth & (63 * ones(self.columns[letter])));
            (reach + usize::from(SCARCITY[usize::from(self.domains[letter]) % 1024])) * 32 + letter
        };
        self.take(letters(self.open_letters).map(score).fold(0, usize::max) % 32)
    }

    /// Closes a letter. The blank has no weight.
    #[inline]
    fn take(&mut self, letter: usize) -> Letter {
        let [upper, lower, whole] =
            [self.sum.longer, self.sum.shorter, self.sum.whole].map(|word| ones(word.columns[letter]));
        let ([low, high], columns) = (self.counts, self.columns[letter]);
        self.counts = [low ^ columns, high ^ (columns & !low)];
        self.open_letters &= !(1 << letter);
        Letter { weight: (upper + lower).wrapping_sub(whole), domain: self.domains[letter] }
    }
}

#[inline]
fn letters(set: u32) -> impl Iterator<Item = usize> {
    DigitSet::of(set.into()).iter().map(|letter| usize::from(letter) % 32)
}
