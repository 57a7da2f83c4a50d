//! Sets puzzles with exactly one solution, from a list of words, in cipher or with blanks.
//!
//! From the words `send`, `more` and `money`, a job goes like this:
//!
//! 1. The `generator` collects the settings of a `job`, and the `lexicon` prepares its words.
//! 2. A `listing` or a `shuffle` proposes *candidates*, such as "`send` and `more` come to `money`". It skips those
//!    that `bounds` rule out: `money` and `more` are too long to come to `send`.
//! 3. The `maker` turns a candidate into a puzzle. A sum is first solved straight from its words, by `two_terms` or
//!    `sums`. A long division and its like get their further rows from `worked` and the `writer`.
//! 4. The `examiner` checks that the puzzle has one solution, fits any key or secret, and suits any beginner.
//! 5. If a grade is wanted, `grading` keeps the puzzles that have it, and `steering` picks the likeliest first.
//! 6. The `stream` does all this a batch at a time. If it finds nothing, an `obstacle` or some `advice` says why.
//! 7. Each kind, key and secret of the `rota` has a stream for its `turn`, and `puzzles` takes from each in order,
//!    leaving out any `repeats`.
//!
//! With no words, `from_numbers` takes the place of steps 2 and 3: it draws random `numbers`, and writes them in
//! `cipher` or with `blanks`.
//!
//! This crate is internal to `verbal`, which has it as `verbal::generate`.
#![forbid(unsafe_code)]

mod advice;
mod blanks;
mod bounds;
mod candidates;
mod cipher;
mod english;
mod error;
mod examiner;
mod findings;
mod from_numbers;
mod from_words;
mod generator;
mod grading;
mod grid;
mod job;
mod kind;
mod lexicon;
mod listing;
mod maker;
mod numbers;
mod obstacle;
mod phrase;
mod puzzles;
mod random;
mod repeats;
mod rota;
mod shape;
mod shuffle;
mod steering;
mod stream;
mod sums;
mod theme;
mod turn;
mod two_terms;
mod word_list;
mod worked;
mod writer;

pub use error::GenerateError;
pub use generator::Generator;
pub use kind::Kind;
pub use puzzles::Puzzles;
pub use theme::Theme;
pub use word_list::WordList;
