//! The rows of one loop: where each came from, and which digits it leaves the next loop.

use alloc::boxed::Box;

/// The most rows in a block. A `u8` names any of them, so no index needs a check.
pub(super) const ROWS: usize = 256;
/// The rows that are computed together. A last group that is not full is made up with copies of the last row, which
/// have no digit open.
pub(super) const GROUP: usize = 16;
pub(super) const GROUPS: usize = ROWS / GROUP;
/// Digits are listed a byte of their mask at a time, which writes this many places whatever it has.
const SPILL: usize = 8;

/// A set of digits for each row of a group.
pub(super) type Masks = [u64; GROUP];

/// A value for each row of a group. Unlike `array::from_fn`, it is sure to get its caller's vector instructions.
#[inline(always)]
pub(super) fn each<T: Copy + Default>(value: impl Fn(usize) -> T) -> [T; GROUP] {
    let mut values = [T::default(); GROUP];
    for (row, slot) in values.iter_mut().enumerate() {
        *slot = value(row);
    }
    values
}

/// For each byte, the positions of its set bits, from the lowest, one to a byte.
static POSITIONS: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = table[byte & (byte - 1)] << 8 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    table
};

pub(super) struct Block {
    len: usize,
    /// The rows with those that make up the last group.
    padded_len: usize,
    parents: [u8; ROWS + GROUP],
    digits: [u8; ROWS + GROUP],
    /// The digits that each row leaves the next loop.
    open: [u64; ROWS],
    /// The digits that each row has given to letters, and those that it has given to unknown digits.
    taken: [[u64; ROWS]; 2],
    /// The rows with any digit open. Those in `waiting` have not been passed on yet.
    survivors: [u8; ROWS],
    waiting: core::ops::Range<usize>,
    /// The digits that any row has open.
    any_open: u64,
}

impl Block {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            len: 0,
            padded_len: 0,
            parents: [0; ROWS + GROUP],
            digits: [0; ROWS + GROUP],
            open: [0; ROWS],
            taken: [[0; ROWS]; 2],
            survivors: [0; ROWS],
            waiting: 0..0,
            any_open: 0,
        })
    }

    /// Makes it the one row that has no digits yet, and gives what that has [`open`](Self::open).
    pub fn start(&mut self, allowed: u64) -> &mut [Masks] {
        self.len = 1;
        self.padded_len = GROUP;
        self.open_up(allowed);
        self.open()
    }

    #[inline]
    pub fn rows(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn parents(&self) -> &[u8] {
        &self.parents[..self.padded_len]
    }

    #[inline]
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.padded_len]
    }

    #[inline]
    pub fn open(&mut self) -> &mut [Masks] {
        self.open[..self.padded_len].as_chunks_mut().0
    }

    #[inline]
    pub fn survivors(&self) -> &[u8] {
        &self.survivors[self.waiting.clone()]
    }

    #[inline]
    pub fn is_used_up(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Takes a row for each open digit of the next survivor of `outer`, and of as many more as fit in `room` rows.
    #[inline(always)]
    pub fn fill_from(&mut self, outer: &mut Self, room: usize) {
        const ONES: u64 = u64::from_le_bytes([1; SPILL]);
        let bytes = u64::from((u64::BITS - outer.any_open.leading_zeros()).div_ceil(8));
        let mut len = 0;
        let mut passed_on = 0;
        for &parent in outer.survivors() {
            let open = outer.open[usize::from(parent)];
            if len + open.count_ones() as usize > room.min(ROWS) && len > 0 {
                break;
            }
            for at in 0..bytes {
                let byte = (open >> (8 * at)) as u8;
                let digits = POSITIONS[usize::from(byte)] + 8 * at * ONES;
                self.digits[len..len + SPILL].copy_from_slice(&digits.to_le_bytes());
                self.parents[len..len + SPILL].fill(parent);
                len += byte.count_ones() as usize;
            }
            passed_on += 1;
        }
        outer.waiting.start += passed_on;
        self.len = len;
        self.padded_len = len.next_multiple_of(GROUP);
        for list in [&mut self.parents, &mut self.digits] {
            let last = list[len - 1];
            list[len..len + GROUP].fill(last);
        }
    }

    #[inline(always)]
    pub fn open_up(&mut self, allowed: u64) {
        let len = self.len;
        for (group, open) in self.open().iter_mut().enumerate() {
            *open = each(|row| if ((GROUP * group + row) as i64) < len as i64 { allowed } else { 0 });
        }
    }

    /// Follows the digits that are taken by one `kind` of variable. `counts` is all ones if this loop's is of that
    /// kind, and `avoids` if the next loop's must differ from those.
    #[inline(always)]
    pub fn take_digits(&mut self, outer: &Self, kind: usize, counts: u64, avoids: u64) {
        let taken = &mut self.taken[kind][..self.padded_len];
        for (taken, &parent) in taken.iter_mut().zip(&self.parents) {
            *taken = outer.taken[kind][usize::from(parent)];
        }
        for ((taken, open), &digit) in taken.iter_mut().zip(&mut self.open).zip(&self.digits) {
            *taken |= 1 << digit & counts;
            *open &= !(*taken & avoids);
        }
    }

    /// Replaces each of `rows` by its parent.
    #[inline(always)]
    pub fn climb(&self, rows: &mut [u8]) {
        for row in rows {
            *row = self.parents[usize::from(*row)];
        }
    }

    #[inline(always)]
    pub fn list_survivors(&mut self) {
        let open = &self.open[..self.padded_len];
        let mut count = 0;
        self.any_open = open.iter().fold(0, |any, open| any | open);
        if self.any_open != 0 {
            for (row, &open) in open.iter().enumerate() {
                self.survivors[count % ROWS] = row as u8;
                count += usize::from(open != 0);
            }
        }
        self.waiting = 0..count;
    }
}
