//! Puzzles that take long without the right method.
