//! The steps that plans are made of. Emitted code and the interpreter call the same ones.

mod block;
mod carry;
mod product;
mod rows;
mod scalar;

pub use block::{Block, Gate, Goal, Storage, trail_words};
pub use carry::{Balanced, Carry, gcd};
pub use product::{Factors, Sides};
pub use scalar::{Digits, Integer, Residue};
