//! One level of a vector search: the partial assignments that wait for one letter to try its digits.

use core::mem::MaybeUninit;

use super::rows::{Row, Rows, blank, capacity};
use super::trail::{self, Kept, MAX_LETTERS, Trail};
use crate::lanes::filter::Filters;
use crate::lanes::{LANE_NUMBERS, Lanes, load};
use crate::run::{Arrival, Flow, Run};

/// Of no more vectors than this, each tries all its digits at once. A rough guess, not fitted.
const FEW_VECTORS: usize = 3;

/// The checks between two letters.
pub trait Gate<const TOTALS: usize> {
    /// It allows all digits or none, so the rows of a block have about as many each to try.
    const IS_ALL_OR_NONE: bool = false;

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
    pub fn blocks(&mut self, lanes: L, run: &mut Run<'_>) -> &mut [Block<L, TOTALS, TRAIL>; LETTERS] {
        run.set_arrival(Arrival::Mixed);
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
    kept: Kept,
    /// A solution or a filter will read the digits of this level or of one before it.
    needs_digits: bool,
    /// The digits that the letter may take.
    allowed: i32,
    /// How many rows it waits for. It is 0 once no more will come, and the block then passes that on as it empties; so
    /// every row is tried in the end, and a block that is 0 takes no more. A block is only fed while it has at most a
    /// quarter, which leaves three for the new rows: after each feed it is drained below `due_at`, which is at most that.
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
        let due_at = if run.is_hasty() { 1 } else { capacity::<L>() / 4 * L::WIDTH };
        let kept = if run.wants_digits() { Kept::ALL } else { Kept(run.filters().levels_read()) };
        let levels_with_digits =
            if run.wants_digits() { count } else { run.filters().0.last().map_or(0, |&(last, _)| last + 1) };
        for level in 0..count {
            let allowed = run.masks().get(level).map_or(0, |&mask| mask as i32);
            let needs_digits = level < levels_with_digits;
            // SAFETY: the caller's promise.
            unsafe {
                let block = first.add(level);
                ((*block).lanes, (*block).level, (*block).allowed, (*block).due_at) = (lanes, level, allowed, due_at);
                ((*block).kept, (*block).needs_digits) = (kept, needs_digits);
                Rows::initialise(&raw mut (*block).rows, if needs_digits { kept.words_before(level) } else { 0 });
            }
        }
    }

    /// Puts the empty assignment in the first letter's block.
    #[inline(always)]
    pub fn start(&mut self, constants: [i32; TOTALS], gate: &impl Gate<TOTALS>) {
        self.lanes.out_of_line(
            #[inline(always)]
            move || {
                let lanes = self.lanes;
                let mut totals = [lanes.int(0); TOTALS];
                unrolled!(for at in 0, TOTALS => totals[at] = lanes.int(constants[at]));
                let first_lane = lanes.is_zero(load::<L>(&LANE_NUMBERS));
                let untried = lanes.and(lanes.and(first_lane, lanes.int(self.allowed)), gate.digits(lanes, &totals));
                let mut rows = self.rows.extend::<false>(lanes);
                rows.push(&Row { untried, free: lanes.int(-1), totals, ..blank(lanes) }, lanes.nonzero(untried));
                rows.close();
                self.due_at = 0;
            },
        );
    }

    /// The number of rows that wait, if [`feed`](Self::feed) has anything to do.
    #[inline(always)]
    pub fn due(&self, next: &Self) -> Option<usize> {
        (next.due_at > 0 && self.rows.len() >= self.due_at).then_some(self.rows.len())
    }

