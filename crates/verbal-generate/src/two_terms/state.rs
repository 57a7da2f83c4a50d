//! A partial solution of a short sum, in one machine word.
//!
//! The low 10 bits are the digits that are taken. Above them each column has a lane of 6 bits with its *balance*: its
//! terms and its carry in, less its whole and the base times its carry out, as far as these are known. A balance is
//! within ±19 and stored with 32 added, so lanes never spill and wrapping arithmetic on the word is exact.

use super::short_word::COLUMNS;

pub(super) type State = u64;

pub(super) const MAX_BASE: u8 = 10;
/// The stored form of a balance of 0.
pub(super) const EVEN: u64 = 32;
/// No digit is taken, and every balance is 0.
pub(super) const START: State = ONES[(1 << COLUMNS) - 1] * EVEN;

static ONES: [State; 1 << COLUMNS] = {
    let (mut ones, mut columns) = ([0; 1 << COLUMNS], 1);
    while columns < ones.len() {
        ones[columns] = ones[columns & (columns - 1)] + (1 << shift(columns.trailing_zeros()));
        columns += 1;
    }
    ones
};

/// A 1 in the lane of each of a set of columns.
#[inline]
pub(super) fn ones(columns: u16) -> State {
    ONES[usize::from(columns) % ONES.len()]
}

/// The sum of the lanes of `lanes`, if that fits in one.
#[inline]
pub(super) fn total(lanes: State) -> usize {
    lane((lanes >> MAX_BASE).wrapping_mul(START / EVEN), shift(COLUMNS as u32 - 1))
}

/// Where the lane of `column` starts.
#[inline]
pub(super) const fn shift(column: u32) -> u32 {
    MAX_BASE as u32 + 6 * column
}

/// The stored balance in the lane that starts at `shift`.
#[inline]
pub(super) fn lane(state: State, shift: u32) -> usize {
    (state >> shift & 63) as usize
}

/// What giving `digit` to a letter of this weight adds to a state that does not have it yet.
#[inline]
pub(super) fn assignment(weight: State, digit: u8) -> State {
    weight.wrapping_mul(digit.into()).wrapping_add(1 << digit)
}
