//! Sets puzzles with exactly one solution, from a list of words or in cipher.
//!
//! A source proposes candidates a batch at a time: choices of words (`listing`, `shuffle`), or random numbers
//! (`cipher`). Each becomes a figure, and every figure must pass the `examiner`.
//!
//! This crate is internal to [`verbal`](https://docs.rs/verbal), which has it as `verbal::generate`.
#![forbid(unsafe_code)]

mod bounds;
mod candidates;
mod cipher;
mod english;
mod error;
mod examiner;
mod from_words;
mod generator;
mod grid;
mod harvest;
mod job;
mod judge;
mod kind;
mod lexicon;
mod listing;
mod obstacle;
mod phrase;
mod random;
mod read_back;
mod scribe;
mod shuffle;
mod stream;
mod sums;
mod two_terms;
mod word_list;
mod worked;

pub use error::GenerateError;
pub use generator::Generator;
pub use kind::Kind;
pub use stream::Puzzles;
pub use word_list::WordList;
