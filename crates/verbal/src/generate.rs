//! Makes puzzles with exactly one solution from a list of words. Needs the feature `generate`.
//!
//! ```
//! use verbal::generate::{Generator, WordList};
//!
//! let words = WordList::parse("send, more, money, please");
//! let puzzles: Vec<_> = Generator::new(words).result("money").puzzles()?.collect();
//! assert_eq!(puzzles[0].to_string(), "send + more = money");
//! # Ok::<(), verbal::generate::GenerateError>(())
//! ```

#[doc(inline)]
pub use verbal_generate::*;
