//! Explains a puzzle as a person would solve it.
//!
//! The work has three stages. `evidence` turns a figure into *clues*: small things to look at, such as one column or the
//! last digits of one row. `argue` finds a short argument from them, as bare moves and cases. `tell` replays that
//! argument and puts each move into words.
//!
//! This crate is internal to `verbal` and has no stable interface.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod argue;
mod argument;
mod beginner;
mod board;
mod clue;
mod difficulty;
mod end;
mod evidence;
mod explainer;
mod explanation;
#[doc(hidden)]
pub mod fact;
mod hint;
#[cfg(feature = "serde")]
mod json;
mod mistake;
mod name;
mod outline;
mod rule;
mod step;
mod table;
mod tell;

pub use beginner::{difficulty_for_beginners, may_suit_beginners};
pub use difficulty::{Difficulty, Grade, ParseGradeError};
pub use evidence::labels::capitals;
pub use explainer::{Explainer, difficulty_up_to, explain, explainer};
pub use explanation::Explanation;
pub use hint::{Hint, HintKind, Strength};
pub use name::{Candidates, Name};
pub use rule::Rule;
pub use step::{Case, Outcome, Step};
pub use table::Table;
