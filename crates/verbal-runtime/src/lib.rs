//! Puzzles that are parsed at run time, and the interpreter that follows their plans.
//!
//! This crate is internal to [`verbal`](https://docs.rs/verbal) and has no stable interface.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod builder;
mod fallback;
mod interpreted;
mod puzzle;
mod scalar;
mod vector;

pub use builder::PuzzleBuilder;
pub use fallback::Fallback;
pub use interpreted::letters;
pub use puzzle::Puzzle;
pub use vector::search_sum;
