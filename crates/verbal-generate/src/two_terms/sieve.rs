//! Narrows the digits of a sum's letters by looking at two neighbouring columns at a time, which are a *window*.
//!
//! A solution of the sum solves each window. The leftmost window of `SEND + MORE = MONEY` is `S + M = MO`, which leaves
//! `M` only the digit 1. What a window allows depends only on which of its letters are equal, its *pattern*. So each of
//! the few thousand patterns is solved once, when it is first met.

use std::array;
use std::sync::OnceLock;

use super::short_word::{BLANK, ByLetter, COLUMNS, LETTERS, ShortSum};
use super::window::{Allowed, ColumnDigits, Window};

/// One byte for each window of a sum.
type PerWindow = [u8; 16];

/// For each number of windows, the bytes that mark the first with 1 and the last with 2.
const ENDS: [PerWindow; COLUMNS] = {
    let mut ends = [[0; 16]; COLUMNS];
    let mut windows = 1;
    while windows < COLUMNS {
        ends[windows][0] = 1;
        ends[windows][windows - 1] += 2;
        windows += 1;
    }
    ends
};
/// A set of digits that is too large for any check to count.
const NOT_COUNTED: u16 = !0;
/// More than the numbers that `patterns` gives.
const PATTERNS: usize = 1 << 13;

pub(super) struct Sieve {
    base: u8,
    digits: u16,
    solved: Box<[OnceLock<Allowed>]>,
}

impl Sieve {
    pub fn new(base: u8, digits: u16) -> Self {
        Self { base, digits, solved: vec![OnceLock::new(); PATTERNS].into() }
    }

    /// Sets each letter's digits by the windows from column `from` up. It is false if that leaves no solution.
    #[inline(always)]
    pub fn narrow(&self, sum: ShortSum<'_>, from: usize, domains: &mut ByLetter) -> bool {
        let words = [sum.whole, sum.longer, sum.shorter];
        let windows = usize::from(sum.whole.len - 1).min(COLUMNS - 1);
        let places: [PerWindow; 6] =
            array::from_fn(|at| array::from_fn(|window| words[at / 2].places[window + at % 2]));
        let patterns = patterns(&places, ENDS[windows]);
        let solved = &self.solved[..PATTERNS];
        let mut narrowed = [self.digits; LETTERS];
        let mut restrict = |column: usize, digits: ColumnDigits| {
            for (row, word) in words.iter().enumerate() {
                narrowed[word.at(column)] &= digits.of_row(row);
            }
        };
        // An inner column is the right of one window and the left of the next, and must suit both.
        let mut from_the_left = ColumnDigits::ANY;
        for at in (from..windows).rev() {
            let allowed = solved[usize::from(patterns[at]) % PATTERNS].get_or_init(move || self.solve(sum, at));
            if allowed.right.is_empty() {
                return false;
            }
            restrict(at + 1, allowed.left.intersection(from_the_left));
            from_the_left = allowed.right;
        }
        restrict(from, from_the_left);
        narrowed[usize::from(BLANK)] = self.digits;
        *domains = narrowed;
        self.can_differ(domains)
    }

    /// False if a letter has no digit, two have the same only digit, or three have only the lowest and the highest.
    /// A letter that the windows did not narrow has all the digits, and is not counted.
    #[inline(always)]
    fn can_differ(&self, domains: &ByLetter) -> bool {
        let not_an_end = !(1 | 1 << (self.base - 1));
        // The union of the single digits equals their total only if none is there twice. Nothing here branches, so
        // the loop runs on vectors.
        let mut union = 0_u16;
        let mut total = 0_u16;
        let mut at_the_ends = 0_u16;
        for &domain in domains {
            let narrowed = if domain == self.digits { NOT_COUNTED } else { domain };
            let only = if narrowed & narrowed.wrapping_sub(1) == 0 { narrowed } else { 0 };
            union |= only;
            total += only;
            // A letter with no digit counts as three.
            at_the_ends += u16::from(narrowed & not_an_end == 0) + 2 * u16::from(narrowed == 0);
        }
        union == total && at_the_ends <= 2
    }

    #[cold]
    fn solve(&self, sum: ShortSum<'_>, at: usize) -> Allowed {
        let letters = array::from_fn(|place| [sum.whole, sum.longer, sum.shorter][place / 2].places[at + place % 2]);
        Window { letters, is_first: at == 0, is_last: at + 2 == sum.whole.len.into() }.solve(self.base, self.digits)
    }
}

/// Numbers the pattern of every window at once, by its ends and by the last earlier place that each place repeats.
/// The places are the right (0) and left (1) of the whole, the longer term (upper) and the shorter (lower).
/// Only the terms have blanks, and the longer one only in the left column.
#[inline(always)]
fn patterns(&[whole_0, whole_1, upper_0, upper_1, lower_0, lower_1]: &[PerWindow; 6], ends: PerWindow) -> [u16; 8] {
    let blank = [BLANK; 16];
    // Each byte is a number in mixed radix: the high one has 2 × 3 × 5 values, and the low one 4 × 6 × 7.
    let high = add(
        repeated(whole_1, [whole_0], 1),
        repeated(upper_0, [whole_0, whole_1], 2),
        repeated(upper_1, [whole_0, whole_1, upper_0, blank], 6),
    );
    let low = add(
        ends,
        repeated(lower_0, [whole_0, whole_1, upper_0, upper_1, blank], 4),
        repeated(lower_1, [whole_0, whole_1, upper_0, upper_1, lower_0, blank], 24),
    );
    array::from_fn(|window| u16::from_le_bytes([low[window], high[window]]))
}

/// So many `unit`s as the number, from 1, of the last of `earlier` that `place` equals; 0 if there is none.
#[inline(always)]
fn repeated<const N: usize>(place: PerWindow, earlier: [PerWindow; N], unit: u8) -> PerWindow {
    let mut last = [0; 16];
    for (earlier, number) in earlier.into_iter().zip(1..) {
        for window in 0..16 {
            last[window] = last[window].max(if earlier[window] == place[window] { number * unit } else { 0 });
        }
    }
    last
}

#[inline(always)]
fn add(mut total: PerWindow, second: PerWindow, third: PerWindow) -> PerWindow {
    for window in 0..total.len() {
        total[window] += second[window] + third[window];
    }
    total
}
