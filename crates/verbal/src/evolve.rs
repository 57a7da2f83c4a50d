//! Douglas Bagnall's genetic search with cataclysms. Needs the feature `evolve`.
//!
//! It is here to be studied. It can find solutions, but can never show that there are none, or no more.
//!
//! ```
//! use verbal::{Puzzle, evolve::Evolution};
//!
//! let puzzle: Puzzle = "SEND + MORE = MONEY".parse()?;
//! let outcome = Evolution::new(&puzzle).runs(10).seed(7).run()?;
//! let (solution, times) = outcome.found().next().unwrap();
//! assert_eq!(solution.to_string(), "9567 + 1085 = 10652");
//! assert_eq!(times + outcome.failures(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(inline)]
pub use verbal_evolve::*;
