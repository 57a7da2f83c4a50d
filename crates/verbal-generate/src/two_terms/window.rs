//! Solves two neighbouring columns of a sum on their own, by trying every digit. The `sieve` keeps the results.

use verbal_core::DigitSet;

use super::short_word::{BLANK, ByLetter, LETTERS};

/// The digits that each place of a window has in some solution of it.
#[derive(Clone, Copy)]
pub(super) struct Allowed {
    pub right: ColumnDigits,
    pub left: ColumnDigits,
}

/// A set of digits for each row of a column, in 16 bits each: the whole, the longer term and the shorter.
#[derive(Clone, Copy)]
pub(super) struct ColumnDigits(u64);

impl ColumnDigits {
    pub const ANY: Self = Self(!0);

    #[inline]
    pub fn of_row(self, row: usize) -> u16 {
        (self.0 >> (16 * row)) as u16
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

#[derive(Clone, Copy)]
pub(super) struct Window {
    /// Those of the whole, the longer term and the shorter, each in the right column and then in the left.
    pub letters: [u8; 6],
    /// The first has no carry in.
    pub is_first: bool,
    /// The last has no carry out, and words start in its left column.
    pub is_last: bool,
}

struct WindowSearch {
    window: Window,
    base: u8,
    /// The digits that each letter may have.
    domains: ByLetter,
    /// The digit that each has now.
    digits: [u8; LETTERS],
    /// The digits that each has had in solutions.
    seen: ByLetter,
}

impl Window {
    /// The digits that each place has in some solution, with any carry that the other columns could bring or take.
    #[cold]
    pub fn solve(self, base: u8, digits: u16) -> Allowed {
        let mut search =
            WindowSearch { window: self, base, domains: [digits; LETTERS], digits: [0; LETTERS], seen: [0; LETTERS] };
        for &[right, left] in self.letters.as_chunks().0 {
            search.domains[usize::from(right)] &= !u16::from(left == BLANK);
            search.domains[usize::from(left)] &= !u16::from(self.is_last);
        }
        let in_terms = self.letters[2..].iter().fold(0, |all, letter| all | 1 << letter) & !(1 << BLANK);
        search.try_letters(in_terms, in_terms, 0);
        let seen = |place: usize| u64::from(search.seen[usize::from(self.letters[place])]) << (16 * (place / 2));
        let column = |at: usize| ColumnDigits(seen(at) | seen(2 + at) | seen(4 + at));
        Allowed { right: column(0), left: column(1) }
    }
}

impl WindowSearch {
    /// Whether the terms' `open` letters can be given digits that solve the window. It notes all that do.
    fn try_letters(&mut self, in_terms: u32, open: u32, taken: u16) -> bool {
        let letter = open.trailing_zeros() as usize % LETTERS;
        let later = open & (open - 1);
        let mut is_solved = false;
        for digit in DigitSet::of((self.domains[letter] & !taken).into()) {
            self.digits[letter] = digit;
            let taken = taken | 1 << digit;
            let holds = if later == 0 { self.add(in_terms, taken) } else { self.try_letters(in_terms, later, taken) };
            if holds {
                self.seen[letter] |= 1 << digit;
                is_solved = true;
            }
        }
        is_solved
    }

    /// Whether the terms add up to digits that the whole's letters can have.
    #[inline]
    fn add(&mut self, in_terms: u32, taken: u16) -> bool {
        let Window { letters, is_first, is_last } = self.window;
        let [whole_right, whole_left, terms @ ..] = letters.map(|letter| usize::from(letter & BLANK));
        let Self { ref digits, base, .. } = *self;
        let mut is_solved = false;
        let suits = |letter: usize, digit: u8| {
            if in_terms >> letter & 1 == 1 {
                digits[letter] == digit
            } else {
                (self.domains[letter] & !taken) >> digit & 1 == 1
            }
        };
        for carry in 0..2 - u8::from(is_first) {
            let right = digits[terms[0]] + digits[terms[2]] + carry;
            let left = digits[terms[1]] + digits[terms[3]] + u8::from(right >= base);
            let [low, high] = [right, left].map(|total| if total < base { total } else { total - base });
            let differs_rightly = (whole_right == whole_left) == (low == high);
            if suits(whole_right, low) && suits(whole_left, high) && differs_rightly && !(is_last && left >= base) {
                self.seen[whole_right] |= 1 << low;
                self.seen[whole_left] |= 1 << high;
                is_solved = true;
            }
        }
        is_solved
    }
}
