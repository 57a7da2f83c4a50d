//! Chooses the steps of a short sum's search, one at a time, since most searches end after a few.
//!
//! The choice only affects speed: in any order, every letter gets a digit and every column is balanced.

use verbal_core::steps::Digits;

use super::short_word::{BLANK, COLUMNS, ShortSum};
use super::state::{self, EVEN, ONES, START, State};
use super::windows::Domains;

/// How much a letter is worth trying for having so few digits.
const SCARCITY: [u8; 11] = [0, 0, 41, 17, 11, 7, 5, 4, 3, 2, 1];
/// For each set of digits or columns, its size. The baseline of x86-64 has no instruction for that.
static SIZES: [u8; 1024] = {
    let (mut sizes, mut set) = ([0; 1024], 0);
    while set < sizes.len() {
        sizes[set] = set.count_ones() as u8;
        set += 1;
    }
    sizes
};

#[derive(Clone, Copy, Default)]
pub(super) struct Letter {
    /// What a digit of 1 adds to the balances.
    pub weight: State,
    pub domain: u16,
    /// The columns in which it does not cancel out.
    columns: u16,
    scarcity: u8,
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    /// Gives a letter each of its digits.
    Try(Letter),
    /// Balances a column by its last letter, if it has one, and its open carries.
    Balance { shift: u32, letter: Letter, unknowns: Unknowns },
}

/// What is open in a column: its letter's coefficient, from −1 to 2 with 0 for none, and either carry.
#[derive(Clone, Copy)]
pub(super) struct Unknowns {
    pub coefficient: i8,
    pub carry_in: bool,
    pub carry_out: bool,
}

/// Sets of letters and of columns are masks.
pub(super) struct Order {
    letters: [Letter; 16],
    open_letters: u16,
    open_columns: u16,
    /// By the column that each goes into.
    open_carries: u16,
    /// The low and the high bit of each column's number of open letters.
    counts: [u16; 2],
}

impl Order {
    /// The order for `sum`, and the state in which each letter with one digit has it. Those digits must differ.
    #[inline]
    pub fn new(sum: ShortSum<'_>, domains: &Domains) -> (Self, State) {
        let mut places = [0_u32; 64];
        for column in 0..COLUMNS {
            for (row, word) in [sum.longer, sum.shorter, sum.whole].into_iter().enumerate() {
                places[word.at(column)] |= 1 << (COLUMNS * row + column);
            }
        }
        let open_columns = (1 << sum.whole.len) - 1;
        let letters = [Letter::default(); 16];
        let mut order =
            Self { letters, open_letters: 0, open_columns, open_carries: open_columns & !1, counts: [0; 2] };
        let mut start = START;
        for (at, letter) in Digits::of(sum.letters()).map(|letter| usize::from(letter & BLANK)).enumerate() {
            let [upper, lower, whole] =
                [0, 1, 2].map(|row| places[letter] as usize >> (COLUMNS * row) & (ONES.len() - 1));
            let (weight, domain) = ((ONES[upper] + ONES[lower]).wrapping_sub(ONES[whole]), domains[letter]);
            let is_open = size(domain) > 1;
            let columns = if is_open { (upper | lower | whole) & !((upper ^ lower) & whole) } else { 0 } as u16;
            start =
                start.wrapping_add(if is_open { 0 } else { state::assignment(weight, domain.trailing_zeros() as u8) });
            order.letters[at % 16] = Letter { weight, domain, columns, scarcity: SCARCITY[usize::from(size(domain))] };
            order.open_letters |= u16::from(is_open) << at;
            order.counts = [order.counts[0] ^ columns, order.counts[1] | order.counts[0] & columns];
        }
        (order, start)
    }

    /// Balances any column with at most one open letter. If there is none, tries the letter that brings most near that.
    #[inline]
    pub fn next_step(&mut self) -> Option<Step> {
        let [low, high] = self.counts;
        let ready = self.open_columns & !high;
        let Some(best) = [ready & !low, ready & !self.open_carries, ready].into_iter().find(|&columns| columns != 0)
        else {
            return (self.open_letters != 0).then(|| Step::Try(self.take(self.most_telling())));
        };
        let column = best.trailing_zeros();
        let holder = (0..10).fold(15, |found, at| if self.letters[at].columns >> column & 1 == 1 { at } else { found });
        let (letter, shift) = (self.take(holder), state::shift(column));
        let unknowns = Unknowns {
            coefficient: state::lane(letter.weight.wrapping_add(START), shift) as i8 - EVEN as i8,
            carry_in: self.open_carries >> column & 1 == 1,
            carry_out: self.open_carries >> column & 2 == 2,
        };
        self.open_columns &= !(1 << column);
        self.open_carries &= !(3 << column);
        Some(Step::Balance { shift, letter, unknowns })
    }

    #[inline]
    fn most_telling(&self) -> usize {
        let pairs = self.counts[1] & !self.counts[0];
        let score = |at: usize| {
            let Letter { columns, scarcity, .. } = self.letters[at];
            let reach = 3 * size(columns) + 5 * size(columns & pairs) + 3 * size(columns & pairs & !self.open_carries);
            usize::from(reach + scarcity) * 16 + at
        };
        (0..10).map(score).max().unwrap_or_default() % 16
    }

    /// The letter `at`, which is no longer open. Past the last there is one with no weight.
    #[inline]
    fn take(&mut self, at: usize) -> Letter {
        let letter = std::mem::take(&mut self.letters[at % 16]);
        self.open_letters &= !(1 << at);
        self.counts = [self.counts[0] ^ letter.columns, self.counts[1] ^ (letter.columns & !self.counts[0])];
        letter
    }
}

#[inline]
fn size(set: u16) -> u8 {
    SIZES[usize::from(set) % SIZES.len()]
}
