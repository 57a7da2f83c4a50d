//! A stack of partial assignments, stored field by field so that a vector of them loads at once.
#![allow(unsafe_code)]

use core::mem::MaybeUninit;

use crate::lanes::Lanes;

/// The vectors of rows that a stack holds. A column has one more, for the end of the last write.
pub(super) const fn capacity<L: Lanes>() -> usize {
    size_of::<L::Column>() / size_of::<L::Ints>() - 1
}

/// The fields of a partial assignment, each held in a `Field`: a vector in registers, a column in memory.
#[derive(Clone, Copy)]
pub(super) struct Row<Field, const TOTALS: usize, const TRAIL: usize> {
    /// The digits that the next letter has yet to try.
    pub untried: Field,
    /// The digits that no letter has taken.
    pub free: Field,
    /// The running totals.
    pub totals: [Field; TOTALS],
    /// The digits taken so far, packed. Only the first few words are in use.
    pub trail: [Field; TRAIL],
}

type Column<L> = MaybeUninit<<L as Lanes>::Column>;
type Vectors<L, const TOTALS: usize, const TRAIL: usize> = Row<<L as Lanes>::Ints, TOTALS, TRAIL>;

/// Invariant: `len` is within the [`capacity`]. The vectors that hold the first `len` rows are initialised whole, in
/// the first `words` of the trail too, and their spare lanes have no digit to try and none free.
pub(super) struct Rows<L: Lanes, const TOTALS: usize, const TRAIL: usize> {
    len: usize,
    words: usize,
    columns: Row<Column<L>, TOTALS, TRAIL>,
}

impl<L: Lanes, const TOTALS: usize, const TRAIL: usize> Rows<L, TOTALS, TRAIL> {
    /// Makes an empty stack with so many words of trail in place, without touching its columns.
    ///
    /// # Safety
    ///
    /// `place` is valid for writes.
    #[inline(always)]
    pub unsafe fn initialise(place: *mut Self, words: usize) {
        // SAFETY: the caller's promise. The other fields may be uninitialised.
        unsafe { ((*place).len, (*place).words) = (0, words) };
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

    /// Starts adding rows. Unless `HAS_TRAIL`, the stack must have none.
    #[inline(always)]
    pub fn extend<const HAS_TRAIL: bool>(&mut self, lanes: L) -> Revision<'_, L, TOTALS, TRAIL, HAS_TRAIL> {
        self.revise(lanes, 0)
    }

    /// Takes off the `top` vectors to be read in order, and starts adding rows in their place.
    #[inline(always)]
    pub fn revise<const HAS_TRAIL: bool>(&mut self, lanes: L, top: usize) -> Revision<'_, L, TOTALS, TRAIL, HAS_TRAIL> {
        assert!(top <= self.vectors() && (HAS_TRAIL || self.words == 0));
        let end = self.vectors();
        let words = if HAS_TRAIL { self.words } else { 0 };
        let len = core::mem::take(&mut self.len).min((end - top) * L::WIDTH);
        Revision { lanes, rows: self, words, len, next: end - top, end }
    }
}

/// A stack while rows are added to it; until it is closed, the stack itself is empty.
///
/// Invariant: `len` is within the capacity; that many rows are initialised, and so are the vectors before `end`.
/// A caller that adds no more vectors than it has read overwrites none that it has yet to read.
pub(super) struct Revision<'a, L: Lanes, const TOTALS: usize, const TRAIL: usize, const HAS_TRAIL: bool> {
    lanes: L,
    rows: &'a mut Rows<L, TOTALS, TRAIL>,
    words: usize,
    len: usize,
    next: usize,
    end: usize,
}

impl<L: Lanes, const TOTALS: usize, const TRAIL: usize, const HAS_TRAIL: bool>
    Revision<'_, L, TOTALS, TRAIL, HAS_TRAIL>
{
    /// The rows that it has now.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// The next of the vectors that were taken off.
    #[inline(always)]
    pub fn read(&mut self) -> Option<Vectors<L, TOTALS, TRAIL>> {
        let vector = (self.next < self.end).then_some(self.next)?;
        let columns = &self.rows.columns;
        self.next += 1;
        // SAFETY: the vector is before `end`, and only the words in use are read.
        let read = |column: &Column<L>| unsafe { column.as_ptr().cast::<L::Ints>().add(vector).read() };
        let mut row = Row { untried: read(&columns.untried), free: read(&columns.free), ..blank(self.lanes) };
        unrolled!(for total in 0, TOTALS => row.totals[total] = read(&columns.totals[total]));
        if HAS_TRAIL {
            unrolled!(for word in 0, TRAIL => if word < self.words { row.trail[word] = read(&columns.trail[word]) });
        }
        Some(row)
    }

    /// Adds the rows in the lanes of `keep`, which is a set from [`Lanes::nonzero`]. There must be room for a vector.
    #[inline(always)]
    pub fn push(&mut self, row: &Vectors<L, TOTALS, TRAIL>, keep: u32) {
        assert!(self.len <= (capacity::<L>() - 1) * L::WIDTH);
        self.write(row, keep);
        self.len += L::count(keep);
    }

    /// Completes the last vector, and gives the stack its rows.
    #[inline(always)]
    pub fn close(mut self) {
        self.write(&blank(self.lanes), 0);
        self.rows.len = self.len;
    }

    #[inline(always)]
    fn write(&mut self, row: &Vectors<L, TOTALS, TRAIL>, keep: u32) {
        let lanes = self.lanes;
        let at = self.len;
        let columns = &mut self.rows.columns;
        // SAFETY: `at` is within the capacity, and a column has one vector more.
        let place = |column: &mut Column<L>| unsafe { column.as_mut_ptr().cast::<i32>().add(at).cast::<L::Ints>() };
        // SAFETY: as above.
        let write = |place: *mut L::Ints, field| unsafe { place.write_unaligned(field) };
        write(place(&mut columns.untried), lanes.compress(row.untried, keep));
        write(place(&mut columns.free), lanes.compress(row.free, keep));
        unrolled!(for total in 0, TOTALS => write(place(&mut columns.totals[total]), lanes.compress(row.totals[total], keep)));
        if HAS_TRAIL {
            unrolled!(for word in 0, TRAIL => if word < self.words {
                write(place(&mut columns.trail[word]), lanes.compress(row.trail[word], keep));
            });
        }
    }
}

/// Rows with no digit to try.
#[inline(always)]
pub(super) fn blank<L: Lanes, const TOTALS: usize, const TRAIL: usize>(lanes: L) -> Vectors<L, TOTALS, TRAIL> {
    let zero = lanes.int(0);
    Row { untried: zero, free: zero, totals: [zero; TOTALS], trail: [zero; TRAIL] }
}
