//! The ways to bring a column's balance to 0 with its last letter and its open carries.

use super::order::Column;
use super::state::{EVEN, MAX_BASE};

#[derive(Clone, Copy)]
pub(super) struct Completion {
    /// The digit's bit, if the column has a letter. Where there is no completion, it is a bit that no domain has.
    pub bit: u32,
    pub digit: u32,
    /// What the carries add to the lane before the column's, to its own and to the next.
    pub carries: i64,
}

/// By what is open in a column and then by its balance, the first completion and perhaps a second.
///
/// There is never a third: the carry in has two values, and then a letter that counts once has one digit in the base.
/// One that counts twice has two, but its parity leaves the carry in one value.
pub(super) struct Completions([Vec<[Completion; 64]>; 16]);

impl Completions {
    pub fn new(base: u8) -> Self {
        Self(std::array::from_fn(|kind| tables(base.into(), kind as i64 / 4 - 1, kind as i64 % 4)))
    }

    #[inline]
    pub fn of(&self, column: &Column) -> &[[Completion; 64]] {
        &self.0[(4 * (column.coefficient + 1) as usize + usize::from(column.carries)) % 16]
    }
}

fn tables(base: i64, coefficient: i64, open_carries: i64) -> Vec<[Completion; 64]> {
    let (mut tables, mut found) = (Vec::new(), [0; 64]);
    // A carry takes the base from one column, and adds 1 to the next.
    let carry = (1 << 6) - base;
    for (carry_in, carry_out) in (0..4).filter(|carries| carries & !open_carries == 0).map(|both| (both & 1, both >> 1))
    {
        for digit in 0..if coefficient == 0 { 1 } else { base } {
            let balance = (EVEN as i64 - coefficient * digit - carry_in + base * carry_out) as usize;
            if tables.len() == found[balance] {
                tables.push([Completion { bit: 1 << MAX_BASE, digit: 0, carries: 0 }; 64]);
            }
            let (bit, carries) = (u32::from(coefficient != 0) << digit, carry * (carry_in + (carry_out << 6)));
            tables[found[balance]][balance] = Completion { bit, digit: digit as u32, carries };
            found[balance] += 1;
        }
    }
    tables
}
