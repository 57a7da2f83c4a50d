//! Random puzzles, and a solver for them that tries every assignment in exact fractions.
//!
//! It has its own model of a puzzle and depends on no part of `verbal`, so the two cannot share a mistake.
#![allow(missing_docs)]

mod model;
mod naive;
pub mod planted;
#[cfg(not(target_family = "wasm"))]
pub mod random;
pub mod writer;

pub use model::{Case, Chain, Claim, Expression, Rules};
