//! One level of a vector search: the partial assignments that wait for one letter to try its digits.

use core::mem::MaybeUninit;

use super::rows::{Row, Rows, quarter};
use super::sieve::{Children, Sieve};
use super::trail::{self, MAX_LETTERS, Trail};
use crate::lanes::{Lanes, MAX_WIDTH, load};
use crate::{Flow, Run};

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
    MaybeUninit<[Block<L, TOTALS, TRAIL>; LETTERS]>,
);

impl<L: Lanes, const TOTALS: usize, const TRAIL: usize, const LETTERS: usize> Storage<L, TOTALS, TRAIL, LETTERS> {
    /// Reserves the room without touching it.
    #[inline(always)]
    pub fn new(_lanes: L) -> Self {
        const { assert!(LETTERS <= MAX_LETTERS && TRAIL >= trail::trail_words(LETTERS)) };
        // As a constant, it needs no second copy on the stack of a debug build.
        const { Self(MaybeUninit::uninit()) }
    }

    /// An empty block for each letter, in the order of the search.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn blocks(&mut self, lanes: L, run: &Run<'_>) -> &mut [Block<L, TOTALS, TRAIL>; LETTERS] {
        // SAFETY: there is room for that many blocks, and after `initialise` they are valid.
        unsafe {
            Block::initialise(self.0.as_mut_ptr().cast::<Block<L, TOTALS, TRAIL>>(), LETTERS, lanes, run);
            self.0.assume_init_mut()
        }
    }
}

/// The partial assignments that wait for one letter.
pub struct Block<L: Lanes, const TOTALS: usize, const TRAIL: usize> {
    lanes: L,
    rows: Rows<L, TOTALS, TRAIL>,
    level: usize,
    /// The digits that the letter may take.
    allowed: i32,
    /// How many rows it waits for. It is 0 once no more will come, and the block then passes that on as it empties; so
    /// every row is tried in the end, and a block that is 0 takes no more. A block is only fed while it has at most a
    /// quarter, which leaves room for a sieve: after each feed it is drained below `due_at`, which is at most that.
    due_at: usize,
}

impl<L: Lanes, const TOTALS: usize, const TRAIL: usize> Block<L, TOTALS, TRAIL> {
    /// # Safety
    ///
    /// `first` is valid for writes of `count` blocks.
    #[inline(never)]
    #[allow(unsafe_code)]
    unsafe fn initialise(first: *mut Self, count: usize, lanes: L, run: &Run<'_>) {
        // Waiting for a few vectors' worth keeps the lanes full, but holds back the first solutions.
        let due_at = if run.is_hasty() { 1 } else { quarter::<L>() * L::WIDTH };
        // A filter reads the trail of the block after its level, or of the last block.
        let levels_with_trail =
            if run.wants_digits() { count } else { run.filters().last_level().map_or(0, |level| level + 2) };
        for level in 0..count {
            let allowed = run.masks().get(level).map_or(0, |&mask| mask as i32);
            // SAFETY: the caller's promise.
            unsafe {
                let block = first.add(level);
                ((*block).lanes, (*block).level, (*block).allowed, (*block).due_at) = (lanes, level, allowed, due_at);
                Rows::initialise(&raw mut (*block).rows, level < levels_with_trail);
            }
        }
    }