    /// Tries this letter's digits, adding `weights` times the digit to the totals. The assignments for which `gate`
    /// leaves the next letter a digit go into `next`, a blockful at a time. Gives `false` if there was nothing to do.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn feed(
        &mut self,
        next: &mut Self,
        run: &mut Run<'_>,
        weights: [i32; TOTALS],
        gate: &impl Gate<TOTALS>,
    ) -> Flow<bool> {
        if self.due(next).is_none() {
            return Flow::Continue(false);
        }
        let filters = run.filters();
        let tried = if self.needs_digits {
            self.lanes.out_of_line(
                #[inline(always)]
                || self.fill::<true, _>(next, weights, gate, filters.at(self.level)),
            )
        } else if L::IS_SELDOM_USED {
            self.lanes.out_of_line(|| self.fill::<false, _>(next, weights, gate, filters))
        } else {
            self.fill::<false, _>(next, weights, gate, filters)
        };
        if self.due_at == 0 && self.rows.len() == 0 {
            next.due_at = 0;
        }
        run.spend(tried as u64)?;
        Flow::Continue(true)
    }

    /// [`feed`](Self::feed), in one copy that all the levels of all the puzzles in a program share. That is a little
    /// slower, and much quicker to build.
    #[inline(always)]
    pub fn feed_shared(
        &mut self,
        next: &mut Self,
        run: &mut Run<'_>,
        weights: [i32; TOTALS],
        gate: &impl Gate<TOTALS>,
    ) -> Flow<bool> {
        if self.due(next).is_none() {
            return Flow::Continue(false);
        }
        self.lanes.out_of_line(
            #[inline(always)]
            move || self.feed(next, run, weights, gate),
        )
    }

    /// Tries the last letter's digits, and reports the assignments that reach `goal`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn finish(&mut self, run: &mut Run<'_>, weights: [i32; TOTALS], goal: &impl Goal<TOTALS>) -> Flow {
        if self.rows.len() < self.due_at.max(1) {
            return Flow::Continue(());
        }
        self.lanes.out_of_line(
            #[inline(always)]
            move || self.report(run, weights, goal),
        )
    }

    /// Makes at most three quarters of a block of children, and gives the number of digits that it tried.
    #[inline(always)]
    fn fill<const DIGITS: bool, G: Gate<TOTALS>>(
        &mut self,
        next: &mut Self,
        weights: [i32; TOTALS],
        gate: &G,
        filters: Filters<'_>,
    ) -> usize {
        let lanes = self.lanes;
        let waiting = self.rows.len();
        let vectors = self.rows.vectors();
        let room = capacity::<L>() / 4 * 3;
        let allowed = lanes.int(next.allowed);
        let extension = Extension { lanes, weights, gate, allowed, filters, kept: self.kept, level: self.level };
        let digits_left = ((self.allowed | next.allowed).count_ones() as usize).saturating_sub(self.level);
        let mut children = next.rows.extend::<DIGITS>(lanes);
        // Rows have different numbers of digits to try. So where there are many, each tries just one, and those with
        // more are packed together again: no lane idles, and no branch depends on the digits.
        if !G::IS_ALL_OR_NONE && vectors > FEW_VECTORS {
            let mut parents = self.rows.revise::<DIGITS>(lanes, room.min(vectors));
            let tried = waiting - parents.len();
            while let Some(mut row) = parents.read() {
                // A spare lane has no free digit, so its child has none to try.
                let child = extension.child::<DIGITS, TRAIL>(&mut row);
                children.push(&child, lanes.nonzero(child.untried));
                parents.push(&row, lanes.nonzero(row.untried));
            }
            parents.close();
            children.close();
            return tried;
        }
        let turns = if vectors <= FEW_VECTORS { room / FEW_VECTORS } else { digits_left.clamp(1, room) };
        let top = if vectors <= FEW_VECTORS { vectors } else { vectors.min(room / turns) };
        let mut parents = self.rows.revise::<DIGITS>(lanes, top);
        let mut tried = 0;
        while let Some(mut row) = parents.read() {
            let mut busy = lanes.nonzero(row.untried);
            for _ in 0..turns {
                let child = extension.child::<DIGITS, TRAIL>(&mut row);
                children.push(&child, busy & lanes.nonzero(child.untried));
                (tried, busy) = (tried + L::count(busy), lanes.nonzero(row.untried));
                if busy == 0 {
                    break;
                }
            }
            if busy != 0 {
                parents.push(&row, busy);
            }
        }
        parents.close();
        children.close();
        tried
    }

    #[inline(always)]
    fn report(&mut self, run: &mut Run<'_>, weights: [i32; TOTALS], goal: &impl Goal<TOTALS>) -> Flow {
        let lanes = self.lanes;
        let filters = run.filters().at(self.level);
        let mut tried = 0;
        let mut counted = 0;
        let mut rows = self.rows.revise::<true>(lanes, self.rows.vectors());
        while let Some(mut row) = rows.read() {
            let mut busy = lanes.nonzero(row.untried);
            while busy != 0 {
                tried += L::count(busy);
                let (child, digit) = take_digit(lanes, &mut row, weights);
                let mut solved = goal.solved(lanes, &child.totals, busy);
                if self.needs_digits && solved != 0 {
                    let whole = Trail::<L, TRAIL> { kept: self.kept, words: row.trail, level: self.level, digit };
                    solved &= lanes.nonzero(filters.passed(lanes, &whole));
                    if run.wants_digits() {
                        whole.report(run, core::mem::take(&mut solved))?;
                    }
                }
                counted += L::count(solved);
                busy = lanes.nonzero(row.untried);
            }
        }
        run.count(counted as u64)?;
        run.spend(tried as u64)
    }
}

/// What it takes to extend the rows of one block.
struct Extension<'a, L: Lanes, G, const TOTALS: usize> {
    lanes: L,
    weights: [i32; TOTALS],
    gate: &'a G,
    /// The digits that the next letter may take.
    allowed: L::Ints,
    filters: Filters<'a>,
    kept: Kept,
    level: usize,
}

impl<L: Lanes, G: Gate<TOTALS>, const TOTALS: usize> Extension<'_, L, G, TOTALS> {
    /// Takes each row's lowest untried digit, and gives the extended rows with the digits that they have to try.
    #[inline(always)]
    fn child<const DIGITS: bool, const TRAIL: usize>(
        &self,
        row: &mut Row<L::Ints, TOTALS, TRAIL>,
    ) -> Row<L::Ints, TOTALS, TRAIL> {
        let Self { lanes, weights, gate, allowed, filters, kept, level } = *self;
        let (mut child, digit) = take_digit(lanes, row, weights);
        child.untried = lanes.and(lanes.and(child.free, allowed), gate.digits(lanes, &child.totals));
        if DIGITS {
            let trail = Trail::<L, TRAIL> { kept, words: row.trail, level, digit };
            child.trail = trail.extended(lanes);
            if !filters.0.is_empty() {
                child.untried = lanes.and(child.untried, filters.passed(lanes, &trail));
            }
        }
        child
    }
}

/// Takes each row's lowest untried digit. Gives the extended rows, and the digit.
#[inline(always)]
fn take_digit<L: Lanes, const TOTALS: usize, const TRAIL: usize>(
    lanes: L,
    row: &mut Row<L::Ints, TOTALS, TRAIL>,
    weights: [i32; TOTALS],
) -> (Row<L::Ints, TOTALS, TRAIL>, L::Ints) {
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
