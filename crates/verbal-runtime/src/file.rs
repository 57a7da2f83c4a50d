//! The puzzles of a whole file.
