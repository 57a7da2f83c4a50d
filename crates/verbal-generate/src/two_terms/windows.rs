//! Narrows a sum's digits by its *windows*, which are its pairs of neighbouring columns.
//!
//! A solution of the sum solves each window, with some carry in and some carry out. What a window allows depends only
//! on its pattern of equal letters, so each of the few thousand patterns is solved once, when it is first met.

use std::array;
use std::sync::OnceLock;

use verbal_core::steps::Digits;

use super::short_word::{BLANK, COLUMNS, ShortSum};

/// For each letter, a mask of the digits that it may have.
pub(super) type Domains = [u16; 64];
/// One byte for each window of a sum.
type Lanes = [u8; 16];

/// The ways in which the first four places of a window can repeat each other or be blank, and the last two.
const UPPER_PATTERNS: usize = 30;
const LOWER_PATTERNS: usize = 42;

pub(super) struct Windows {
    base: u8,
    digits: u16,
    /// By pattern, and by whether the window is the first or the last: for each of its two columns, the digits of the
    /// whole, the longer term and the shorter, in 16 bits each.
    solved: Vec<OnceLock<[u64; 2]>>,
}

/// The places of the whole, the longer term and the shorter, each in the right column and then in the left.
#[derive(Clone, Copy)]
struct Window {
    letters: [u8; 6],
    is_first: bool,
    is_last: bool,
}

impl Windows {
    pub fn new(base: u8, digits: u16) -> Self {
        Self { base, digits, solved: vec![OnceLock::new(); 4 * UPPER_PATTERNS * LOWER_PATTERNS] }
    }

    /// Sets `domains` by the windows from column `from` up, and by no letter that only lies below them.
    /// It is false if that leaves the sum no solution.
    #[inline]
    pub fn narrow(&self, sum: ShortSum<'_>, from: usize, domains: &mut Domains) -> bool {
        let (words, last) = ([sum.whole, sum.longer, sum.shorter], usize::from(sum.whole.len) - 2);
        let places: [Lanes; 6] = array::from_fn(|at| array::from_fn(|column| words[at / 2].places[column + at % 2]));
        let [upper, lower] = patterns(&places);
        let (mut columns, mut is_possible) = ([u64::MAX; COLUMNS], true);
        for at in from..=last {
            let (is_first, is_last) = (at == 0, at == last);
            let pattern = usize::from(upper[at]) + UPPER_PATTERNS * usize::from(lower[at]);
            let [right, left] = *self.solved[4 * pattern + 2 * usize::from(is_last) + usize::from(is_first)]
                .get_or_init(|| self.solve(Window { letters: places.map(|lanes| lanes[at]), is_first, is_last }));
            columns[at] &= right;
            columns[at + 1] = left;
            is_possible &= right != 0;
        }
        if !is_possible {
            return false;
        }
        *domains = [self.digits; 64];
        for (column, digits) in columns.into_iter().enumerate() {
            for (row, word) in words.iter().enumerate() {
                domains[word.at(column)] &= (digits >> (16 * row)) as u16;
            }
        }
        domains[usize::from(BLANK)] = self.digits;
        self.can_differ(sum.letters(), domains)
    }

    /// False if a letter has no digit, two have the same only digit, or three have only the lowest and the highest.
    #[inline]
    fn can_differ(&self, letters: u64, domains: &Domains) -> bool {
        let inner = (1 << (self.base - 1)) - 2;
        let (mut pinned, mut clashes, mut at_the_ends) = (0, 0, 0);
        for letter in Digits::of(letters) {
            let domain = domains[usize::from(letter & BLANK)];
            let only = if domain & domain.wrapping_sub(1) == 0 { domain } else { 0 };
            clashes |= pinned & only | u16::from(domain == 0);
            pinned |= only;
            at_the_ends += u8::from(domain & inner == 0);
        }
        clashes == 0 && at_the_ends <= 2
    }

    #[cold]
    fn solve(&self, window: Window) -> [u64; 2] {
        let mut seen = [0; 2];
        self.try_terms(window, 2, [0; 6], &mut seen);
        seen
    }

    /// Tries every digit for the places of the terms from `place` on, and notes the digits of each solution.
    fn try_terms(&self, window: Window, place: usize, mut digits: [u8; 6], seen: &mut [u64; 2]) {
        if place < 6 {
            for digit in 0..if window.letters[place] == BLANK { 1 } else { self.base } {
                digits[place] = digit;
                if self.suits(window, &digits, place, 2..place) {
                    self.try_terms(window, place + 1, digits, seen);
                }
            }
            return;
        }
        for carry in 0..=u8::from(!window.is_first) {
            let right = digits[2] + digits[4] + carry;
            let left = digits[3] + digits[5] + u8::from(right >= self.base);
            [digits[0], digits[1]] =
                [right, left].map(|total| if total < self.base { total } else { total - self.base });
            let overflows = window.is_last && left >= self.base;
            if !overflows && self.suits(window, &digits, 1, 2..6) && self.suits(window, &digits, 0, 1..6) {
                (0..6).for_each(|place| seen[place % 2] |= 1 << digits[place] << (16 * (place / 2)));
            }
        }
    }

    /// Whether `place` may have its digit, beside those of the `others`.
    fn suits(&self, window: Window, digits: &[u8; 6], place: usize, mut others: std::ops::Range<usize>) -> bool {
        let (letters, digit) = (window.letters, digits[place]);
        let starts_a_word = if place % 2 == 0 { letters[place + 1] == BLANK } else { window.is_last };
        let agrees =
            |other: usize| letters[other] == BLANK || (letters[other] == letters[place]) == (digits[other] == digit);
        letters[place] == BLANK || self.digits >> digit & 1 == 1 && (digit > 0 || !starts_a_word) && others.all(agrees)
    }
}

/// Numbers the pattern of every window at once, by the last earlier place that each place repeats. Only the terms have
/// blanks, and the longer one only in the left column.
#[inline]
fn patterns(&[a, b, c, d, e, f]: &[Lanes; 6]) -> [Lanes; 2] {
    #[inline]
    fn repeated<const N: usize>(place: Lanes, earlier: [Lanes; N], unit: u8) -> Lanes {
        let mut last = [0; 16];
        for (earlier, number) in earlier.into_iter().zip(1..) {
            for lane in 0..16 {
                last[lane] = last[lane].max(if earlier[lane] == place[lane] { number * unit } else { 0 });
            }
        }
        last
    }
    let add = |x: Lanes, y: Lanes| -> Lanes { array::from_fn(|lane| x[lane] + y[lane]) };
    let blank = [BLANK; 16];
    [
        add(add(repeated(b, [a], 1), repeated(c, [a, b], 2)), repeated(d, [a, b, c, blank], 6)),
        add(repeated(e, [a, b, c, d, blank], 1), repeated(f, [a, b, c, d, e, blank], 6)),
    ]
}
