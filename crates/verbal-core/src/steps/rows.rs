//! A stack of partial assignments, stored field by field so that a vector of them loads at once.
#![allow(unsafe_code)]

use core::mem::MaybeUninit;

use super::sieve::Children;
use super::trail::{self, Trail};
use crate::lanes::Lanes;
use crate::lanes::filter::Filters;

/// A quarter of a column, in vectors. A stack is due a visit with one quarter, so it has room for a sieve of three.
/// The vector left over is for padding.
pub(super) const fn quarter<L: Lanes>() -> usize {
    (size_of::<L::Column>() / size_of::<L::Ints>() - 1) / 4
}

/// The fields of a partial assignment, each held in a `Field`: a vector in registers, a column in memory.
#[derive(Clone, Copy)]
pub(super) struct Row<Field, const TOTALS: usize> {
    /// The digits that the next letter has yet to try.
    pub untried: Field,
    /// The digits that no letter has taken.
    pub free: Field,
    /// The running totals.
    pub totals: [Field; TOTALS],
}

type Column<L> = MaybeUninit<<L as Lanes>::Column>;

/// Invariant: the vectors that hold the first `len` rows are initialised whole, in the trail too if it is kept.
/// Their spare lanes have no digit to try.
pub(super) struct Rows<L: Lanes, const TOTALS: usize, const TRAIL: usize> {
    len: usize,
    keeps_trail: bool,
    columns: Row<Column<L>, TOTALS>,
    trail: [Column<L>; TRAIL],
}

impl<L: Lanes, const TOTALS: usize, const TRAIL: usize> Rows<L, TOTALS, TRAIL> {
    /// Makes an empty stack in place, without touching its columns.
    ///
    /// # Safety
    ///
    /// `place` is valid for writes.
    #[inline(always)]
    pub unsafe fn initialise(place: *mut Self, keeps_trail: bool) {
        // SAFETY: the caller's promise. The other fields may be uninitialised.
        unsafe { ((*place).len, (*place).keeps_trail) = (0, keeps_trail) };
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// How many vectors hold rows.
    #[inline(always)]
    pub fn vectors(&self) -> usize {
        self.len.wrapping_add(L::WIDTH - 1) / L::WIDTH
    }

    #[inline(always)]
    pub fn keeps_trail(&self) -> bool {
        self.keeps_trail
    }

    /// The rows of one vector.
    #[inline(always)]
    pub fn get(&self, vector: usize) -> Row<L::Ints, TOTALS> {
        assert!(vector < self.vectors());
        // SAFETY: just checked.
        unsafe { self.read(vector) }
    }

    /// Goes through the vectors from the top.
    #[inline(always)]
    pub fn descend(&mut self) -> Descent<'_, L, TOTALS, TRAIL> {
        Descent { left: self.vectors(), rows: self }
    }

    /// # Safety
    ///
    /// The vector holds rows.
    #[inline(always)]
    unsafe fn read(&self, vector: usize) -> Row<L::Ints, TOTALS> {
        // SAFETY: it holds rows, so it is within the columns and initialised.
        let read = |column: &Column<L>| unsafe { column.as_ptr().cast::<L::Ints>().add(vector).read() };
        let (untried, free) = (read(&self.columns.untried), read(&self.columns.free));
        let mut row = Row { untried, free, totals: [free; TOTALS] };
        unrolled!(for at in 0, TOTALS => row.totals[at] = read(&self.columns.totals[at]));
        row
    }

    /// The digits that the rows of one vector have taken, packed.
    #[inline(always)]
    pub fn trail(&self, vector: usize) -> [L::Ints; TRAIL] {
        assert!(self.keeps_trail && vector < self.vectors());
        // SAFETY: it holds rows, and the trail is kept.
        core::array::from_fn(|word| unsafe { self.trail[word].as_ptr().cast::<L::Ints>().add(vector).read() })
    }

    /// Keeps only so many vectors.
    #[inline(always)]
    pub fn truncate(&mut self, vectors: usize) {
        self.len = self.len.min(vectors * L::WIDTH);
    }

    /// Makes the first lane of `row` the only row. The other lanes must have no digit to try.
    #[inline(always)]
    pub fn start(&mut self, lanes: L, row: &Row<L::Ints, TOTALS>) {
        // SAFETY: a column is more than one vector long.
        unsafe { self.write(0, row, Some(&[lanes.int(0); TRAIL])) };
        self.len = lanes.nonzero(row.untried).min(1) as usize;
    }

