//! Chooses what a short sum's search does next: which letter to guess, and which column to balance.
//!
//! A letter, a column or a carry is *open* until the search has dealt with it. A column is *ready* once it has at most
//! one open letter, whose digit then follows from the others. The planner takes a ready column whenever there is one.
//! Otherwise it guesses the letter that does most to make columns ready.
//!
//! In `SEND + MORE = MONEY`, the sieve has left `M` only the digit 1, so the leftmost column is ready from the start.
//!
//! The choice only affects speed: in any order, every letter gets a digit and every column is balanced.

use verbal_core::DigitSet;

use super::short_word::{BLANK, ByLetter, Columns, LETTERS, ShortSum};
use super::state::{self, EVEN, START, State, ones};

// A letter scores points as a guess. Only their rough sizes matter; on English words, fitting them and a dozen
// further features by coordinate descent saved only a twentieth of the search.

/// The points for each column that the letter stands in.
const PER_COLUMN: u16 = 3;
/// The further points for each of those that the guess would make ready.
const PER_READY_COLUMN: u16 = 3;
/// The further points if that column's carry in is known, which halves the ways to balance it.
const PER_KNOWN_CARRY_IN: u16 = 3;
/// The further points if its carry out is known, which rules some digits out.
const PER_KNOWN_CARRY_OUT: u16 = 1;
/// The points for having few digits to try, by their number. A letter with only one is never guessed.
const FOR_FEW_DIGITS: [u16; 11] = [0, 0, 20, 17, 6, 5, 4, 3, 2, 1, 0];

/// A letter that is about to get its digit.
#[derive(Clone, Copy)]
pub(super) struct OpenLetter {
    /// What a digit of 1 adds to the balances.
    pub weight: State,
    pub domain: u16,
}

/// A column with at most one open letter, and what else is open in it.
#[derive(Clone, Copy)]
pub(super) struct ReadyColumn {
    /// Where its balance starts in a state.
    pub shift: u32,
    /// If it has no open letter, this is the blank, which has no weight.
    pub letter: OpenLetter,
    /// How often the letter is in the terms, less how often in the whole: from −1 to 2, and 0 for the blank.
    pub coefficient: i8,
    /// The low bit is set if the carry in is open, and the next if the carry out is.
    pub open_carries: u8,
}

/// One move of a search. With neither part, the search is complete.
#[derive(Clone, Copy, Default)]
pub(super) struct Stage {
    pub guess: Option<OpenLetter>,
    pub column: Option<ReadyColumn>,
}

/// Each column's number of open letters, from 0 to 3, as its two binary digits.
#[derive(Clone, Copy, Default)]
struct OpenCounts {
    odd: Columns,
    two_or_more: Columns,
}

impl OpenCounts {
    #[inline(always)]
    fn add_one(&mut self, columns: Columns) {
        self.two_or_more |= self.odd & columns;
        self.odd ^= columns;
    }

    #[inline(always)]
    fn remove_one(&mut self, columns: Columns) {
        self.two_or_more ^= !self.odd & columns;
        self.odd ^= columns;
    }
}

pub(super) struct Planner<'a> {
    sum: ShortSum<'a>,
    domains: &'a ByLetter,
    /// The columns in which each letter does not cancel out, as `A` does in `A + B = A`.
    columns: ByLetter,
    /// The points that each letter has whatever else is open.
    fixed_points: ByLetter,
    /// A bit for each letter.
    open_letters: u32,
    open_columns: Columns,
    /// By the column that each goes into.
    open_carries: Columns,
    counts: OpenCounts,
}

impl<'a> Planner<'a> {
    #[inline(always)]
    pub fn new(sum: ShortSum<'a>, domains: &'a ByLetter) -> Self {
        let mut columns = [0; LETTERS];
        for (letter, own) in columns.iter_mut().enumerate() {
            let longer = sum.longer.columns[letter];
            let shorter = sum.shorter.columns[letter];
            let whole = sum.whole.columns[letter];
            let cancelled = (longer ^ shorter) & whole;
            *own = (longer | shorter | whole) & !cancelled;
        }
        let open_columns = (1 << sum.whole.len) - 1;
        Self {
            sum,
            domains,
            columns,
            fixed_points: [0; LETTERS],
            open_letters: sum.letters(),
            open_columns,
            open_carries: open_columns & !1,
            counts: OpenCounts::default(),
        }
    }

