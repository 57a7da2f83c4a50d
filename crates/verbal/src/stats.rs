//! Shows a search at work: what each loop tries, and which check ends each branch. Needs the feature `stats`.
//!
//! ```
//! use verbal::stats::{Check, Tracer};
//! use verbal::{Puzzle, Strategy};
//!
//! let puzzle: Puzzle = "SEND + MORE = MONEY".parse()?;
//! let stats = Tracer::new(&puzzle, Strategy::Columns)?.stats(&puzzle.search())?;
//! assert_eq!(stats.steps(), 1226);
//!
//! // The loop over E tries 90 digits. For 18 of them, the first column gives Y a digit that is taken.
//! let level = &stats.levels()[1];
//! assert_eq!((level.name(), level.tried(), level.kept()), ("E", 90, 72));
//! assert!(level.cut().eq([(Check::Taken, 18)]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Compiled`](crate::Compiled) puzzle keeps only its search. To trace one, use `Puzzle::from(compiled)` and the
//! strategy that it was compiled with.

#[doc(inline)]
pub use verbal_runtime::stats::{Check, LevelStats, Stats, Tracer, Tree, TreeNode};
