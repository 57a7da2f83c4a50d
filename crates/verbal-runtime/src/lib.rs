//! Puzzles that are parsed at run time, and the interpreter that follows their plans.
//!
//! This crate is internal to `verbal` and has no stable interface.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod builder;
pub mod columns;
#[cfg(feature = "explain")]
mod explain;
mod fallback;
pub mod file;
mod goals;
mod identity;
mod interpreted;
#[cfg(feature = "serde")]
mod json;
mod loaded;
mod near_miss;
mod objective;
mod puzzle;
mod rulebook;
mod scalar;
#[cfg(feature = "stats")]
pub mod stats;
pub mod strategy;
mod tally;
mod vector;

pub use builder::{PuzzleBuilder, builder_of, settings_of};
#[cfg(feature = "explain")]
pub use explain::compare_with_grade;
pub use fallback::Fallback;
pub use goals::{Quantity, Value};
pub use interpreted::{letters, restrictions};
#[cfg(feature = "serde")]
pub use json::Listing;
pub use loaded::{LoadedPlan, load};
pub use near_miss::NearMiss;
pub use puzzle::{Puzzle, figure_of, follow, parse_for_printing, plan};
pub use strategy::{ParseStrategyError, Strategy};
pub use tally::Tally;
pub use vector::search_sum;
