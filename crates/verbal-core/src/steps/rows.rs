//! A stack of partial assignments, stored field by field so that a vector of them loads at once.
#![allow(unsafe_code)]

use core::mem::MaybeUninit;

use crate::lanes::{Lanes, load};

/// The fields of a partial assignment, each held in a `Field`: a vector in registers, a column in memory.
#[derive(Clone, Copy)]
pub(super) struct Row<Field, const TOTALS: usize, const TRAIL: usize> {
    /// The digits that the next letter has yet to try.
    pub untried: Field,
    /// The digits that no letter has taken.
    pub free: Field,
    /// The running totals.
    pub totals: [Field; TOTALS],
    /// The digits taken so far, packed. Only kept when solutions are wanted, and not just their number.
    pub trail: [Field; TRAIL],
}

/// Invariant: `len <= CAPACITY`, and if `len > 0` then each column in use is initialised up to `max(len, WIDTH)`.
pub(super) struct Rows<'a, L: Lanes, const TOTALS: usize, const TRAIL: usize> {
    columns: &'a mut MaybeUninit<Row<L::Column, TOTALS, TRAIL>>,
    len: usize,
    keeps_trail: bool,
}

/// Read at `16 - n`, this gives a mask of the first `n` lanes.
static FIRST_LANES: [i32; 32] = {
    let mut masks = [0; 32];
    let mut lane = 0;
    while lane < 16 {
        masks[lane] = -1;
        lane += 1;
    }
    masks
};

impl<'a, L: Lanes, const TOTALS: usize, const TRAIL: usize> Rows<'a, L, TOTALS, TRAIL> {
    pub const CAPACITY: usize = size_of::<L::Column>() / size_of::<i32>();

    #[inline(always)]
    pub fn new(columns: &'a mut MaybeUninit<Row<L::Column, TOTALS, TRAIL>>, keeps_trail: bool) -> Self {
        Self { columns, len: 0, keeps_trail }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn keeps_trail(&self) -> bool {
        self.keeps_trail
    }

    /// Whether a whole vector can be pushed.
    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.len + L::WIDTH <= Self::CAPACITY
    }

    /// Pushes the lanes that have a digit left to try.
    #[inline(always)]
    pub fn push(&mut self, lanes: L, row: &Row<L::Ints, TOTALS, TRAIL>) {
        assert!(self.has_room());
        let keep = lanes.nonzero(row.untried);
        let (columns, at) = (self.columns.as_mut_ptr(), self.len);
        // SAFETY: each column has room for a whole vector at `len`. Writing all of it keeps the invariant.
        unsafe {
            Self::slot(&raw mut (*columns).untried, at).write_unaligned(lanes.compress(row.untried, keep));
            Self::slot(&raw mut (*columns).free, at).write_unaligned(lanes.compress(row.free, keep));
            for i in 0..TOTALS {
                Self::slot(&raw mut (*columns).totals[i], at).write_unaligned(lanes.compress(row.totals[i], keep));
            }
            if self.keeps_trail {
                for i in 0..TRAIL {
                    Self::slot(&raw mut (*columns).trail[i], at).write_unaligned(lanes.compress(row.trail[i], keep));
                }
            }
        }
        self.len += if L::WIDTH == 1 { keep } else { keep.count_ones() } as usize;
    }

    /// Pops a vector of rows. Where there are too few, the spare lanes have no digit to try.
    #[inline(always)]
    pub fn pop(&mut self, lanes: L) -> Option<Row<L::Ints, TOTALS, TRAIL>> {
        if self.len == 0 {
            return None;
        }
        let taken = self.len.min(L::WIDTH);
        self.len -= taken;
        let (columns, at) = (self.columns.as_mut_ptr(), self.len);
        let zero = lanes.int(0);
        let mut row = Row { untried: zero, free: zero, totals: [zero; TOTALS], trail: [zero; TRAIL] };
        // SAFETY: the vector at `at` ends at the old `max(len, WIDTH)`, up to which the columns are initialised.
        unsafe {
            row.untried = Self::slot(&raw mut (*columns).untried, at).read_unaligned();
            row.free = Self::slot(&raw mut (*columns).free, at).read_unaligned();
            for i in 0..TOTALS {
                row.totals[i] = Self::slot(&raw mut (*columns).totals[i], at).read_unaligned();
            }
            if self.keeps_trail {
                for i in 0..TRAIL {
                    row.trail[i] = Self::slot(&raw mut (*columns).trail[i], at).read_unaligned();
                }
            }
        }
        if L::WIDTH > 1 {
            row.untried = lanes.and(row.untried, load::<L>(&FIRST_LANES[16 - taken..]));
        }
        Some(row)
    }

    #[inline(always)]
    fn slot(column: *mut L::Column, at: usize) -> *mut L::Ints {
        column.cast::<i32>().wrapping_add(at).cast()
    }
}
