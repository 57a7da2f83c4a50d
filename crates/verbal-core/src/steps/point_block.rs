//! One level of a lattice search: rows with any number of fields, stored field by field.
#![allow(unsafe_code)]

use core::mem::MaybeUninit;

use crate::lanes::Lanes;

/// The vectors of rows that a block holds. A column has one more, for the end of the last write.
const VECTORS: usize = 16;

type Column<L> = MaybeUninit<[<L as Lanes>::Ints; VECTORS + 1]>;

/// The columns that a search in so many directions needs, if a point's digits take so many words.
pub const fn point_columns(directions: usize, words: usize) -> usize {
    (directions + 1) * (1 + words) + directions * (directions + 1) / 2
}

/// Uninitialised room for the blocks of a search.
pub struct PointStorage<L: Lanes, const COLUMNS: usize>([Column<L>; COLUMNS]);

impl<L: Lanes, const COLUMNS: usize> PointStorage<L, COLUMNS> {
    /// Reserves the room without touching it.
    #[inline(always)]
    pub fn new(_lanes: L) -> Self {
        const { Self([MaybeUninit::uninit(); COLUMNS]) }
    }

    /// An empty block for each of so many directions, from the outermost, and one for whole points. Any more are spare.
    #[inline(always)]
    pub fn split<const BLOCKS: usize>(
        &mut self,
        lanes: L,
        directions: usize,
        words: usize,
    ) -> [PointBlock<'_, L>; BLOCKS] {
        let mut room = &mut self.0[..];
        core::array::from_fn(
            #[inline(always)]
            |level| {
                let fields = directions.checked_sub(level).map_or(0, |open| 1 + words + open);
                let columns;
                (columns, room) = core::mem::take(&mut room).split_at_mut(fields);
                PointBlock { lanes, columns, len: 0, vector: 0, steps_taken: 0 }
            },
        )
    }
}

/// The points that wait for a step in one direction.
///
/// Invariant: the vectors that hold the first `len` rows are initialised whole, in every column.
pub struct PointBlock<'a, L: Lanes> {
    pub(super) lanes: L,
    columns: &'a mut [Column<L>],
    len: usize,
    /// The vector whose rows are taking their steps, and how many each has taken.
    pub(super) vector: usize,
    pub(super) steps_taken: i32,
}

impl<L: Lanes> PointBlock<'_, L> {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn fields(&self) -> usize {
        self.columns.len()
    }

    /// Whether all its rows have taken all their steps.
    #[inline(always)]
    pub(super) fn is_done(&self) -> bool {
        self.vector * L::WIDTH >= self.len
    }

    /// Its rows. Saying how many `fields` they have lets the loops over those be unrolled.
    #[inline(always)]
    pub(super) fn rows(&self, fields: usize) -> Waiting<'_, L> {
        Waiting { columns: &self.columns[..fields], len: self.len }
    }

    /// Empties it, and starts filling it again with rows of so many `fields`.
    #[inline(always)]
    pub(super) fn refill(&mut self, fields: usize) -> Filling<'_, L> {
        assert!(fields == self.columns.len());
        (self.len, self.vector, self.steps_taken) = (0, 0, 0);
        Filling {
            lanes: self.lanes,
            columns: &mut self.columns[..fields],
            len: 0,
            written: 0,
            block_len: &mut self.len,
        }
    }
}

/// Invariant: that of a block.
pub(super) struct Waiting<'a, L: Lanes> {
    columns: &'a [Column<L>],
    len: usize,
}

impl<'a, L: Lanes> Waiting<'a, L> {
    /// The fields of one vector of rows, if there is one.
    #[inline(always)]
    pub fn get(&self, vector: usize) -> Option<Fields<'a, L>> {
        (vector < self.len.div_ceil(L::WIDTH)).then_some(Fields { columns: self.columns, vector })
    }
}

/// Invariant: the vector is initialised in every column.
pub(super) struct Fields<'a, L: Lanes> {
    columns: &'a [Column<L>],
    vector: usize,
}

impl<L: Lanes> Fields<'_, L> {
    #[inline(always)]
    pub fn get(&self, field: usize) -> L::Ints {
        // SAFETY: the invariant.
        unsafe { self.columns[field].as_ptr().cast::<L::Ints>().add(self.vector).read() }
    }
}

/// A vector of new rows, which are worked out field by field.
pub(super) trait NewRows<L: Lanes> {
    fn field(&self, lanes: L, field: usize) -> L::Ints;
}

/// Invariant: the first `written` rows are initialised in every column. `len` is at most that, and at most `VECTORS`
/// vectors.
pub(super) struct Filling<'a, L: Lanes> {
    lanes: L,
    columns: &'a mut [Column<L>],
    len: usize,
    written: usize,
    block_len: &'a mut usize,
}

impl<L: Lanes> Filling<'_, L> {
    #[inline(always)]
    pub fn has_room_for(&self, vectors: usize) -> bool {
        self.len <= (VECTORS - vectors) * L::WIDTH
    }

    /// Adds those of `rows` in which `keep` is not 0.
    #[inline(always)]
    pub fn push(&mut self, keep: L::Ints, rows: &impl NewRows<L>) {
        assert!(self.has_room_for(1));
        let lanes = self.lanes;
        let len = self.len;
        let keep = lanes.nonzero(keep);
        for (field, column) in self.columns.iter_mut().enumerate() {
            write::<L>(column, len, lanes.compress(rows.field(lanes, field), keep));
        }
        self.written = len + L::WIDTH;
        self.len += L::count(keep);
    }

    /// Completes the last vector with rows whose first field is `padding`. Their other fields may be anything.
    #[inline(always)]
    pub fn close(self, padding: L::Ints) {
        // Writes that straddle two vectors are a large part of a short search, so none is made that is not needed.
        let is_initialised = self.len.next_multiple_of(L::WIDTH) <= self.written;
        let fields = if is_initialised { 1 } else { self.columns.len() };
        for column in &mut self.columns[..fields] {
            write::<L>(column, self.len, padding);
        }
        *self.block_len = self.len;
    }
}

#[inline(always)]
fn write<L: Lanes>(column: &mut Column<L>, row: usize, vector: L::Ints) {
    assert!(row <= VECTORS * L::WIDTH);
    // SAFETY: a column has room for one vector past that row.
    unsafe { column.as_mut_ptr().cast::<i32>().add(row).cast::<L::Ints>().write_unaligned(vector) };
}
