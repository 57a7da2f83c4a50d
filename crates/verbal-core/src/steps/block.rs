//! One level of a vector search: the partial assignments that wait for one letter to try its digits.

use core::mem::MaybeUninit;

use super::rows::{Row, Rows};
use crate::lanes::{Lanes, spill};
use crate::{Flow, Run};

const BITS_PER_DIGIT: usize = 5;
const DIGITS_PER_WORD: usize = 6;
const MAX_LETTERS: usize = 32;

/// The words of trail that a search over this many letters needs. The last letter's digit is never stored.
pub const fn trail_words(letters: usize) -> usize {
    letters.saturating_sub(1).div_ceil(DIGITS_PER_WORD)
}

/// The checks between two letters.
pub trait Gate<const TOTALS: usize> {
    /// A mask of the digits that the next letter could take. It may allow too many, but never too few.
    fn digits<L: Lanes>(&self, lanes: L, totals: &[L::Ints; TOTALS]) -> L::Ints;
}

/// The exact check after the last letter.
pub trait Goal<const TOTALS: usize> {
    /// Those of the lanes in `among` that are solutions.
    fn solved<L: Lanes>(&self, lanes: L, totals: &[L::Ints; TOTALS], among: u32) -> u32;
}

/// Uninitialised room for the blocks of a search, one for each letter.
pub struct Storage<L: Lanes, const TOTALS: usize, const TRAIL: usize, const LETTERS: usize>(
    [MaybeUninit<Row<L::Column, TOTALS, TRAIL>>; LETTERS],
);

impl<L: Lanes, const TOTALS: usize, const TRAIL: usize, const LETTERS: usize> Storage<L, TOTALS, TRAIL, LETTERS> {
    /// Reserves the room without touching it.
    #[inline(always)]
    pub fn new(_lanes: L) -> Self {
        const { assert!(LETTERS <= MAX_LETTERS && TRAIL >= trail_words(LETTERS)) };
        Self([MaybeUninit::uninit(); LETTERS])
    }

    /// An empty block for each letter, in the order of the search.
    #[inline(always)]
    pub fn blocks(&mut self, lanes: L, run: &Run<'_>) -> [Block<'_, L, TOTALS, TRAIL>; LETTERS] {
        // Waiting for a few vectors' worth keeps the lanes full, but holds back the first solutions.
        let worth_a_visit = if run.is_hasty() { 1 } else { Rows::<L, TOTALS, TRAIL>::CAPACITY / 3 };
        let keeps_trail = run.wants_digits();
        let mut level = 0;
        self.0.each_mut().map(|columns| {
            level += 1;
            Block { lanes, rows: Rows::new(columns, keeps_trail), level: level - 1, worth_a_visit, closed: false }
        })
    }
}

/// The partial assignments that wait for one letter.
pub struct Block<'a, L: Lanes, const TOTALS: usize, const TRAIL: usize> {
    lanes: L,
    rows: Rows<'a, L, TOTALS, TRAIL>,
    level: usize,
    worth_a_visit: usize,
    /// No more rows will come.
    closed: bool,
}

