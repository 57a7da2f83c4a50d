//! Prints puzzles as a worksheet. Needs the feature `sheet`.
//!
//! ```
//! use verbal::sheet::Sheet;
//!
//! let mut sheet = Sheet::new().title("Practice").reveal(1);
//! sheet.add(&"SEND + MORE = MONEY".parse()?)?;
//! assert!(sheet.to_string().starts_with("<!DOCTYPE html>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(inline)]
pub use verbal_sheet::*;
