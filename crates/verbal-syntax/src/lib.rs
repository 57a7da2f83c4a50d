//! Text to figure: reads a puzzle as people type it, paste it or set it out in columns.
//!
//! ```text
//! text ─clean→ lines ─classify→ classed lines ─group→ blocks ─read→ figure ─print→ canonical text
//! ```
//!
//! | Module | Job |
//! |---|---|
//! | `notation`, `latex`, `glyph` | Clean the text, remembering where each character came from |
//! | `classify` | Says whether a line is conditions, a row, rules or a label |
//! | `group` | Gathers lines into blocks, and says which blocks are tied together |
//! | `file` | Cuts a stream into puzzles where blocks are not tied |
//! | `system` | Reads all the blocks of one puzzle, by way of `layout` and `line`, into a `builder` |
//! | `guess` | Chooses between two readings of a text, warns or refuses, and keeps printed text free of guesses |
//!
//! This crate is internal to `verbal` and has no stable interface.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod brackets;
mod builder;
mod chars;
mod classify;
mod error;
mod file;
mod glyph;
mod group;
mod guess;
#[cfg(feature = "serde")]
mod json;
mod latex;
mod layout;
mod line;
mod nfc;
mod notation;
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
pub use error::{ParseError, ParseErrorKind, place_at_puzzle, printable, refusal};
pub use file::{Entry, Splitter, place_in_file, place_warnings_in_file, title_of};
pub use plain_sum::PlainSum;
pub use question::with_goal;
pub use read::{Reading, read, read_entry};
pub use warning::Warning;
pub use word::{PlainWord, calculation};