    /// The state in which each letter with one digit has it. Those digits must differ.
    #[inline(always)]
    pub fn start(&mut self) -> State {
        let mut pinned = 0;
        for letter in each(self.open_letters) {
            let digits = self.domains[letter].count_ones() as usize;
            self.counts.add_one(self.columns[letter]);
            self.fixed_points[letter] = FOR_FEW_DIGITS[digits] + PER_COLUMN * self.columns[letter].count_ones() as u16;
            pinned |= u32::from(digits == 1) << letter;
        }
        let mut start = START;
        for letter in each(pinned) {
            let OpenLetter { weight, domain } = self.take(letter);
            start = start.wrapping_add(state::assignment(weight, domain.trailing_zeros() as u8));
        }
        start
    }

    #[inline(always)]
    pub fn next_stage(&mut self) -> Stage {
        let must_guess = self.ready_columns() == 0 && self.open_letters != 0;
        let guess = if must_guess { Some(self.take_guess()) } else { None };
        let column = if self.ready_columns() == 0 { None } else { Some(self.take_column()) };
        Stage { guess, column }
    }

    #[inline(always)]
    fn ready_columns(&self) -> Columns {
        self.open_columns & !self.counts.two_or_more
    }

    /// One of the ready columns. One with no open letter comes first, and then one with a known carry in.
    #[inline(always)]
    fn take_column(&mut self) -> ReadyColumn {
        let ready = self.ready_columns();
        let prefer = |some: Columns, all: Columns| if some == 0 { all } else { some };
        let column = prefer(ready & !self.counts.odd, prefer(ready & !self.open_carries, ready)).trailing_zeros();
        let letter = self.take(self.open_letter_in(column as usize));
        let shift = state::shift(column);
        let coefficient = state::balance(letter.weight.wrapping_add(START), shift) as i8 - EVEN as i8;
        let both_carries = 0b11 << column;
        let open_carries = ((self.open_carries & both_carries) >> column) as u8;
        self.open_columns &= !(1 << column);
        self.open_carries &= !both_carries;
        ReadyColumn { shift, letter, coefficient, open_carries }
    }

    /// The open letter of a ready column, or else the blank.
    #[inline(always)]
    fn open_letter_in(&self, column: usize) -> usize {
        let longer = 1 << self.sum.longer.at(column);
        let shorter = 1 << self.sum.shorter.at(column);
        let whole = 1 << self.sum.whole.at(column);
        let cancelled = (longer ^ shorter) & whole;
        let open: u32 = (longer | shorter | whole) & !cancelled & self.open_letters;
        (open | 1 << BLANK).trailing_zeros() as usize
    }

    /// The open letter with the most points.
    #[inline(always)]
    fn take_guess(&mut self) -> OpenLetter {
        let with_two_open = self.counts.two_or_more & !self.counts.odd;
        let with_carry_in = with_two_open & !self.open_carries;
        let with_carry_out = with_two_open & !(self.open_carries >> 1);
        let mut best = 0;
        for letter in each(self.open_letters) {
            let among = |columns: Columns| (self.columns[letter] & columns).count_ones() as u16;
            let points = self.fixed_points[letter]
                + PER_READY_COLUMN * among(with_two_open)
                + PER_KNOWN_CARRY_IN * among(with_carry_in)
                + PER_KNOWN_CARRY_OUT * among(with_carry_out);
            // The letter rides in the low bits, so that one comparison keeps both.
            best = best.max(usize::from(points) * LETTERS + letter);
        }
        self.take(best % LETTERS)
    }

    /// Closes a letter.
    #[inline(always)]
    fn take(&mut self, letter: usize) -> OpenLetter {
        let ShortSum { whole, longer, shorter } = self.sum;
        let in_terms = ones(longer.columns[letter]) + ones(shorter.columns[letter]);
        self.counts.remove_one(self.columns[letter]);
        self.open_letters &= !(1 << letter);
        OpenLetter { weight: in_terms.wrapping_sub(ones(whole.columns[letter])), domain: self.domains[letter] }
    }
}

/// The letters of a set.
#[inline(always)]
fn each(letters: u32) -> impl Iterator<Item = usize> {
    DigitSet::of(letters.into()).iter().map(|letter| usize::from(letter) % LETTERS)
}