    /// Pushes the `children` that are alive and pass the filters, which `parents` had at `level`. Gives the number that were tried.
    #[inline(always)]
    pub fn sift(
        &mut self,
        lanes: L,
        children: &[Children<L, TOTALS>],
        parents: &Self,
        level: usize,
        filters: Filters<'_>,
    ) -> usize {
        assert!(self.len <= quarter::<L>() * L::WIDTH && children.len() <= 3 * quarter::<L>());
        let (mut len, mut all_tried, keeps_trail) = (self.len, 0, self.keeps_trail);
        let filters = if keeps_trail { filters.at(level) } else { Filters(&[]) };
        for &Children { row, tried, mut alive, parent } in children {
            let mut trail = None;
            if keeps_trail {
                let digit = lanes.bit_index(lanes.without(parents.get(parent as usize).free, row.free));
                let words = trail::extended(lanes, parents.trail(parent as usize), level, digit);
                if !filters.0.is_empty() {
                    alive &= lanes.nonzero(filters.passed(lanes, &Trail::<L, TRAIL> { words, last: None }));
                }
                trail = Some(compress(lanes, words, alive));
            }
            let [untried, free] = compress(lanes, [row.untried, row.free], alive);
            let row = Row { untried, free, totals: compress(lanes, row.totals, alive) };
            // SAFETY: each turn adds at most one vector, and there is room for a full sieve and one more.
            unsafe { self.write(len, &row, trail.as_ref()) };
            len += L::count(alive);
            all_tried += L::count(tried);
        }
        let zero = lanes.int(0);
        let padding = Row { untried: zero, free: zero, totals: [zero; TOTALS] };
        // SAFETY: as above. This completes the last vector.
        unsafe { self.write(len, &padding, keeps_trail.then_some(&[zero; TRAIL])) };
        self.len = len;
        all_tried
    }

    /// Writes a whole vector, from row `at` on.
    ///
    /// # Safety
    ///
    /// It must end within the columns.
    #[inline(always)]
    unsafe fn write(&mut self, at: usize, row: &Row<L::Ints, TOTALS>, trail: Option<&[L::Ints; TRAIL]>) {
        let write = |column: &mut Column<L>, field: L::Ints| {
            // SAFETY: the caller's promise.
            unsafe { column.as_mut_ptr().cast::<i32>().add(at).cast::<L::Ints>().write_unaligned(field) };
        };
        write(&mut self.columns.untried, row.untried);
        write(&mut self.columns.free, row.free);
        for total in 0..TOTALS {
            write(&mut self.columns.totals[total], row.totals[total]);
        }
        if let Some(trail) = trail {
            self.trail.iter_mut().zip(trail).for_each(|(column, &word)| write(column, word));
        }
    }
}

/// A walk down a stack. Invariant: the first `left` vectors hold rows.
pub(super) struct Descent<'a, L: Lanes, const TOTALS: usize, const TRAIL: usize> {
    rows: &'a mut Rows<L, TOTALS, TRAIL>,
    left: usize,
}

impl<L: Lanes, const TOTALS: usize, const TRAIL: usize> Descent<'_, L, TOTALS, TRAIL> {
    /// How many vectors are still to come, which is also the index of the one at hand.
    #[inline(always)]
    pub fn left(&self) -> usize {
        self.left
    }

    #[inline(always)]
    pub fn next(&mut self) -> Option<Row<L::Ints, TOTALS>> {
        self.left = self.left.checked_sub(1)?;
        // SAFETY: the invariant.
        Some(unsafe { self.rows.read(self.left) })
    }

    /// Has the vector at hand come again, with just these digits to try.
    #[inline(always)]
    pub fn put_back(&mut self, untried: L::Ints) {
        if self.left < self.rows.vectors() {
            // SAFETY: it holds rows, so it is within the columns.
            unsafe { self.rows.columns.untried.as_mut_ptr().cast::<L::Ints>().add(self.left).write(untried) };
            self.left += 1;
        }
    }
}

/// Moves the lanes of `keep` to the front of each field.
#[inline(always)]
fn compress<L: Lanes, const FIELDS: usize>(lanes: L, mut fields: [L::Ints; FIELDS], keep: u32) -> [L::Ints; FIELDS] {
    for field in &mut fields {
        *field = lanes.compress(*field, keep);
    }
    fields
}
