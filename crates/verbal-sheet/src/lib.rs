//! Prints puzzles as a worksheet.
//!
//! Each puzzle becomes a `card`, which is plain data: its `picture`s, the sizes at which they `fit` the page, `notes`
//! on its rules, the letters to `reveal`, and the `steps` of its answer. The templates turn the cards into HTML, and
//! escape all text.
//!
//! This crate is internal to `verbal`, which has it as `verbal::sheet`.
#![forbid(unsafe_code)]

mod capitals;
mod card;
mod error;
mod fit;
mod notes;
mod picture;
mod reveal;
mod sheet;
mod steps;

pub use error::SheetError;
pub use notes::special_rules;
pub use sheet::Sheet;
