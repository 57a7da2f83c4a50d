//! The steps that plans are made of. Emitted code and the interpreter call the same ones.

/// A `for` loop over at most six totals, written out. Emitted code inlines each step once for every letter, and would
/// otherwise spend much of its build on unrolling the same loops again.
macro_rules! unrolled {
    (for $at:ident in $start:expr, $end:expr => $body:expr) => {
        const { assert!($end <= 6) };
        unrolled!($at, $start, $end, $body; 0 1 2 3 4 5);
    };
    ($at:ident, $start:expr, $end:expr, $body:expr; $($index:literal)*) => {$(
        if const { $index + 1 > $start && $index < $end } {
            let $at: usize = $index;
            $body;
        }
    )*};
}

mod block;
mod endings;
mod lattice;
mod point_block;
mod product;
mod rows;
mod scalar;
pub mod single;
mod sum;
mod trail;

pub use crate::lanes::filter::{Filters, Operation};
pub use block::{Block, Gate, Goal, Storage};
pub use endings::Endings;
pub use lattice::{AnyDirection, Ball, Direction, Packing};
pub use point_block::{PointBlock, PointStorage, point_columns};
pub use product::{Factors, Sides};
pub use scalar::*;
pub use sum::{Balanced, Bounds, gcd};
pub use trail::trail_words;
