//! The ways to finish a column: to bring its balance to 0 with its last letter and its open carries.
//!
//! Take `5 + 3 = X` in base 10, with both carries open. Its balance is 8, and it has two completions: `X` is 8 with no
//! carry in, or 9 with one. They depend only on the balance and on what is open, so a search looks them up.

use super::planner::ReadyColumn;
use super::state::{BALANCE_BITS, EVEN, MAX_BASE};

/// The coefficients that a column's last letter can have.
const COEFFICIENTS: [i64; 4] = [-1, 0, 1, 2];
/// Neither carry may be open, or the one in, or the one out, or both.
const SETS_OF_CARRIES: usize = 4;
const KINDS_OF_COLUMN: usize = COEFFICIENTS.len() * SETS_OF_CARRIES;

#[derive(Clone, Copy)]
pub(super) struct Completion {
    /// The digit's bit, or no bit if the column has no open letter.
    pub bit: u32,
    pub digit: u32,
    /// What the carries add to three balances: the column's own, and those of its neighbours.
    pub carries: i64,
}

/// A completion for each stored balance.
pub(super) type ByBalance = [Completion; 1 << BALANCE_BITS];

/// For each kind of column, a table of first completions and perhaps one of second completions.
///
/// There is never a third: the carry in has two values, and then a letter that counts once has one digit in the base.
/// One that counts twice has two, but its parity leaves the carry in one value.
pub(super) struct Completions([Vec<ByBalance>; KINDS_OF_COLUMN]);

impl Completion {
    /// It asks for a digit that no letter can have, so a search refuses it with no test of its own.
    const IMPOSSIBLE: Self = Self { bit: 1 << MAX_BASE, digit: 0, carries: 0 };
}

impl Completions {
    pub fn new(base: u8) -> Self {
        let of_kind = |kind| tables(base.into(), COEFFICIENTS[kind / SETS_OF_CARRIES], kind % SETS_OF_CARRIES);
        Self(std::array::from_fn(of_kind))
    }

    #[inline]
    pub fn of(&self, column: &ReadyColumn) -> &[ByBalance] {
        let coefficient = (i64::from(column.coefficient) - COEFFICIENTS[0]) as usize;
        &self.0[(coefficient * SETS_OF_CARRIES + usize::from(column.open_carries)) % KINDS_OF_COLUMN]
    }
}

fn tables(base: i64, coefficient: i64, open_carries: usize) -> Vec<ByBalance> {
    let values = |is_open: bool| 0..=i64::from(is_open);
    // A carry takes the base from one column, and adds 1 to the next.
    let carry = (1 << BALANCE_BITS) - base;
    let mut tables = Vec::new();
    let mut found = [0; 1 << BALANCE_BITS];
    for carry_out in values(open_carries & 0b10 != 0) {
        for carry_in in values(open_carries & 0b01 != 0) {
            for digit in 0..if coefficient == 0 { 1 } else { base } {
                let balance = (EVEN as i64 - coefficient * digit - carry_in + base * carry_out) as usize;
                if tables.len() == found[balance] {
                    tables.push([Completion::IMPOSSIBLE; 1 << BALANCE_BITS]);
                }
                tables[found[balance]][balance] = Completion {
                    bit: u32::from(coefficient != 0) << digit,
                    digit: digit as u32,
                    carries: carry * (carry_in + (carry_out << BALANCE_BITS)),
                };
                found[balance] += 1;
            }
        }
    }
    tables
}
