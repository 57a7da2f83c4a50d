//! Puzzle to plan: the order of the letters, the checks between them, and the widths of the integers.
//!
//! Estimates only ever choose an order. Whatever they say, every check is sound and the last one is exact.
//!
//! This crate is internal to `verbal` and has no stable interface.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod beam;
mod big;
mod choose;
pub mod columns;
pub mod general;
pub mod lattice;
mod plan;
pub mod product;
mod side;
pub mod sum;

pub use self::big::Big;
pub use self::general::TooLarge;
pub use self::plan::{Either, Plan, Sifted};

/// A lane has 32 bits for its mask of digits.
const MAX_LANE_BASE: u8 = 32;

/// How much work a plan is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// The search is likely to stop early, so nothing is estimated that need not be.
    Glance,
    /// It may be searched only once, so planning must cost less than it saves.
    OneShot,
    /// It is made during a build, for code that may run any number of times.
    Compiled,
}

/// The members of a set of letters, from the lowest.
fn members(set: u32) -> impl Iterator<Item = usize> {
    verbal_core::DigitSet::of(set.into()).iter().map(usize::from)
}

/// The set of the first `letters` letters.
fn first(letters: usize) -> u32 {
    ((1_u64 << letters) - 1) as u32
}

/// The lowest and the highest digit of a mask; both 0 if it is empty.
fn extremes(domain: u64) -> (u32, u32) {
    domain.checked_ilog2().map_or((0, 0), |highest| (domain.trailing_zeros(), highest))
}