    /// Puts the empty assignment in the first letter's block.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn start(&mut self, constants: [i32; TOTALS], gate: &impl Gate<TOTALS>) {
        let lanes = self.lanes;
        let mut totals = [lanes.int(0); TOTALS];
        unrolled!(for at in 0, TOTALS => totals[at] = lanes.int(constants[at]));
        let mut first_lane = [0; MAX_WIDTH];
        first_lane[0] = self.allowed;
        let untried = lanes.and(load::<L>(&first_lane), gate.digits(lanes, &totals));
        self.rows.start(lanes, &Row { untried, free: lanes.int(-1), totals });
        self.due_at = 0;
    }

    /// Tries this letter's digits, adding `weights` times the digit to the totals. The assignments for which `gate`
    /// leaves the next letter a digit go into `next`, a sieveful at a time. Gives `false` if there was nothing to do.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn feed(
        &mut self,
        next: &mut Self,
        run: &mut Run<'_>,
        weights: [i32; TOTALS],
        gate: &impl Gate<TOTALS>,
    ) -> Flow<bool> {
        if next.due_at == 0 || self.rows.len() < self.due_at {
            return Flow::Continue(false);
        }
        if L::IS_SELDOM_USED {
            self.lanes.out_of_line(|| self.fill(next, run, weights, gate))?;
        } else {
            self.fill(next, run, weights, gate)?;
        }
        Flow::Continue(true)
    }

    /// Fills one sieve, and hands it over.
    #[inline(always)]
    fn fill(&mut self, next: &mut Self, run: &mut Run<'_>, weights: [i32; TOTALS], gate: &impl Gate<TOTALS>) -> Flow {
        let (lanes, mut room) = (self.lanes, Sieve::ROOM);
        let (mut sieve, allowed) = (Sieve::new(&mut room), lanes.int(next.allowed));
        let mut descent = self.rows.descend();
        'rows: while let Some(mut row) = descent.next() {
            let mut busy = lanes.nonzero(row.untried);
            loop {
                if sieve.is_full() {
                    descent.put_back(row.untried);
                    break 'rows;
                }
                let (mut child, _) = take_digit(lanes, &mut row, weights);
                child.untried = lanes.and(lanes.and(child.free, allowed), gate.digits(lanes, &child.totals));
                sieve.push(lanes, child, busy, descent.left());
                busy = lanes.nonzero(row.untried);
                if busy == 0 {
                    break;
                }
            }
        }
        let (children, kept) = (sieve.children(), descent.left());
        lanes.out_of_line(
            #[inline(always)]
            move || self.hand_over(next, run, children, kept),
        )
    }

    /// Tries the last letter's digits, and reports the assignments that reach `goal`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn finish(&mut self, run: &mut Run<'_>, weights: [i32; TOTALS], goal: &impl Goal<TOTALS>) -> Flow {
        if self.rows.len() < self.due_at {
            return Flow::Continue(());
        }
        let lanes = self.lanes;
        let (mut tried, mut counted) = (0, 0);
        for vector in 0..self.rows.vectors() {
            let mut row = self.rows.get(vector);
            let mut busy = lanes.nonzero(row.untried);
            while busy != 0 {
                tried += L::count(busy);
                let (child, digit) = take_digit(lanes, &mut row, weights);
                let solved = goal.solved(lanes, &child.totals, busy);
                if !self.rows.keeps_trail() {
                    counted += L::count(solved);
                } else if solved != 0 {
                    let whole = Trail { words: self.rows.trail(vector), last: Some((self.level, digit)) };
                    lanes.out_of_line(
                        #[inline(always)]
                        || whole.report(lanes, run, self.level, solved),
                    )?;
                }
                busy = lanes.nonzero(row.untried);
            }
        }
        self.rows.truncate(0);
        run.count(counted as u64)?;
        run.spend(tried as u64)
    }

    /// Gives `next` the children that passed, and keeps so many vectors of their parents.
    #[inline(always)]
    fn hand_over(&mut self, next: &mut Self, run: &mut Run<'_>, children: &[Children<L, TOTALS>], kept: usize) -> Flow {
        let tried = next.rows.sift(self.lanes, children, &self.rows, self.level, run.filters());
        self.rows.truncate(kept);
        if self.due_at == 0 && kept == 0 {
            next.due_at = 0;
        }
        run.spend(tried as u64)
    }
}

/// Takes each row's lowest untried digit. Gives the extended rows, and the digit.
#[inline(always)]
fn take_digit<L: Lanes, const TOTALS: usize>(
    lanes: L,
    row: &mut Row<L::Ints, TOTALS>,
    weights: [i32; TOTALS],
) -> (Row<L::Ints, TOTALS>, L::Ints) {
    let below = lanes.add(row.untried, lanes.int(-1));
    let bit = lanes.without(row.untried, below);
    row.untried = lanes.and(row.untried, below);
    let digit = lanes.bit_index(bit);
    let mut child = Row { free: lanes.without(row.free, bit), ..*row };
    unrolled!(for at in 0, TOTALS => {
        child.totals[at] = lanes.add(row.totals[at], lanes.mul(digit, lanes.int(weights[at])));
    });
    (child, digit)
}
