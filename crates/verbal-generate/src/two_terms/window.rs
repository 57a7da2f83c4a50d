//! A *window* is two neighbouring columns of a sum, taken alone.

use verbal_core::DigitSet;

use super::short_word::BLANK;

/// For the right column and the left, the digits of the whole, the longer term and the shorter, in 16 bits each.
pub(super) type Allowed = [u64; 2];

#[derive(Clone, Copy)]
pub(super) struct Window {
    /// Those of the whole, the longer term and the shorter, each in the right column and then in the left.
    pub letters: [u8; 6],
    /// The first has no carry in.
    pub is_first: bool,
    /// The last has no carry out, and words start in its left column.
    pub is_last: bool,
}

struct Solver {
    window: Window,
    base: u8,
    /// The digits that the letters may have, those that they have now, and those that they had in solutions.
    domains: [u16; 32],
    digits: [u8; 32],
    seen: [u16; 32],
}

impl Window {
    /// The digits that each place has in some solution, with any carry that the other columns could bring or take.
    #[cold]
    pub fn solve(self, base: u8, digits: u16) -> Allowed {
        let mut solver = Solver { window: self, base, domains: [digits; 32], digits: [0; 32], seen: [0; 32] };
        for &[right, left] in self.letters.as_chunks().0 {
            solver.domains[usize::from(right)] &= !u16::from(left == BLANK);
            solver.domains[usize::from(left)] &= !u16::from(self.is_last);
        }
        let in_terms = self.letters[2..].iter().fold(0, |all, letter| all | 1 << letter) & !(1 << BLANK);
        solver.try_letters(in_terms, in_terms, 0);
        let seen = |place: usize| u64::from(solver.seen[usize::from(self.letters[place])]) << (16 * (place / 2));
        [0, 1].map(|column| seen(column) | seen(2 + column) | seen(4 + column))
    }
}

impl Solver {
    /// Whether the terms' `open` letters can be given digits that solve the window. It notes all that do.
    fn try_letters(&mut self, in_terms: u32, open: u32, taken: u16) -> bool {
        let (letter, mut is_solved) = (open.trailing_zeros() as usize % 32, false);
        let later = open & (open - 1);
        for digit in DigitSet::of((self.domains[letter] & !taken).into()) {
            self.digits[letter] = digit;
            let taken = taken | 1 << digit;
            if if later == 0 { self.add(in_terms, taken) } else { self.try_letters(in_terms, later, taken) } {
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
        let [x, y, terms @ ..] = letters.map(|letter| usize::from(letter & BLANK));
        let (digits, base, mut is_solved) = (&self.digits, self.base, false);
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
            if suits(x, low) && suits(y, high) && (x == y) == (low == high) && !(is_last && left >= base) {
                self.seen[x] |= 1 << low;
                self.seen[y] |= 1 << high;
                is_solved = true;
            }
        }
        is_solved
    }
}
