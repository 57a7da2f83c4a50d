//! Text to figure: reads a puzzle as people type it, paste it or set it out in columns.
//!
//! This crate is internal to [`verbal`](https://docs.rs/verbal) and has no stable interface.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod brackets;
mod builder;
mod chars;
mod doubt;
mod error;
mod file;
mod glyph;
#[cfg(feature = "serde")]
mod json;
mod latex;
mod layout;
mod line;
mod plain_sum;
mod prefix;
mod question;
mod read;
mod rewritten;
mod system;
mod unicode;
mod warning;
mod word;
mod worked;

pub use builder::Builder;
pub use chars::{fold_case, spellings};
pub use error::{ParseError, ParseErrorKind, printable, refusal};
pub use file::{Entry, Splitter, place_in_file};
pub use plain_sum::PlainSum;
pub use question::with_goal;
pub use read::{Reading, read, read_entry};
pub use warning::Warning;
pub use word::{PlainWord, calculation};
