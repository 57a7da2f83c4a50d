//! Narrows the digits of a sum's letters by all its windows.
//!
//! A solution of the sum solves each window. What a window allows depends only on its pattern of equal letters, so each
//! of the few thousand patterns is solved once, when it is first met.

use std::array;
use std::sync::OnceLock;

use super::short_word::{BLANK, ByLetter, COLUMNS, ShortSum};
use super::window::{Allowed, Window};

/// One byte for each window of a sum.
type Lanes = [u8; 16];

/// For each number of windows, the lanes that mark the first with 1 and the last with 2.
const ENDS: [Lanes; COLUMNS] = {
    let (mut ends, mut windows) = ([[0; 16]; COLUMNS], 1);
    while windows < COLUMNS {
        ends[windows][0] = 1;
        ends[windows][windows - 1] += 2;
        windows += 1;
    }
    ends
};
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
    pub fn narrow(&self, sum: ShortSum<'_>, from: usize, domains: &mut ByLetter) -> bool {
        let (words, windows) = ([sum.whole, sum.longer, sum.shorter], usize::from(sum.whole.len - 1).min(COLUMNS - 1));
        let places: [Lanes; 6] = array::from_fn(|at| array::from_fn(|column| words[at / 2].places[column + at % 2]));
        let (patterns, solved) = (patterns(&places, ENDS[windows]), &self.solved[..PATTERNS]);
        let (mut narrowed, mut carried) = ([self.digits; 32], u64::MAX);
        let mut restrict = |column: usize, digits: u64| {
            words
                .iter()
                .zip([0, 16, 32])
                .for_each(|(word, shift)| narrowed[word.at(column)] &= (digits >> shift) as u16);
        };
        for at in (from..windows).rev() {
            let [right, left] = *solved[usize::from(patterns[at]) % PATTERNS].get_or_init(move || self.solve(sum, at));
            if right == 0 {
                return false;
            }
            restrict(at + 1, left & carried);
            carried = right;
        }
        restrict(from, carried);
        narrowed[usize::from(BLANK)] = self.digits;
        *domains = narrowed;
        self.can_differ(domains)
    }

    /// False if a letter has no digit, two have the same only digit, or three have only the lowest and the highest.
    /// A letter that the windows did not narrow has all the digits, and is not counted.
    #[inline]
    fn can_differ(&self, domains: &ByLetter) -> bool {
        let not_an_end = !(1 | 1 << (self.base - 1));
        let (mut pinned, mut total, mut at_the_ends) = (0_u16, 0_u16, 0_u16);
        for &domain in domains {
            let narrowed = if domain == self.digits { u16::MAX } else { domain };
            let only = if narrowed & narrowed.wrapping_sub(1) == 0 { narrowed } else { 0 };
            (pinned, total) = (pinned | only, total + only);
            at_the_ends += u16::from(narrowed & not_an_end == 0) + 2 * u16::from(narrowed == 0);
        }
        pinned == total && at_the_ends <= 2
    }

    #[cold]
    fn solve(&self, sum: ShortSum<'_>, at: usize) -> Allowed {
        let letters = array::from_fn(|place| [sum.whole, sum.longer, sum.shorter][place / 2].places[at + place % 2]);
        Window { letters, is_first: at == 0, is_last: at + 2 == sum.whole.len.into() }.solve(self.base, self.digits)
    }
}

/// Numbers the pattern of every window at once, by its ends and by the last earlier place that each place repeats.
/// Only the terms have blanks, and the longer one only in the left column.
#[inline]
fn patterns(&[whole_0, whole_1, upper_0, upper_1, lower_0, lower_1]: &[Lanes; 6], ends: Lanes) -> [u16; 8] {
    let add = |x: Lanes, y: Lanes, z: Lanes| -> Lanes { array::from_fn(|lane| x[lane] + y[lane] + z[lane]) };
    let blank = [BLANK; 16];
    // One of 2 × 3 × 5 ways, and one of 4 × 6 × 7.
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
    array::from_fn(|lane| u16::from_le_bytes([low[lane], high[lane]]))
}

/// So many `unit`s as the number, from 1, of the last of `earlier` that `place` equals; 0 if there is none.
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
