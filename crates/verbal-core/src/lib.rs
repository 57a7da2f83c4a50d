//! All that a search needs while it runs: solutions, the search driver, the steps of a plan and vector lanes.
//!
//! This crate is internal to [`verbal`](https://docs.rs/verbal) and has no stable interface.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod compiled;
mod engine;
pub mod lanes;
mod list;
mod run;
mod search;
mod shape;
mod solution;
mod solver;
pub mod steps;
#[cfg(feature = "std")]
mod workers;

pub use compiled::{Compiled, Specialized};
pub use engine::{Engine, Handle};
pub use list::INLINE_VARIABLES;
pub use run::{Flow, Progress, Run};
pub use search::{Search, SearchError, SearchErrorKind, SearchSolutions, Tally};
pub use shape::{Letter, Letters, Shape, UNKNOWN_SIGNS};
pub use solution::{Origin, Solution};
pub use solver::{Sealed, Solutions, Solver, Verdict};
#[cfg(feature = "std")]
pub use workers::Workers;
