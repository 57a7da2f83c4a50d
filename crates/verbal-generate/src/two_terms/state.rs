//! A partial solution of a short sum, in one machine word.
//!
//! The low 10 bits are the digits that are taken. Above them each column has 6 bits for its *balance*: its terms and
//! its carry in, less its whole and the base times its carry out, as far as these are known. In `SEND + MORE = MONEY`,
//! with `D` = 7 and `E` = 5, the rightmost balance is 12 until `Y` = 2 and a carry out bring it to 0. A solution is a
//! state in which every balance is 0.
//!
//! A balance is within ±19 and stored with 32 added, so it never spills and wrapping arithmetic on the word is exact.

use super::short_word::{COLUMNS, Columns};

pub(super) type State = u64;

pub(super) const MAX_BASE: u8 = 10;
pub(super) const BALANCE_BITS: u32 = 6;
/// The stored form of a balance of 0.
pub(super) const EVEN: u64 = 32;
/// No digit is taken, and every balance is 0.
pub(super) const START: State = ONES[(1 << COLUMNS) - 1] * EVEN;

static ONES: [State; 1 << COLUMNS] = {
    let mut ones = [0; 1 << COLUMNS];
    let mut columns = 1;
    while columns < ones.len() {
        ones[columns] = ones[columns & (columns - 1)] + (1 << shift(columns.trailing_zeros()));
        columns += 1;
    }
    ones
};

/// A 1 in the balance of each of a set of columns.
#[inline]
pub(super) fn ones(columns: Columns) -> State {
    ONES[usize::from(columns) % ONES.len()]
}

/// Where the balance of `column` starts.
#[inline]
pub(super) const fn shift(column: u32) -> u32 {
    MAX_BASE as u32 + BALANCE_BITS * column
}

/// The stored balance that starts at `shift`.
#[inline]
pub(super) fn balance(state: State, shift: u32) -> usize {
    ((state >> shift) % (1 << BALANCE_BITS)) as usize
}

/// What giving `digit` to a letter of this weight adds to a state that does not have it yet.
#[inline]
pub(super) fn assignment(weight: State, digit: u8) -> State {
    weight.wrapping_mul(digit.into()).wrapping_add(1 << digit)
}