impl<L: Lanes, const TOTALS: usize, const TRAIL: usize> Block<'_, L, TOTALS, TRAIL> {
    /// Puts the empty assignment in the first letter's block.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn start(&mut self, run: &Run<'_>, constants: [i32; TOTALS], gate: &impl Gate<TOTALS>) {
        let lanes = self.lanes;
        let zero = lanes.int(0);
        let mut row = Row { untried: zero, free: lanes.int(-1), totals: [zero; TOTALS], trail: [zero; TRAIL] };
        for (total, constant) in row.totals.iter_mut().zip(constants) {
            *total = lanes.int(constant);
        }
        let mut first_lane = [0; crate::lanes::MAX_WIDTH];
        first_lane[0] = run.allowed(0) as i32;
        row.untried = lanes.and(crate::lanes::load::<L>(&first_lane), gate.digits(lanes, &row.totals));
        self.rows.push(lanes, &row);
        self.closed = true;
    }

    /// Tries this letter's digits, adding `weights` times the digit to the totals. The assignments for which `gate`
    /// leaves the next letter a digit go into `next`, until that is full. Gives `false` if there was nothing to do.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn feed(
        &mut self,
        next: &mut Self,
        run: &mut Run<'_>,
        weights: [i32; TOTALS],
        gate: &impl Gate<TOTALS>,
    ) -> bool {
        if next.closed || !self.is_due() || run.has_stopped() {
            return false;
        }
        let lanes = self.lanes;
        let allowed = lanes.int(run.allowed(next.level) as i32);
        let mut tried = 0;
        'rows: while let Some(mut row) = self.rows.pop(lanes) {
            let mut busy = lanes.nonzero(row.untried);
            loop {
                if !next.rows.has_room() {
                    self.rows.push(lanes, &row);
                    break 'rows;
                }
                tried += Self::how_many(busy);
                let (mut child, bit, _) = self.take_digit(&mut row, weights);
                let open = lanes.and(lanes.and(child.free, allowed), gate.digits(lanes, &child.totals));
                child.untried = if L::WIDTH == 1 { open } else { lanes.without(open, lanes.is_zero(bit)) };
                next.rows.push(lanes, &child);
                busy = lanes.nonzero(row.untried);
                if busy == 0 {
                    break;
                }
            }
        }
        next.closed = self.closed && self.rows.len() == 0;
        run.spend(tried).is_continue()
    }

    /// Tries the last letter's digits, and reports the assignments that reach `goal`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn finish(&mut self, run: &mut Run<'_>, weights: [i32; TOTALS], goal: &impl Goal<TOTALS>) -> Flow {
        if !self.is_due() {
            return Flow::Continue(());
        }
        let lanes = self.lanes;
        let (mut tried, mut counted) = (0, 0);
        while let Some(mut row) = self.rows.pop(lanes) {
            let mut busy = lanes.nonzero(row.untried);
            while busy != 0 {
                tried += Self::how_many(busy);
                let (child, _, digit) = self.take_digit(&mut row, weights);
                let solved = goal.solved(lanes, &child.totals, busy);
                if !self.rows.keeps_trail() {
                    counted += Self::how_many(solved);
                } else if solved != 0 {
                    report(run, self.level, solved, &row.trail.map(spill::<L>), &spill::<L>(digit))?;
                }
                busy = lanes.nonzero(row.untried);
            }
        }
        run.count(counted)?;
        run.spend(tried)
    }

    #[inline(always)]
    fn is_due(&self) -> bool {
        self.closed || self.rows.len() >= self.worth_a_visit
    }

    #[inline(always)]
    fn how_many(lanes: u32) -> u64 {
        u64::from(if L::WIDTH == 1 { lanes } else { lanes.count_ones() })
    }

    /// Takes each row's lowest untried digit. Gives the extended rows, the digit's bit and the digit.
    #[inline(always)]
    fn take_digit(
        &self,
        row: &mut Row<L::Ints, TOTALS, TRAIL>,
        weights: [i32; TOTALS],
    ) -> (Row<L::Ints, TOTALS, TRAIL>, L::Ints, L::Ints) {
        let lanes = self.lanes;
        let below = lanes.add(row.untried, lanes.int(-1));
        let bit = lanes.without(row.untried, below);
        row.untried = lanes.and(row.untried, below);
        let digit = lanes.bit_index(bit);
        let mut child = *row;
        child.free = lanes.without(row.free, bit);
        for (total, weight) in child.totals.iter_mut().zip(weights) {
            *total = lanes.add(*total, lanes.mul(digit, lanes.int(weight)));
        }
        if self.rows.keeps_trail() {
            for (word, trail) in child.trail.iter_mut().enumerate() {
                let is_its_word = word == self.level / DIGITS_PER_WORD;
                let shift = if is_its_word { self.level % DIGITS_PER_WORD * BITS_PER_DIGIT } else { 32 };
                *trail = lanes.add(*trail, lanes.shift_left(digit, lanes.int(shift as i32)));
            }
        }
        (child, bit, digit)
    }
}

/// Unpacks the digits of each solved lane and hands them over.
fn report(run: &mut Run<'_>, last: usize, solved: u32, trail: &[[i32; 16]], last_digits: &[i32; 16]) -> Flow {
    let mut digits = [0; MAX_LETTERS];
    for lane in super::Digits::of(solved.into()).map(usize::from) {
        for (level, digit) in digits[..last].iter_mut().enumerate() {
            let word = trail[level / DIGITS_PER_WORD][lane];
            *digit = (word >> (level % DIGITS_PER_WORD * BITS_PER_DIGIT)) as u8 % (1 << BITS_PER_DIGIT);
        }
        digits[last] = last_digits[lane] as u8;
        run.found(&digits[..=last])?;
    }
    Flow::Continue(())
}
