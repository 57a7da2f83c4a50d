//! The steps that plans are made of. Emitted code and the interpreter call the same ones.

mod block;
mod carry;
mod product;
mod rows;
mod scalar;
mod sieve;
mod trail;

pub use block::{Block, Gate, Goal, Storage};
pub use carry::{Balanced, Carry, gcd};
pub use product::{Factors, Sides};
pub use scalar::{Digits, Integer, Residue};
pub use trail::trail_words;
