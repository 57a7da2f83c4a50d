//! Text to puzzle. Spellings, layouts and worked sums are all lowered here to digit variables and plain conditions.
//!
//! This crate is internal to [`verbal`](https://docs.rs/verbal) and has no stable interface.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod builder;
mod chars;
mod error;
mod file;
mod glyph;
mod layout;
pub mod limits;
mod line;
mod read;
mod rules;
mod statement;
mod word;
mod worked;

pub use chars::{fold_case, spellings};
pub use error::{ParseError, printable};
pub use file::{Entry, Splitter};
pub use layout::stacked;
pub use read::{read, read_with};
pub use rules::{Rules, Settings, Zeros};
pub use statement::{Condition, Op, Operator, Place, Relation, Statement};
pub use word::Word;
