//! Vectors of new partial assignments, in which the lanes that failed their check have yet to be dropped.
//!
//! Dropping them at once would make each store's address wait for the whole of the check before it. With the two
//! loops apart, the processor overlaps several checks, and all puzzles share the second loop's code.
#![allow(unsafe_code)]

use core::mem::MaybeUninit;

use super::rows::{Row, quarter};
use crate::lanes::Lanes;

/// Three quarters of the longest column.
const VECTORS: usize = 48;

#[derive(Clone, Copy)]
pub(super) struct Children<L: Lanes, const TOTALS: usize> {
    pub row: Row<L::Ints, TOTALS>,
    /// The lanes that took a digit.
    pub tried: u32,
    /// Those of them that leave the next letter one.
    pub alive: u32,
    /// The vector that they were made from.
    pub parent: u32,
}

type Room<L, const TOTALS: usize> = [MaybeUninit<Children<L, TOTALS>>; VECTORS];

/// Invariant: `len` is at most three quarters of a column, that many are initialised,
/// and `alive` has only bits from [`Lanes::nonzero`].
pub(super) struct Sieve<'a, L: Lanes, const TOTALS: usize> {
    room: &'a mut Room<L, TOTALS>,
    len: usize,
}

impl<'a, L: Lanes, const TOTALS: usize> Sieve<'a, L, TOTALS> {
    pub const ROOM: Room<L, TOTALS> = [MaybeUninit::uninit(); VECTORS];

    #[inline(always)]
    pub fn new(room: &'a mut Room<L, TOTALS>) -> Self {
        Self { room, len: 0 }
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.len >= const { 3 * quarter::<L>() }
    }

    #[inline(always)]
    pub fn push(&mut self, lanes: L, row: Row<L::Ints, TOTALS>, tried: u32, parent: usize) {
        assert!(!self.is_full());
        self.room[self.len].write(Children {
            row,
            tried,
            alive: tried & lanes.nonzero(row.untried),
            parent: parent as u32,
        });
        self.len += 1;
    }

    #[inline(always)]
    pub fn children(&self) -> &[Children<L, TOTALS>] {
        // SAFETY: the invariant.
        unsafe { core::slice::from_raw_parts(self.room.as_ptr().cast(), self.len) }
    }
}
