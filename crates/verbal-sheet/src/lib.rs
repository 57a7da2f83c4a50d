//! Prints puzzles as a worksheet.
//!
//! Each puzzle becomes a `card`, which is plain data, and the templates turn the cards into HTML. They escape all text.
//!
//! This crate is internal to [`verbal`](https://docs.rs/verbal), which has it as `verbal::sheet`.
#![forbid(unsafe_code)]

mod card;
mod error;
mod fit;
mod notes;
mod picture;
mod reveal;
mod sheet;
mod steps;

pub use error::SheetError;
pub use sheet::Sheet;
