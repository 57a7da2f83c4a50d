#![cfg_attr(all(feature = "std", feature = "macros"), doc = include_str!("manual.md"))]
#![cfg_attr(not(all(feature = "std", feature = "macros")), doc = "Solves verbal arithmetic: `SEND + MORE = MONEY`.")]
#![cfg_attr(not(feature = "std"), no_std)]
#![forbid(unsafe_code)]

#[cfg(feature = "evolve")]
pub mod evolve;
#[cfg(feature = "generate")]
pub mod generate;
#[cfg(feature = "macros")]
mod macros;

#[doc(inline)]
pub use verbal_core::{
    Compiled, Letters, Search, SearchError, SearchErrorKind, SearchSolutions, Solution, Solutions, Solver, Verdict,
};
#[cfg(feature = "alloc")]
#[doc(inline)]
pub use verbal_runtime::{Puzzle, PuzzleBuilder};
#[cfg(feature = "alloc")]
#[doc(inline)]
pub use verbal_syntax::{ParseError, Zeros};

/// What emitted code needs. None of it is stable.
#[doc(hidden)]
pub mod __private {
    pub use verbal_core::lanes::{InstructionSet, Kernel, Lanes, dispatch};
    pub use verbal_core::steps::{Balanced, Carry, Digits, Factors, Integer, Residue, Sides, Storage};
    pub use verbal_core::{Flow, Letter, Origin, Run, Shape, Specialized};
    #[cfg(feature = "macros")]
    pub use verbal_macros::{solution, verbal};
    #[cfg(feature = "alloc")]
    pub use verbal_runtime::Fallback;
}
