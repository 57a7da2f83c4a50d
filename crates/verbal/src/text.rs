//! For programs that read puzzles from a stream, or show what a user typed. Needs the feature `alloc`.

#[doc(inline)]
pub use verbal_syntax::{Entry, PlainWord, Splitter, printable};
