#![cfg_attr(all(feature = "std", feature = "macros"), doc = include_str!("manual.md"))]
#![cfg_attr(not(all(feature = "std", feature = "macros")), doc = "Solves verbal arithmetic: `SEND + MORE = MONEY`.")]
#![cfg_attr(not(feature = "std"), no_std)]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]

#[cfg(feature = "evolve")]
pub mod evolve;
#[cfg(feature = "explain")]
pub mod explain;
#[cfg(feature = "generate")]
pub mod generate;
#[cfg(feature = "macros")]
mod macros;
#[cfg(feature = "sheet")]
pub mod sheet;
#[cfg(feature = "stats")]
pub mod stats;
#[cfg(feature = "alloc")]
pub mod text;

#[doc(inline)]
pub use verbal_core::{
    Cell, Check, Compiled, Digits, DigitsIter, Drawing, LetterDigits, Letters, Measurement, Name, ParseNameError,
    Progress, Reason, Search, SearchError, SearchErrorKind, SearchSolutions, Solution, Solutions, Solver, Verdict,
    lanes::InstructionSet,
};
#[cfg(all(feature = "alloc", feature = "serde"))]
#[doc(inline)]
pub use verbal_runtime::Listing;
#[cfg(feature = "alloc")]
#[doc(inline)]
pub use verbal_runtime::{NearMiss, ParseStrategyError, Puzzle, PuzzleBuilder, Quantity, Strategy, Tally, Value};
#[cfg(feature = "alloc")]
#[doc(inline)]
pub use {
    verbal_figure::Zeros,
    verbal_syntax::{ParseError, ParseErrorKind, Warning},
};

/// What emitted code needs. None of it is stable.
#[doc(hidden)]
pub mod __private {
    pub use core::compile_error;

    pub use verbal_core::__slots as slots;
    pub use verbal_core::columns::report;
    pub use verbal_core::lanes::Lanes;
    pub use verbal_core::steps::*;
    pub use verbal_core::templates::Templates;
    pub use verbal_core::{DigitSet, Flow, Kernel, Letter, Origin, Restrictions, Run, Shape, Specialized, dispatch};
    #[cfg(feature = "macros")]
    pub use verbal_macros::{include_puzzles, solution, verbal};
    #[cfg(feature = "alloc")]
    pub use verbal_runtime::Fallback;
}
