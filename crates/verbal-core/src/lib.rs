//! All that a search needs while it runs: solutions, the search driver, the steps of a plan and vector lanes.
//!
//! This crate is internal to `verbal` and has no stable interface.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod check;
pub mod columns;
mod compiled;
mod digit_set;
mod digits;
mod drawing;
mod engine;
mod error;
mod holding;
mod kernel;
pub mod lanes;
mod list;
mod name;
mod numbered;
mod run;
mod sampler;
mod search;
#[cfg(feature = "serde")]
mod serialize;
mod shape;
mod solution;
mod solver;
mod spelling;
pub mod steps;
pub mod templates;
#[cfg(feature = "std")]
mod workers;

pub use check::{Check, Reason, Restrictions};
pub use compiled::{Compiled, Specialized};
pub use digit_set::{DigitSet, DigitSetIter};
pub use digits::{Digits, DigitsIter};
pub use drawing::{Cell, Drawing};
pub use engine::{Engine, Handle};
pub use error::{SearchError, SearchErrorKind};
pub use kernel::{Kernel, dispatch, with_bit_instructions};
pub use list::INLINE_VARIABLES;
pub use name::{Name, ParseNameError, carry_name};
pub use numbered::Numbered;
pub use run::{Flow, Progress, Run};
pub use sampler::Sampler;
pub use search::{Measurement, Search, SearchSolutions, limit_of, stand_in};
pub use shape::{Letter, Letters, Shape};
pub use solution::{LetterDigits, Origin, Solution, solution_of};
pub use solver::{Sealed, Solutions, Solver, Verdict};
#[cfg(feature = "std")]
pub use workers::Workers;
